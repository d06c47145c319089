//! What a deck holds and where it goes. `tests/browser/slides.test.js` shows it.

use crate::support::{Site, assert_has, tree};

const DECK: &str = "dist/html/a/slides/index.html";

fn article(text: &str) -> String {
    format!("---\ntitle: A\nslides: true\n---\n{text}")
}

fn built(site: Site) -> Site {
    let run = site.kreide(&["build", "--only", "html"]).succeeds();
    assert_eq!(run.stderr, "");
    site
}

/// For each slide, its HTML without the notes, and the notes.
fn slides(deck: &str) -> Vec<(String, String)> {
    let notes = regex::Regex::new(r#"(?s)<div class="notes" role="note">(.*?)</div>"#).unwrap();
    let slide = |html| {
        let spoken = notes.captures_iter(html).map(|found| found[1].to_owned()).collect();
        (notes.replace_all(html, "").into_owned(), spoken)
    };
    deck.split("<section class=\"slide").skip(1).map(slide).collect()
}

#[track_caller]
fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(!text.contains(part), "did not expect {part:?} in:\n{text}");
    }
}

#[test]
fn headings_divide_the_deck_and_paragraphs_become_notes() {
    let text = "Welcome.\n\n## One\n\nSpoken\n$$x^2 \\label{square}$$\n![dot](dot.svg) on.\n\n- listed\n\n\
        ### Two\n\n> [!THEOREM] {#t}\n> Stated.\n\n---\n\n```java\nint coded;\n```\n\nEnd[^n].\n\n[^n]: Noted.\n";
    let site = Site::new().with("content/a.md", article(text)).with("content/dot.svg", "<svg/>");
    let deck = built(site).read(DECK);
    let [title, one, two, ruled, footnotes] = &slides(&deck)[..] else { panic!("{deck}") };
    assert_has(&title.0, &["<h1>A</h1>"]);
    assert_has(&title.1, &["Welcome."]);
    assert_has(&one.0, &["One", "<math", "src=\"../../dot.svg\"", "listed"]);
    assert_lacks(&one.0, &["Spoken"]);
    assert_has(&one.1, &["Spoken", "<math", " on."]);
    assert_has(&two.0, &["Two", "Stated."]);
    assert_has(&ruled.0, &["coded"]);
    assert_has(&footnotes.0, &["Noted."]);
    assert_eq!(deck.matches("id=\"square\"").count(), 1);
}

#[test]
fn numbers_and_links_are_those_of_the_article() {
    let text = "> [!THEOREM] {#own}\n> Own.\n\n- [](#own), [](b.md#first), [up](a.md), [out](https://example.com/)\n";
    let site = built(
        Site::new()
            .with(
                "content/t/b.md",
                "---\ntitle: B\nweight: 1\n---\n> [!THEOREM] {#first}\n> First.\n",
            )
            .with("content/t/a.md", article(text))
            .with(
                "content/t/c.md",
                "---\ntitle: C\nslides: true\nurl: /old/c.html\n---\n- [a](a.md)\n",
            ),
    );
    let links = [
        "\"#own\">Theorem 1.2<",
        "\"../../b/#first\">Theorem 1.1<",
        "\"../\">up<",
        "\"https://example.com/\"",
    ];
    assert_has(&site.read("dist/html/t/a/slides/index.html"), &links);
    assert_has(&site.read("dist/html/t/a/index.html"), &["Theorem 1.2", "t/a/slides/\">Slides<"]);
    assert_has(&site.read("dist/html/old/c/slides/index.html"), &["\"../../../t/a/\">a<"]);
    assert_lacks(&site.read("dist/html/t/b/index.html"), &["slides/"]);
}

const MARKED: &str = "## One\n\n<!-- slide -->\nShown.\n\n<!--Notes-->\n- whispered\n\n<!-- slides-only -->\n\
    ## Slogans\n\n<!-- slide only -->\n- slogan\n\n<!-- page only -->\n> [!NOTE]\n> Bookish.\n\n\
    <!-- page only -->\n## Reading\n\n### Deeper\n\n- literature\n\n## Last\n";

#[test]
fn a_comment_puts_a_block_on_one_side() {
    let site = built(Site::new().with("content/a.md", article(MARKED)));
    let (deck, page) = (site.read(DECK), site.read("dist/html/a/index.html"));
    let [_, one, slogans, last] = &slides(&deck)[..] else { panic!("{deck}") };
    assert_has(&one.0, &["Shown."]);
    assert_has(&one.1, &["whispered"]);
    assert_has(&slogans.0, &["Slogans", "<li>slogan"]);
    assert_has(&last.0, &["Last"]);
    assert_lacks(&deck, &["Bookish", "Reading", "Deeper", "literature"]);
    assert_has(&page, &["Shown.", "whispered", "Bookish", "literature"]);
    let with_slogan = tree(&site.path("dist/html"))
        .into_iter()
        .filter(|(_, bytes)| String::from_utf8_lossy(bytes).to_lowercase().contains("slogan"));
    assert_eq!(with_slogan.map(|(path, _)| path).collect::<Vec<_>>(), ["a/slides/index.html"]);
}

#[test]
fn a_mark_that_cannot_work_is_reported() {
    let check = |text: &str| Site::new().with("content/a.md", article(text)).kreide(&["check"]);
    for text in
        ["- a\n\n  <!-- slide -->\n  b\n", "<!-- slide --> Text\n", "Text\n\n<!-- page only -->\n"]
    {
        assert_has(&check(text).succeeds().stderr, &["has no effect here"]);
    }
    for block in [
        "> [!THEOREM]\n> A.",
        "A[^n]\n\n[^n]: B",
        "$$a \\label{a}$$",
        "```widget\ntype: quick-sort\n```",
    ] {
        check(&format!("<!-- slide only -->\n{block}\n"))
            .fails_with(&["no number, footnote or widget"]);
    }
    check("[a](#b)\n\n<!-- slide only -->\n## B\n").fails_with(&["no anchor `#b`"]);
    let site = Site::new()
        .with("content/a.md", "---\ntitle: A\nslides: talk.pdf\n---\n<!-- slide only -->\nB\n");
    assert_has(
        &site.kreide(&["check"]).succeeds().stderr,
        &["neither true nor false", "the page has none"],
    );
}

#[test]
fn a_deck_waits_with_its_page_and_shows_nothing_that_waits() {
    let site = built(
        Site::new()
            .with(
                "content/a.md",
                article("- [later](b.md), [its deck](/b/slides/), [file](b.pdf)\n"),
            )
            .with("content/b.md", "---\ntitle: B\nslides: true\ndraft: true\n---\n- SECRET\n")
            .with("content/b.pdf", "SECRET"),
    );
    assert_has(&site.read(DECK), &["<li>later, its deck, file</li>"]);
    for (path, bytes) in tree(&site.path("dist/html")) {
        assert!(!String::from_utf8_lossy(&bytes).contains("SECRET"), "{path}");
    }
    site.kreide(&["build", "--only", "html", "--drafts"]).succeeds();
    assert_has(&site.read("dist/html/b/slides/index.html"), &["SECRET", "Draft:"]);
}

#[test]
fn nothing_else_may_have_its_address() {
    for other in ["content/a/slides.md", "static/a/slides/index.html", "static/a/slides"] {
        let site =
            Site::new().with("content/a.md", article("")).with(other, "---\ntitle: B\n---\n");
        site.kreide(&["check"]).fails_with(&["/a/slides", "content/a.md", other]);
    }
}

#[test]
fn each_translation_has_its_own_and_no_list_has_any() {
    let site = built(
        Site::new()
            .with("kreide.yaml", "title: K\nbase_url: https://example.org/\nlanguages: [en, de]\n")
            .with("content/a.md", article("- one\n"))
            .with("content/a.de.md", article("- eins\n")),
    );
    assert_has(
        &site.read("dist/html/de/a/slides/index.html"),
        &["lang=\"de\"", "eins", "Folien", "noindex"],
    );
    for (path, bytes) in tree(&site.path("dist/html")) {
        let is_list = path.ends_with(".xml") || path.starts_with("kreide/search/");
        assert!(!(is_list && String::from_utf8_lossy(&bytes).contains("slides")), "{path}");
    }
    assert!(!built(Site::new()).path("dist/html/kreide/slides.js").exists());
}

#[test]
fn a_part_of_the_themes_styles_reaches_page_and_deck_and_cannot_import_itself() {
    let part = "themes/default/assets/css/tabs.css";
    let site = Site::new().with("content/p.md", "---\ntitle: P\nslides: true\n---\n");
    site.write(part, ".own{color:teal}");
    site.kreide(&["build"]).succeeds();
    for name in ["site", "slides"] {
        assert_has(&site.read(&format!("dist/html/kreide/{name}.css")), &[".own{color:teal}"]);
    }
    site.write(part, "@import \"./blocks.css\";");
    site.kreide(&["build"]).fails_with(&["`blocks.css` imports itself", "tabs.css:1"]);
}

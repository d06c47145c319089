//! Callouts, captions, their numbers, and links that name them.

use kreide::testing::BlockKind;

use crate::markdown::{html, refused, render};
use crate::support::{Site, assert_has, tree};

#[test]
fn an_article_is_a_list_of_blocks() {
    let text = "## A\n\nText\n\n> [!LEMMA] {#l}\n> $$x$$\n\n```c\n```\n\n---\n";
    let article = render(text);
    let blocks = article.top_blocks();
    let blocks = blocks.map(|block| (block.id.as_deref(), text[block.span.clone()].trim_end()));
    assert_eq!(
        blocks.collect::<Vec<_>>(),
        [
            (Some("a"), "## A"),
            (None, "Text"),
            (Some("l"), "> [!LEMMA] {#l}\n> $$x$$"),
            (None, "```c\n```"),
            (None, "---")
        ]
    );
    assert!(article.blocks.iter().any(|block| matches!(block.kind, BlockKind::Formula)));
}

#[test]
fn callouts_take_titles_and_solutions_are_folded() {
    let text = "> [!NOTE] A *title*\n> Text\n\n> [!theorem] Euler\n> T\n\n> [!PROOF]\n> P\n\n> [!SOLUTION]\n> S";
    assert_has(
        &html(text),
        &[
            "<p class=\"callout-title\"><span>A <em>title</em></span></p>\n<p>Text</p>",
            "Theorem 1.1 <span class=\"callout-name\">(Euler)</span>",
            "<p>P</p>\n<span class=\"qed\"",
            "<details class=\"callout statement solution\"><summary class=\"callout-title\">Solution<",
        ],
    );
    assert_has(&render("> [!THEORME]\n> T").problems[0].to_string(), &["no callout", "THEOREM"]);
}

#[test]
fn blocks_are_numbered_by_chapter_and_named_in_the_language_of_the_link() {
    let blocks = "> [!THEOREM] {#t}\n\n![a](/b.svg)\n\nFigure: B {#f}\n\n| a |\n|-|\n\nTable: C {#c}\n\n## In $x$ {#h}";
    let links = "[](s/b.md#t), [](s/b.md#f), [](s/b.md#c), [](s/b.md#h), [](s/b.md)";
    let site = Site::new()
        .with("kreide.yaml", "title: K\nlanguages: [de, en]")
        .with("static/b.svg", "<svg/>")
        .with("content/s/_index.md", "---\nchapter: 7\n---\n")
        .with("content/s/a.md", "# A\n> [!THEOREM]\n\n> [!LEMMA]")
        .with("content/s/b.md", format!("# Bäume\n{blocks}"))
        .with("content/z.md", format!("# Z\n> [!THEOREM]\n\n{links}"))
        .with("content/z.en.md", links);
    site.kreide(&["build"]).succeeds();
    assert_has(
        &site.read("dist/html/s/b/index.html"),
        &["Satz 7.2", "Abbildung 7.1:", "Tabelle 7.1:"],
    );
    assert_has(
        &site.read("dist/html/z/index.html"),
        &[
            "Satz 8.1",
            "#t\">Satz 7.2</a>",
            "#f\">Abbildung 7.1<",
            "#h\">In <math",
            "b/\">Bäume</a>",
        ],
    );
    assert_has(&site.read("dist/html/en/z/index.html"), &["Theorem 7.2", "Table 7.1"]);
}

#[test]
fn a_dangling_reference_is_an_error() {
    refused("> [!LEMMA] {#height}\n\n[](#hight)", &["p.md:3", "did you mean `#height`"]);
    refused("[](other.md#a)", &["link is broken"]);
    refused("> [!LEMMA] {#a}\n\n> [!LEMMA] {#a}", &["p.md:3", "stands twice"]);
}

#[test]
fn a_reference_names_nothing_that_is_held_back() {
    for hold in ["draft: true", "scheduled: true\ndate: 2027-03-01"] {
        let held = format!("---\ntitle: SECRET\n{hold}\n---\n## SECRET {{#h}}");
        let site = Site::new().with("content/b.md", held);
        site.write(
            "content/a.md",
            "## On [](b.md)\n[](b.md), [](b.md#h), [](https://example.org/k/b/)",
        );
        site.kreide(&["build"]).succeeds();
        assert_has(&site.read("dist/html/a/index.html"), &["<p>(not published), (not published)"]);
        for (path, bytes) in tree(&site.path("dist")) {
            assert!(!String::from_utf8_lossy(&bytes).to_uppercase().contains("SECRET"), "{path}");
        }
        site.write("content/a.md", "[](b.md#nope)");
        assert_eq!(site.kreide(&["check"]).stderr.contains("no anchor"), hold != "draft: true");
    }
}

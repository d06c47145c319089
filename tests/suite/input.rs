//! Files as people save them, text that looks like markup, and input past a limit.

use kreide::testing::{Source, front_matter};
use proptest::prelude::*;

use crate::support::{Site, assert_has, seeded, tree};

const CLEAN: &str = "---\ntitle: Größe\ntags: [a]\nweight: 2\n---\n## Eins\n\n```java\nint a;\n```\n\n```widget\ntype: insertion-sort\ninput: [5, -3, 8, 5]\n```\n";

#[test]
fn ordinary_files_give_the_same_site_as_clean_ones() {
    let build = |site: Site| {
        site.kreide(&["build", "--only", "html"]).succeeds();
        tree(&site.path("dist/html"))
    };
    let with_page = |text: &str| Site::new().with("content/p.md", text);
    let body = CLEAN.rsplit_once("---\n").unwrap().1;
    let expected = build(with_page(CLEAN));
    let variants = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        format!("\n \n{}", CLEAN.trim_end()),
        CLEAN
            .replace("title", "Title")
            .replace("tags: [a]", "TAGS: a")
            .replace("2\n---", "\"2\"\n--- "),
        CLEAN.replace("[5, -3, 8, 5]", "5, -3, 8, 5"),
        CLEAN.replace("[5, -3, 8, 5]", "5 -3 8 5"),
        format!("+++\ntitle = \"Größe\"\ntags = [\"a\"]\nweight = 2\n+++\n{body}"),
        format!(
            "{{\n\t\"title\": \"Gr\\u00f6ße\",\n\t\"tags\": [\"a\"],\n\t\"weight\":2\n}}\n{body}"
        ),
    ];
    for text in variants {
        assert!(build(with_page(&text)) == expected, "{text}");
    }
    let litter = [
        "content/.DS_Store",
        "content/p.md~",
        "content/#p.md#",
        "content/.p.md.swp",
        "content/p.md.bak",
        "content/Thumbs.db",
        "static/.DS_Store",
    ];
    let site = litter.iter().fold(with_page(CLEAN), |site, path| site.with(path, b"\xff"));
    let site = site.with("kreide.yaml", "\u{feff}Title: Kurs\r\nbase_url: https://example.org/k");
    assert!(build(site) == expected);
}

#[test]
fn a_title_is_text_whatever_it_looks_like() {
    for title in ["2027", "no", "true", "1.10", "007", "1e3", "2027-01-02"] {
        let site = Site::new().with("content/p.md", format!("---\ntitle: {title}\n---\n"));
        site.kreide(&["build", "--only", "html"]).succeeds();
        assert_has(&site.read("dist/html/p/index.html"), &[&format!("<h1>{title}</h1>")]);
    }
}

#[test]
fn what_is_ambiguous_or_invalid_names_file_line_and_cause() {
    let cases: &[(&str, &[u8], &[&str])] = &[
        (
            "content/p.md",
            b"---\ntitle: Teil 1: Suche\n---\n",
            &["p.md:2:", "colon", "title: \"Teil 1: Suche\""],
        ),
        ("content/p.md", b"---\ntags:\n\t- a\n---\n", &["p.md:3:1", "tab"]),
        ("content/p.md", b"---\ntitle: x\n---\nGr\xf6\xdfe", &["p.md:4:3", "not UTF-8"]),
        ("content/p.md", b"\xff\xfe-\0-\0-\0", &["p.md:1:1", "not UTF-8"]),
        ("content/p.md", b"-\0-\0-\0", &["p.md:1:2", "not UTF-8"]),
        ("content/p.md", b"---\nlimit: 1\nlimit: 2\n---\n", &["p.md:3:1", "remove one"]),
        ("content/p.md", b"---\ntitle: x\n  draft: true\n---\n", &["p.md:3:", "indent keys alike"]),
        ("content/p.md", b"---\ntitle:x\n---\n", &["p.md:2:1", "space after the colon"]),
        ("content/p.md", b"---\ntags: a, b\n---\n", &["p.md:2:7", "[a, b]"]),
        ("content/p.md", b"---\ntitle: [Entwurf]\n---\n", &["p.md:2:8", "must be text"]),
        ("content/p.md", b"---\nweight: viel\n---\n", &["p.md:2:9", "whole number"]),
        ("content/p.md", b"+++\ntitle = x\n+++\n", &["p.md:2:9", "TOML"]),
        ("content/p.md", b"{\n\"title\": \"x\",\n}\n", &["p.md:3:1", "JSON"]),
        (
            "kreide.yaml",
            b"title: x\ntimezone: UTC\n",
            &["kreide.yaml:2:1", "did you mean `time_zone`?"],
        ),
        ("kreide.yaml", b"time_zone: Berlin\n", &["kreide.yaml:1:12", "Europe/Berlin"]),
        ("kreide.yaml", b"base_url: example.org\n", &["kreide.yaml:1:11", "https://"]),
        ("kreide.yaml", b"language: deutsch\n", &["kreide.yaml:1:11", "language code"]),
        ("themes/default/templates/footer.html", b"\n{% if %}", &["footer.html:2:", "template"]),
    ];
    for (path, bytes, parts) in cases {
        Site::new().with(path, bytes).kreide(&["build"]).fails_with(parts);
    }
}

#[test]
fn one_mistake_hides_no_other() {
    let site = Site::new()
        .with("content/a.md", "---\ntitle: a: b\n---\n[x](nie.md)")
        .with("content/b.md", "---\ndraft: jein\ndate: 2030-01-01\nexpiryDate: nie\n---\n");
    let places = ["a.md:2:9", "a.md:4:5", "b.md:2:8", "b.md:3:7", "b.md:4:13", "5 errors"];
    site.kreide(&["check"]).fails_with(&places);
}

#[test]
fn what_is_probably_not_meant_gets_a_warning() {
    let page = "---\ntitle: Übung #1\ndescription: So # note\n---\nMit <map>.\n\n## A {#a}\n## B {#a}\n\n\
        <script>a</script>\n\n<ul><li><br></ul>\n\n$$\na\n\n+ b\n\n![x](Mein Bild.png) f[i](a + b.x)";
    let warnings = Site::new().with("content/p.md", page).kreide(&["check"]).succeeds().stderr;
    assert_has(&warnings, &["p.md:2:14", "title: \"Übung #1\"", "p.md:5:5", "</map>", "p.md:8:1"]);
    assert_eq!(warnings.matches("warning:").count(), 5);
    assert_has(&warnings, &["p.md:14:1", "formula", "(<Mein Bild.png>)"]);
    let bare = Site::empty().with("kreide.yaml", "").kreide(&["check"]).succeeds();
    assert_has(&bare.stderr, &["no article in content/", "no title"]);
}

#[test]
fn an_error_far_into_a_line_has_its_column() {
    let site = Site::new().with("content/p.md", format!("\n{} [x](nie.md)", "ä".repeat(5000)));
    site.kreide(&["check"]).fails_with(&["--> content/p.md:2:5006", "[x](nie.md)"]);
}

#[test]
fn a_wrong_call_exits_with_two() {
    for call in [
        &["build", "--only", "pdf"][..],
        &["build", "--now", "morgen"],
        &["build", "--base-url", "x"],
        &["baue"],
    ] {
        assert_eq!(Site::new().kreide(call).code, Some(2), "{call:?}");
    }
    Site::empty().kreide(&["build"]).fails_with(&["no kreide.yaml", "kreide init"]);
}

#[test]
fn text_stays_text_in_pages_feed_and_search() {
    let text = "</script><x-y>&amp;\"'{{ 1 }}]]>";
    let quoted = serde_json::Value::from(text);
    let site = Site::new()
        .with("kreide.yaml", format!("title: {quoted}\nbase_url: https://example.org/\n"))
        .with(
            "content/a&b 'c'.md",
            format!("---\ntitle: {quoted}\ndescription: {quoted}\ntags: [{quoted}]\n---\n"),
        );
    site.kreide(&["build", "--only", "html"]).succeeds();
    for (path, bytes) in
        tree(&site.path("dist/html")).into_iter().filter(|(path, _)| path.ends_with("ml"))
    {
        assert!(!String::from_utf8(bytes).unwrap().contains("<x-y>"), "{path}");
    }
    let escaped = "&lt;/script&gt;&lt;x-y&gt;&amp;amp;&quot;&#39;{{ 1 }}]]&gt;";
    assert_has(&site.read("dist/html/ab-c/index.html"), &[&format!("<h1>{escaped}</h1>")]);
    assert_has(&site.read("dist/html/index.xml"), &[&format!("<title>{escaped}</title>")]);
    assert_has(&site.read("dist/html/kreide/search/en/pages-0.js"), &[&quoted.to_string()]);
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_publishes_nothing_from_outside() {
    let outside = Site::empty().with("secret.md", "x").with("folder/secret.txt", "x");
    for (link, target) in [
        ("content/p.md", "secret.md"),
        ("static/a", "folder"),
        ("static", "folder"),
        ("themes/default/assets/custom.css", "secret.md"),
    ] {
        let site = Site::new();
        std::fs::create_dir_all(site.path(link).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(outside.path(target), site.path(link)).unwrap();
        site.kreide(&["build"]).fails_with(&[link, "outside the site"]);
    }
    let site = Site::new().with("shared/a.txt", "x");
    std::os::unix::fs::symlink("shared", site.path("static")).unwrap();
    site.write("content/.venv/pyvenv.cfg", "");
    std::os::unix::fs::symlink(outside.path("folder"), site.path("content/.venv/bin")).unwrap();
    site.kreide(&["build"]).succeeds();
    assert_eq!(site.read("dist/html/a.txt"), "x");
    site.kreide(&["build", "--out", "shared/out"]).fails_with(&["lies among"]);
}

/// Runs `kreide check` with at most 1 GiB of data and 60 seconds of processor time.
#[cfg(unix)]
fn capped(page: &str) -> crate::support::Run {
    let site = Site::new().with("content/p.md", page);
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        "ulimit -d 1048576; ulimit -t 60; exec \"$0\" check",
        env!("CARGO_BIN_EXE_kreide"),
    ]);
    crate::support::Run::of(shell.env("RAYON_NUM_THREADS", "2").current_dir(site.root()))
}

#[cfg(unix)]
#[test]
fn input_past_a_limit_is_refused() {
    let laughs: String = (1..30)
        .map(|level| format!("k{level}: &k{level} [*k{0}, *k{0}, *k{0}]\n", level - 1))
        .collect();
    let cases = [
        ("x".repeat(17 << 20), "16 MiB"),
        (format!("---\nk0: &k0 x\n{laughs}---\n"), "too large or too deeply nested"),
        (format!("---\na: {}\n---\n", "[".repeat(100_000)), "too large or too deeply nested"),
        (format!("+++\na = {}\n+++\n", "[".repeat(100_000)), "TOML"),
        (">".repeat(100_000), "100 levels"),
        (format!("${}x$", "\\sqrt".repeat(100_000)), "20000 bytes"),
    ];
    for (page, limit) in cases {
        capped(&page).fails_with(&[limit]);
    }
}

#[cfg(unix)]
#[test]
fn repetitive_input_below_the_limits_stays_affordable() {
    let pieces = [
        "## a\n",
        "{{< ",
        "{{< ref \"p\" >}} ",
        "$5-",
        "<T>\n\n",
        "[a](#top) ",
        "<b ",
        "<!-- a --> ",
        "{{< details >}}x{{< /details >}}",
    ];
    for piece in pieces {
        capped(&piece.repeat(20_000)).succeeds();
    }
    capped(&"[a](b) ".repeat(3000)).fails_with(&["3000 errors"]);
    capped(&format!("```java\n{}\n```\n${}x$", "({[<".repeat(20_000), "\\sqrt 2".repeat(50)))
        .succeeds();
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_title_reads_back_from_each_notation(title in "\\PC{0,20}", lead in "\u{feff}?(\r?\n){0,2}", end in "\r?\n") {
        let quoted = serde_json::Value::from(title.as_str());
        for text in [format!("---\ntitle: {quoted}\n---\n"), format!("+++\ntitle = {quoted}\n+++\n"), format!("{{\"title\": {quoted}}}")] {
            let source = Source::new("p.md", format!("{lead}{}Text", text.replace('\n', &end)));
            let front = front_matter::read(&source).unwrap();
            let node = &front.keys.entry("TITLE").unwrap().node;
            prop_assert_eq!(node.text(), Some(title.as_str()));
            prop_assert_eq!(&source.text()[node.span.clone()], quoted.to_string());
            prop_assert_eq!(&source.text()[front.body..], "Text");
        }
    }

    #[test]
    fn a_position_counts_lines_and_letters(before in "[aä€😀]{0,300}(\n[aä€😀]{0,300}){0,3}") {
        let source = Source::new("p.md", format!("{before}x\n"));
        let line = before.rsplit('\n').next().unwrap();
        let expected = (before.split('\n').count(), line.chars().count() + 1);
        prop_assert_eq!(source.position(before.len()), expected);
        prop_assert_eq!(source.line_around(before.len()), before.len() - line.len()..before.len() + 1);
    }

    #[test]
    fn broken_front_matter_has_a_position(text in "(---\n|\\+\\+\\+\n|\\{\")(a|ä|: |=|\n|\t|\"|\\[|\\{|\\}|&a|\\*a|- |---|\\+\\+\\+){0,16}") {
        if let Err(problem) = front_matter::read(&Source::new("p.md", text)) {
            prop_assert!(problem.to_string().contains("--> p.md:"));
        }
    }
}

#[test]
fn a_control_character_does_not_reach_the_feed() {
    let site = Site::new().with("content/p.md", "---\ntitle: \"a\\u001bb\"\n---\n");
    site.kreide(&["build", "--only", "html"]).succeeds();
    assert_has(&site.read("dist/html/index.xml"), &["<title>ab</title>"]);
}

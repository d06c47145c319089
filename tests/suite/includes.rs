//! Fences that show a file, tabs and pseudocode.

use crate::markdown::html;
use crate::support::{Site, assert_has, tree};

const PROGRAM: &str = "\u{feff}class A {\r\n\t// region one\r\n\tfirst\r\n\t\t// region two\r\n\t\tsecond\r\n\t\t// endregion\r\n\t// endregion\r\n}\r\nSECRET";

fn site(options: &str) -> Site {
    let page = format!("```text {{{options}}}\n```\n");
    Site::new().with("content/p.md", page).with("content/A.txt", PROGRAM)
}

#[test]
fn a_fence_shows_a_file_whole_by_lines_or_by_region() {
    for (options, expected) in [
        ("file=\"A.txt\"", &["class A {", "\tfirst", "\t\tsecond", "}", "SECRET"][..]),
        ("file=\"A.txt\" lines=\"3-5\"", &["first", "\tsecond"]),
        ("file=A.txt lines=1,8", &["class A {", "}"]),
        ("file=\"/content/A.txt\" region=\"one\"", &["first", "\tsecond"]),
        ("file=\"A.txt\" region=\"two\"", &["second"]),
    ] {
        let site = site(options);
        site.kreide(&["build", "--only", "html"]).succeeds();
        let page = site.read("dist/html/p/index.html");
        let lines = page.split("<span class=\"l\">").skip(1).filter_map(|rest| rest.lines().next());
        assert_eq!(lines.collect::<Vec<_>>(), expected, "{options}");
    }
}

#[test]
fn what_is_missing_is_an_error() {
    for (options, text) in [
        ("file=\"B.txt\"", "no file content/B.txt"),
        ("file=\"A.txt\" region=\"ome\"", "did you mean `one`"),
        ("file=\"A.txt\" lines=\"8-12\"", "names no line of these 9"),
        ("file=\"../../A.txt\"", "outside the site"),
        ("region=\"one\"", "no file"),
    ] {
        site(options).kreide(&["check"]).fails_with(&["p.md:1:", text]);
    }
}

#[test]
fn showing_a_part_publishes_no_more() {
    let site = site("file=\"A.txt\" region=\"two\"");
    assert_has(&site.kreide(&["build"]).succeeds().stdout, &["A.txt: a code block shows it"]);
    for (path, bytes) in tree(&site.path("dist")) {
        assert!(!String::from_utf8_lossy(&bytes).contains("SECRET"), "{path}");
    }
}

#[test]
fn a_file_that_is_held_back_cannot_be_shown() {
    let scheduled = |month| format!("---\nscheduled: true\ndate: 2027-0{month}-01\n---\n");
    for file in ["A.txt", "a.md"] {
        let site = site(&format!("file=\"{file}\"")).with("content/a.md", scheduled(3));
        site.kreide(&["check"]).fails_with(&["p.md:1:", "waits with content/a.md"]);
        let fence = site.read("content/p.md");
        site.write("content/p.md", scheduled(2) + &fence);
        site.kreide(&["check"]).fails_with(&["waits with content/a.md", "2027-02-01"]);
        site.write("content/p.md", scheduled(3) + &fence);
        site.kreide(&["check"]).succeeds();
    }
}

#[test]
fn pseudocode_has_keywords_numbers_and_maths() {
    assert_has(
        &html("```pseudocode {tab=\"<P>\"}\nfor $i \\gets 1$ to $n$ do // for all\n```"),
        &[
            "data-tab=\"&lt;P&gt;\"",
            "class=\"numbered\"",
            "<b>for</b> <math>",
            "←",
            "// for all</span>",
        ],
    );
}

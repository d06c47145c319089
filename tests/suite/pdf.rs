//! What `kreide pdf` refuses. `tests/browser/script.test.js` prints.

use crate::support::{Run, Site, assert_has};

fn site() -> Site {
    Site::new()
        .with("content/trees/avl.md", "---\ntitle: AVL\n---\n")
        .with("content/trees/exam.md", "---\ntitle: Exam\ndraft: true\n---\n")
}

/// With a browser that is not there, so that no test prints.
fn pdf(site: &Site, arguments: &[&str]) -> Run {
    let mut command = site.command(&[&["pdf"], arguments].concat());
    Run::of(command.env("KREIDE_BROWSER", site.path("none")))
}

#[test]
fn it_names_what_it_cannot_print() {
    let site = site();
    for (words, message) in [
        (&["trees/exam"][..], "content/trees/exam.md is held back"),
        (&["trees/alv"], "trees/avl"),
        (&["--lang", "fr"], "no language `fr`"),
    ] {
        pdf(&site, &[words, &["-o", "a.pdf"]].concat()).fails_with(&[message]);
    }
    assert!(!site.path("a.pdf").exists());
}

#[test]
fn a_path_may_be_written_in_many_ways_and_a_failure_keeps_the_old_file() {
    let site = site().with("a.pdf", "old");
    for path in
        [".", "content/", "trees", "content/trees/", "trees/_index.md", "content/trees/avl.md"]
    {
        pdf(&site, &[path, "-o", "a.pdf"]).fails_with(&["cannot print with"]);
    }
    assert_eq!(site.read("a.pdf"), "old");
}

#[test]
fn it_replaces_no_article() {
    let site = site();
    let run = pdf(&site, &["-o", "content/trees/avl.md"]);
    assert_eq!(run.code, Some(2));
    assert_has(&run.stderr, &["is not the name of a PDF"]);
}

#[test]
#[cfg(target_os = "linux")]
fn it_says_so_if_there_is_no_browser() {
    let site = site();
    let mut command = site.command(&["pdf", "-o", "a.pdf"]);
    Run::of(command.env("PATH", "").env_remove("KREIDE_BROWSER"))
        .fails_with(&["needs Chrome, Chromium or Edge"]);
}

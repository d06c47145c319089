//! `kreide init`, `new` and `publish`.

use proptest::prelude::*;

use crate::support::{Run, Site, assert_has, seeded, tree};

/// `NOW` in the test site's zone.
const DATED: &str = "2027-01-02T13:00:00+01:00";

fn berlin() -> Site {
    Site::new().with("kreide.yaml", "title: K\ntime_zone: Europe/Berlin\nlanguages: [de, en]\n")
}

fn published(before: &str) -> String {
    let site = berlin().with("content/a.md", before);
    site.kreide(&["publish", "content/a.md"]).succeeds();
    site.read("content/a.md").replace(DATED, "NOW")
}

#[test]
fn a_new_course_builds_at_once_in_either_language() {
    for (language, page) in [("en", "sorting/insertion-sort"), ("de", "sortieren/insertionsort")] {
        let site = Site::empty();
        let mut init = site.command(&["init", "k", "--lang", language, "--title", "A: \"b\" #1"]);
        Run::of(init.env("TZ", "Asia/Tokyo")).succeeds();
        assert_has(&site.read("k/kreide.yaml"), &["time_zone: Asia/Tokyo\n"]);
        assert!(!site.path("k/.github").exists());
        assert_eq!(site.kreide(&["build", "--root", "k"]).succeeds().stderr, "");
        assert_has(&site.read(&format!("k/dist/html/{page}/index.html")), &["<iframe", "A: "]);
    }
}

#[test]
fn init_fills_a_fresh_clone_but_no_folder_with_work_in_it() {
    let site = Site::empty().with("README.md", "mine").with(".gitignore", "mine");
    assert_has(&site.kreide(&["init", "."]).succeeds().stderr, &[".gitignore exists already"]);
    assert_eq!(site.read("README.md") + &site.read(".gitignore"), "minemine");
    let before = tree(site.root());
    site.kreide(&["init", "."]).fails_with(&["is not empty"]);
    assert_eq!(tree(site.root()), before);
}

#[test]
fn a_new_article_is_a_draft_until_it_is_published() {
    let site = berlin();
    site.kreide(&["new", "s/größe-no"]).succeeds();
    assert_has(&site.read("content/s/größe-no.md"), &["title: \"Größe no\"\n", "draft: true\n"]);
    site.kreide(&["build"]).succeeds();
    assert!(!site.path("dist/html/s/größe-no").exists());
    assert_has(&site.kreide(&["publish", "s/größe-no"]).succeeds().stdout, &[DATED]);
    site.kreide(&["build"]).succeeds();
    assert_has(&site.read("dist/html/s/größe-no/index.html"), &["2. Januar 2027"]);
}

#[test]
fn new_takes_a_path_in_any_form_and_never_overwrites() {
    let site = berlin();
    let absolute = site.path("content/c.md");
    for (typed, file, title) in [
        ("./content/a.md", "a.md", "A"),
        ("b-b/index.en.md", "b-b/index.en.md", "B b"),
        (absolute.to_str().unwrap(), "c.md", "C"),
        ("1.10", "1.10.md", "1.10"),
    ] {
        site.kreide(&["new", typed]).succeeds();
        let file = format!("content/{file}");
        assert_has(&site.read(&file), &[&format!("title: \"{title}\"")]);
        site.write(&file, "mine");
        site.kreide(&["new", typed]).fails_with(&["exists already"]);
        assert_eq!(site.read(&file), "mine");
    }
}

#[test]
fn new_writes_nothing_outside_the_site() {
    let (site, other) = (berlin(), Site::empty());
    let elsewhere = other.path("a.md");
    for words in [&["../a"][..], &[elsewhere.to_str().unwrap()], &[".a"], &["--widget", "../a"]] {
        assert_eq!(site.kreide(&[&["new"], words].concat()).code, Some(2), "{words:?}");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(other.root(), site.path("content/link")).unwrap();
        site.kreide(&["new", "link/deep/a"]).fails_with(&["outside the site"]);
    }
    assert_eq!(std::fs::read_dir(other.root()).unwrap().count(), 0);
}

#[test]
fn new_refuses_a_name_that_clashes_with_a_section_or_page() {
    let site = berlin()
        .with("content/Graphen/dijkstra.md", "")
        .with("content/leer/_index.md", "")
        .with("content/heap/index.md", "")
        .with("content/heap/notes.md", "")
        .with("content/a.md", "")
        .with("content/bilder/x.png", "");
    let before = tree(site.root());
    for (typed, other) in [
        ("graphen", "section content/Graphen/"),
        ("Graphen/index.md", "section content/Graphen/"),
        ("leer.en.md", "section content/leer/"),
        ("a/b", "page content/a.md"),
        ("a/_index.md", "page content/a.md"),
        ("heap/up", "page content/heap/index.md"),
        ("heap", "content/heap/index.md"),
        ("A.de.md", "content/a.md"),
    ] {
        site.kreide(&["new", typed]).fails_with(&["would clash", other]);
    }
    assert_eq!(tree(site.root()), before);
    for typed in ["Graphen/_index.md", "heap/index.en.md", "a.en.md", "bilder", "leer/b"] {
        site.kreide(&["new", typed]).succeeds();
    }
    site.kreide(&["check", "--drafts"]).succeeds();
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_nothing_behind() {
    // With a limit of no bytes, a file can be made but not filled, as on a full disk.
    let without_space = |site: &Site, words: &[&str]| {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", r#"trap '' XFSZ; ulimit -f 0; exec "$0" "$@""#]);
        shell.arg(env!("CARGO_BIN_EXE_kreide")).args(words).current_dir(site.root());
        Run::of(&mut shell).fails_with(&["cannot write"]);
    };
    let site = berlin().with("content/d.md", "---\ndraft: true\n---\n");
    let before = tree(site.root());
    without_space(&site, &["new", "s/a"]);
    without_space(&site, &["new", "--widget", "mine"]);
    without_space(&site, &["init", "k"]);
    without_space(&site, &["publish", "d"]);
    assert_eq!(tree(site.root()), before);
    assert!(!site.path("content/s").exists());
    site.kreide(&["new", "--widget", "mine"]).succeeds();
    site.kreide(&["init", "k"]).succeeds();
}

const SOURCE: &str = "https://example.org/kreide.git";
const COMMIT: &str = "0123456789012345678901234567890123456789";

#[test]
fn a_workflow_needs_a_source_that_cannot_move() {
    let site = berlin();
    for words in [
        &["--workflow", SOURCE][..],
        &["--workflow", SOURCE, "--rev", "main"],
        &["--workflow", "kreide", "--rev", COMMIT],
        &["--workflow", "https://me:secret@example.org/k", "--rev", COMMIT],
        &["a", "--rev", COMMIT],
    ] {
        assert_eq!(site.kreide(&[&["new"], words].concat()).code, Some(2), "{words:?}");
    }
    assert!(!site.path(".github").exists());
}

#[test]
#[ignore = "needs actionlint; scripts/test runs it"]
fn the_workflow_passes_actionlint() {
    let (site, file) = (berlin(), ".github/workflows/pages.yml");
    let words = ["new", "--workflow", SOURCE, "--rev", COMMIT];
    site.kreide(&words).succeeds();
    let commit = format!("KREIDE_COMMIT: \"{COMMIT}\"");
    assert_has(&site.read(file), &[SOURCE, &commit, "lfs: true", "include-hidden-files: true"]);
    Run::of(std::process::Command::new("actionlint").arg(site.path(file))).succeeds();
    site.kreide(&words).fails_with(&["exists already"]);
}

#[test]
fn a_new_widget_works_and_hides_no_other() {
    let site = Site::empty();
    site.kreide(&["new", "--widget", "mine"]).succeeds();
    assert_has(&site.kreide(&["trace", "mine", "--format", "json"]).succeeds().stdout, &["steps"]);
    site.kreide(&["new", "--widget", "mine"]).fails_with(&["exists already"]);
    site.kreide(&["new", "--widget", "insertion-sort"]).fails_with(&["built into"]);
}

#[test]
fn publish_changes_only_the_draft_switch_and_the_date() {
    let yaml = [
        ("draft: true # x", "date: NOW\ndraft: false # x"),
        ("Draft:  yes\nDATE:   'später'  # x", "Draft:  false\nDATE:   'NOW'  # x"),
        ("title: Größe\ndate:\ndraft: \"true\"", "title: Größe\ndate: NOW\ndraft: false"),
        ("draft: on\ndate: # x", "draft: false\ndate: NOW # x"),
        ("date: ~\ndraft: 1", "date: NOW\ndraft: false"),
        ("published: false", "date: NOW\npublished: true"),
        ("{a: 1, draft: true}", "{a: 1, date: NOW, draft: false}"),
        (
            "p:\n  date: x\n  draft: true\ndraft: true",
            "p:\n  date: x\n  draft: true\ndate: NOW\ndraft: false",
        ),
        (
            "date: 2028-01-01\npubdate: 2028-01-01\ndraft: true",
            "date: 2028-01-01\npubdate: NOW\ndraft: false",
        ),
        ("lastmod: 2028-01-01\ndraft: true", "lastmod: NOW\ndate: NOW\ndraft: false"),
        (
            "scheduled: true\ndate: 2028-01-01\ndraft: true",
            "scheduled: true\ndate: 2028-01-01\ndraft: false",
        ),
        ("date: 2028-01-01", "date: NOW"),
        ("date: 2026-01-01", "date: 2026-01-01"),
    ];
    for (before, after) in yaml {
        let file = |keys| format!("---\n{keys}\n---\ndraft: true");
        assert_eq!(published(&file(before)), file(after));
    }
    for (before, after) in [
        ("+++\ndraft=true\n[p]\n+++\n", "+++\ndate = NOW\ndraft=false\n[p]\n+++\n"),
        ("+++\ndate = 2020-01-01\ndraft = true\n+++", "+++\ndate = NOW\ndraft = false\n+++"),
        ("{\n\t\"draft\": true\n}\n", "{\n\t\"date\": \"NOW\",\n\t\"draft\": false\n}\n"),
        (r#"{"draft":true,"date":null}"#, r#"{"draft":false,"date":"NOW"}"#),
        ("no front matter", "no front matter"),
    ] {
        assert_eq!(published(before), after);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn publish_keeps_marks_line_ends_and_text(
        start in "\u{feff}?\n{0,2}",
        line_end in "\r?\n",
        title in "[a-zäß€😀 #:]{0,12}",
        body in "(\\PC|\r|\n){0,40}",
        format in 0..3_usize,
    ) {
        let (before, after) = [
            ("---\ntitle: \"T\"\ndraft: true\n---\n", "---\ntitle: \"T\"\ndate: NOW\ndraft: false\n---\n"),
            ("+++\ntitle = \"T\"\ndraft = true\n+++\n", "+++\ntitle = \"T\"\ndate = NOW\ndraft = false\n+++\n"),
            ("{\"title\": \"T\",\n \"draft\": true}", "{\"title\": \"T\",\n \"date\": \"NOW\",\n \"draft\": false}"),
        ][format];
        let file = |keys: &str| {
            format!("{start}{keys}").replace('\n', &line_end).replace('T', &title) + &body
        };
        prop_assert_eq!(published(&file(before)), file(after));
    }
}

#[test]
fn publish_leaves_a_file_that_it_cannot_finish() {
    for (text, cause) in [
        (&b"---\ndraft: true\nexpiryDate: bald\n---\n"[..], "`bald` is not a date"),
        (b"---\ndraft: vielleicht\n---\n", "content/a.md:2"),
        (b"---\ndraft: true\n---\nGr\xf6\xdfe", "not UTF-8"),
    ] {
        let site = berlin().with("content/a.md", text);
        let before = tree(site.root());
        site.kreide(&["publish", "a"]).fails_with(&[cause]);
        site.kreide(&["publish", "aa"]).fails_with(&["did you mean `a.md`"]);
        assert_eq!(tree(site.root()), before);
    }
}

#[test]
fn publish_finds_a_bundle_and_names_a_section_that_holds_it_back() {
    let draft = "---\ndraft: true\n---\n";
    let site = berlin().with("content/s/_index.md", draft).with("content/s/b/index.md", draft);
    assert_has(&site.kreide(&["publish", "s/b"]).succeeds().stderr, &["content/s/_index.md still"]);
    assert_has(&site.read("content/s/b/index.md"), &[DATED]);
}

#[cfg(unix)]
#[test]
fn publish_replaces_the_file_whole_and_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let draft = "---\ndraft: true\n---\n";
    let site = berlin().with("content/a.md", draft);
    let file = site.path("content/a.md");
    std::fs::set_permissions(&file, PermissionsExt::from_mode(0o664)).unwrap();
    let opened_before = std::fs::File::open(&file).unwrap();
    site.kreide(&["publish", "a"]).succeeds();
    assert_eq!(std::io::read_to_string(opened_before).unwrap(), draft);
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o664);
}

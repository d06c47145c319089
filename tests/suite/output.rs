//! Nothing is lost: the output folder, the cache, kills and builds side by side.

use std::fs;

use proptest::prelude::*;

use crate::support::{Run, Site, assert_has, seeded, tree};

/// Whether `dist` is what a first build of the same sources gives.
#[track_caller]
pub fn assert_clean(site: &Site) {
    let clean = Site::empty();
    for (path, bytes) in tree(site.root()) {
        if !path.starts_with("dist/") && !path.starts_with(".kreide/") {
            clean.write(&path, bytes);
        }
    }
    clean.kreide(&["build"]).succeeds();
    let (found, expected) = (tree(&site.path("dist")), tree(&clean.path("dist")));
    assert_eq!(found.keys().collect::<Vec<_>>(), expected.keys().collect::<Vec<_>>());
    for (path, bytes) in found {
        assert!(expected[&path] == bytes, "{path} differs");
    }
}

fn course(pages: usize, word: &str) -> Site {
    let site = Site::new();
    rewrite(&site, pages, word);
    site
}

fn rewrite(site: &Site, pages: usize, word: &str) {
    _ = fs::remove_dir_all(site.path("content/s"));
    (0..pages)
        .for_each(|it| site.write(&format!("content/s/{word}{it}.md"), format!("# {word} {it}")));
}

#[test]
fn a_failed_build_leaves_the_previous_output() {
    let site = course(3, "a");
    site.kreide(&["build"]).succeeds();
    let before = tree(&site.path("dist"));
    rewrite(&site, 3, "b");
    // This error shows only while pages are being written.
    site.write(
        "themes/default/templates/footer.html",
        "{% if page.title == 'b 2' %}{{ 1 + nothing.a }}{% endif %}",
    );
    site.kreide(&["build"]).fails_with(&["footer.html:1:"]);
    assert!(tree(&site.path("dist")) == before);
}

#[test]
fn only_files_that_kreide_wrote_are_deleted() {
    let site = course(2, "a")
        .with("dist/html/.git/HEAD", "x")
        .with("dist/html/CNAME", "x")
        .with("dist/CNAME", "x");
    site.kreide(&["build"]).succeeds();
    site.write("dist/html/s/a0/notes.txt", "x");
    rewrite(&site, 1, "b");
    site.kreide(&["build"]).succeeds();
    for kept in ["html/.git/HEAD", "html/CNAME", "CNAME", "html/s/a0/notes.txt"] {
        assert_eq!(site.read(&format!("dist/{kept}")), "x");
    }
    for gone in ["html/s/a0/index.html", "html/s/a1", "hugo/content/s/a0.md"] {
        assert!(!site.path(&format!("dist/{gone}")).exists(), "{gone}");
    }
    site.write("static/s/a0/notes.txt", "other");
    site.kreide(&["build"]).fails_with(&["notes.txt is in the way"]);
    assert_eq!(site.read("dist/html/s/a0/notes.txt"), "x");
}

#[test]
fn a_folder_with_sources_or_foreign_files_is_refused() {
    let site = Site::new().with("papers/thesis.tex", "x");
    let before = tree(site.root());
    for out in [".", "..", "new/..", "content", "static/out"] {
        site.kreide(&["build", "--out", out]).fails_with(&["the site's sources"]);
    }
    site.kreide(&["build", "--out", "papers"]).fails_with(&["did not write", "thesis.tex"]);
    assert!(tree(site.root()) == before);
}

#[test]
fn one_target_leaves_the_other_alone() {
    let site = Site::new();
    site.kreide(&["build", "--only", "hugo", "--out", "o"]).succeeds();
    assert!(!site.path("o/html").exists());
    site.kreide(&["build", "--only", "html", "--out", "o", "--base-url", "https://example.com/x"])
        .succeeds();
    assert_has(&site.read("o/html/index.html"), &["https://example.com/x/"]);
    assert!(site.path("o/hugo/hugo.toml").exists());
}

#[cfg(unix)]
#[test]
fn a_link_in_the_output_is_not_followed() {
    let (site, outside) = (Site::new(), Site::empty());
    site.kreide(&["build"]).succeeds();
    std::os::unix::fs::symlink(outside.root(), site.path("dist/html/p")).unwrap();
    site.write("content/p.md", "x");
    site.kreide(&["build"]).fails_with(&["in the way"]);
    assert!(tree(outside.root()).is_empty());
}

#[test]
fn an_unchanged_site_rewrites_nothing_with_or_without_the_cache() {
    let site = course(2, "a");
    site.kreide(&["build"]).succeeds();
    let modified = || site.path("dist/html/index.html").metadata().unwrap().modified().unwrap();
    let before = modified();
    for damage in [None, Some(&b""[..]), Some(b"12345678{}"), None] {
        damage.inspect(|bytes| site.write(".kreide/last-build", bytes));
        assert_has(&site.kreide(&["build"]).succeeds().stdout, &["4 pages", "nothing changed"]);
    }
    assert_eq!(modified(), before);
}

#[test]
fn damaged_output_is_mended() {
    let site = course(2, "a");
    site.kreide(&["build"]).succeeds();
    site.write("dist/html/index.html", "damaged");
    fs::remove_dir_all(site.path("dist/html/s")).unwrap();
    site.kreide(&["build"]).succeeds();
    assert_clean(&site);
}

#[test]
fn after_a_kill_at_any_moment_the_next_build_is_clean() {
    let site = course(60, "a");
    let started = std::time::Instant::now();
    site.kreide(&["build"]).succeeds();
    let whole = started.elapsed();
    for tenth in 1..=12 {
        rewrite(&site, 60, &format!("w{tenth}-"));
        let mut build =
            site.command(&["build"]).stdout(std::process::Stdio::null()).spawn().unwrap();
        std::thread::sleep(whole * tenth / 10);
        build.kill().unwrap();
        build.wait().unwrap();
    }
    site.kreide(&["build"]).succeeds();
    assert_clean(&site);
}

#[test]
fn builds_side_by_side_agree() {
    let site = course(40, "a");
    std::thread::scope(|scope| {
        (0..3).for_each(|_| _ = scope.spawn(|| site.kreide(&["build"]).succeeds()))
    });
    assert_clean(&site);
}

/// A limit on the size of a file fails a write midway, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_previous_output() {
    let site = course(2, "a");
    site.kreide(&["build"]).succeeds();
    let before = tree(&site.path("dist"));
    rewrite(&site, 2, "b");
    site.write("static/large", vec![0; 1 << 20]);
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        "trap '' XFSZ; ulimit -f 200; exec \"$0\" build",
        env!("CARGO_BIN_EXE_kreide"),
    ]);
    Run::of(shell.current_dir(site.root())).fails_with(&["cannot write", "large"]);
    assert!(tree(&site.path("dist")) == before);
    site.kreide(&["build"]).succeeds();
    assert_clean(&site);
}

/// A file and its new content; `None` deletes it. Some edits break the site for a while.
pub fn edits() -> impl Strategy<Value = Vec<(&'static str, Option<&'static str>)>> {
    const PAGES: &[&str] = &[
        "content/a.md",
        "content/s/b.md",
        "content/s/_index.md",
        "content/s/c/index.md",
        "content/a.en.md",
    ];
    const TEXTS: &[&str] = &[
        "# Eins\n## Teil",
        "# Zwei\n[a](/a.md)",
        "---\ntitle: Drei\ntags: [x]\nweight: 1\n---\n![](/b.svg)",
        "---\nslug: anders\ntags: [x, y]\n---\nWort",
        "---\nexpiryDate: 2020-01-01\n---\n",
        "```widget\ntype: insertion-sort\ninput: CAB\n```",
    ];
    const OTHERS: &[(&str, &str)] = &[
        ("static/b.svg", "<svg viewBox=\"0 0 1 2\"/>"),
        ("static/b.svg", "<svg viewBox=\"0 0 3 4\"/>"),
        ("content/s/c/d.txt", "d"),
        ("themes/default/assets/custom.css", "p{color:red}"),
        ("themes/default/templates/footer.html", "Fuß"),
        ("themes/default/i18n/de.yaml", "home: Anfang"),
        ("widgets/runtime/build/unused.js", ""),
    ];
    use prop::sample::select;
    let edit = prop_oneof![
        4 => (select(PAGES), prop::option::weighted(0.8, select(TEXTS))),
        2 => (select(OTHERS), prop::bool::weighted(0.8)).prop_map(|((path, text), keep)| (path, keep.then_some(text))),
        1 => select(&["language: de\n", "languages: [de, en]\nbase_url: https://example.org/k/\n"]).prop_map(|it| ("kreide.yaml", Some(it))),
    ];
    prop::collection::vec(edit, 4..10)
}

pub fn apply(site: &Site, (path, text): (&str, Option<&str>)) {
    match text {
        Some(text) => site.write(path, text),
        None => _ = fs::remove_file(site.path(path)),
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn any_edits_with_a_warm_cache_give_a_clean_build(edits in edits()) {
        let site = Site::new().with("content/a.md", "a").with("static/b.svg", "");
        for edit in edits {
            apply(&site, edit);
            if site.kreide(&["build"]).code == Some(0) {
                assert_clean(&site);
            } else {
                site.kreide(&["check"]).fails_with(&[]);
            }
        }
    }
}

#[test]
fn the_number_of_threads_does_not_change_the_output() {
    let site = course(30, "wort");
    let build = |threads: &str| {
        let mut command = site.command(&["build", "--out", threads]);
        Run::of(command.env("RAYON_NUM_THREADS", threads)).succeeds();
        tree(&site.path(threads))
    };
    assert!(build("1") == build("7"));
}

#[test]
fn the_stage_of_a_killed_build_goes_with_the_next_whatever_that_does() {
    let site = Site::new();
    for (text, code) in [("builds", 0), ("builds", 0), ("[fails](missing.md)", 1)] {
        site.write("dist/.kreide-stage/files/html/draft.html", "");
        site.write("content/a.md", text);
        assert_eq!(site.kreide(&["build"]).code, Some(code));
        assert!(!site.path("dist/.kreide-stage").exists(), "{text}");
    }
}

#[test]
fn a_base_url_without_a_host_gives_nothing_that_needs_one() {
    let site = Site::new().with("content/a.md", "---\naliases: [b]\n---\n");
    let built = site.kreide(&["build", "--base-url", "/kurs/"]).succeeds();
    assert_has(&built.stdout, &["feed and sitemap", "https://"]);
    assert_has(&site.read("dist/html/404.html"), &["href=\"/kurs/"]);
    for (path, bytes) in tree(&site.path("dist/html")) {
        let text = path.clone() + &String::from_utf8_lossy(&bytes);
        assert!(
            !["canonical\" href=\"/", "og:url", ".xml"].iter().any(|word| text.contains(word)),
            "{path}"
        );
    }
    assert_eq!(site.kreide(&["build", "--base-url", "//example.org/"]).code, Some(2));
}

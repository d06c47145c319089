//! Nothing is lost: the output folder, the cache, kills and builds side by side.

use std::fs;

use proptest::prelude::*;

use crate::support::{Run, Site, assert_has, seeded, tree};

/// A copy of the site's sources.
pub fn without_cache(site: &Site) -> Site {
    let clean = Site::empty();
    for (path, bytes) in tree(site.root()) {
        if !path.starts_with("dist/") && !path.starts_with(".kreide/") {
            clean.write(&path, bytes);
        }
    }
    clean
}

/// Whether `dist` is what a first build of the same sources gives.
#[track_caller]
pub fn assert_clean(site: &Site) {
    let clean = without_cache(site);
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
    (0..pages).for_each(|number| {
        site.write(&format!("content/s/{word}{number}.md"), format!("# {word} {number}"))
    });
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
fn one_target_brings_the_other_up_to_date_with_its_own_address_and_no_drafts() {
    let site = course(2, "a").with("content/d.md", "---\ndraft: true\n---\n");
    site.kreide(&["build", "--only", "html", "--base-url", "https://example.com/x"]).succeeds();
    assert!(!site.path("dist/hugo").exists());
    site.write("content/s/a0.md", "---\ndraft: true\n---\n");
    site.kreide(&["build", "--only", "hugo", "--drafts"]).succeeds();
    assert!(site.path("dist/hugo/content/d.md").exists());
    assert_has(&site.read("dist/html/s/a1/index.html"), &["https://example.com/x/"]);
    assert!(!site.path("dist/html/s/a0").exists() && !site.path("dist/html/d").exists());
}

#[test]
fn what_hugo_built_goes_with_a_withdrawn_page() {
    let site = course(2, "a");
    site.kreide(&["build"]).succeeds();
    for file in ["s/a0/index.html", "CNAME", ".git/HEAD"] {
        site.write(&format!("dist/hugo/public/{file}"), "x");
    }
    let public = || tree(&site.path("dist/hugo/public")).into_keys().collect::<Vec<_>>();
    site.write("content/new.md", "");
    site.kreide(&["build"]).succeeds();
    assert_eq!(public().len(), 3);
    site.write("content/s/a0.md", "---\ndraft: true\n---\n");
    site.kreide(&["build"]).succeeds();
    assert_eq!(public(), [".git/HEAD", "CNAME"]);
}

#[test]
fn a_failed_build_names_the_drafts_that_are_still_in_the_output() {
    let site = course(2, "a").with("content/d.md", "---\ndraft: true\n---\n");
    let fail = || {
        site.write("content/broken.md", "[x](nope.md)");
        let run = site.kreide(&["build"]).fails_with(&["nope.md"]);
        fs::remove_file(site.path("content/broken.md")).unwrap();
        run.stderr
    };
    site.kreide(&["build"]).succeeds();
    assert!(!fail().contains("still in it"));
    site.kreide(&["build", "--drafts"]).succeeds();
    site.write("content/d.md", "---\ndraft: [\n---\n");
    site.write("content/s/a0.md", "---\ndraft: true\n---\n");
    assert_has(&fail(), &["still in it", "content/d.md, content/s/a0.md"]);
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

const ALGORITHM: &str = r#"export const title = "Own";
import { array } from "kreide/array";
import { before } from "./order.js";
export const example = [2, 1];
export function run(input) {
  const a = array(input);
  if (a.length > 1 && before(a, 1)) a.swap(0, 1);
  return a.values;
}"#;

/// The site on which [`edits`] start, with an algorithm of its own in use.
pub fn site_to_edit() -> Site {
    Site::new()
        .with("content/a.md", "a")
        .with("static/b.svg", "")
        .with("demos/d.html", "<script src=d.svg></script>")
        .with("demos/d.svg", "")
        .with(
            "content/own.md",
            "```widget\ntype: own\nlaws: [inversions(result) <= inversions(input)]\n```",
        )
        .with("widgets/own/algorithm.js", ALGORITHM)
        .with("widgets/own/order.js", "export const before = (a, i) => a.less(i, i - 1);")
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
        "[d](/s/c/d.txt)",
        "```c\nint a = 1;\n```\n```py\nint a = 1;\n```",
        "```widget\ntype: html\nsrc: /demos/d.html\n```",
        "```widget\ntype: own\nas: figure\n```\n```widget\ntype: compare\nof: [own, shell-sort]\n```",
    ];
    const OTHERS: &[(&str, &str)] = &[
        ("static/b.svg", "<svg viewBox=\"0 0 1 2\"/>"),
        ("static/b.svg", "<svg viewBox=\"0 0 3 4\"/>"),
        ("content/s/c/d.txt", "d"),
        ("themes/default/assets/custom.css", "p{color:red}"),
        ("themes/default/templates/footer.html", "Fuß"),
        ("themes/default/i18n/de.yaml", "home: Anfang"),
    ];
    // The second order breaks the law.
    const IN_USE: &[(&str, &str)] = &[
        ("widgets/own/order.js", "export const before = (a, i) => a.less(i, i - 1);"),
        ("widgets/own/order.js", "export const before = (a, i) => a.less(i - 1, i);"),
        (
            "widgets/own/order.js",
            "export const before = (a, i) => a.less(i, i - 1) && a.less(i, i - 1);",
        ),
        ("widgets/own/algorithm.js", ALGORITHM),
        ("widgets/own/algorithm.js", ALGORITHM.split_at(r#"export const title = "Own";"#.len()).1),
        ("widgets/own/listing.py", "swap(a)"),
        ("widgets/own/listing.py", "swap(b)"),
        ("widgets/insertion-sort/listing.java", "no named line"),
        ("widgets/i18n/en.yaml", "runtime: {frame: {blocked: Stopped}}"),
        ("demos/d.html", "<img src=d.svg>"),
        ("demos/d.svg", "<svg></svg>"),
    ];
    use prop::sample::select;
    let edit = prop_oneof![
        4 => (select(PAGES), prop::option::weighted(0.8, select(TEXTS))),
        2 => (select(OTHERS), prop::bool::weighted(0.8)).prop_map(|((path, text), keep)| (path, keep.then_some(text))),
        3 => select(IN_USE).prop_map(|(path, text)| (path, Some(text))),
        1 => select(&["language: de\n", "code: python\n", "languages: [de, en]\nbase_url: https://example.org/k/\n"]).prop_map(|text| ("kreide.yaml", Some(text))),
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
    #![proptest_config(seeded(12))]

    #[test]
    fn any_edits_with_a_warm_cache_give_a_clean_build(edits in edits()) {
        let site = site_to_edit();
        for edit in edits {
            apply(&site, edit);
            if site.kreide(&["build"]).code == Some(0) {
                assert_clean(&site);
            } else {
                without_cache(&site).kreide(&["check"]).fails_with(&[]);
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

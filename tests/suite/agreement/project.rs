//! The export as a project that someone inherits.

use std::fs;
use std::path::Path;

use super::{CONFIG, text};
use crate::hugo::Hugo;
use crate::support::{Run, Site, assert_has, repository, tree};

const NEW_PAGE: &str = r#"---
title: Neu mit \(n^2\)
weight: 15
tags: [frisch]
date: 2026-12-01
---
Einhorn \(\dist(a, b) \in \mathbb{N}\) kostet $5 und $10, siehe [dort](a.md#satz).

$$ x = 1 \label{eins} $$

> [!THEOREM] Name {#neu number=1.9}
> Text

```java
int a = 1; // eins
```
"#;

fn course() -> Site {
    let article = "---\ntitle: A\nweight: 10\n---\nFür $a_1$ siehe [b](b/index.md).\n\n\
                   > [!THEOREM] Name {#satz}\n> Text\n\n```java\nint a;\n```\n\n\
                   ```widget\ntype: insertion-sort\nid: w\n```\n\n\
                   ```widget\ntype: html\nsrc: demo.html\n```\n";
    let site = Site::new()
        .with(
            "kreide.yaml",
            format!(
                "{CONFIG}code: python # mine\nmacros: {{'\\dist': '\\operatorname{{dist}}'}}\n"
            ),
        )
        .with("content/s/a.md", article)
        .with("content/s/demo.html", "<p>Demo</p>")
        .with(
            "content/s/b/index.md",
            "---\ntitle: B\nweight: 20\naliases: [/alt]\n---\n![x](x.svg)\n",
        )
        .with("content/s/b/x.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>");
    site.kreide(&["build"]).succeeds();
    site
}

fn hugo(project: &Path, arguments: &[&str]) -> super::Published {
    _ = fs::remove_dir_all(project.join("public"));
    Hugo::Current.build(project, arguments);
    tree(&project.join("public"))
}

/// `kreide hugo` in the site's exported project.
pub fn plugin(site: &Site) -> Run {
    Run::of(site.command(&["hugo", "--root", "dist/hugo"]).env("HUGO", Hugo::Current.program()))
}

#[test]
fn the_articles_stay_as_their_author_wrote_them() {
    let site = course();
    let article = site.read("dist/hugo/content/s/a.md");
    let expected = "---\ntitle: \"A\"\nweight: 10\n---\nFür \\(a_1\\) siehe [b](b/index.md).\n\n\
                    > [!THEOREM] Name {#satz number=1.1}\n> Text\n\n```java\nint a;\n```\n";
    assert!(article.starts_with(expected), "{article}");
    assert_has(&site.read("dist/hugo/content/s/b/index.md"), &["![x](x.svg)"]);
    assert!(site.path("dist/hugo/content/s/b/x.svg").exists());
    assert_eq!(site.read("dist/hugo/kreide.yaml"), "code: python\n");
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_new_page_gets_all_that_the_others_have() {
    let site = course().with("dist/hugo/content/s/neu.md", NEW_PAGE);
    let published = hugo(&site.path("dist/hugo"), &["--baseURL", "https://example.com/neu/"]);
    assert_has(
        &text(&published, "s/neu/index.html"),
        &[
            "<mi mathvariant=\"normal\">dist</mi>",
            "ℕ",
            "kostet $5 und $10",
            "href=\"/neu/s/a/#satz\"",
            "<mtext>(1)</mtext>",
            "id=\"eins\"",
            "Satz 1.9 <span class=\"callout-name\">(Name)",
            "<span class=\"c\">// eins",
            "rel=\"prev\" href=\"/neu/s/a/\"",
            "rel=\"next\" href=\"/neu/s/b/\"",
        ],
    );
    for list in
        ["s/index.html", "s/a/index.html", "tags/frisch/index.html", "index.xml", "de/sitemap.xml"]
    {
        assert_has(&text(&published, list), &["/neu/s/neu/"]);
    }
    assert_has(&text(&published, "kreide/search/de/index.js"), &["Einhorn"]);
    for path in published.keys() {
        let file = text(&published, path);
        assert!(!file.contains("example.org") && !file.contains("\"/k/"), "{path}");
    }
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn what_only_kreide_reads_is_not_lost_without_a_word() {
    let site = course()
        .with("dist/hugo/content/sum.md", "So:\n$$\na\n+ b\n$$\n")
        .with("dist/hugo/content/equal.md", "\\[\na\n=\nb\n\\]\n")
        .with("dist/hugo/content/link.md", "See [](s/a.md#satz).\n")
        .with("dist/hugo/content/fine.md", "$$\na\n$$\n\n```math\na\n+ b\n```\n\n```\n$$\n\n```\n");
    let run = Run::of(&mut Hugo::Current.command(&site.path("dist/hugo"), &[])).succeeds();
    let log = run.stdout + &run.stderr;
    assert_has(&log, &["sum.md: a formula", "equal.md: a formula", "link.md: the link to s/a.md"]);
    assert!(!log.contains("fine.md"), "{log}");
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn kreide_hugo_works_in_the_project_and_is_no_edit() {
    let site = course();
    plugin(&site).succeeds();
    hugo(&site.path("dist/hugo"), &[]);
    site.write("content/more.md", "");
    site.kreide(&["build"]).succeeds();
    site.write("dist/hugo/content/w.md", "```widget\ntype: shell-sort\nid: neu\n```\n");
    plugin(&site).succeeds();
    let published = hugo(&site.path("dist/hugo"), &[]);
    assert!(
        ["widgets/neu.html", "widgets/w.html"].iter().all(|file| published.contains_key(*file))
    );
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn another_theme_keeps_what_the_articles_need() {
    let site = course();
    for (path, bytes) in tree(&repository().join("tests/data/foreign-theme")) {
        site.write(&format!("dist/hugo/themes/foreign/{path}"), bytes);
    }
    let config =
        site.read("dist/hugo/hugo.toml").replace("theme = \"kreide\"", "theme = \"foreign\"");
    site.write("dist/hugo/hugo.toml", config);
    let published = hugo(&site.path("dist/hugo"), &[]);
    let page = text(&published, "s/a/index.html");
    assert_has(
        &page,
        &["<msub>", "Satz 1.1", "<span class=\"t\">int", "/k/widgets/w.html", "widgets/embed."],
    );
    assert_eq!(page.matches("stylesheet\" href=\"/k/kreide/article.css").count(), 1);
    assert!(
        published.contains_key("kreide/article.css") && published.contains_key("kreide/math.otf")
    );
}

#[test]
fn what_someone_has_edited_or_added_stops_the_build() {
    for (file, verb) in
        [("content/s/a.md", "edited"), ("hugo.toml", "edited"), ("content/neu.md", "added")]
    {
        let site = course().with(&format!("dist/hugo/{file}"), "mine");
        let (before, named) = (tree(&site.path("dist")), format!("dist/hugo/{file} was {verb}"));
        site.kreide(&["build"]).fails_with(&[&named, "to take the project over"]);
        site.write("content/neu.md", "");
        site.kreide(&["build", "--only", "html"]).fails_with(&[&named]);
        assert!(tree(&site.path("dist")) == before);

        fs::rename(site.path("dist/hugo"), site.path("mine")).unwrap();
        site.kreide(&["build", "--only", "html"]).succeeds();
        assert!(!site.path("dist/hugo").exists());
        assert_eq!(site.read(&format!("mine/{file}")), "mine");
    }
}

#[test]
fn a_project_of_the_first_release_is_replaced() {
    let old = ["hugo/config/_default/hugo.toml", "hugo/hugo.toml", "hugo/layouts/all.html"];
    let site = Site::new().with("dist/.kreide-files.json", serde_json::json!(old).to_string());
    for path in old.iter().chain(&["hugo/public/index.html", "hugo/.hugo_build.lock"]) {
        site.write(&format!("dist/{path}"), "old");
    }
    assert_eq!(site.kreide(&["build"]).succeeds().stderr, "");
    assert!(!site.path("dist/hugo/layouts").exists() && !site.path("dist/hugo/config").exists());
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn the_sites_own_look_carries_over_and_a_template_is_named() {
    let site = Site::new()
        .with("themes/default/assets/custom.css", "p{color:teal}")
        .with("themes/default/assets/custom.js", "own()")
        .with("themes/default/assets/icon.svg", "<svg id=\"own\"/>")
        .with("themes/default/i18n/en.yaml", "skip: Jump {{ on }}")
        .with("themes/default/templates/footer.html", "<footer>Imprint</footer>");
    let layout = "themes/default/layouts/_partials/footer.html";
    assert_has(&site.kreide(&["build"]).succeeds().stderr, &["templates/footer.html", layout]);
    site.write(layout, "<footer>Imprint</footer>");
    assert_eq!(site.kreide(&["build"]).succeeds().stderr, "");
    let published = hugo(&site.path("dist/hugo"), &[]);
    assert_has(
        &text(&published, "index.html"),
        &["Imprint", "Jump {{ on }}", "custom.css", "custom.js"],
    );
    assert_eq!(text(&published, "kreide/custom.css"), "p{color:teal}");
    assert_has(&text(&published, "kreide/icon.svg"), &["own"]);
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_build_for_a_later_day_is_whole_today() {
    let site = Site::new().with("content/a.md", "---\nscheduled: true\ndate: 2098-01-01\n---\n");
    site.kreide(&["build", "--now", "2099-01-01T00:00:00Z"]).succeeds();
    assert!(hugo(&site.path("dist/hugo"), &[]).contains_key("a/index.html"));
}

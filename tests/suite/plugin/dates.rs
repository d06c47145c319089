//! Pages that Hugo would hide without a word.

use super::{block, with_each_hugo};
use crate::support::{assert_has, tree};

const FROM_NAMES: &str = "[frontmatter]\npublishDate = [':filename', 'release', ':default']\n";

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn every_future_page_is_refused_at_the_source_of_its_date() {
    let languages = "[languages.en]\nweight = 1\n[languages.de]\nweight = 2\n";
    with_each_hugo(&format!("{FROM_NAMES}{languages}"), |site| {
        site.page("own.md", "title: T\nDate: 2027-01-02T15:20:00", "");
        site.page("own.de.md", "release: 2027-06-01", "");
        site.write("content/toml.md", "+++\ntitle = 'T'\npublishDate = 2027-06-01\n+++\n");
        site.page("2027-06-01-named.md", "title: T", "");
        site.page("s/_index.md", "date: 2026-01-01\ncascade:\n  publishDate: 2027-06-01", "");
        site.page("s/child.md", "title: T", "");
        let build = if site.hugo.minor_version() < 123 { "_build" } else { "build" };
        site.page("unlisted.md", &format!("date: 2027-06-01\n{build}: {{list: never}}"), "");
        site.plugin(&[]).fails_with(&[
            "content/unlisted.md:2:7",
            "3 h 20 min in the future",
            "content/own.md:3:7",
            "content/own.de.md:2:10",
            "content/toml.md:3:15",
            "content/2027-06-01-named.md:1",
            "file's name",
            "content/s/child.md:1",
            "content/s/_index.md:4",
        ]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_date_from_the_configurations_cascade_is_refused_too() {
    with_each_hugo("[cascade]\npublishDate = '2027-06-01'\n", |site| {
        site.page("a.md", "title: T", "");
        site.plugin(&[]).fails_with(&["content/a.md:1", "site's configuration"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn hugos_time_zone_and_the_given_clock_decide() {
    with_each_hugo("timeZone = 'Europe/Berlin'\n", |site| {
        site.page("a.md", "date: 2027-01-02T12:30:00", "");
        site.page("timetable.md", "date: 2027-06-01\npublishDate: 2026-06-01", "");
        site.plugin(&[]).succeeds();
        site.plugin(&["--now", "2027-01-02T11:29:00Z"]).fails_with(&["a.md:2", "Europe/Berlin"]);
        site.plugin(&["--", "--clock", "2027-01-02T11:29:00Z"]).fails_with(&["1 min"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_site_that_builds_future_pages_may_have_them() {
    with_each_hugo("", |site| {
        site.page("a.md", "date: 2027-06-01", "");
        site.write("config/staging/config.toml", "buildFuture = true");
        site.plugin(&[]).fails_with(&["a.md:2"]);
        site.plugin(&["--", "-DF"]).succeeds();
        site.plugin(&["--", "--environment", "staging"]).succeeds();
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn widgets_of_drafts_and_scheduled_pages_are_published_only_with_their_page() {
    with_each_hugo("", |site| {
        site.page("open.md", "", &block("id: open"));
        site.page("draft.md", "draft: true\ndate: 2027-06-01", &block("id: draft"));
        site.page("later.md", "scheduled: true\ndate: 2027-06-01", &block("id: later"));
        site.page("s/_index.md", "cascade:\n  scheduled: true\n  publishDate: 2027-06-01", "");
        site.page("s/child.md", "", &block("id: child"));
        site.page("d/_index.md", "cascade:\n  draft: true", "");
        site.page("d/child.md", "date: 2027-06-01", "");
        let summary = site.plugin(&[]).succeeds().stdout;
        assert_has(&summary, &["content/later.md", "content/s/child.md", "2027-06-01"]);
        let pages = || {
            let files = tree(&site.path("public/widgets")).into_keys();
            files.filter(|path| path.ends_with(".html")).collect::<Vec<_>>()
        };
        site.build(&[]);
        assert_eq!(pages(), ["open.html"]);
        assert!(!site.path("public/d/index.html").exists());
        site.build(&["--buildDrafts", "--buildFuture"]);
        assert_eq!(pages(), ["child.html", "draft.html", "later.html", "open.html"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_broken_widget_is_only_a_warning_where_hugo_does_not_publish_it() {
    with_each_hugo("ignoreFiles = ['ignored']\n", |site| {
        site.page("draft.md", "draft: true", &block("inptu: 1"));
        site.page("ignored.md", "", &block("inptu: 1"));
        assert_has(&site.plugin(&[]).succeeds().stderr, &["warning", "draft.md:6"]);
        site.plugin(&["--", "-D"]).fails_with(&["draft.md:6", "`input`"]);
        site.page("s/_index.md", "", &block("inptu: 1"));
        site.plugin(&[]).fails_with(&["s/_index.md:6"]);
    });
}

//! What Hugo would publish although its author holds it back.

use super::{block, with_each_hugo};
use crate::hugo::Hugo;
use crate::support::assert_has;

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_hold_that_hugo_does_not_know_is_refused_with_the_line_to_write() {
    with_each_hugo("", |site| {
        site.page("hidden.md", "hidden: true", "");
        site.page("later.md", "publish_date: 2027-06-01", "");
        site.page("until.md", "expiry_date: 2027-07-01", "");
        site.page("undated.md", "scheduled: true", "");
        site.page("slip.md", "darft: true", "");
        site.page("twice.md", "scheduled: true\ndate: 2027-06-08\npublishDate: 2027-06-01", "");
        site.page("stray.md", "title: T", "---\ndraft: true\n---\n");
        site.page("exam.md", "draft: true", "");
        site.page("exam.assets/notes.md", "title: T", "");
        site.write("content/nested.md", "+++\n[params]\ndraft = true\n+++\n");
        site.plugin(&[]).fails_with(&[
            "hidden.md:2:1",
            "`public: true`",
            "`publishDate: 2027-06-01T00:00:00Z`",
            "`expiryDate: 2027-07-01T00:00:00Z`",
            "has no date",
            "`draft`?",
            "contradicts",
            "stray.md:5:1",
            "nested.md:3:1",
            "content/exam.assets/notes.md",
            "9 errors",
        ]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn only_hugo_0_111_takes_yes_and_holds_back_what_is_below_a_section() {
    with_each_hugo("", |site| {
        site.page("yes.md", "draft: yes", "");
        site.page("d/_index.md", "draft: true", "");
        site.page("s/_index.md", "scheduled: true\ndate: 2027-06-01", "");
        for page in ["d/a.md", "s/a.md"] {
            site.page(page, "date: 2026-01-01", "");
        }
        if site.hugo == Hugo::Current {
            let cascade = "publishDate: 2027-06-01T00:00:00Z";
            let advice = [
                "yes.md:2:1",
                "content/s/a.md",
                &format!("`cascade: {{{cascade}}}`"),
                "`cascade: {draft: true}`",
            ];
            site.plugin(&[]).fails_with(&advice);
            site.page("yes.md", "draft: true", "");
            site.page("d/_index.md", "draft: true\ncascade: {draft: true}", "");
            site.page(
                "s/_index.md",
                &format!("scheduled: true\ndate: 2027-06-01\ncascade: {{{cascade}}}"),
                "",
            );
        }
        site.publish();
        for page in ["yes", "d/a", "s/a"] {
            assert!(!site.path(&format!("public/{page}/index.html")).exists(), "{page}");
        }
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn settings_that_publish_held_back_pages_pass_only_in_a_preview() {
    with_each_hugo("buildFuture = true\nbuildDrafts = true\n", |site| {
        site.page("a.md", "scheduled: true\ndate: 2027-06-01", "");
        site.page("b.md", "draft: true", "");
        site.plugin(&[]).fails_with(&["a.md:2:1", "`buildFuture`", "b.md:2:1", "`buildDrafts`"]);
        site.plugin(&["--", "-D"]).succeeds();
        site.plugin(&["--", "--environment", "staging"]).succeeds();
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_drafts_files_are_refused_where_hugo_would_copy_them() {
    with_each_hugo("ignoreFiles = ['\\.tex$']\n", |site| {
        site.page("k/_index.md", "title: K", "![](shared.png)");
        site.page(
            "k/exam.md",
            "draft: true",
            "![](shared.png)\n```widget\ntype: listing\nsrc: Muster.java\n```",
        );
        site.page("k/safe/index.md", "draft: true", "![](safe.png)");
        for file in
            ["exam.pdf", "exam.tex", "Muster.java", "shared.png", "safe/safe.png", "other.pdf"]
        {
            site.write(&format!("content/k/{file}"), "");
        }
        site.plugin(&[]).fails_with(&["content/k/exam.pdf", "content/k/Muster.java", "2 errors"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn what_only_resembles_a_hold_passes() {
    with_each_hugo("[[cascade]]\nscheduled = true\n", |site| {
        site.page("menu.md", "hidden: true\npublic: true\ncover: {hidden: true}", "");
        site.page(
            "how-to.md",
            "title: T",
            "{{< highlight yaml >}}\n---\ndraft: true\n---\n{{< /highlight >}}",
        );
        site.page("later.md", "date: 2027-06-01", "");
        assert_has(&site.plugin(&[]).succeeds().stdout, &["Held back content/later.md"]);
    });
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn a_new_override_fails_hugos_build_but_an_editors_file_does_not() {
    with_each_hugo("", |site| {
        site.page("a.md", "", &block(""));
        site.write("widgets/mine/notes.txt", "");
        site.plugin(&[]).succeeds();
        site.write("widgets/mine/.notes.txt.swp", "");
        site.build(&[]);
        site.write("widgets/insertion-sort/listing.py", "pass");
        site.build_fails_with(&["a.md:4:1", "widgets/insertion-sort/listing.py is new"]);
    });
}

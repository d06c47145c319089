//! In random sites with secrets in and around held-back pages, no secret reaches any output.

use proptest::prelude::*;
use proptest::sample::select;

use crate::deploy::{bare, committed, deploy, git};
use crate::hugo::Hugo;
use crate::plugin::with_each_hugo;
use crate::support::{Run, Site, seeded, tree};

const SECRET: &str = "SECRET";
const WIDGET: &str = "```widget\n# SECRET\ntype: insertion-sort # SECRET\n\
    input: \"b c\" a\t# SECRET\nexpect: { # SECRET\n  swaps: 1}\ncaption: |  # SECRET\n  Nr. #1\n```\n";

/// One held-back page, and what lies around it.
#[derive(Clone, Debug)]
struct Exam {
    hold: &'static str,
    /// Its file, after its name.
    ending: &'static str,
    /// A file of its own, after its name.
    namesake: &'static str,
    /// How it uses a file with another name.
    usage: &'static str,
    /// How a published page tries to reach it and its namesake.
    reach: &'static str,
    /// What the section around it attaches.
    attachments: &'static str,
}

fn exam() -> impl Strategy<Value = Exam> {
    let holds = select(&[
        "draft: true",
        "draft: true",
        "draft: yes",
        "hidden: true",
        "publish: false",
        "scheduled: true\ndate: 2027-06-01",
        "scheduled: true\npublish_date: 2027-06-01",
        "scheduled: true\ndate: 2027-06-01\npublishDate: 2026-06-01",
        "expiryDate: 2026-06-01",
        "expiry_date: 2026-06-01",
    ]);
    let usages = select(&["[a](/s/FILE)", "![](/s/FILE)", "<a href=\"/s/FILE\">a</a>", ""]);
    let reaches = select(&[
        "",
        "[a](NAME) [b](PAGE)",
        "![a](/s/NAME)",
        "<https://example.org/k/s/NAME>",
        "```widget\ntype: html\nsrc: /demos/NUMBER.html\n```",
    ]);
    let endings = select(&[".md", "/index.md", "/_index.md"]);
    let namesakes = select(&[".pdf", ".assets/a.png", ".assets/a.md", "/a.pdf"]);
    (holds, endings, namesakes, usages, reaches, select(&["", "'*.pdf'", "'**'"])).prop_map(
        |(hold, ending, namesake, usage, reach, attachments)| Exam {
            hold,
            ending,
            namesake,
            usage,
            reach,
            attachments,
        },
    )
}

fn write(site: &Site, exams: &[Exam]) {
    for (number, exam) in exams.iter().enumerate() {
        let (page, namesake) =
            (format!("e{number}{}", exam.ending), format!("e{number}{}", exam.namesake));
        let file = format!("used{number}.pdf");
        let text = exam.usage.replace("FILE", &file);
        let front = format!("{}\ntitle: {SECRET}\ntags: [{SECRET}]", exam.hold);
        let widget = format!("```widget\ntype: insertion-sort\ninput: {SECRET}\n```");
        site.write(
            &format!("content/s/{page}"),
            format!("---\n{front}\n---\n{SECRET} {text}\n\n{widget}"),
        );
        site.write(&format!("content/s/{namesake}"), SECRET);
        if !text.is_empty() {
            site.write(&format!("content/s/{file}"), SECRET);
        }
        if exam.ending == "/_index.md" {
            site.write(
                &format!("content/s/e{number}/below.md"),
                format!("---\ntitle: T\n---\n{SECRET}"),
            );
        }
        site.write(&format!("demos/{number}.html"), format!("<img src=../content/s/{namesake}>"));
        // A page is no image.
        let reach = exam.reach.trim_start_matches(|sign| sign == '!' && namesake.ends_with(".md"));
        let reach = reach.replace("NAME", &namesake).replace("PAGE", &page);
        let reach = reach.replace("NUMBER", &number.to_string());
        site.write(
            &format!("content/s/p{number}.md"),
            format!("---\ntitle: T\n---\n{reach}\n\n<!-- {SECRET} -->\n\n{WIDGET}"),
        );
        site.write("content/s/_index.md", format!("---\nattachments: {}\n---\n", exam.attachments));
    }
}

#[track_caller]
fn assert_no_secret(site: &Site, folder: &str) {
    let files = tree(&site.path(folder));
    assert!(files.keys().any(|path| path.ends_with("s/p0/index.html")), "nothing was published");
    for (path, bytes) in files {
        let text = format!("{path} {}", String::from_utf8_lossy(&bytes));
        assert!(!text.to_uppercase().contains(SECRET), "{folder}/{path}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    #[ignore = "needs Hugo and git; scripts/test runs it"]
    fn neither_target_nor_a_deploy_has_a_secret(exams in prop::collection::vec(exam(), 2..6)) {
        let site = Site::new().with("static/.env", SECRET);
        write(&site, &exams);
        let remote = bare();
        let site = committed(site, &remote);
        site.kreide(&["build", "--drafts"]).succeeds();
        Hugo::Current.build(&site.path("dist/hugo"), &[]);

        deploy(&site, &[]).succeeds();
        git(site.root(), &["clone", "--branch", "gh-pages", remote.root().to_str().unwrap(), "deployed"]);
        std::fs::remove_dir_all(site.path("deployed/.git")).unwrap();
        assert_no_secret(&site, "deployed");

        site.kreide(&["build", "--only", "html"]).succeeds();
        assert_no_secret(&site, "dist");
        Hugo::Current.build(&site.path("dist/hugo"), &[]);
        assert_no_secret(&site, "dist/hugo/public");
    }
}

#[test]
#[ignore = "needs Hugo; scripts/test runs it"]
fn plugin_mode_refuses_a_site_or_hugo_publishes_no_secret() {
    let passed = std::cell::Cell::new(0);
    // Most sites are refused, so half of them have their files where Hugo holds them back.
    let tidy =
        exam().prop_map(|exam| Exam { ending: "/index.md", namesake: "/a.pdf", usage: "", ..exam });
    let mut runner = proptest::test_runner::TestRunner::new(seeded(24));
    let outcome = runner.run(&prop_oneof![exam(), tidy], |exam| {
        with_each_hugo("", |site| {
            write(site, std::slice::from_ref(&exam));
            let run = site.plugin(&[]);
            if run.code == Some(0) {
                Run::of(&mut site.hugo.command(site.root(), &[])).succeeds();
                assert_no_secret(site, "public");
                passed.set(passed.get() + 1);
            } else {
                run.fails_with(&["content/s/e0", "help:"]);
            }
        });
        Ok(())
    });
    outcome.unwrap();
    assert!(passed.get() >= 8, "only {} sites passed", passed.get());
}

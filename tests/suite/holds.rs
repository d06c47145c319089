//! Every way of holding a page back holds it back, or is refused with the line to write.

use crate::support::{Site, assert_has};

fn site_with(page: &str) -> Site {
    Site::new().with("content/p.md", page)
}

fn is_out(front_matter: &str, now: &str) -> bool {
    let site = site_with(&format!("---\n{front_matter}\n---\n"));
    site.kreide(&["build", "--only", "html", "--now", now]).succeeds();
    site.path("dist/html/p/index.html").exists()
}

#[test]
fn other_tools_keys_hold_a_page_back() {
    let held = [
        "hidden: true",
        "Private: yes",
        "publish: false",
        "visible: no",
        "hidden: ja",
        "publish: never",
        "draft\u{a0}: true",
        "status: Draft",
        "entwurf: true",
        "draft: false\nhidden: true",
        "private: true\ndate: irgendwann",
        "expiry_date: 2026-01-01",
        "scheduled: true\npublish-date: 2027-06-01\ndate: 2020-01-01",
        "date: 2027-06-01\nparams: {scheduled: true}",
    ];
    let out = [
        "hidden: false",
        "hidden: true\npublic: true",
        "cover: {hidden: true}",
        "hide: [toc]",
        "newsletter: {publish: false}",
        "hidden: menu\nhide: true\npublic: true",
        "status: final",
        "publish_date: 2026-01-01",
        "expiry_date: 2028-01-01",
        "schedule: Mondays",
        "book: {published: 2030-01-01}",
    ];
    for front_matter in held.into_iter().chain(out) {
        let expected = out.contains(&front_matter);
        assert_eq!(is_out(front_matter, crate::support::NOW), expected, "{front_matter}");
    }
}

#[test]
fn a_hold_that_cannot_work_is_refused_with_the_line_to_write() {
    let prose = "Text.\n\n".repeat(30);
    for (page, texts) in [
        ("+++\n[params]\nmath = true\ndraft = true\n+++\n", ["p.md:4:1", "`draft = true`"]),
        ("+++\n[[resources]]\ndraft = true\n+++\n", ["below `resources`", "`draft = true`"]),
        ("---\nparams: {hidden: true}\n---\n", ["below `params`", "`draft: true`"]),
        ("---\nparams: {publishDate: 2028-01-01}\n---\n", ["below", "`publishDate: 2028-01-01T"]),
        ("---\npublish: 2028-01-01\n---\n", ["no effect", "`publishDate: 2028-01-01T"]),
        ("---\nis_draft: true\n---\n", ["no effect", "`draft: true`"]),
        ("---\nrelease_date: 2028-01-01\n---\n", ["no effect", "`publishDate: 2028-01-01T"]),
        ("---\nhidden: ture\n---\n", ["`hidden: true`", "`public: true`"]),
        ("+++\n[menu.main]\nprivate = true\n+++\n", ["below `main`", "`draft = true`"]),
        ("# T\n{\"title\": \"T\", \"draft\": true}\n", ["p.md:2:", "outside"]),
        ("--- draft: ja ---\n", ["p.md:1:4", "outside"]),
        ("---\nprivat: true\n---\n", ["`private`?", "`draft: true`"]),
        ("---\npublishDate: 2026-01-01\npublish_date: 2028-01-01\n---\n", ["p.md:3:1", "same key"]),
        ("<!-- a -->\n---\ndraft: true # till Feb\n---\n", ["p.md:3:1", "outside"]),
        ("# T\n+++\nhidden = \"yes\"\n+++\n", ["p.md:3:1", "`draft: true`"]),
        ("# T\n{\n  \"draft\": true,\n}\n", ["p.md:3:1", "outside"]),
        ("---\n---\ndate: 2099-01-01\n---\n", ["p.md:3:1", "`publishDate: 2099"]),
        ("Title: T\nStatus: draft\n\nText", ["p.md:2:1", "outside"]),
        ("---\ntitle: T\n---\n<!-- draft: true -->\n", ["p.md:4:1", "outside"]),
        (&format!("{prose}---\npublish: false\n---\n"), ["p.md:62:1", "outside"]),
        (
            "---\nscheduled: true\ndate: 2028-02-01\nexpiryDate: 2028-01-01\n---\n",
            ["p.md:4", "before"],
        ),
    ] {
        site_with(page).kreide(&["check"]).fails_with(&texts);
    }
}

#[test]
fn text_that_only_looks_like_a_hold_is_text() {
    for body in
        ["Date: 2099-02-15\nStatus: draft", "`draft: true`", "    hidden: true", "draft: no"]
    {
        site_with(&format!("---\ntitle: Exam\n---\n{body}\n")).kreide(&["check"]).succeeds();
    }
}

#[test]
fn a_schedule_with_two_times_waits_for_the_later() {
    let front_matter = "scheduled: true\ndate: 2027-03-01\npublishDate: 2027-02-01";
    let days = ["01-15", "02-15", "03-15"].map(|day| format!("2027-{day}T00:00:00Z"));
    assert_eq!(days.map(|now| is_out(front_matter, &now)), [false, false, true]);
    let run = site_with(&format!("---\n{front_matter}\n---\n")).kreide(&["check"]).succeeds();
    assert_has(&run.stderr, &["contradicts", "`publishDate: 2027-03-01`", "`date: 2027-02-01`"]);
}

#[test]
fn publish_ends_every_kind_of_draft() {
    let site = site_with("---\nhidden: true\nstatus: draft\npublish_date: 2028-01-01\n---\n");
    site.kreide(&["publish", "p"]).succeeds();
    let expected =
        "---\nhidden: false\nstatus: \"public\"\npublish_date: 2027-01-02T12:00:00Z\n---\n";
    assert_eq!(site.read("content/p.md"), expected);
}

//! A site that builds today builds on every day on which a page comes out or expires.

use proptest::prelude::*;

use crate::support::{Site, seeded};

fn scheduled(month: u8, rest: &str) -> String {
    format!("---\nscheduled: true\ndate: 2027-{month:02}-01\n{rest}")
}

#[test]
fn what_would_fail_on_its_day_fails_today() {
    let claim = "---\n```widget\ntype: insertion-sort\ninput: BA\nexpect: {swaps: 7}\n```\n";
    let widget = "---\n```widget\ntype: insertion-sort\nid: w\n```\n";
    let expiring = format!("---\nexpiryDate: 2027-05-01\n{widget}");
    for (first, second, texts) in [
        (
            scheduled(2, "---\n[x](nope.md)"),
            String::new(),
            ["a.md:5", "as it will be at 2027-02-01"],
        ),
        (scheduled(2, claim), String::new(), ["a.md:8", "swaps"]),
        (scheduled(2, "---\n"), "[x](a.md#nope)".into(), ["b.md:1", "no anchor"]),
        (scheduled(2, "url: /b/\n---\n"), String::new(), ["one address", "/b/"]),
        (scheduled(2, "lastmod: 2027-03-01\n---\n"), String::new(), ["a.md:4", "in the future"]),
        (expiring, "[x](/widgets/w.html)".into(), ["b.md:1", "2027-05-01T00:00:01"]),
        (scheduled(3, widget), scheduled(2, "---\n[x](/widgets/w.html)"), ["b.md:5", "2027-02-01"]),
    ] {
        let site = Site::new().with("content/a.md", first).with("content/b.md", second);
        site.kreide(&["build"]).fails_with(&texts);
    }
    let site = Site::new().with("content/s/_index.md", scheduled(2, "---\n"));
    site.write("content/s/p.md", "---\ndate: 2027-02-08\n---\n");
    site.kreide(&["check"]).fails_with(&["s/p.md:2", "in the future"]);
    site.write("content/s/p.md", "---\ndate: 2027-02-01\n---\n");
    site.kreide(&["check"]).succeeds();
}

#[test]
fn drafts_are_not_checked_and_a_page_may_take_over_an_address() {
    Site::new()
        .with("content/draft.md", "---\ndraft: true\n---\n[x](nope.md)")
        .with("content/old.md", "---\nurl: /exam/\nexpiryDate: 2027-01-31\n---\n")
        .with("content/new.md", scheduled(2, "url: /exam/\n---\n"))
        .kreide(&["check"])
        .succeeds();
}

fn page() -> impl Strategy<Value = String> {
    use prop::sample::select;
    let holds = select(&[
        "",
        "scheduled: true\ndate: 2027-02-01",
        "scheduled: true\ndate: 2027-04-01",
        "scheduled: true\ndate: 2027-02-01\nexpiryDate: 2027-03-01",
        "expiryDate: 2027-03-01",
        "expiryDate: 2027-05-01",
    ]);
    let keys = select(&["", "", "tags: t", "url: /same/"]);
    let texts = select(&[
        "",
        "## Part",
        "[a](/a.md)",
        "[a](/s/b.md#part)",
        "[a](/s/)",
        "[a](/s/_index.md)",
        "[a](/tags/)",
        "[a](/tags/t/)",
        "[a](/a.pdf)",
    ]);
    (holds, keys, texts).prop_map(|(hold, keys, text)| format!("---\n{hold}\n{keys}\n---\n{text}"))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_site_that_passes_today_passes_in_every_month(pages in [page(), page(), page()]) {
        let site = Site::new().with("content/a.pdf", "");
        for (path, page) in ["a", "s/b", "s/c"].iter().zip(pages) {
            site.write(&format!("content/{path}.md"), page);
        }
        if site.kreide(&["check"]).code == Some(0) {
            for month in 2..=5 {
                site.kreide(&["check", "--now", &format!("2027-{month:02}-15T00:00:00Z")]).succeeds();
            }
        }
    }
}

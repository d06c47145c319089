use jiff::tz::TimeZone;
use kreide::testing::date;
use proptest::prelude::*;

use crate::support::{Site, assert_has, seeded, table, tree};

fn site_with(page: &str) -> Site {
    Site::new().with("content/s/p.md", page)
}

#[test]
fn every_row_of_the_table_holds() {
    let rows = table("dates.tsv");
    assert_eq!(rows.len(), 124);
    for row in rows {
        let [front_matter, zone, now, _, expected] = &row[..] else { panic!("{row:?}") };
        let page =
            front_matter.replace("\\n", "\n").replace("\\r", "\r").replace("\\uFEFF", "\u{feff}");
        let site =
            site_with(&page).with("kreide.yaml", format!("title: Kurs\ntime_zone: {zone}\n"));
        let run = site.kreide(&["build", "--only", "html", "--now", now]);
        let outcome = match (run.code, site.path("dist/html/s/p/index.html").exists()) {
            (Some(0), true) => "published",
            (Some(0), false) if run.stdout.contains("content/s/p.md") => "held",
            (Some(1), false) if run.stderr.contains("in the future") => "future",
            (Some(1), false) if run.stderr.contains("-->") && run.stderr.contains("help:") => {
                "error"
            }
            _ => "something else",
        };
        assert_eq!(outcome, expected, "{row:?}: {run:?}");
    }
}

#[test]
fn a_future_date_is_refused_like_a_compiler_would() {
    let site = site_with("---\ntitle: Shellsort\ndate: 2027-01-02T15:00:00\n---\n");
    let run = site.kreide(&["build", "--now", "2027-01-02T11:40:00Z"]).fails_with(&[]);
    let expected = "\
error: this page is dated 3 h 20 min in the future, so Hugo would hide it
 --> content/s/p.md:3:7
  |
3 | date: 2027-01-02T15:00:00
  |       ^^^^^^^^^^^^^^^^^^^ read as UTC, because kreide.yaml sets no time_zone
  |
  = help: write `date: 2027-01-02T11:40:00Z`, or add `scheduled: true` to release it later
";
    assert_eq!(run.stderr.trim_end(), expected.trim_end());
    assert!(!site.path("dist").exists());
}

#[test]
fn the_real_clock_refuses_a_page_one_minute_ahead() {
    let ahead = jiff::Timestamp::now() + jiff::SignedDuration::from_secs(60);
    let site = site_with(&format!("---\ndate: {ahead}\n---\n"));
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_kreide"));
    crate::support::Run::of(command.arg("build").current_dir(site.root()))
        .fails_with(&["in the future"]);
}

#[test]
fn all_future_pages_show_in_one_run_each_in_its_own_notation() {
    site_with("+++\ndate = 2027-01-04\n+++\n")
        .with("kreide.yaml", "time_zone: Europe/Berlin\n")
        .with("content/q.md", "{\"date\": \"2027-01-02T12:01:00Z\"}")
        .kreide(&["check"])
        .fails_with(&[
            "1 day 11 h",
            "Europe/Berlin",
            "`date = 2027-01-02T13:00:00+01:00`",
            "dated 1 min",
            "`\"scheduled\": true`",
            "2 errors",
        ]);
}

#[test]
fn a_held_back_page_leaves_no_trace() {
    let secret = "---\ntitle: GEHEIM\ntags: [geheim]\naliases: [/geheim-alt]\nHOLD\n---\n## Geheim\n![](geheim.png) [x](geheim.pdf)\n\
        ```widget\ntype: insertion-sort\nid: geheim\n```\n";
    let site = Site::new()
        .with("content/s/_index.md", "[Lösung][a], [dort](../geheim-b/#geheim) und [tief](/geheim-s/tief.md).\n\n[a]: geheim-a.md\n\n<!-- geheim -->\n")
        .with("content/s/geheim-a.md", secret.replace("HOLD", "draft: true"))
        .with("content/s/geheim.pdf", "x")
        .with("content/geheim-b/index.md", secret.replace("HOLD", "scheduled: true\ndate: 2027-02-01"))
        .with("content/geheim-b/geheim.pdf", "x")
        .with("content/geheim-b/geheim.png", "x")
        .with("content/geheim-s/_index.md", "---\nexpiryDate: 2026-01-01\n---\n")
        .with("content/geheim-s/tief.md", "---\ndate: 2030-01-01\n---\nGEHEIM")
        .with("content/geheim-s/geheim.txt", "x");
    let run = site.kreide(&["build"]).succeeds();
    for (path, bytes) in tree(&site.path("dist")) {
        let text = format!("{path} {}", String::from_utf8_lossy(&bytes)).to_lowercase();
        assert!(!text.contains("geheim"), "{path}");
    }
    assert_has(&site.read("dist/html/s/index.html"), &["<p>Lösung, dort und tief.</p>"]);
    assert_has(
        &run.stdout,
        &[
            "content/s/geheim-a.md: draft",
            "content/geheim-b/index.md: scheduled for 2027-02-01T00:00:00Z",
            "content/geheim-s/tief.md: expired at 2026-01-01T00:00:00Z, with content/geheim-s/_index.md",
            "content/s/_index.md:1:21: ../geheim-b/#geheim",
            "content/s/geheim.pdf",
        ],
    );
}

#[test]
fn a_draft_section_holds_back_its_translations_too() {
    let site = Site::new()
        .with("kreide.yaml", "language: de\nlanguages: [de, en]\n")
        .with("content/s/_index.md", "---\ndraft: true\n---\n")
        .with("content/s/p.en.md", "text");
    site.kreide(&["build"]).succeeds();
    assert!(!site.path("dist/html/en/s").exists());
    site.kreide(&["build", "--drafts"]).succeeds();
    assert_has(&site.read("dist/html/en/s/p/index.html"), &["Draft"]);
}

#[test]
fn a_scheduled_page_appears_at_its_time_although_no_file_changed() {
    let site = site_with("---\nscheduled: true\ndate: 2027-01-03\nexpiryDate: 2027-01-05\n---\n");
    for (day, is_out) in [
        ("02T23:59:59", false),
        ("03T00:00:00", true),
        ("04T00:00:00", true),
        ("05T00:00:01", false),
        ("04T00:00:00", true),
        ("01T00:00:00", false),
    ] {
        site.kreide(&["build", "--now", &format!("2027-01-{day}Z")]).succeeds();
        assert_eq!(site.path("dist/html/s/p/index.html").exists(), is_out, "{day}");
    }
}

#[test]
fn a_slip_that_would_publish_early_is_an_error() {
    let html = Site::new().with("content/p.html", "---\ndraft: true\n---\n");
    html.kreide(&["check"]).fails_with(&["content/p.html:1:1", "only Markdown"]);
    site_with("---\nscheduled: true\n---\n").kreide(&["check"]).fails_with(&["has no date"]);
    site_with("---\ndarft: true\n---\n").kreide(&["check"]).fails_with(&["did you mean `draft`?"]);
    site_with("----\ndraft: true\n----\n")
        .kreide(&["check"])
        .fails_with(&["looks like front matter"]);
    for opening in ["title: x\n\n", "<!-- a -->\n---\n", "---\n---\n"] {
        site_with(&format!("{opening}draft: true\n---\n"))
            .kreide(&["check"])
            .fails_with(&["p.md:3:1", "outside the front matter"]);
    }
    site_with("```yaml\ndraft: true\n```\n").kreide(&["check"]).succeeds();
}

#[test]
fn the_export_has_explicit_offsets() {
    let site = site_with("---\ndate: 2. Juli 2026\nlastmod: 2026-12-01 9:30\n---\n")
        .with("kreide.yaml", "time_zone: europe/berlin\n");
    site.kreide(&["build"]).succeeds();
    assert_has(
        &site.read("dist/hugo/content/s/p.md"),
        &["2026-07-02T00:00:00+02:00", "2026-12-01T09:30:00+01:00"],
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_spelling_of_a_time_reads_the_same(second in 0i64..4_000_000_000, quarter in -48i32..56) {
        let offset = jiff::tz::Offset::from_seconds(quarter * 900).unwrap();
        let time = jiff::Timestamp::from_second(second).unwrap().to_zoned_datetime(TimeZone::fixed(offset));
        let spellings = ["%Y-%m-%dT%H:%M:%S%:z", "%Y/%-m/%-d %-H:%M:%S %z", "%d.%m.%Y, %T%:z", "%a, %d %b %Y %T %z", "%B %-d, %Y %T %z"];
        for text in spellings.map(|spelling| time.strftime(spelling).to_string()).into_iter().chain([date::format(&time)]) {
            let read = date::parse(&text, &TimeZone::UTC).map(|spelling| spelling.time.timestamp());
            prop_assert_eq!(read, Ok(time.timestamp()), "{}", text);
        }
    }

    #[test]
    fn what_is_accepted_survives_being_written_and_read(text in "([0-9]{1,4}|[-./ :TZ+]|mär|Mai|ß){1,14}") {
        if let Ok(first) = date::parse(&text, &TimeZone::UTC) {
            let again = date::parse(&date::format(&first.time), &TimeZone::UTC).unwrap();
            prop_assert_eq!(again.time.timestamp().as_second(), first.time.timestamp().as_second());
        }
    }
}

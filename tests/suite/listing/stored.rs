//! Stored recordings, with no runtime at hand. They are those of the course's article.

use kreide::testing::{Files, Widgets};
use proptest::prelude::*;

use super::{article, step, traced, try_shown};
use crate::support::{Run, Site, assert_has, repository, seeded, tree};

const FOLDER: &str = "content/werkstatt/listings";
const BLOCK: &str = "src: /content/werkstatt/listings/liste.py\nhide: [liste, Knoten]\ncall: kehre_um(liste(3, 1, 4, 5))";
const SOURCE: &str = "content/werkstatt/listings/liste.py";

/// A site with the course's Python listing, and the path of its recording.
fn site() -> (Site, String) {
    let mut recordings = tree(&repository().join("recordings")).into_iter();
    let (name, bytes) = recordings.find(|(name, _)| name.starts_with("liste-py.")).unwrap();
    let path = format!("recordings/{name}");
    let site = Site::new()
        .with(SOURCE, std::fs::read(repository().join(SOURCE)).unwrap())
        .with("content/a.md", article(&[BLOCK]))
        .with(&path, bytes);
    (site, path)
}

fn without_runtimes(site: &Site, command: &str) -> Run {
    Run::of(site.command(&[command]).env("PATH", site.path("nothing")).env_remove("JAVA_HOME"))
}

#[test]
fn a_build_needs_no_runtime_and_other_line_ends_are_not_stale() {
    let (site, recording) = site();
    without_runtimes(&site, "build").succeeds();
    let built = tree(&site.path("dist/html/widgets"));
    for path in [SOURCE, &recording, "content/a.md"] {
        site.write(path, format!("\u{feff}{}", site.read(path).replace('\n', "\r\n")));
    }
    without_runtimes(&site, "build").succeeds();
    assert_eq!(built, tree(&site.path("dist/html/widgets")));
    assert_has(&without_runtimes(&site, "record").succeeds().stdout, &["0 recorded, 1 unchanged"]);
}

#[test]
fn one_recording_serves_both_languages() {
    let (site, _) = site();
    for (language, sentence) in
        [("de", "kopf.weiter wird None."), ("en", "kopf.weiter becomes None.")]
    {
        assert_eq!(step(&try_shown(&site, BLOCK, language).unwrap()[0], sentence)["line"], 11);
    }
}

#[test]
fn a_missing_stale_damaged_or_newer_recording_names_the_command() {
    let (site, path) = site();
    let (good, code) = (site.read(&path), site.read(SOURCE));
    let refused =
        |why| site.kreide(&["check"]).fails_with(&[why, "content/a.md:8:7", "`kreide record`"]);
    site.write(SOURCE, code.replace("rest", "tail"));
    refused("is stale");
    site.write(SOURCE, code);
    site.write(&path, &good[..good.len() / 2]);
    refused("is damaged");
    site.write(&path, good.replace("\"line\":9", "\"line\":900"));
    refused("is damaged");
    site.write(&path, good.replace("\"version\": 1", "\"version\": 2"));
    refused("from a newer Kreide");
    std::fs::remove_file(site.path(&path)).unwrap();
    refused("no recording yet");
}

#[test]
fn a_missing_runtime_says_what_to_install() {
    let java = format!("{FOLDER}/Partition.java");
    let site = site().0.with(&java, std::fs::read(repository().join(&java)).unwrap());
    site.write("content/b.md", article(&[format!("src: /{java}"), format!("src: /{SOURCE}")]));
    without_runtimes(&site, "record").fails_with(&[
        "install a JDK",
        "install Python",
        "content/b.md:6:6",
    ]);
}

#[test]
fn only_unused_recordings_are_removed() {
    let (site, path) = site();
    let foreign =
        ["recordings/notes.txt", "recordings/own.0123456789ab.json", "recordings/copy.json"];
    site.write(foreign[0], "notes");
    site.write(foreign[1], "{}");
    site.write(foreign[2], site.read(&path));
    for held in ["draft: true", "scheduled: true\ndate: 2099-01-01"] {
        site.write("content/a.md", article(&[BLOCK]).replace("title: Listings", held));
        assert_has(
            &without_runtimes(&site, "record").succeeds().stdout,
            &["1 unchanged, 0 removed"],
        );
    }
    for unreadable in [&b"\xff"[..], b"---\ntitle: a: b\n---\n", b"```widget\ntype: [\n```\n"] {
        site.write("content/a.md", unreadable);
        without_runtimes(&site, "record").fails_with(&["content/a.md"]);
        assert!(site.path(&path).exists());
    }
    site.write("content/a.md", "No listing any more.");
    assert_has(&without_runtimes(&site, "record").succeeds().stdout, &[&format!("removed {path}")]);
    assert_eq!(tree(&site.path("recordings")).len(), foreign.len());
}

#[test]
fn wrong_options_name_their_cause() {
    let (site, _) = site();
    for (body, parts) in [
        (
            format!("{BLOCK}\nshow: kopff"),
            ["no step of this listing has a variable `kopff`", "`kopf`"],
        ),
        (BLOCK.replace("Knoten]", "kehre_rum]"), ["no method or class `kehre_rum`", "`kehre_um`"]),
        ("src: a.md".into(), ["a .java or a .py file", ":1:6"]),
        ("src: ../../x.py".into(), ["outside the site", ":1:6"]),
        (
            format!("src: /{SOURCE}\ncall: [{{call: f(), titel: x}}]"),
            ["no option `titel`", ":2:20"],
        ),
    ] {
        assert_has(&try_shown(&site, &body, "en").unwrap_err(), &parts);
    }
}

#[test]
fn an_edited_recording_is_shown_or_refused() {
    let (site, path) = site();
    let original = site.read(&path);
    // Linking the type's script takes longer than a case, so the cases share it.
    let widgets = Widgets::new(&Files::open(site.root()).unwrap());
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..12_u8), 1..4);
    proptest!(seeded(150), |(edits in edits)| {
        let mut text = original.clone();
        for (place, number) in edits {
            let digits: Vec<_> = text.match_indices(|sign: char| sign.is_ascii_digit()).map(|(at, _)| at).collect();
            let at = *place.get(&digits);
            text.replace_range(at..=at, &number.to_string());
        }
        site.write(&path, text);
        match traced(&widgets, BLOCK, "en") {
            Ok(recordings) => _ = step(&recordings[0], "Done."),
            Err(errors) => assert_has(&errors, &["`kreide record`"]),
        }
    });
}

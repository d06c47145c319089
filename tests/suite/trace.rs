//! `kreide trace` and `kreide widget`, and the examples in the manual's pages on widgets.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use serde_json::{Value, json};

use crate::blocks::{build, errors, widgets};
use crate::support::{Site, assert_has, repository};

fn trace(arguments: &[&str]) -> String {
    Site::empty().kreide(&[&["trace"], arguments].concat()).succeeds().stdout
}

#[test]
fn each_format_shows_the_same_recording() {
    let shown = |more: &[&str]| trace(&[&["insertion-sort", "--input", "[3,1,2]"], more].concat());
    let recording: Value = serde_json::from_str(&shown(&["--format", "json"])).unwrap();
    assert_eq!(recording["version"], 1);
    assert_eq!(recording["counters"], json!({"compares": 3, "swaps": 2}));
    assert_has(&shown(&[]), &["\n2  1  1  2  3\n", "result: [1, 2, 3]\ncompares: 3\nswaps: 2\n"]);
    assert_has(&shown(&["--format", "markdown"]), &["|  2 |  1 |     1 | **2** |  3 |"]);
    let table = shown(&["--format", "svg"]);
    assert_eq!([table.matches("<text").count(), table.matches("bold").count()], [18, 2]);
    assert_has(&shown(&["--format", "svg", "--step", "2"]), &["<svg xmlns", "<style>", "partner"]);
}

#[test]
fn arguments_stay_text_and_wrong_ones_are_a_wrong_call() {
    let json =
        trace(&["shell-sort", "--format", "json", "--input", "-2 -7", "--set", "title=a: #b"]);
    assert_has(&json, &[r#""result":[-7,-2]"#]);
    for arguments in [
        &["trace", "nothing"][..],
        &["trace", "number-guess"],
        &["trace", "shell-sort", "--input", "1 A"],
        &["trace", "shell-sort", "--step", "1"],
        &["trace", "shell-sort", "--format", "svg", "--step", "9999"],
        &["trace", "shell-sort", "--exercise", "--format", "json"],
    ] {
        let run = Site::empty().kreide(arguments);
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{arguments:?}");
    }
}

#[test]
fn a_solution_fills_in_the_sheet_of_its_seed() {
    let sheet = |kind, seed| trace(&["selection-sort", kind, "--seed", seed, "--format", "table"]);
    let inputs = |sheet: &str| -> Vec<_> {
        sheet.lines().filter_map(|line| line.strip_prefix("Input: ")).map(str::to_owned).collect()
    };
    let (exercise, solution) = (sheet("--exercise", "7"), sheet("--solution", "7"));
    assert_eq!(inputs(&exercise), inputs(&solution));
    assert_ne!(inputs(&exercise)[0], inputs(&exercise)[1]);
    assert_ne!(inputs(&exercise), inputs(&sheet("--exercise", "8")));
    assert_eq!(
        inputs(&exercise)[0],
        "7 94 80 44 49 83 10 61",
        "a seed keeps its inputs in every release"
    );
    let last_row = trace(&["selection-sort", "--input", &inputs(&exercise)[0]]);
    let last_row = last_row.lines().find(|line| line.starts_with('7')).unwrap();
    let sorted = last_row.trim_start_matches(['7', ' ']);
    assert_has(&solution, &[sorted, "Compares: 28"]);
    assert!(!exercise.contains(sorted) && exercise.contains("Compares: ______ (how often"));
    assert_has(
        &trace(&["dijkstra", "--exercise", "--lang", "de"]),
        &["<!doctype", "Aufgabe 2", "<svg", "<pre"],
    );
}

#[test]
fn a_standalone_widget_is_the_one_of_a_build() {
    let site = Site::empty();
    site.kreide(&["widget", "binary-search", "--set", "key=11", "-o", "out/a.html"]).succeeds();
    let built = build(&widgets(&site), "type: binary-search\nkey: 11");
    assert!(site.read("out/a.html") == built.file.text());
}

/// Each fenced block's info string and text, also those inside Markdown examples.
fn fences(markdown: &str) -> Vec<(String, String)> {
    let (mut found, mut events) = (Vec::new(), Parser::new(markdown));
    while let Some(event) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event {
            let texts = events.by_ref().map_while(|event| {
                if let Event::Text(text) = event { Some(text.to_string()) } else { None }
            });
            match (info.to_string(), texts.collect::<String>()) {
                (info, text) if info == "markdown" => found.extend(fences(&text)),
                fence => found.push(fence),
            }
        }
    }
    found
}

/// Files with a title are written, blocks built and commands run. An error shown must be the one given.
#[test]
fn the_manual_s_examples_work() {
    for page in [
        "widgets",
        "figures",
        "exercises",
        "data-structures",
        "graphs",
        "strings",
        "claims",
        "own-algorithm",
        "widget-reference",
    ] {
        let site = Site::new();
        let fences =
            fences(&std::fs::read_to_string(repository().join(format!("docs/{page}.md"))).unwrap());
        assert!(fences.iter().any(|(info, _)| info == "widget"), "{page}");
        for (index, (info, text)) in fences.iter().enumerate() {
            let error = fences
                .get(index + 1)
                .and_then(|next| next.1.strip_prefix("error: ")?.lines().next());
            match (info.as_str(), info.split('"').nth(1), error) {
                (_, Some(path), _) => site.write(path, text),
                ("widget", _, Some(error)) => assert_has(&errors(&widgets(&site), text), &[error]),
                ("widget", ..) => _ = build(&widgets(&site), text),
                ("sh", ..) => {
                    for line in text.lines() {
                        let words = line.split(['>', '#']).next().unwrap().split_whitespace();
                        site.kreide(&words.skip(1).collect::<Vec<_>>()).succeeds();
                    }
                }
                _ => {}
            }
        }
    }
}

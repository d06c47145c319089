//! A block's `input` as people type it. tests/browser/typed.test.js gives the player the same.

use std::collections::BTreeMap;

use kreide::testing::{Block, Source, Widgets};
use serde_json::{Value, json};

use crate::blocks::widgets;
use crate::support::{Site, assert_has};

/// The values or edges that a block's input gives, or its errors.
fn read(widgets: &Widgets, kind: &str, typed: &str) -> Result<Value, String> {
    let source = Source::new("a.md", format!("type: {kind}\ninput: {typed} # a remark\n"));
    let traced =
        widgets.trace(&Block::new(&source, source.text(), 0, "en"), json!({"format": "json"}));
    let json = traced.map_err(|all| all.iter().map(ToString::to_string).collect::<String>())?;
    let input = &serde_json::from_str::<Value>(&json).unwrap()["input"];
    Ok(input.get("edges").unwrap_or(input).clone())
}

#[test]
fn input_has_its_one_reading_or_a_message() {
    let cases: BTreeMap<String, Vec<(String, Value)>> =
        serde_json::from_str(include_str!("../data/typed.json")).unwrap();
    let widgets = widgets(&Site::empty());
    for (kind, rows) in cases {
        for (typed, wanted) in rows {
            let found = read(&widgets, &kind, &typed);
            match wanted.as_str() {
                Some(message) => assert_has(&found.expect_err(&typed), &[message, "a.md:2:8"]),
                None => assert_eq!(found, Ok(wanted), "{typed}"),
            }
        }
    }
}

#[test]
fn a_list_s_items_are_whole_values_or_edges() {
    let widgets = widgets(&Site::empty());
    assert_eq!(read(&widgets, "insertion-sort", "\n  - 1,5\n  - 2"), Ok(json!([1.5, 2])));
    assert_eq!(
        read(&widgets, "dijkstra", "[[Bad Ems, Ulm, 4]]"),
        Ok(json!([["Bad Ems", "Ulm", 4]]))
    );
}

//! Java and Python listings: recorded by the real runtimes, stored, and shown.

mod conditions;
mod faults;
mod programs;
mod stored;
mod textbook;

use kreide::testing::{Block, Files, Source, Widgets};
use serde_json::{Value, json};

use crate::support::Site;

/// An article with one listing block for each of these bodies; the first body starts at line 6.
fn article(bodies: &[impl AsRef<str>]) -> String {
    let block = |body: &str| format!("```widget\ntype: listing\n{body}\n```\n");
    let blocks: String = bodies.iter().map(|body| block(body.as_ref())).collect();
    format!("---\ntitle: Listings\n---\n{blocks}")
}

/// What the player gets for a block of an article in `content/`, or the errors as text.
fn try_shown(site: &Site, body: &str, language: &str) -> Result<Vec<Value>, String> {
    traced(&Widgets::new(&Files::open(site.root()).unwrap()), body, language)
}

fn traced(widgets: &Widgets, body: &str, language: &str) -> Result<Vec<Value>, String> {
    let text = format!("{body}\ntype: listing");
    let source = Source::new("content/a.md", text.as_str());
    let traced = widgets.trace(&Block::new(&source, &text, 0, language), json!({"format": "json"}));
    let printed = traced.map_err(|all| all.iter().map(ToString::to_string).collect::<String>())?;
    Ok(vec![serde_json::from_str(&printed).unwrap()])
}

#[track_caller]
fn shown(site: &Site, body: &str) -> Value {
    try_shown(site, body, "en").unwrap_or_else(|errors| panic!("{errors}")).remove(0)
}

fn steps(recording: &Value) -> &[Value] {
    recording["steps"].as_array().unwrap()
}

/// The first step whose sentence starts like this.
#[track_caller]
fn step<'a>(recording: &'a Value, start: &str) -> &'a Value {
    let texts: Vec<_> =
        steps(recording).iter().map(|step| step["text"].as_str().unwrap()).collect();
    let at = texts.iter().position(|text| text.starts_with(start));
    &steps(recording)[at.unwrap_or_else(|| panic!("no step {start:?} in {texts:#?}"))]
}

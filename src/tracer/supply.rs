//! Gives a build the recordings of a block, from the stored ones. It runs nothing.

use std::collections::BTreeSet;

use serde_json::Value;

use super::block::{Call, Listing};
use super::limits::MAX_SHOWN_VALUES;
use super::present::Run;
use super::store;
use crate::data::Node;
use crate::diagnostic::Diagnostic;
use crate::widget::{Request, Supplied};

pub fn supply(request: &Request) -> Result<Supplied, Vec<Diagnostic>> {
    let listing = Listing::read(request)?;
    let inputs = listing.files().map(|file| file.path().to_owned()).collect();
    let mut supplied =
        Supplied { listings: vec![listing.source.clone()], inputs, ..Supplied::default() };
    let (mut problems, mut variables) = (Vec::new(), BTreeSet::new());
    let mut budget = MAX_SHOWN_VALUES;
    for call in &listing.calls {
        supplied.inputs.push(store::path(&listing, call));
        match store::read(request.files, &listing, call) {
            Ok(snapshots) => {
                problems.extend(
                    snapshots.last().and_then(|last| listing.check_ending(call, last).err()),
                );
                let run = Run::new(&listing, &snapshots, request.language == "de");
                variables.extend(run.variables());
                let recording =
                    run.recording(call, &mut budget).ok_or_else(|| too_large(&listing, call))?;
                supplied.recordings.push(as_expected(recording, call));
            }
            Err(problem) => problems.push(problem),
        }
    }
    if problems.is_empty() {
        problems.extend(unknown_names(&listing, &variables));
    }
    if problems.is_empty() { Ok(supplied) } else { Err(problems) }
}

fn too_large(listing: &Listing, call: &Call) -> Diagnostic {
    Diagnostic::error(format!(
        "the steps of this listing show more than {MAX_SHOWN_VALUES} values, which is the limit"
    ))
    .at(&listing.article, call.span.clone())
    .help("use a smaller input, or name fewer variables in `show:`")
}

/// Takes over the author's spelling where it means the same: output with other white space at the
/// ends of its lines, an exception with its package, and Python's `True`, `False` and `None`.
fn as_expected(mut recording: Value, call: &Call) -> Value {
    for key in ["output", "exception", "result"] {
        let Some(stated) = call.expects(key) else { continue };
        let lines: Option<Vec<_>> = stated.items().iter().map(Node::text).collect();
        let is_same = lines.is_some_and(|lines| match (key, &recording[key], &lines[..]) {
            ("output", Value::String(text), _) => trimmed(&lines.join("\n")).eq(trimmed(text)),
            ("exception", Value::String(class), [name]) => name.rsplit('.').next() == Some(class),
            (_, Value::Bool(true), ["True"])
            | (_, Value::Bool(false), ["False"])
            | (_, Value::Null, ["None"]) => stated.text().is_some(),
            _ => false,
        });
        if is_same {
            recording[key] = stated.to_spelling();
        }
    }
    recording
}

fn trimmed(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

fn unknown_names(listing: &Listing, variables: &BTreeSet<String>) -> Vec<Diagnostic> {
    let exists =
        |name: &str| variables.contains(name) || variables.contains(&format!("self.{name}"));
    let names = listing.show.iter().chain(&listing.markers).flatten();
    let unknown = names.filter(|name| !exists(&name.text)).map(|name| {
        Diagnostic::error(format!("no step of this listing has a variable `{}`", name.text))
            .at(&listing.article, name.span.clone())
            .suggest(&name.text, variables)
    });
    unknown.collect()
}

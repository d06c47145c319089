//! How a call has ended: its result, output and exception, which `expect:` can state.

use serde::Serialize;
use serde_json::Map;

use crate::data::Node;
use crate::tracer::block::{Call, Listing};
use crate::tracer::snapshot::{Kind, Snapshot, Value};

#[derive(Serialize)]
pub struct Outcome {
    result: Option<ValueAt>,
    output: String,
    exception: Option<String>,
    /// What `expect:` states, where that means the same in another spelling.
    spelled: Map<String, Value>,
}

/// A value, and the index of the snapshot that has the objects behind it.
#[derive(Serialize)]
struct ValueAt {
    snapshot: usize,
    value: Value,
}

impl Outcome {
    pub fn of(listing: &Listing, call: &Call, snapshots: &[Snapshot]) -> Self {
        let mut outcome = Self {
            result: result(listing, snapshots),
            output: snapshots.iter().map(|snapshot| snapshot.output.as_str()).collect(),
            exception: snapshots
                .last()
                .and_then(Snapshot::exception)
                .map(|(class, _)| class.into()),
            spelled: Map::new(),
        };
        for key in ["output", "exception", "result"] {
            if let Some(stated) =
                call.expects(key).filter(|stated| outcome.means(listing, key, stated))
            {
                outcome.spelled.insert(key.into(), stated.to_spelling());
            }
        }
        outcome
    }

    /// Accepts output with other white space at the ends of its lines, an exception with its
    /// package, and the language's own words for true, false and null.
    fn means(&self, listing: &Listing, key: &str, stated: &Node) -> bool {
        let lines: Option<Vec<_>> = stated.items().iter().map(Node::text).collect();
        let literals = &listing.language.literals;
        match (key, lines.as_deref()) {
            ("output", Some(lines)) => trimmed(&lines.join("\n")).eq(trimmed(&self.output)),
            ("exception", Some([name])) => name.rsplit('.').next() == self.exception.as_deref(),
            ("result", _) => stated.text().is_some_and(|word| {
                match self.result.as_ref().map_or(&Value::Null, |result| &result.value) {
                    Value::Bool(true) => word == literals.r#true,
                    Value::Bool(false) => word == literals.r#false,
                    Value::Null => word == literals.null,
                    _ => false,
                }
            }),
            _ => false,
        }
    }
}

fn trimmed(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

/// The call's value or, if it has none, the first list that was passed to it, as it is at the end.
fn result(listing: &Listing, snapshots: &[Snapshot]) -> Option<ValueAt> {
    let (end, earlier) = snapshots.split_last().filter(|(end, _)| end.kind == Kind::End)?;
    let last = earlier.last().filter(|last| last.kind == Kind::Return);
    let returned_nothing =
        !listing.language.has_void && last.is_some_and(|last| last.value.is_none());
    if let Some(value) = end.value.clone().filter(|value| !(value.is_null() && returned_nothing)) {
        return Some(ValueAt { snapshot: earlier.len(), value });
    }
    let (last, frame) = (last?, last?.stack.first().filter(|frame| frame.name != "main")?);
    let is_list =
        |value: &&Value| last.object(value).is_some_and(|object| object.items().is_some());
    let value = frame.vars.values().take(frame.args).find(is_list)?.clone();
    Some(ValueAt { snapshot: earlier.len() - 1, value })
}

//! What happened between one snapshot and the next.
//!
//! A tracer stops before a line runs. A reader is better served by the line that has just run,
//! together with what it did, so each event is found from two snapshots.

use serde::Serialize;

use crate::tracer::outline::{Outline, Role};
use crate::tracer::snapshot::{Kind, Snapshot};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Event {
    kind: EventKind,
    line: Option<usize>,
    /// The value of the line's condition, where the order of the lines shows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<bool>,
    /// Whether the snapshot before was taken at the start of this line.
    from_start: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum EventKind {
    Call,
    /// A whole line has run.
    Run,
    /// The rest of a line has run, up to its `return` or after a call that it made.
    Rest,
    Return,
    Throw,
    End,
}

/// Runtimes hop between the lines of a statement that has several. This drops those snapshots,
/// and hands what they printed to the next one. It returns the others, with their former indices.
pub fn without_hops(outline: &Outline, snapshots: Vec<Snapshot>) -> (Vec<usize>, Vec<Snapshot>) {
    let (mut places, mut kept, mut output) = (Vec::new(), Vec::new(), String::new());
    for (place, mut snapshot) in snapshots.into_iter().enumerate() {
        output.push_str(&snapshot.output);
        if !kept.last().is_some_and(|before| is_hop(outline, before, &snapshot)) {
            snapshot.output = std::mem::take(&mut output);
            places.push(place);
            kept.push(snapshot);
        }
    }
    (places, kept)
}

fn is_hop(outline: &Outline, before: &Snapshot, after: &Snapshot) -> bool {
    let (Some(old), Some(new)) = (before.stack.last(), after.stack.last()) else { return false };
    (before.kind, after.kind) == (Kind::Line, Kind::Line)
        && before.stack.len() == after.stack.len()
        && outline.first_line(old.line) == outline.first_line(new.line)
        && outline.first_line(new.line) != old.line.max(new.line)
}

/// How many frames are left once this snapshot's event is over.
fn depth(snapshot: &Snapshot) -> usize {
    snapshot.stack.len().saturating_sub(usize::from(snapshot.kind == Kind::Return))
}

pub fn between(outline: &Outline, before: Option<&Snapshot>, after: &Snapshot) -> Vec<Event> {
    let started =
        before.filter(|before| before.kind == Kind::Line).and_then(|before| before.stack.last());
    let started = started.map(|frame| outline.first_line(frame.line));
    let event = |kind, line: Option<usize>, verdict| Event {
        kind,
        line,
        verdict,
        from_start: line.is_some() && line == started,
    };
    let Some(top) = after.stack.last().filter(|_| !after.is_last()) else {
        return vec![event(EventKind::End, after.line, None)];
    };
    let mut events = Vec::new();
    let open = before.map_or(0, depth);
    if after.stack.len() > open {
        let caller = after.stack.iter().rev().nth(1).map(|frame| outline.first_line(frame.line));
        let heading = outline.function_at(top.line).map(|function| function.heading);
        events.push(event(EventKind::Call, caller.or(heading), None));
    } else if let Some(before) =
        before.filter(|before| before.kind != Kind::Throw && after.stack.len() == open)
    {
        let line = outline.first_line(before.stack[open - 1].line);
        let stays = outline.first_line(top.line) == line;
        let next = (after.kind == Kind::Line || !stays).then_some(top.line);
        let test = outline.statement(line).and_then(|statement| statement.test.as_ref());
        let verdict =
            test.filter(|_| after.kind != Kind::Throw).and_then(|test| test.verdict(next));
        let is_partial = before.kind == Kind::Return
            || after.kind == Kind::Throw
            || matches!(outline.role(line), Role::Silent | Role::Yield)
            || (next.is_none() && (test.is_none() || outline.role(line) == Role::Return));
        let kind = if is_partial && verdict.is_none() { EventKind::Rest } else { EventKind::Run };
        events.push(event(kind, Some(line), verdict));
    }
    let here = Some(outline.first_line(top.line));
    match after.kind {
        Kind::Return => events.push(event(EventKind::Return, here, None)),
        Kind::Throw => events.push(event(EventKind::Throw, here, None)),
        _ => {}
    }
    events
}

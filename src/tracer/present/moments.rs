//! What happened between one snapshot and the next.
//!
//! A tracer stops before a line runs. A reader is better served by the line that has just run,
//! together with what it did, so each moment is made from two snapshots.

use crate::tracer::outline::{Outline, Role};
use crate::tracer::snapshot::{Kind, Snapshot};

#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Call,
    /// A line has run. `verdict` is the value of its condition, where that is known.
    Run {
        verdict: Option<bool>,
    },
    /// The rest of a line has run, up to its `return` or after a call that it made.
    Rest,
    Return,
    Throw,
    End,
}

pub struct Moment<'a> {
    pub event: Event,
    pub line: Option<usize>,
    pub before: &'a Snapshot,
    pub after: &'a Snapshot,
    /// What was printed since the moment before.
    pub output: String,
}

pub fn all<'a>(outline: &Outline, snapshots: &'a [Snapshot]) -> Vec<Moment<'a>> {
    let mut moments = Vec::new();
    let mut previous: Option<&Snapshot> = None;
    let mut output = String::new();
    for after in snapshots {
        output.push_str(&after.output);
        if previous.is_some_and(|before| continues(outline, before, after)) {
            continue;
        }
        let mut before = previous.unwrap_or(after);
        for (event, line) in events(outline, previous, after) {
            moments.push(Moment {
                event,
                line,
                before,
                after,
                output: std::mem::take(&mut output),
            });
            before = after;
        }
        previous = Some(after);
    }
    moments
}

/// How many frames are left once this snapshot's event is over.
fn depth(snapshot: &Snapshot) -> usize {
    snapshot.stack.len().saturating_sub(usize::from(snapshot.kind == Kind::Return))
}

/// Runtimes hop between the lines of a statement that has several, and that is no step.
fn continues(outline: &Outline, before: &Snapshot, after: &Snapshot) -> bool {
    let (Some(old), Some(new)) = (before.stack.last(), after.stack.last()) else { return false };
    (before.kind, after.kind) == (Kind::Line, Kind::Line)
        && before.stack.len() == after.stack.len()
        && outline.first_line(old.line) == outline.first_line(new.line)
        && outline.first_line(new.line) != old.line.max(new.line)
}

fn events(
    outline: &Outline,
    before: Option<&Snapshot>,
    after: &Snapshot,
) -> Vec<(Event, Option<usize>)> {
    let Some(top) = after.stack.last().filter(|_| !after.is_last()) else {
        return vec![(Event::End, after.line)];
    };
    let mut events = Vec::new();
    let open = before.map_or(0, depth);
    if after.stack.len() > open {
        let caller = after.stack.iter().rev().nth(1).map(|frame| outline.first_line(frame.line));
        let heading = outline.function_at(top.line).map(|function| function.heading);
        events.push((Event::Call, caller.or(heading)));
    } else if let Some(before) =
        before.filter(|it| it.kind != Kind::Throw && after.stack.len() == open)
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
        let event =
            if is_partial && verdict.is_none() { Event::Rest } else { Event::Run { verdict } };
        events.push((event, Some(line)));
    }
    let here = Some(outline.first_line(top.line));
    match after.kind {
        Kind::Return => events.push((Event::Return, here)),
        Kind::Throw => events.push((Event::Throw, here)),
        _ => {}
    }
    events
}

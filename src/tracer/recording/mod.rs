//! The facts about a listing that a build hands to JavaScript, from the stored runs. It runs nothing.
//!
//! `widgets/types/listing/recording.d.ts` has the same types, and `replay.js` beside it reads them.

mod events;
mod outcome;

use serde::Serialize;

use self::events::Event;
use self::outcome::Outcome;
use super::block::{Call, Listing, Name};
use super::languages::Literals;
use super::outline::{Outline, Role};
use super::snapshot::{Id, Kind, Snapshot, Value};
use super::store::{self, Stored};
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};

/// Raise it whenever these types change their meaning. Stored files have a version of their own.
const VERSION: u32 = 2;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Recording<'a> {
    version: u32,
    file: &'a str,
    literals: &'a Literals,
    outline: &'a Outline,
    show: &'a Option<Vec<Name>>,
    markers: &'a Option<Vec<Name>>,
    call_tree: Option<bool>,
    assertions: bool,
    calls: Vec<RecordedCall<'a>>,
}

#[derive(Serialize)]
struct RecordedCall<'a> {
    code: &'a str,
    title: &'a Option<String>,
    snapshots: Vec<Change>,
    /// The paths of the further files that the run has loaded.
    #[serde(skip)]
    imports: Vec<String>,
    #[serde(flatten)]
    outcome: Outcome,
}

/// How a snapshot differs from the one before, and what has happened between them.
#[derive(Serialize)]
struct Change {
    #[serde(flatten)]
    snapshot: Snapshot,
    /// Its index among the steps of the stored file.
    place: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    gone: Vec<Id>,
    events: Vec<Event>,
}

impl<'a> Recording<'a> {
    pub fn read(files: &Files, listing: &'a Listing) -> Result<Self, Vec<Diagnostic>> {
        let (mut calls, mut problems) = (Vec::new(), Vec::new());
        for call in &listing.calls {
            match RecordedCall::read(files, listing, call) {
                Ok(call) => calls.push(call),
                Err(problem) => problems.push(problem),
            }
        }
        let recording = Self {
            version: VERSION,
            file: paths::name(listing.source.path()),
            literals: &listing.language.literals,
            outline: &listing.outline,
            show: &listing.show,
            markers: &listing.markers,
            call_tree: listing.call_tree,
            assertions: listing.assertions,
            calls,
        };
        if problems.is_empty() { Ok(recording) } else { Err(problems) }
    }

    pub fn imports(&self) -> impl Iterator<Item = String> {
        self.calls.iter().flat_map(|call| call.imports.clone())
    }
}

impl<'a> RecordedCall<'a> {
    fn read(files: &Files, listing: &Listing, call: &'a Call) -> Result<Self, Diagnostic> {
        let Stored { steps: stored, imports } = store::read(files, listing, call)?;
        stored.last().map_or(Ok(()), |last| listing.check_ending(call, last))?;
        let (places, mut snapshots) = events::without_hops(&listing.outline, stored);
        if !listing.language.has_void {
            snapshots.iter_mut().for_each(|snapshot| drop_implied_null(&listing.outline, snapshot));
        }
        let change = |(at, after): (usize, &Snapshot)| {
            Change::between(&listing.outline, snapshots[..at].last(), after, places[at])
        };
        Ok(Self {
            code: &call.code,
            title: &call.title,
            snapshots: snapshots.iter().enumerate().map(change).collect(),
            imports,
            outcome: Outcome::of(listing, call, &snapshots),
        })
    }
}

impl Change {
    fn between(
        outline: &Outline,
        before: Option<&Snapshot>,
        after: &Snapshot,
        place: usize,
    ) -> Self {
        // The last frames stay in view at the end, and so do their objects.
        let known = before.filter(|_| !after.is_last()).into_iter().flat_map(|old| old.heap.keys());
        Self {
            snapshot: after.since(before.unwrap_or(&Snapshot::default())),
            place,
            gone: known.copied().filter(|id| !after.heap.contains_key(id)).collect(),
            events: events::between(outline, before, after),
        }
    }
}

/// Python returns `None` from a function that returns nothing.
fn drop_implied_null(outline: &Outline, snapshot: &mut Snapshot) {
    let role = snapshot.stack.last().map(|frame| outline.role(frame.line));
    if snapshot.kind == Kind::Return && !matches!(role, Some(Role::Return | Role::Yield)) {
        snapshot.value.take_if(|value| Value::is_null(value));
    }
}

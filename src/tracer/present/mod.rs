//! Turns the snapshots of any language into the player's recording: views, markers and sentences.

mod changes;
mod diagram;
mod moments;
mod panels;
mod scope;
mod sentences;
mod stage;
mod steps;
mod survey;
mod table;
mod values;

use self::survey::Survey;
use super::block::Listing;
use super::runtime::Runtime;
use super::snapshot::{Kind, Snapshot, Value};

/// A step's panels by name, in the order in which they stand.
type Views = serde_json::Map<String, Value>;

/// One recorded call, as one page shows it.
pub struct Run<'a> {
    listing: &'a Listing,
    snapshots: &'a [Snapshot],
    survey: Survey,
    is_german: bool,
}

impl<'a> Run<'a> {
    pub fn new(listing: &'a Listing, snapshots: &'a [Snapshot], is_german: bool) -> Self {
        Self { listing, snapshots, survey: Survey::of(snapshots), is_german }
    }

    /// The call's value or, if it has none, the first list that was passed to it, as it is now.
    fn result(&self) -> Option<(&'a Snapshot, &'a Value)> {
        let (end, earlier) =
            self.snapshots.split_last().filter(|(end, _)| end.kind == Kind::End)?;
        let last = earlier.last().filter(|it| it.kind == Kind::Return);
        let is_void = |value: &&Value| {
            self.listing.runtime == Runtime::Python
                && value.is_null()
                && last.is_some_and(|it| self.returned(it).is_none())
        };
        let own = end.value.as_ref().filter(|value| !is_void(value)).map(|value| (end, value));
        own.or_else(|| {
            let (last, frame) = (last?, last?.stack.first()?);
            let is_list = |it: &&Value| last.object(it).is_some_and(|it| it.items().is_some());
            let mut arguments =
                frame.vars.values().take(frame.args).filter(|_| frame.name != "main");
            Some((last, arguments.find(is_list)?))
        })
    }

    /// Every name that `show:` and `markers:` can use.
    pub fn variables(&self) -> impl Iterator<Item = String> {
        let top = |state: &'a Snapshot| self.scope_at(state, state.stack.len()).bindings;
        self.snapshots.iter().flat_map(top).map(|(name, _)| name)
    }
}

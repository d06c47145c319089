//! How variables and objects differ between two snapshots.

use std::collections::{BTreeMap, VecDeque};

use super::Run;
use super::moments::Moment;
use crate::tracer::snapshot::{Contents, Id, Object, Snapshot, Value, Variables, target};

/// A longer way to an object says less than the object's own text.
const MAX_PATH_CHARS: usize = 24;
/// If more items of a list change at once, the list is told as a whole.
const MAX_ITEMS_TOLD: usize = 3;

/// All parts are texts for the reader.
pub enum Change {
    /// To a variable; all others are changes to objects.
    Assign {
        name: String,
        value: String,
    },
    Set {
        name: String,
        value: String,
    },
    Swap {
        first: String,
        second: String,
    },
    Add {
        collection: String,
        value: String,
    },
    Remove {
        collection: String,
        value: String,
    },
}

/// The indices at which two lists of one length differ.
pub fn differing(old: &[Value], new: &[Value]) -> Vec<usize> {
    (0..new.len()).filter(|&at| old.len() == new.len() && old[at] != new[at]).collect()
}

pub fn swapped(old: &[Value], new: &[Value]) -> Option<(usize, usize)> {
    match differing(old, new)[..] {
        [i, j] if old[i] == new[j] && old[j] == new[i] => Some((i, j)),
        _ => None,
    }
}

/// The index of the one item that `long` has more than `short`.
pub fn inserted<T: PartialEq>(short: &[T], long: &[T]) -> Option<usize> {
    let at = short.iter().zip(long).take_while(|(a, b)| a == b).count();
    (long.len() == short.len() + 1 && short[at..] == long[at + 1..]).then_some(at)
}

fn assigned<'a>(old: Option<&Variables>, new: &'a Variables) -> Vec<(&'a String, &'a Value)> {
    new.iter().filter(|(name, value)| old.and_then(|it| it.get(*name)) != Some(value)).collect()
}

impl Run<'_> {
    /// What the frame at this depth has changed.
    pub fn changes(&self, moment: &Moment, depth: usize) -> Vec<Change> {
        let Moment { before, after, .. } = *moment;
        let frames = [before, after].map(|state| state.stack.get(depth.wrapping_sub(1)));
        let mut variables = Vec::new();
        if let [Some(old), Some(new)] = frames {
            variables = assigned(Some(&old.vars), &new.vars);
        }
        if let Some(globals) = &after.globals {
            variables.extend(assigned(before.globals.as_deref(), globals));
        }
        let mut changes = Vec::new();
        let mut paths = None;
        for (id, new) in &after.heap {
            if let Some(old) = before.heap.get(id).filter(|old| *old != new) {
                let path = paths.get_or_insert_with(|| self.paths(after, depth)).get(id);
                let own = serde_json::json!({"ref": id});
                let told = match path {
                    Some(path) if path.chars().count() <= MAX_PATH_CHARS => path.clone(),
                    _ => self.text(before, &own),
                };
                let is_shown = self.shows(path.map_or("", String::as_str));
                changes.extend(self.object_changes(moment, &told, &own, old, new, is_shown));
            }
        }
        // After the objects, as in `a[k++] = x` and `v = queue.remove()`.
        for (name, value) in variables.into_iter().filter(|(name, _)| self.shows(name)) {
            changes.push(Change::Assign { name: name.clone(), value: self.text(after, value) });
        }
        changes
    }

    fn object_changes(
        &self,
        &Moment { before, after, .. }: &Moment,
        path: &str,
        own: &Value,
        old: &Object,
        new: &Object,
        is_shown: bool,
    ) -> Vec<Change> {
        let set = |name, value| Change::Set { name, value: self.text(after, value) };
        let whole = || vec![set(path.to_owned(), own)];
        let collection = path.to_owned();
        match (&old.contents, &new.contents) {
            (Contents::Fields(old), Contents::Fields(new)) => assigned(Some(old), new)
                .into_iter()
                .map(|(name, value)| (format!("{path}.{name}"), value))
                .filter(|(name, _)| is_shown || self.shows(name))
                .map(|(name, value)| set(name, value))
                .collect(),
            _ if !is_shown => Vec::new(),
            (Contents::Items(old), Contents::Items(new)) => {
                let item = |at| format!("{path}[{at}]");
                let places = differing(old, new);
                if let Some((i, j)) = swapped(old, new) {
                    vec![Change::Swap { first: item(i), second: item(j) }]
                } else if let Some(at) = inserted(old, new) {
                    vec![Change::Add { collection, value: self.text(after, &new[at]) }]
                } else if let Some(at) = inserted(new, old) {
                    vec![Change::Remove { collection, value: self.text(before, &old[at]) }]
                } else if (1..=MAX_ITEMS_TOLD).contains(&places.len()) {
                    places.into_iter().map(|at| set(item(at), &new[at])).collect()
                } else {
                    whole()
                }
            }
            (Contents::Entries(old), Contents::Entries(new)) => {
                let fresh: Vec<_> = new.iter().filter(|entry| !old.contains(entry)).collect();
                match (&fresh[..], inserted(new, old)) {
                    (_, Some(at)) => {
                        vec![Change::Remove { collection, value: self.text(before, &old[at].0) }]
                    }
                    ([(key, value)], _) => {
                        vec![set(format!("{path}[{}]", self.text(after, key)), value)]
                    }
                    _ => whole(),
                }
            }
            _ => whole(),
        }
    }

    /// The shortest way to write each object, from this frame if it can reach it.
    fn paths(&self, state: &Snapshot, depth: usize) -> BTreeMap<Id, String> {
        let mut paths = BTreeMap::new();
        for level in (0..=depth).rev() {
            let frame = state.stack.get(level.wrapping_sub(1));
            let locals = frame.into_iter().flat_map(|frame| &frame.vars);
            let mut waiting: VecDeque<_> = self.scope_at(state, level).bindings.into();
            waiting.extend(locals.map(|(name, value)| (name.clone(), value)));
            while let Some((path, value)) = waiting.pop_front() {
                let id = target(value).filter(|id| !paths.contains_key(id));
                let (Some(id), Some(object)) = (id, state.object(value)) else { continue };
                match &object.contents {
                    Contents::Fields(fields) => {
                        waiting
                            .extend(fields.iter().map(|(name, it)| (format!("{path}.{name}"), it)));
                    }
                    Contents::Items(items) => {
                        let objects =
                            items.iter().enumerate().filter(|(_, it)| target(it).is_some());
                        waiting.extend(objects.map(|(at, it)| (format!("{path}[{at}]"), it)));
                    }
                    Contents::Entries(entries) => waiting.extend(
                        entries
                            .iter()
                            .map(|(key, it)| (format!("{path}[{}]", self.text(state, key)), it)),
                    ),
                    Contents::Text(_) => {}
                }
                paths.insert(id, path);
            }
        }
        paths
    }
}

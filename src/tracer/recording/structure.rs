//! What only the whole run shows: which classes are linked, and which objects ever change.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::Serialize;

use crate::tracer::snapshot::{Contents, Id, Object, Snapshot, Value, target};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Structure {
    /// For each class of nodes, the fields that lead to further nodes, or never to anything.
    links: BTreeMap<String, BTreeSet<String>>,
    /// Whether the nodes form lists.
    is_chain: bool,
    /// Each object's number among those of its class, if there are several.
    ordinals: BTreeMap<Id, usize>,
    changing: BTreeSet<Id>,
}

/// The values in a field: its own, or those in the collection that it holds.
fn members<'a>(state: &'a Snapshot, field: &'a Value) -> Vec<&'a Value> {
    match state.object(field).map(|object| &object.contents) {
        Some(Contents::Items(items)) => items.iter().collect(),
        Some(Contents::Entries(entries)) => entries.iter().map(|(_, value)| value).collect(),
        _ => vec![field],
    }
}

/// What was seen in one field of one class.
#[derive(Default)]
struct Field<'a> {
    classes: BTreeSet<&'a str>,
    has_data: bool,
    has_collection: bool,
    /// A node in it has pointed back.
    is_mutual: bool,
}

type Fields<'a> = BTreeMap<(&'a str, &'a str), Field<'a>>;

impl Structure {
    pub fn of(snapshots: &[Snapshot]) -> Self {
        let mut structure = Self::default();
        let mut latest: BTreeMap<Id, &Rc<Object>> = BTreeMap::new();
        let mut fields = Fields::new();
        for state in snapshots {
            let mut has_changed = false;
            for (&id, object) in &state.heap {
                let old = latest.insert(id, object);
                has_changed |= old != Some(object);
                structure.changing.extend(old.filter(|old| *old != object).map(|_| id));
            }
            if has_changed {
                state.heap.iter().for_each(|(&id, object)| observe(state, id, object, &mut fields));
            }
        }
        let mut instances: BTreeMap<&str, Vec<Id>> = BTreeMap::new();
        for (id, object) in latest.into_iter().filter(|(_, object)| object.fields().is_some()) {
            instances.entry(&object.class).or_default().push(id);
        }
        for ids in instances.into_values().filter(|ids| ids.len() > 1) {
            structure.ordinals.extend(ids.into_iter().zip(1..));
        }
        structure.find_links(&fields);
        structure
    }

    fn find_links(&mut self, fields: &Fields) {
        let mut nodes: BTreeSet<&str> = fields
            .keys()
            .map(|(class, _)| *class)
            .filter(|class| reaches_itself(class, fields))
            .collect();
        // The leaves of a tree may be of another class than its branches.
        let branches = fields.iter().filter(|((class, _), field)| {
            nodes.contains(class) && !field.classes.is_disjoint(&nodes)
        });
        let leaves: Vec<_> =
            branches.flat_map(|(_, field)| field.classes.iter().copied()).collect();
        nodes.extend(leaves);
        self.links = nodes.iter().map(|class| (class.to_string(), BTreeSet::new())).collect();
        let mut links = Vec::new();
        for ((class, name), field) in fields {
            let is_empty = !field.has_data && field.classes.is_empty();
            if let Some(names) = self.links.get_mut(*class)
                && (is_empty || !field.classes.is_disjoint(&nodes))
            {
                names.insert(name.to_string());
                links.push(field);
            }
        }
        let is_double = links.len() == 2 && links.iter().all(|field| field.is_mutual);
        self.is_chain =
            (links.len() == 1 || is_double) && !links.iter().any(|field| field.has_collection);
    }
}

fn observe<'a>(state: &'a Snapshot, id: Id, object: &'a Object, fields: &mut Fields<'a>) {
    for (name, value) in object.fields().into_iter().flatten() {
        let field = fields.entry((&object.class, name)).or_default();
        field.has_collection |= state.object(value).is_some_and(|held| held.fields().is_none());
        for member in members(state, value) {
            match state.object(member).filter(|held| held.fields().is_some()) {
                Some(other) => {
                    field.classes.insert(&other.class);
                    field.is_mutual |=
                        other.values().into_iter().any(|back| target(back) == Some(id));
                }
                None => field.has_data |= !member.is_null(),
            }
        }
    }
}

fn reaches_itself(class: &str, fields: &Fields) -> bool {
    let mut reached = BTreeSet::new();
    let mut waiting = vec![class];
    while let Some(from) = waiting.pop() {
        let own = fields.iter().filter(|((owner, _), _)| *owner == from);
        waiting.extend(own.flat_map(|(_, field)| &field.classes).filter(|to| reached.insert(**to)));
    }
    reached.contains(class)
}

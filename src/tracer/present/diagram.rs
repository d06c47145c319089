//! Linked objects as a list or a tree. Each is drawn once, so sharing and cycles show as arrows.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde_json::json;

use super::moments::{Event, Moment};
use super::scope::Scope;
use super::sentences::say;
use super::survey::members;
use super::{Run, Views};
use crate::tracer::snapshot::{Id, Object, Snapshot, Value, target};

const MAX_NODES: usize = 64;
/// In a doubly linked list, a field whose name starts like this points backwards.
const BACKWARDS: [&str; 4] = ["prev", "pred", "vor", "back"];

#[derive(PartialEq)]
struct Link {
    field: String,
    /// The key or index, if the field holds a map or an array with gaps.
    key: Option<String>,
    to: Option<Id>,
}

type Links = BTreeMap<Id, Vec<Link>>;
type Places = BTreeMap<Id, (f64, usize)>;

#[derive(Default)]
pub struct Diagram {
    /// A list's nodes keep their places while it is in pieces, so only the arrows move.
    row: Vec<Id>,
}

impl Diagram {
    pub fn draw(&mut self, run: &Run, moment: &Moment, scopes: &[Scope]) -> Option<Value> {
        let state = scopes.first()?.state;
        let mut order = reachable(run, scopes);
        let total = Some(order.len()).filter(|total| *total > 0)?;
        order.truncate(MAX_NODES);
        let links: Links = order.iter().map(|id| (*id, links_of(run, state, *id))).collect();
        let places =
            if run.survey.is_chain { self.chain(&order, &links) } else { forest(&order, &links) };

        let mut notes: BTreeMap<Id, Vec<String>> = BTreeMap::new();
        let mut marks = BTreeMap::new();
        let top = scopes.last()?;
        for (name, value) in top.bindings.iter().filter(|(name, _)| run.shows(name)) {
            let holder = state.object(value).filter(|it| !run.survey.is_node(it));
            let fields = holder.and_then(Object::fields).into_iter().flatten();
            let held = fields.map(|(field, it)| (format!("{name}.{field}"), it));
            for (name, value) in held.chain([(name.clone(), *value)]) {
                if let Some(id) = target(value).filter(|id| links.contains_key(id)) {
                    notes.entry(id).or_default().push(name);
                }
            }
        }
        let locals = state.stack.last().filter(|_| moment.event != Event::End);
        let locals = locals.into_iter().flat_map(|frame| frame.vars.values()).filter_map(target);
        marks.extend(
            locals.filter(|id| links.contains_key(id)).map(|id| (id.to_string(), "partner")),
        );

        let (mut nodes, mut edges) = (Views::new(), Vec::new());
        for (id, own) in &links {
            let (object, (x, y)) = (state.heap.get(id)?, places.get(id)?);
            let payload = Some(run.payload(state, object).join(" · ")).filter(|it| !it.is_empty());
            nodes.insert(id.to_string(), json!([payload.as_ref().unwrap_or(&object.class), x, y]));
            let before = moment.before.heap.get(id).map(|_| links_of(run, moment.before, *id));
            if moment.before.heap.get(id).is_some_and(|old| old != object) {
                marks.insert(id.to_string(), "focus");
            }
            for (slot, link) in own.iter().enumerate() {
                let Some((to, (_, depth))) = link.to.and_then(|to| places.get_key_value(&to))
                else {
                    continue;
                };
                // The order of a node's children tells their fields; other arrows need a name.
                let is_child = *depth == y + 1 || (run.survey.is_chain && own.len() == 1);
                let is_named = !is_child && own.iter().any(|it| it.field != link.field);
                let label = link.key.as_deref().or(is_named.then_some(&link.field));
                let is_new = before.as_ref().is_some_and(|old| !old.contains(link));
                marks.extend(is_new.then(|| (format!("{id}.{slot}"), "focus")));
                edges.push(json!([
                    id,
                    slot,
                    to,
                    label.filter(|_| !run.survey.is_chain).unwrap_or("")
                ]));
            }
        }
        let notes: BTreeMap<_, _> =
            notes.into_iter().map(|(id, names)| (id, names.join(", "))).collect();
        let mut view = json!({
            "view": "objects", "chain": run.survey.is_chain,
            "nodes": nodes, "edges": edges, "notes": notes, "marks": marks,
        });
        if total > MAX_NODES {
            view["label"] =
                say!(run, "{MAX_NODES} von {total} Objekten", "{MAX_NODES} of {total} objects")
                    .into();
        }
        Some(view)
    }

    fn chain(&mut self, order: &[Id], links: &Links) -> Places {
        let next = |id: &Id| {
            let is_back = |link: &&Link| {
                BACKWARDS.iter().any(|it| link.field.trim_start_matches('_').starts_with(it))
            };
            let own = links.get(id)?;
            own.iter()
                .find(|link| !is_back(link))
                .or(own.first())?
                .to
                .filter(|to| links.contains_key(to))
        };
        self.row.retain(|id| links.contains_key(id));
        let followers: BTreeSet<Id> = order.iter().filter_map(next).collect();
        let heads = order.iter().filter(|id| !followers.contains(id));
        let mut walked: Vec<Id> = Vec::new();
        let mut pieces = 0;
        for &head in heads.chain(&self.row).chain(order) {
            pieces += usize::from(!walked.contains(&head));
            let mut at = Some(head);
            while let Some(id) = at.filter(|id| !walked.contains(id)) {
                walked.push(id);
                at = next(&id);
            }
        }
        if pieces == 1 {
            self.row.clear();
        }
        walked.retain(|id| !self.row.contains(id));
        self.row.extend(walked);
        self.row.iter().zip(0..).map(|(id, x)| (*id, (f64::from(x), 0))).collect()
    }
}

/// The nodes that shown variables lead to, those of the outermost frame first.
fn reachable(run: &Run, scopes: &[Scope]) -> Vec<Id> {
    let state = scopes[0].state;
    let bindings =
        scopes.iter().flat_map(|scope| &scope.bindings).filter(|(name, _)| run.shows(name));
    let result = state.value.as_ref().filter(|_| run.listing.show.is_none());
    let mut waiting: VecDeque<&Value> = VecDeque::new();
    let (mut seen, mut nodes) = (BTreeSet::new(), Vec::new());
    for root in bindings.map(|(_, value)| *value).chain(result) {
        waiting.push_back(root);
        while let Some(value) = waiting.pop_front() {
            if let (Some(id), Some(object)) = (target(value), state.object(value))
                && seen.insert(id)
            {
                nodes.extend(run.survey.is_node(object).then_some(id));
                waiting.extend(object.values());
            }
        }
    }
    nodes
}

fn links_of(run: &Run, state: &Snapshot, id: Id) -> Vec<Link> {
    let mut links = Vec::new();
    let Some(node) = state.heap.get(&id) else { return links };
    for (field, value) in
        node.fields().into_iter().flatten().filter(|(name, _)| run.survey.is_link(node, name))
    {
        let members = members(state, value);
        let has_gaps = members.len() > 2 && members.iter().any(|(_, it)| it.is_null());
        for (at, (key, member)) in
            members.into_iter().enumerate().filter(|(_, (_, it))| !has_gaps || !it.is_null())
        {
            let key = key.map(|key| run.short(state, key)).or(has_gaps.then(|| at.to_string()));
            links.push(Link { field: field.clone(), key, to: target(member) });
        }
    }
    links
}

/// Each node goes below the first one that leads to it, and the trees stand side by side.
fn forest(order: &[Id], links: &Links) -> Places {
    let targets: BTreeSet<Id> = links.values().flatten().filter_map(|link| link.to).collect();
    let roots = order.iter().filter(|id| !targets.contains(id)).chain(order);
    let mut children: BTreeMap<Id, Vec<Option<Id>>> = BTreeMap::new();
    let (mut placed, mut places, mut free) = (BTreeSet::new(), Places::new(), 0.0);
    for &root in roots {
        if !placed.insert(root) {
            continue;
        }
        let mut waiting = VecDeque::from([root]);
        while let Some(id) = waiting.pop_front() {
            let own = links.get(&id).into_iter().flatten();
            // A null keeps its place, so that a lone child hangs to its side.
            let slots = own.filter(|link| {
                link.to.is_none_or(|to| links.contains_key(&to) && placed.insert(to))
            });
            let slots: Vec<_> = slots.map(|link| link.to).collect();
            waiting.extend(slots.iter().flatten());
            children.insert(id, slots);
        }
        place(Some(root), 0, &children, &mut free, &mut places);
    }
    places
}

/// Leaves take the next free column, and a parent stands in the middle above its children.
fn place(
    node: Option<Id>,
    depth: usize,
    children: &BTreeMap<Id, Vec<Option<Id>>>,
    free: &mut f64,
    places: &mut Places,
) -> f64 {
    let slots =
        node.and_then(|id| children.get(&id)).filter(|slots| slots.iter().any(Option::is_some));
    let below =
        slots.into_iter().flatten().map(|child| place(*child, depth + 1, children, free, places));
    let x = match below.collect::<Vec<_>>()[..] {
        [] => std::mem::replace(free, *free + 1.0),
        [only] => only,
        [first, .., last] => ((first + last) * 2.0).round() / 4.0,
    };
    places.extend(node.map(|id| (id, (x, depth))));
    x
}

//! Which lists, tables and maps get a panel, and in which shape.

use std::collections::{BTreeMap, BTreeSet};

use super::moments::Moment;
use super::panels::Panel;
use super::scope::Scope;
use super::values::number;
use super::{Run, Views};
use crate::tracer::snapshot::{Contents, Value, target};

/// Anything larger stands as text beside its variable.
const MAX_ITEMS: usize = 128;
pub const MAX_GRID_SIDE: usize = 32;
const MAX_PANELS: usize = 6;
/// More would not fit on a screen, so all but the first become cells.
const MAX_BAR_PANELS: usize = 2;

/// Ordered so that the greater one can show the lesser: an empty list fits anything.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Empty,
    Bars,
    Cells,
    Grid,
    Map,
}

/// The panels of a run. Each is named after a variable, and shows the innermost one of that name.
#[derive(Default)]
pub struct Stage {
    panels: Vec<(String, Shape)>,
    /// A function's name for a list that always is the one that a caller knows by another.
    aliases: BTreeMap<(String, String), String>,
    /// For each panel, the list that it showed last and its items' identities, which let them glide.
    identities: BTreeMap<String, (Value, Vec<usize>)>,
}

impl Stage {
    pub fn plan(run: &Run) -> Self {
        let mut seen: Vec<((String, String), Shape)> = Vec::new();
        let mut origins: BTreeMap<_, BTreeSet<String>> = BTreeMap::new();
        for state in run.snapshots {
            let scopes = run.scopes(state);
            let (Some(scope), Some(frame)) = (scopes.last(), state.stack.last()) else { continue };
            for (name, value) in scope.bindings.iter().filter(|(name, _)| run.shows(name)) {
                let Some(shape) = shape(run, scope, name, value) else { continue };
                let key = (frame.name.clone(), name.clone());
                let outer = scopes[..scopes.len() - 1].iter().flat_map(|it| it.names_of(value));
                let origin = outer.chain(scope.names_of(value)).next().unwrap_or(name);
                origins.entry(key.clone()).or_default().insert(origin.into());
                match seen.iter_mut().find(|(it, _)| *it == key) {
                    Some((_, known)) => *known = shape.max(*known),
                    None => seen.push((key, shape)),
                }
            }
        }
        let mut stage = Self::default();
        for (key, mut names) in origins.into_iter().filter(|(_, names)| names.len() == 1) {
            stage.aliases.extend(names.pop_first().map(|name| (key, name)));
        }
        for ((function, name), shape) in
            seen.into_iter().filter(|(_, shape)| *shape != Shape::Empty)
        {
            let name = stage.panel_name(&function, &name);
            match stage.panels.iter_mut().find(|(it, _)| *it == name) {
                Some((_, known)) => *known = shape.max(*known),
                None => stage.panels.push((name, shape)),
            }
        }
        stage.panels.truncate(MAX_PANELS);
        let bars: Vec<_> =
            stage.panels.iter_mut().filter(|(_, shape)| *shape == Shape::Bars).collect();
        if bars.len() > MAX_BAR_PANELS {
            bars.into_iter().skip(1).for_each(|(_, shape)| *shape = Shape::Cells);
        }
        stage
    }

    fn panel_name(&self, function: &str, name: &str) -> String {
        self.aliases.get(&(function.into(), name.into())).map_or(name, String::as_str).into()
    }

    /// Adds the panels of a moment, and returns the values that they show.
    pub fn draw(
        &mut self,
        run: &Run,
        moment: &Moment,
        scopes: &[Scope],
        views: &mut Views,
    ) -> Vec<Value> {
        let mut found: BTreeMap<String, (String, &Value)> = BTreeMap::new();
        for (scope, frame) in scopes.iter().zip(&scopes[0].state.stack).rev() {
            for (name, value) in scope.bindings.iter().filter(|(name, _)| run.shows(name)) {
                let panel = self.panel_name(&frame.name, name);
                let is_new = !found.contains_key(&panel)
                    && !found.values().any(|(_, it)| it == value && target(value).is_some());
                let planned = self.panels.iter().find(|(it, _)| *it == panel && is_new);
                if planned.is_some_and(|(_, planned)| {
                    shape(run, scope, name, value).is_some_and(|it| it.fits(*planned))
                }) {
                    let names = Some(scope.names_of(value).join(" = ")).filter(|it| !it.is_empty());
                    found.insert(panel, (names.unwrap_or_else(|| name.clone()), value));
                }
            }
        }
        for (place, (name, shape)) in self.panels.iter().enumerate() {
            let Some((label, value)) = found.get(name) else { continue };
            let panel = Panel { run, moment, scopes, value, is_first: place == 0 };
            let mut view = match shape {
                Shape::Map => panel.map(),
                Shape::Grid => panel.grid(),
                _ => panel.array(*shape, self.identities.entry(name.clone()).or_default()),
            };
            view["label"] = label.as_str().into();
            // No variable can have this name, nor the name of another kind of panel.
            views.insert(format!("{name}[]"), view);
        }
        found.into_values().map(|(_, value)| value.clone()).collect()
    }
}

impl Shape {
    fn fits(self, panel: Self) -> bool {
        self == panel || self == Self::Empty || (self, panel) == (Self::Bars, Self::Cells)
    }
}

fn shape(run: &Run, scope: &Scope, name: &str, value: &Value) -> Option<Shape> {
    let state = scope.state;
    let is_indexed = || run.listing.outline.markers(scope.line).any(|marker| marker.array == name);
    let Some(object) = state.object(value) else {
        return (value.as_str()?.chars().count() <= MAX_ITEMS && is_indexed())
            .then_some(Shape::Cells);
    };
    let is_row = |row: &Value| {
        let row = state.object(row).and_then(|it| it.items());
        row.is_some_and(|items| items.len() <= MAX_GRID_SIDE)
    };
    // These say by their type that only their ends matter.
    let is_queue =
        ["eque", "Queue", "Stack", "LinkedList"].iter().any(|end| object.class.ends_with(end));
    Some(match &object.contents {
        Contents::Entries(entries) if entries.is_empty() => Shape::Empty,
        Contents::Entries(entries) if entries.len() <= MAX_GRID_SIDE => Shape::Map,
        Contents::Items(_) if object.is_set() || (object.class == "tuple" && !is_indexed()) => {
            return None;
        }
        Contents::Items(items) if items.iter().all(Value::is_null) => Shape::Empty,
        Contents::Items(items) if items.iter().all(|row| row.is_null() || is_row(row)) => {
            (items.len() <= MAX_GRID_SIDE).then_some(Shape::Grid)?
        }
        Contents::Items(items) if items.len() > MAX_ITEMS => return None,
        Contents::Items(items)
            if !is_queue && items.iter().all(|it| it.is_null() || number(it).is_some()) =>
        {
            Shape::Bars
        }
        Contents::Items(_) => Shape::Cells,
        _ => return None,
    })
}

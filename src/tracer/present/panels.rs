//! One list, table or map as the state of a view, with its markers and colours.

use std::collections::BTreeMap;

use serde_json::json;

use super::changes::{differing, inserted, swapped};
use super::moments::{Event, Moment};
use super::scope::{Scope, items};
use super::stage::{MAX_GRID_SIDE, Shape};
use super::values::number;
use super::{Run, Views};
use crate::tracer::snapshot::{Contents, Snapshot, Value};

pub struct Panel<'a> {
    pub run: &'a Run<'a>,
    pub moment: &'a Moment<'a>,
    pub scopes: &'a [Scope<'a>],
    pub value: &'a Value,
    /// The first panel gets the chosen markers that index nothing.
    pub is_first: bool,
}

type Marks = BTreeMap<String, &'static str>;

impl Panel<'_> {
    fn state(&self) -> &Snapshot {
        self.scopes[0].state
    }

    /// The items of a list before this moment and now.
    fn both(&self, list: &Value) -> (Vec<Value>, Vec<Value>) {
        let new = items(self.state(), list).unwrap_or_default();
        (items(self.moment.before, list).unwrap_or_else(|| new.clone()), new)
    }

    pub fn array(&self, shape: Shape, (shown, ids): &mut (Value, Vec<usize>)) -> Value {
        let (old, new) = self.both(self.value);
        if shown != self.value || ids.len() != new.len() {
            (*shown, *ids) = (self.value.clone(), (0..new.len()).collect());
        }
        let mut marks = self.reads(1);
        if let Some((i, j)) = swapped(&old, &new) {
            ids.swap(i, j);
            marks = [i, j].map(|at| (at.to_string(), "swap")).into();
        } else {
            let written = differing(&old, &new).into_iter().chain(inserted(&old, &new));
            marks.extend(written.map(|at| (at.to_string(), "focus")));
        }
        let cell = |item: &Value| match number(item).filter(|_| shape == Shape::Bars) {
            Some(number) => number.into(),
            None => self.run.cell(self.state(), item),
        };
        let pointers: Views =
            self.markers(0, new.len()).into_iter().map(|(name, at)| (name, at.into())).collect();
        let values: Value = new.iter().map(cell).collect();
        let mut view =
            json!({"view": "array", "values": values, "pointers": pointers, "marks": marks});
        if shape == Shape::Cells {
            view["cells"] = true.into();
        }
        if !ids.is_sorted() {
            view["ids"] = ids.clone().into();
        }
        view
    }

    pub fn grid(&self) -> Value {
        let mut marks = self.reads(2);
        let mut cells: Vec<Vec<Value>> = Vec::new();
        for (y, row) in items(self.state(), self.value).unwrap_or_default().iter().enumerate() {
            let (old, new) = self.both(row);
            let written = differing(&old, &new).into_iter().chain(inserted(&old, &new));
            marks.extend(written.map(|x| (format!("{y},{x}"), "focus")));
            cells.push(new.iter().map(|item| self.run.cell(self.state(), item)).collect());
        }
        let headings = |axis, length| -> Vec<String> {
            let markers = self.markers(axis, length);
            let name = |at| markers.iter().find(|(_, place)| *place == at as i64);
            (0..length)
                .map(|at| name(at).map_or(at.to_string(), |(name, _)| format!("{name}={at}")))
                .collect()
        };
        let columns = headings(1, cells.iter().map(Vec::len).max().unwrap_or(0));
        json!({"view": "grid", "rows": headings(0, cells.len()), "columns": columns, "cells": cells, "marks": marks})
    }

    /// A map of lists, as for a graph, has a row for each key; any other has a column.
    pub fn map(&self) -> Value {
        let entries = |state: &Snapshot| match state.object(self.value).map(|it| &it.contents) {
            Some(Contents::Entries(entries)) => Some(entries.clone()),
            _ => None,
        };
        let (state, new) = (self.state(), entries(self.state()).unwrap_or_default());
        let old = entries(self.moment.before).unwrap_or_else(|| new.clone());
        let keys: Vec<_> = new.iter().map(|(key, _)| self.run.short(state, key)).collect();
        let row = |items: &[Value]| {
            items.iter().take(MAX_GRID_SIDE).map(|it| self.run.cell(state, it)).collect()
        };
        let lists: Option<Vec<Value>> =
            new.iter().map(|(_, it)| Some(row(state.object(it)?.items()?))).collect();
        let changed = (0..new.len()).filter(|&at| !old.contains(&new[at]));
        if let Some(cells) = lists.filter(|lists| !lists.is_empty()) {
            return json!({"view": "grid", "rows": keys, "cells": cells});
        }
        let values: Vec<_> = new.iter().map(|(_, value)| value.clone()).collect();
        let marks: Marks = changed.map(|x| (format!("0,{x}"), "focus")).collect();
        json!({"view": "grid", "rows": [""], "columns": keys, "cells": [row(&values)], "marks": marks})
    }

    /// The places that the line has read. In a condition, the first one is in focus.
    fn reads(&self, dimensions: usize) -> Marks {
        let statement = self.moment.line.and_then(|line| self.run.listing.outline.statement(line));
        let (Event::Run { .. }, Some(statement)) = (self.moment.event, statement) else {
            return Marks::new();
        };
        let scope = self.run.as_read(self.moment);
        let accesses = statement.test.as_ref().map_or(&statement.accesses, |test| &test.operands);
        let places = accesses
            .iter()
            .filter(|it| it.indices.len() == dimensions)
            .filter_map(|it| scope.place(it));
        let mut marks = Marks::new();
        for (order, place) in places.enumerate().filter(|(_, place)| place.array == *self.value) {
            let key: Vec<_> = place.indices.iter().map(usize::to_string).collect();
            let role = if order == 0 && statement.test.is_some() { "focus" } else { "partner" };
            marks.entry(key.join(",")).or_insert(role);
        }
        marks
    }

    /// Those of the innermost frame that has any.
    fn markers(&self, axis: usize, length: usize) -> Vec<(String, i64)> {
        let of_scope = |scope: &Scope| -> Vec<(String, i64)> {
            let found: Vec<_> = self.run.listing.outline.markers(scope.line).collect();
            let is_marker = |name: &String| {
                let mut own = found.iter().filter(|marker| marker.variable == *name).peekable();
                let is_free = own.peek().is_none();
                let indexes =
                    own.any(|it| it.axis == axis && scope.get(&it.array) == Some(self.value));
                match &self.run.listing.markers {
                    None => indexes && self.run.shows(name),
                    Some(chosen) => {
                        chosen.iter().any(|it| it.text == *name)
                            && (indexes || (is_free && self.is_first && axis == 0))
                    }
                }
            };
            let integers =
                scope.bindings.iter().filter_map(|(name, it)| Some((name.clone(), it.as_i64()?)));
            integers
                .filter(|(name, at)| (-1..=length as i64).contains(at) && is_marker(name))
                .collect()
        };
        let scopes = self.scopes.iter().rev().filter(|_| self.moment.event != Event::End);
        scopes.map(of_scope).find(|markers| !markers.is_empty()).unwrap_or_default()
    }
}

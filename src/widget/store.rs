//! Keeps finished widgets from build to build, each for as long as its own files are unchanged.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::derived::Derived;
use super::page::Widget;
use super::pieces::Pieces;
use crate::cache::{self, Memo};
use crate::files::{Files, Journal};

const FILE: &str = "widgets";
/// Of the widgets that were used least lately, those past this many bytes are left out.
const MAX_BYTES: usize = cache::MAX_BYTES / 2;

/// By a digest of the block and its place. `None` stands for a block with errors, whose positions
/// would not suit another article.
pub type Built = Memo<u128, Derived<Option<Arc<Widget>>>>;

/// What widgets share stands once, and they name it by its index.
#[derive(Serialize, Deserialize)]
struct Stored<W> {
    pieces: Vec<Arc<str>>,
    readings: Vec<Arc<Journal>>,
    entries: Vec<Entry<W>>,
}

#[derive(Serialize, Deserialize)]
struct Entry<W> {
    key: u128,
    widget: W,
    pieces: Vec<usize>,
    readings: Vec<usize>,
}

/// The widgets of earlier runs that are still right.
pub fn load(files: &Files) -> Built {
    let Some(stored) = cache::read::<Stored<Widget>>(files, FILE) else { return Built::default() };
    let restored =
        stored.entries.into_iter().filter_map(|Entry { key, widget, pieces, readings }| {
            let widget = Widget { file: Pieces(pick(&stored.pieces, &pieces)?), ..widget };
            let readings = pick(&stored.readings, &readings)?;
            stays_inside(&widget)
                .then(|| (key, Derived { value: Some(Arc::new(widget)), readings }))
        });
    current(files, restored.collect())
}

/// Those that are still right. The journal of `files` then covers them, as if they were made anew.
pub fn current(files: &Files, mut built: Vec<(u128, Derived<Option<Arc<Widget>>>)>) -> Built {
    let mut verdicts = HashMap::new();
    let mut holds = |reading: &Arc<Journal>| {
        *verdicts.entry(Arc::as_ptr(reading)).or_insert_with(|| files.confirm(reading))
    };
    built.retain(|(_, made)| made.value.is_some() && made.readings.iter().all(&mut holds));
    built.into_iter().collect()
}

pub fn save(files: &Files, built: &Built) {
    let Some(built) = built.unsaved() else { return };
    let (mut pieces, mut readings) = (Table::default(), Table::default());
    let (mut entries, mut bytes) = (Vec::new(), 0);
    for (key, made) in &built {
        let Some(widget) = made.value.as_deref() else { continue };
        let new = widget.file.0.iter().filter(|piece| !pieces.has(piece)).map(|piece| piece.len());
        let size = widget.bytes_beside_file() + new.sum::<usize>();
        if bytes + size <= MAX_BYTES {
            bytes += size;
            let (pieces, readings) = (pieces.add(&widget.file.0), readings.add(&made.readings));
            entries.push(Entry { key: *key, widget, pieces, readings });
        }
    }
    cache::write(files, FILE, &Stored { pieces: pieces.items, readings: readings.items, entries });
}

/// A cache may have come with a site from someone else, and must not make Kreide write elsewhere.
fn stays_inside(widget: &Widget) -> bool {
    let extra = widget.extra.iter().map(|(path, _)| path);
    let picture = widget.figure.iter().map(|figure| &figure.svg_path);
    let is_inside = |path: &String| {
        path.starts_with("widgets/") && !path.split(['/', '\\']).any(|name| name == "..")
    };
    extra.chain(picture).chain([&widget.path]).all(is_inside)
}

fn pick<T: Clone>(items: &[T], indices: &[usize]) -> Option<Vec<T>> {
    indices.iter().map(|&index| items.get(index).cloned()).collect()
}

/// Numbers shared values by their address.
struct Table<T: ?Sized> {
    items: Vec<Arc<T>>,
    indices: HashMap<*const T, usize>,
}

impl<T: ?Sized> Default for Table<T> {
    fn default() -> Self {
        Self { items: Vec::new(), indices: HashMap::new() }
    }
}

impl<T: ?Sized> Table<T> {
    fn has(&self, item: &Arc<T>) -> bool {
        self.indices.contains_key(&Arc::as_ptr(item))
    }

    fn add(&mut self, items: &[Arc<T>]) -> Vec<usize> {
        let index = |item: &Arc<T>| {
            *self.indices.entry(Arc::as_ptr(item)).or_insert_with(|| {
                self.items.push(item.clone());
                self.items.len() - 1
            })
        };
        items.iter().map(index).collect()
    }
}

//! Computes each key's value once, however many threads ask for it.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

/// Clones share their entries.
#[derive(Clone)]
pub struct Memo<K, V>(Arc<Mutex<State<K, V>>>);

struct State<K, V> {
    cells: HashMap<K, Cell<V>>,
    has_news: bool,
}

struct Cell<V> {
    value: Arc<OnceLock<V>>,
    /// Zero if it was asked for since the last sweep, and the higher the longer that is ago.
    age: usize,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(State { cells: HashMap::new(), has_news: false })))
    }
}

/// From the entries of an earlier one, in their order.
impl<K: Eq + Hash, V> FromIterator<(K, V)> for Memo<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let cell =
            |((key, value), age)| (key, Cell { value: Arc::new(OnceLock::from(value)), age });
        let cells = entries.into_iter().zip(1..).map(cell).collect();
        Self(Arc::new(Mutex::new(State { cells, has_news: false })))
    }
}

impl<K: Clone + Eq + Hash, V: Clone> Memo<K, V> {
    /// Others who ask for this key wait, so `compute` must not hand work to rayon.
    pub fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        let mut state = self.state();
        let cell = state.cells.entry(key).or_insert_with(|| Cell { value: Arc::default(), age: 0 });
        cell.age = 0;
        let value = cell.value.clone();
        state.has_news |= value.get().is_none();
        drop(state);
        value.get_or_init(compute).clone()
    }

    /// Those that are computed by now, the latest in use first.
    pub fn entries(&self) -> Vec<(K, V)> {
        let state = self.state();
        let mut cells: Vec<_> = state.cells.iter().collect();
        cells.sort_by_key(|(_, cell)| cell.age);
        let computed = |(key, cell): (&K, &Cell<V>)| Some((key.clone(), cell.value.get()?.clone()));
        cells.into_iter().filter_map(computed).collect()
    }

    /// All entries, if one was computed since the last call.
    pub fn unsaved(&self) -> Option<Vec<(K, V)>> {
        let has_news = std::mem::take(&mut self.state().has_news);
        has_news.then(|| self.entries())
    }

    /// Forgets what nobody has asked for since the last sweep, except the `spare` latest of it.
    pub fn sweep(&self, spare: usize) {
        let cells = &mut self.state().cells;
        if cells.len() > spare {
            let mut unused: Vec<_> = cells.extract_if(|_, cell| cell.age > 0).collect();
            unused.sort_by_key(|(_, cell)| cell.age);
            cells.extend(unused.into_iter().take(spare));
        }
        cells.values_mut().for_each(|cell| cell.age += 1);
    }

    fn state(&self) -> MutexGuard<'_, State<K, V>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! Computes each key's value once, however many threads ask for it.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

pub struct Memo<K, V>(Mutex<HashMap<K, Cell<V>>>);

struct Cell<V> {
    value: Arc<OnceLock<V>>,
    /// The number of sweeps since it was last asked for.
    age: usize,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Clone + Eq + Hash, V: Clone> Memo<K, V> {
    /// Others who ask for this key wait, so `compute` must not hand work to rayon.
    pub fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        let mut cells = self.cells();
        let cell = cells.entry(key).or_insert_with(|| Cell { value: Arc::default(), age: 0 });
        cell.age = 0;
        let value = cell.value.clone();
        drop(cells);
        value.get_or_init(compute).clone()
    }

    /// Those that are computed by now.
    pub fn entries(&self) -> Vec<(K, V)> {
        let cells = self.cells();
        cells
            .iter()
            .filter_map(|(key, cell)| Some((key.clone(), cell.value.get()?.clone())))
            .collect()
    }

    /// Forgets what nobody has asked for since the last sweep, except the `spare` latest of it.
    pub fn sweep(&self, spare: usize) {
        let mut cells = self.cells();
        let mut unused: Vec<_> = cells.extract_if(|_, cell| cell.age > 0).collect();
        unused.sort_by_key(|(_, cell)| cell.age);
        cells.extend(unused.into_iter().take(spare));
        cells.values_mut().for_each(|cell| cell.age += 1);
    }

    fn cells(&self) -> MutexGuard<'_, HashMap<K, Cell<V>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

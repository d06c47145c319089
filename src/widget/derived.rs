//! Notes which files each widget was made from, also by way of what it shares with others.

use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use super::Widgets;
use crate::cache::Memo;
use crate::files::Journal;

/// One journal for each shared part, such as a type or a player, and one for the rest.
pub type Readings = Vec<Arc<Journal>>;

/// A value that stays right for as long as the files agree with its readings.
#[derive(Clone)]
pub struct Derived<T> {
    pub value: T,
    pub readings: Readings,
}

impl Widgets {
    /// `make` must read all files through the widgets that it is given.
    pub(super) fn derive<T>(&self, make: impl FnOnce(&Self) -> T) -> Derived<T> {
        let readings = Arc::new(Mutex::new(vec![self.templates.reading.clone()]));
        let apart = Self { files: self.files.branch(), readings, ..self.clone() };
        let value = make(&apart);
        let mut readings = apart.readings.lock().unwrap_or_else(PoisonError::into_inner).clone();
        readings.push(Arc::new(apart.files.journal()));
        Derived { value, readings }
    }

    /// A value that is made once. Whoever asks for it depends on its files too.
    pub(super) fn shared<K: Clone + Eq + Hash, T: Clone>(
        &self,
        memo: &Memo<K, Derived<T>>,
        key: K,
        make: impl FnOnce(&Self) -> T,
    ) -> T {
        let Derived { value, readings } = memo.get(key, || self.derive(make));
        let mut own = self.readings.lock().unwrap_or_else(PoisonError::into_inner);
        for reading in readings {
            if !own.iter().any(|known| Arc::ptr_eq(known, &reading)) {
                own.push(reading);
            }
        }
        value
    }
}

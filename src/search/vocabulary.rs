//! Gives each word a number, so that a page keeps four bytes a word, and an index is made without hashing.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

/// One for the whole process. It grows only by words that it has never met.
static VOCABULARY: LazyLock<Mutex<Vocabulary>> = LazyLock::new(Mutex::default);

/// The numbers depend on which thread came first, so no output may show them or their order.
#[derive(Default)]
pub struct Vocabulary {
    numbers: FxHashMap<u64, u32>,
    pub words: Vec<&'static [u8]>,
}

/// Words are compared by this, as comparing their letters would miss the processor's cache each time.
pub fn digest(word: &[u8]) -> u64 {
    xxhash_rust::xxh3::xxh3_64(word)
}

impl Vocabulary {
    pub fn lock() -> MutexGuard<'static, Self> {
        VOCABULARY.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn number(&mut self, digest: u64, word: &[u8]) -> u32 {
        *self.numbers.entry(digest).or_insert_with(|| {
            self.words.push(word.to_vec().leak());
            self.words.len() as u32 - 1
        })
    }
}

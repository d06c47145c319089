//! Gives each word a number, so that a page keeps four bytes a word, and an index is made without hashing.

use std::sync::{LazyLock, PoisonError, RwLock};

use rustc_hash::FxHashMap;

/// One for the whole process. It grows only by words that it has never met.
static VOCABULARY: LazyLock<RwLock<Vocabulary>> = LazyLock::new(RwLock::default);

#[derive(Default)]
struct Vocabulary {
    numbers: FxHashMap<u64, u32>,
    words: Vec<&'static [u8]>,
}

/// Words are compared by this, as comparing their letters would miss the processor's cache each time.
pub fn digest(word: &[u8]) -> u64 {
    xxhash_rust::xxh3::xxh3_64(word)
}

/// The number of each word, which comes with its digest. The numbers depend on which thread came
/// first, so no output may show them or their order.
pub fn numbers<'a>(words: impl Iterator<Item = (u64, &'a [u8])> + Clone) -> Vec<u32> {
    let known = VOCABULARY.read().unwrap_or_else(PoisonError::into_inner);
    let found: Vec<_> =
        words.clone().map(|(digest, _)| known.numbers.get(&digest).copied()).collect();
    drop(known);
    let mut lock = None;
    let mut add = |(digest, word): (u64, &[u8])| {
        let Vocabulary { numbers, words } = &mut **lock
            .get_or_insert_with(|| VOCABULARY.write().unwrap_or_else(PoisonError::into_inner));
        *numbers.entry(digest).or_insert_with(|| {
            words.push(word.to_vec().leak());
            words.len() as u32 - 1
        })
    };
    words.zip(found).map(|(word, number)| number.unwrap_or_else(|| add(word))).collect()
}

/// All words by their number.
pub fn words() -> Vec<&'static [u8]> {
    VOCABULARY.read().unwrap_or_else(PoisonError::into_inner).words.clone()
}

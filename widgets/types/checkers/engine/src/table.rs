//! The transposition table: what the search has learnt about positions it may meet again.

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub score: i32,
    pub depth: u8,
    /// The best move's place in the order of generation.
    pub best: u8,
    /// The true score is no lower than `score`.
    pub at_least: bool,
    /// The true score is no higher than `score`.
    pub at_most: bool,
}

/// Two slots a bucket: the first keeps the deepest result, the second the newest.
pub struct Table(Vec<[(u64, Entry); 2]>);

/// 32 bytes each, so 4 MiB at most.
const MAX_BUCKETS_LOG: u32 = 17;

impl Table {
    /// A table in proportion to the search, as clearing it would be most of a shallow one's work.
    pub fn for_depth(depth: u32) -> Self {
        Self(vec![Default::default(); 1 << (depth + 4).min(MAX_BUCKETS_LOG)])
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let found = self.0[self.index(key)].iter().find(|slot| slot.0 == key);
        found.map(|slot| slot.1)
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        let [deepest, newest] = &mut self.0[index];
        let slot =
            if deepest.0 == key || entry.depth >= deepest.1.depth { deepest } else { newest };
        *slot = (key, entry);
    }
}

//! A widget's file. Most of it is the player, which many widgets share in memory and in the cache.

use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_128;

use crate::cache::Memo;

/// Each piece by its digest.
pub type Pool = Memo<u128, Arc<str>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pieces(pub(super) Vec<Arc<str>>);

impl Pieces {
    /// Cuts a text before each script and style sheet, and before its body.
    pub(super) fn new(text: &str, pool: &Pool) -> Self {
        let starts = ["<script", "<style", "<body"].into_iter();
        let starts = starts.flat_map(|tag| memchr::memmem::find_iter(text.as_bytes(), tag));
        let mut cuts: Vec<_> = starts.chain([0, text.len()]).collect();
        cuts.sort_unstable();
        let pieces = cuts.windows(2).map(|ends| &text[ends[0]..ends[1]]);
        Self(pieces.map(|piece| pool.get(xxh3_128(piece.as_bytes()), || piece.into())).collect())
    }

    pub fn text(&self) -> String {
        self.0.concat()
    }
}

//! Which laws held, and what growth plots counted. They outlast an edit to the rest of their block.

use serde_json::Value;

use super::runner::ScriptError;
use crate::cache::{self, Memo};
use crate::files::Files;

const FILE: &str = "laws";

/// By a digest of all that a verdict depends on.
#[derive(Clone, Default)]
pub struct ResultCache(Memo<u128, Result<Value, ScriptError>>);

impl ResultCache {
    pub fn load(files: &Files) -> Self {
        let stored: Vec<(u128, String)> = cache::read(files, FILE).unwrap_or_default();
        let read = |(key, json): (_, String)| Some((key, Ok(serde_json::from_str(&json).ok()?)));
        Self(stored.into_iter().filter_map(read).collect())
    }

    /// `case` names the script, what it is asked, and how its inputs are made.
    pub fn get(
        &self,
        case: &str,
        decide: impl FnOnce() -> Result<Value, ScriptError>,
    ) -> Result<Value, ScriptError> {
        self.0.get(xxhash_rust::xxh3::xxh3_128(case.as_bytes()), decide)
    }

    /// Without the failures, as one may have come from a time limit.
    pub fn held(&self) -> Self {
        Self(self.0.entries().into_iter().filter(|(_, result)| result.is_ok()).collect())
    }

    pub fn sweep(&self, spare: usize) {
        self.0.sweep(spare);
    }

    /// Stores those that held.
    pub fn save(&self, files: &Files) {
        let Some(reached) = self.0.unsaved() else { return };
        let held = reached.into_iter().filter_map(|(key, end)| Some((key, end.ok()?.to_string())));
        cache::write(files, FILE, &held.collect::<Vec<_>>());
    }
}

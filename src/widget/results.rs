//! Which laws held, and what growth plots counted. That is most of a build's work, so a later build can read it.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde_json::Value;

use super::memo::Memo;
use super::runner::ScriptError;
use crate::cache;
use crate::files::Files;

const FILE: &str = "laws";

/// By a digest of all that a verdict depends on.
#[derive(Default)]
pub struct ResultCache {
    stored: OnceLock<BTreeMap<String, Value>>,
    reached: Memo<String, Result<Value, ScriptError>>,
}

impl ResultCache {
    /// `case` names the script, what it is asked, and how its inputs are made.
    pub fn get(
        &self,
        files: &Files,
        case: &str,
        decide: impl FnOnce() -> Result<Value, ScriptError>,
    ) -> Result<Value, ScriptError> {
        let case = [env!("CARGO_PKG_VERSION"), case].concat();
        let key = format!("{:x}", xxhash_rust::xxh3::xxh3_128(case.as_bytes()));
        let stored = self.stored.get_or_init(|| cache::read(files, FILE).unwrap_or_default());
        self.reached.get(key.clone(), || stored.get(&key).cloned().map_or_else(decide, Ok))
    }

    pub fn sweep(&self, spare: usize) {
        self.reached.sweep(spare);
    }

    /// Stores those that were asked for and held.
    pub fn save(&self, files: &Files) {
        let reached = self.reached.entries().into_iter();
        let held: BTreeMap<_, _> =
            reached.filter_map(|(key, result)| Some((key, result.ok()?))).collect();
        if self.stored.get().is_some_and(|stored| *stored != held) {
            _ = cache::write(files, FILE, &held);
        }
    }
}

//! What the last build read and wrote, so that the same build need not run twice.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Summary;
use crate::cache;
use crate::files::{Files, Journal};

const FILE: &str = "last-build";

#[derive(Serialize, Deserialize)]
pub struct Stamp {
    /// The command's options.
    pub call: String,
    /// No page changes its fate between these times, in nanoseconds, both left out.
    pub valid: (i128, i128),
    pub inputs: Vec<Journal>,
    pub outputs: u128,
    pub summary: Summary,
}

impl Stamp {
    /// The last build's stamp, unless it is missing, damaged, or about other inputs.
    pub fn current(files: &Files, call: &str, now: Timestamp) -> Option<Self> {
        cache::read::<Self>(files, FILE).filter(|stamp| {
            stamp.call == call
                && (stamp.valid.0 + 1..stamp.valid.1).contains(&now.as_nanosecond())
                && stamp.inputs.iter().all(|journal| files.agree_with(journal))
        })
    }

    pub fn save(&self, files: &Files) {
        cache::write(files, FILE, self);
    }
}

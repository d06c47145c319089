//! What one call of a listing may use. `docs/listings.md` states the same.

use std::time::Duration;

pub const MAX_STEPS: usize = 5_000;
pub const MAX_DEPTH: usize = 150;
/// From one step to the next: this ends a loop in hidden or library code.
pub const MAX_PAUSE: Duration = Duration::from_secs(15);
pub const MAX_TIME: Duration = Duration::from_secs(120);
pub const MAX_MEGABYTES: usize = 1024;
/// All that the program holds at one moment, as JSON.
pub const MAX_SNAPSHOT_BYTES: usize = 128 << 10;
pub const MAX_OUTPUT_BYTES: usize = 64 << 10;
pub const MAX_RECORDING_BYTES: usize = 8 << 20;
/// For each block.
pub const MAX_CALLS: usize = 20;
pub const MAX_SOURCE_BYTES: usize = 256 << 10;

//! Replaces a file in one step, so that no kill and no full disk leaves half of it.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

/// Whether the new bytes must be on the disk before they take the place of the old ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flush {
    /// For an author's files, which must outlast a power cut.
    First,
    /// For files that Kreide can make again, where waiting for the disk would only cost time.
    Later,
}

/// A file that exists keeps its permissions, and a new one gets the usual ones.
pub fn replace(file: &Path, bytes: &[u8], flush: Flush) -> io::Result<()> {
    // Builds ignore a file of this name, should a crash leave it behind.
    let mut fresh = tempfile::Builder::new()
        .prefix(".kreide-")
        .suffix(".tmp")
        .make_in(file.parent().unwrap_or(file), |name| File::create_new(name))?;
    if let Some(old) = file.symlink_metadata().ok().filter(|old| old.is_file()) {
        fresh.as_file().set_permissions(old.permissions())?;
    }
    fresh.as_file_mut().write_all(bytes)?;
    if flush == Flush::First {
        fresh.as_file().sync_all()?;
    }
    fresh.persist(file)?;
    Ok(())
}

//! The files in `.kreide/`, each of which only saves time.

use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use crate::files::{Files, Flush, replace};

/// A link is not followed, so that a site from someone else cannot make Kreide write elsewhere.
fn folder(files: &Files) -> Option<PathBuf> {
    Some(files.root().join(".kreide")).filter(|folder| !folder.is_symlink())
}

/// What was written under this name, unless it is missing or damaged.
pub fn read<T: DeserializeOwned>(files: &Files, name: &str) -> Option<T> {
    let bytes = std::fs::read(folder(files)?.join(name)).ok()?;
    let (checksum, json) = bytes.split_first_chunk()?;
    serde_json::from_slice(Some(json).filter(|body| xxh3_64(body).to_le_bytes() == *checksum)?).ok()
}

/// A cache that cannot be written only costs time, so the caller may ignore the result.
pub fn write(files: &Files, name: &str, value: &impl Serialize) -> std::io::Result<()> {
    let folder = folder(files).ok_or(std::io::ErrorKind::Unsupported)?;
    std::fs::create_dir_all(&folder)?;
    let json = serde_json::to_vec(value)?;
    let bytes = [xxh3_64(&json).to_le_bytes().as_slice(), &json].concat();
    replace(&folder.join(name), &bytes, Flush::Later)
}

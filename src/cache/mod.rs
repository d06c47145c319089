//! The files in `.kreide/`, each of which only saves time.

mod memo;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::LazyLock;

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

pub use self::memo::Memo;
use crate::files::{Files, Flush, replace};

/// No file is written or read that is larger.
pub const MAX_BYTES: usize = 256 << 20;

/// Tells this build of Kreide from any other. It seeds the checksums, so another's files look damaged.
static PROGRAM: LazyLock<u64> = LazyLock::new(|| {
    let file = std::env::current_exe().and_then(|file| file.metadata()).ok();
    let file = file.map(|file| (file.len(), file.modified().ok()));
    xxh3_64(format!("{} {file:?}", env!("CARGO_PKG_VERSION")).as_bytes())
});

/// A link is not followed, so that a site from someone else cannot make Kreide write elsewhere.
fn folder(files: &Files) -> Option<PathBuf> {
    Some(files.root().join(".kreide")).filter(|folder| !folder.is_symlink())
}

fn checksum(body: &[u8]) -> [u8; 8] {
    xxh3_64_with_seed(body, *PROGRAM).to_le_bytes()
}

/// What this program wrote under this name, unless it is missing or damaged.
pub fn read<T: DeserializeOwned>(files: &Files, name: &str) -> Option<T> {
    let file = folder(files)?.join(name);
    file.metadata().ok().filter(|found| found.is_file() && found.len() <= MAX_BYTES as u64)?;
    let bytes = fs::read(file).ok()?;
    let (body, _) = bytes.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum)?;
    postcard::from_bytes(body).ok()
}

/// A cache that cannot be written only costs time, so a failure is not reported.
pub fn write(files: &Files, name: &str, value: &impl Serialize) {
    _ = try_write(files, name, value);
}

fn try_write(files: &Files, name: &str, value: &impl Serialize) -> io::Result<()> {
    let folder = folder(files).ok_or(ErrorKind::Unsupported)?;
    let mut bytes = postcard::to_stdvec(value).map_err(io::Error::other)?;
    bytes.extend(checksum(&bytes));
    if bytes.len() > MAX_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    fs::create_dir_all(&folder)?;
    // The widgets of drafts are in here too, so it must stay out of a repository.
    let ignore = folder.join(".gitignore");
    if !ignore.exists() {
        replace(&ignore, b"*\n", Flush::Later)?;
    }
    replace(&folder.join(name), &bytes, Flush::Later)
}

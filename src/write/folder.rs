//! An output folder: its lock, and the manifest of the files that Kreide wrote there.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};

use rayon::prelude::*;

use crate::diagnostic::Diagnostic;
use crate::files::paths;

pub const MANIFEST: &str = ".kreide-files.json";
pub const STAGE: &str = ".kreide-stage";
const LOCK: &str = ".kreide-lock";

/// While this lives, no other build writes to the folder.
pub struct Folder {
    pub(super) path: PathBuf,
    pub(super) owned: BTreeSet<String>,
    _lock: File,
}

impl Folder {
    /// Makes the folder if need be, and waits for any other build that is writing to it.
    pub fn open(path: &Path) -> Result<Self, Diagnostic> {
        let failed = |cause| Diagnostic::io("write to", path, cause);
        let lock = path.join(LOCK);
        // Another build makes the lock before any file, so look for it last.
        if let Some(foreign) = (!Self::was_written(path)).then(|| first_foreign(path)).flatten()
            && !lock.exists()
        {
            return Err(refusal(path, &foreign));
        }
        if lock.is_symlink() {
            return Err(refusal(path, &lock));
        }
        fs::create_dir_all(path).map_err(failed)?;
        // Windows locks no file that is open only for appending.
        let lock = File::options().write(true).create(true).truncate(false).open(lock);
        let lock = lock.map_err(failed)?;
        lock.lock().map_err(failed)?;
        // With the lock held, a stage can only be that of a build that was killed.
        _ = fs::remove_dir_all(path.join(STAGE));
        let owned = match read_manifest(path) {
            Some(owned) => owned,
            None => first_foreign(path)
                .map_or(Ok(BTreeSet::new()), |foreign| Err(refusal(path, &foreign)))?,
        };
        Ok(Self { path: path.into(), owned, _lock: lock })
    }

    /// Removes what a killed build has left, for a build that may fail before it opens the folder.
    pub fn sweep(path: &Path) {
        if path.join(STAGE).exists() {
            _ = Self::open(path);
        }
    }

    pub fn was_written(path: &Path) -> bool {
        path.join(MANIFEST).is_file()
    }

    /// The files that Kreide wrote in a folder, whether or not a build is writing to it now.
    pub fn written(path: &Path) -> BTreeSet<String> {
        read_manifest(path).unwrap_or_default()
    }

    /// Has the next update remove what another program made below `folder` from Kreide's files.
    pub fn discard(&mut self, folder: &str) {
        let entries = walkdir::WalkDir::new(self.path.join(folder)).follow_root_links(false);
        let entries = entries.min_depth(1).into_iter().filter_entry(|entry| !is_harmless(entry));
        let files = entries.flatten().filter(|entry| !entry.file_type().is_dir());
        self.owned.extend(files.map(|file| paths::shown(file.path(), &self.path)));
    }

    /// Changes when a file that Kreide wrote is changed or removed.
    pub fn fingerprint(&self) -> u128 {
        let state = |path: &String| {
            let found = self.path.join(path).symlink_metadata().ok();
            let state = found.map(|found| (found.len(), found.modified().ok()));
            xxhash_rust::xxh3::xxh3_128(format!("{path}{state:?}").as_bytes())
        };
        Self::written(&self.path).par_iter().map(state).reduce(|| 0, u128::wrapping_add)
    }

    pub(super) fn owns_all_below(&self, folder: &str) -> bool {
        let mut below = walkdir::WalkDir::new(self.path.join(folder)).into_iter().flatten();
        below.all(|entry| {
            entry.file_type().is_dir()
                || self.owned.contains(&paths::shown(entry.path(), &self.path))
        })
    }

    /// Where letter case does not count, a file that was renamed in case alone is in its own way.
    pub(super) fn is_respelt(&self, path: &str) -> bool {
        let real = |path: &str| self.path.join(path).canonicalize().ok();
        self.owned
            .iter()
            .any(|own| own.to_lowercase() == path.to_lowercase() && real(own) == real(path))
    }

    pub(super) fn in_the_way(&self, path: &str) -> Diagnostic {
        Diagnostic::error(format!(
            "{} is in the way, and Kreide did not write it",
            self.path.join(path).display()
        ))
        .help("move or remove it; to publish a file of your own, put it in static/")
    }
}

fn read_manifest(folder: &Path) -> Option<BTreeSet<String>> {
    let mut owned: BTreeSet<String> =
        serde_json::from_slice(&fs::read(folder.join(MANIFEST)).ok()?).ok()?;
    // What is listed may be deleted, so an edited list must not reach outside the folder.
    let is_plain = |name: &str| !matches!(name, "" | "." | ".." | ".git");
    // On Windows, `C:name` counts as relative, and yet leaves the folder.
    let is_below = |path: &Path| matches!(path.components().next(), Some(Component::Normal(_)));
    owned.retain(|path| path.split(['/', '\\']).all(is_plain) && is_below(Path::new(path)));
    Some(owned)
}

pub fn write_manifest<'a>(
    file: &Path,
    paths: impl Iterator<Item = &'a &'a str>,
) -> std::io::Result<()> {
    fs::write(file, serde_json::to_string_pretty(&paths.collect::<Vec<_>>())? + "\n")
}

/// What may stand in an output folder without being output.
fn is_harmless(entry: &walkdir::DirEntry) -> bool {
    let names = [".git", "CNAME", ".DS_Store", LOCK, STAGE, MANIFEST];
    names.iter().any(|name| entry.file_name() == *name)
}

fn first_foreign(folder: &Path) -> Option<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| !is_harmless(entry));
    entries.flatten().find(|entry| !entry.file_type().is_dir()).map(walkdir::DirEntry::into_path)
}

fn refusal(folder: &Path, foreign: &Path) -> Diagnostic {
    Diagnostic::error(format!(
        "{} holds files that Kreide did not write, such as {}",
        folder.display(),
        foreign.display()
    ))
    .help(format!(
        "choose an empty folder, or empty this one; Kreide knows its own files by {MANIFEST}"
    ))
}

//! The write phase: brings an output folder up to date, and touches only what Kreide wrote.
//!
//! New and changed files are first made in a stage inside the folder. Only when all are there do
//! they move into place, so an error or a full disk leaves the previous output as it was.

mod content;
mod folder;

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;

use rayon::prelude::*;

pub use self::content::{Content, Made, Outputs};
use self::folder::STAGE;
pub use self::folder::{Folder, MANIFEST};
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::terminal::Progress;

#[derive(Debug, Default)]
pub struct Changes {
    pub written: usize,
    pub removed: usize,
}

impl Folder {
    /// Writes `outputs`, and removes the earlier ones that are gone.
    pub fn update(&self, files: &Files, outputs: &Outputs) -> Result<Changes, Vec<Diagnostic>> {
        let stage = self.path.join(STAGE);
        let result = self.stage_and_commit(files, outputs, &stage);
        _ = fs::remove_dir_all(&stage);
        result
    }

    fn stage_and_commit(
        &self,
        files: &Files,
        outputs: &Outputs,
        stage: &Path,
    ) -> Result<Changes, Vec<Diagnostic>> {
        let gone = self.owned.iter().filter(|path| !outputs.contains_key(*path));
        let stale: Vec<_> = gone.map(String::as_str).collect();
        let existing =
            self.existing_folders(outputs.keys().map(String::as_str).chain(stale.iter().copied()))?;

        let progress = Progress::new("Writing", outputs.len());
        let stage_one = |(path, content): (&String, &Content)| {
            progress.step();
            let may_exist = existing.contains(paths::folder(path));
            self.stage(files, path, content, may_exist, &stage.join("files"))
        };
        let staged: Vec<_> = outputs.par_iter().map(stage_one).collect();
        let written = staged.iter().filter(|result| **result == Ok(true)).count();
        let problems: Vec<_> = staged.into_iter().filter_map(Result::err).collect();
        if !problems.is_empty() {
            return Err(without_repeats(problems));
        }

        let after: BTreeSet<&str> = outputs.keys().map(String::as_str).collect();
        if written > 0 || !after.iter().eq(self.owned.iter()) {
            let failed = |cause| Diagnostic::io("update", &self.path, cause);
            self.commit(stage, &after, &stale).map_err(failed)?;
        }
        Ok(Changes { written, removed: stale.len() })
    }

    /// Puts a file on the stage unless the output has it already; says whether it did.
    fn stage(
        &self,
        files: &Files,
        path: &str,
        content: &Content,
        may_exist: bool,
        stage: &Path,
    ) -> Result<bool, Diagnostic> {
        let (made, target) = (content.make(files)?, self.path.join(path));
        match may_exist.then(|| target.symlink_metadata().ok()).flatten() {
            Some(found) if found.is_file() && made.equals(&target, found.len()) => {
                return Ok(false);
            }
            Some(found) if found.is_dir() && self.owns_all_below(path) => {}
            Some(found)
                if found.is_dir() || !self.owned.contains(path) && !self.is_respelt(path) =>
            {
                return Err(self.in_the_way(path));
            }
            _ => {}
        }
        made.write(&stage.join(path)).map_err(|cause| Diagnostic::io("write", &target, cause))?;
        Ok(true)
    }

    /// The folders on the way to these files that exist. None may be a link or a foreign file.
    fn existing_folders<'a>(
        &self,
        files: impl Iterator<Item = &'a str>,
    ) -> Result<HashSet<&'a str>, Diagnostic> {
        let folders: BTreeSet<_> =
            files.flat_map(|path| path.match_indices('/').map(|(at, _)| &path[..at])).collect();
        let mut existing = HashSet::from([""]);
        for folder in folders {
            if !existing.contains(paths::folder(folder)) {
                continue;
            }
            match self.path.join(folder).symlink_metadata() {
                Ok(found) if found.is_dir() => _ = existing.insert(folder),
                Ok(found) if found.is_symlink() || !self.owned.contains(folder) => {
                    return Err(self.in_the_way(folder));
                }
                _ => {}
            }
        }
        Ok(existing)
    }

    /// Until the last step the manifest lists old and new files, so a kill orphans none.
    fn commit(&self, stage: &Path, after: &BTreeSet<&str>, stale: &[&str]) -> std::io::Result<()> {
        fs::create_dir_all(stage.join("files"))?;
        folder::write_manifest(&stage.join("during"), after.iter().chain(stale))?;
        folder::write_manifest(&stage.join("after"), after.iter())?;
        fs::rename(stage.join("during"), self.path.join(MANIFEST))?;
        for path in stale {
            let file = self.path.join(path);
            if file.symlink_metadata().is_ok_and(|found| !found.is_dir()) {
                fs::remove_file(&file)?;
            }
            // Only an empty folder can be removed, so this stops at the first that is in use.
            let mut folders = file.ancestors().skip(1).take_while(|folder| *folder != self.path);
            folders.all(|folder| fs::remove_dir(folder).is_ok() || !folder.exists());
        }
        move_into(&stage.join("files"), &self.path)?;
        fs::rename(stage.join("after"), self.path.join(MANIFEST))
    }
}

/// Moves the contents of one folder into another, a whole folder at once where it is new.
fn move_into(from: &Path, to: &Path) -> std::io::Result<()> {
    let entries: Vec<_> = fs::read_dir(from)?.collect::<Result<_, _>>()?;
    entries.par_iter().try_for_each(|entry| {
        let target = to.join(entry.file_name());
        if entry.file_type()?.is_dir() && target.is_dir() {
            move_into(&entry.path(), &target)
        } else {
            fs::rename(entry.path(), target)
        }
    })
}

/// A full disk fails every file alike, and once is enough to say so.
fn without_repeats(mut problems: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let cause = |problem: &Diagnostic| {
        problem.message.strip_prefix("cannot write")?.rsplit(": ").next().map(str::to_owned)
    };
    problems.dedup_by(|a, b| cause(a).is_some() && cause(a) == cause(b));
    problems
}

//! Notices changes to a site's sources, by the system's events or by looking again and again.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::build::SOURCE_FOLDERS;
use crate::diagnostic::Diagnostic;
use crate::files::{Files, Journal, paths};
use crate::site::config;
use crate::watch::{Change, Watch};

type Stats = Vec<(PathBuf, u64, Option<SystemTime>)>;

pub struct Changes {
    root: PathBuf,
    /// Files outside the source folders that a build has asked for, such as a widget's `src`.
    strays: BTreeSet<PathBuf>,
    method: Method,
}

enum Method {
    Events(Watch),
    Poll(Stats),
}

impl Changes {
    pub fn new(files: &Files, poll: bool) -> Result<Self, Diagnostic> {
        let root = files.root().to_owned();
        let method = if poll { Method::Poll(Stats::new()) } else { Method::Events(Watch::new()?) };
        let mut changes = Self { strays: [root.join(config::FILE)].into(), root, method };
        changes.look()?;
        Ok(changes)
    }

    /// Follows the files outside the source folders that a build has asked for, and says whether
    /// any is new.
    pub fn follow_strays(&mut self, journals: &[Journal]) -> Result<bool, Diagnostic> {
        let asked = journals.iter().flat_map(|journal| journal.paths());
        let strays =
            asked.filter(|path| !SOURCE_FOLDERS.contains(&path.split('/').next().unwrap_or(path)));
        let before = self.strays.len();
        self.strays.extend(strays.map(|path| self.root.join(path)));
        let has_new = self.strays.len() > before;
        if has_new {
            self.look()?;
        }
        Ok(has_new)
    }

    /// What has changed, or does within `patience`. `begin` is called at the first sign of it.
    pub fn wait(&mut self, patience: Duration, begin: impl FnOnce()) -> Result<Change, Diagnostic> {
        let Method::Events(watch) = &mut self.method else {
            std::thread::sleep(patience);
            return Ok(if self.look()? { Change::Unknown } else { Change::Nothing });
        };
        let change = watch.wait(patience, &|path| is_source(&self.root, &self.strays, path), begin);
        if change != Change::Nothing {
            self.look()?;
        }
        Ok(change)
    }

    /// Whether the system has reported something since the last [`Self::wait`].
    pub fn has_news(&mut self) -> bool {
        match &mut self.method {
            Method::Events(watch) => {
                watch.has_news(&|path| is_source(&self.root, &self.strays, path))
            }
            Method::Poll(_) => false,
        }
    }

    /// Follows the folders that exist by now or, when polling, says whether any file differs.
    fn look(&mut self) -> Result<bool, Diagnostic> {
        let folders = SOURCE_FOLDERS.map(|folder| self.root.join(folder));
        match &mut self.method {
            Method::Events(watch) => {
                let above = self
                    .strays
                    .iter()
                    .flat_map(|path| path.ancestors().skip(1))
                    .filter(|folder| folder.starts_with(&self.root));
                let mut wanted = folders
                    .iter()
                    .map(|path| (path.as_path(), true))
                    .chain(above.map(|folder| (folder, false)));
                let followed = wanted.try_for_each(|(folder, deep)| watch.follow(folder, deep));
                followed
                    .map(|()| false)
                    .map_err(|problem| problem.help("`--poll` looks at the files instead"))
            }
            Method::Poll(before) => {
                let walk = |top| walkdir::WalkDir::new(top).follow_links(true).sort_by_file_name();
                let entries = folders.iter().chain(&self.strays).flat_map(walk).flatten();
                let stats =
                    entries.filter(|found| found.file_type().is_file()).filter_map(|entry| {
                        let found = entry.metadata().ok()?;
                        Some((entry.into_path(), found.len(), found.modified().ok()))
                    });
                Ok(std::mem::replace(before, stats.collect()) != *before)
            }
        }
    }
}

fn is_source(root: &Path, strays: &BTreeSet<PathBuf>, path: &Path) -> bool {
    let is_litter = path.file_name().is_some_and(|name| paths::is_litter(&name.to_string_lossy()));
    let in_folder = SOURCE_FOLDERS.iter().any(|folder| path.starts_with(root.join(folder)));
    (in_folder && !is_litter) || strays.iter().any(|stray| stray.starts_with(path))
}

//! Waits for files to change.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::{Config, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::diagnostic::Diagnostic;

/// A save is several events; this much quiet ends it.
const QUIET: Duration = Duration::from_millis(3);
/// The longest time between the two steps of a save: emptying a file and filling it, or moving it
/// away and writing it anew.
pub const SAVE_TIME: Duration = Duration::from_millis(120);
/// A stream of events, as from a checkout, must not delay the result for ever.
const MAX_DELAY: Duration = Duration::from_millis(300);

pub struct Watch {
    watcher: RecommendedWatcher,
    changes: Receiver<Vec<PathBuf>>,
    followed: HashSet<PathBuf>,
}

impl Watch {
    pub fn new() -> Result<Self, Diagnostic> {
        let (sender, changes) = channel();
        let forward = move |event: notify::Result<notify::Event>| match event {
            Ok(event) if matches!(event.kind, EventKind::Access(_)) => {}
            // After an error anything may have changed.
            event => _ = sender.send(event.map(|event| event.paths).unwrap_or_default()),
        };
        let config = Config::default().with_event_kinds(notify::EventKindMask::CORE);
        let watcher = RecommendedWatcher::new(forward, config)
            .map_err(|cause| Diagnostic::io("watch", "the site", cause))?;
        Ok(Self { watcher, changes, followed: HashSet::new() })
    }

    /// Follows a folder if it exists. Call it before each rebuild, for folders that are new.
    pub fn follow(&mut self, folder: &Path, with_subfolders: bool) -> Result<(), Diagnostic> {
        if self.followed.contains(folder) || !folder.is_dir() {
            return Ok(());
        }
        let mode =
            if with_subfolders { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
        match self.watcher.watch(folder, mode) {
            Ok(()) => _ = self.followed.insert(folder.into()),
            Err(cause) if folder.is_dir() => return Err(Diagnostic::io("watch", folder, cause)),
            Err(_) => {}
        }
        Ok(())
    }

    /// The paths that changed, none if they are unknown, or `None` if nothing did within `patience`.
    pub fn wait(&mut self, patience: Duration) -> Option<Vec<PathBuf>> {
        let mut changed = self.changes.recv_timeout(patience).ok()?;
        let first = Instant::now();
        let mut is_unknown = changed.is_empty();
        while first.elapsed() < MAX_DELAY
            && let Ok(more) = self.changes.recv_timeout(quiet_after(&changed))
        {
            is_unknown |= more.is_empty();
            changed.extend(more);
        }
        // A folder that was replaced is another folder, and must be followed anew.
        for path in changed.iter().filter(|path| self.followed.remove(*path)) {
            _ = self.watcher.unwatch(path);
        }
        Some(if is_unknown { Vec::new() } else { changed })
    }
}

fn quiet_after(changed: &[PathBuf]) -> Duration {
    if changed.last().is_some_and(|path| is_empty(path)) { SAVE_TIME } else { QUIET }
}

fn is_empty(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| found.is_file() && found.len() == 0)
}

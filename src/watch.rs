//! Waits for files to change.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::event::{AccessKind, ModifyKind, RenameMode};
use notify::{Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use crate::diagnostic::Diagnostic;

/// A save is several events; this much quiet ends it.
const QUIET: Duration = Duration::from_millis(3);
/// The same after an event that completes a file.
const BRIEF_QUIET: Duration = Duration::from_micros(300);
/// The longest time between the two steps of a save: emptying a file and filling it, or moving it
/// away and writing it anew.
pub const SAVE_TIME: Duration = Duration::from_millis(120);
/// A stream of events, as from a checkout, must not delay the result for ever.
const MAX_DELAY: Duration = Duration::from_millis(300);

#[derive(PartialEq)]
pub enum Change {
    Nothing,
    /// Only these paths have changed.
    At(BTreeSet<PathBuf>),
    Unknown,
}

/// Tells the paths whose events count from those of a log or an editor's swap file.
pub type Matters<'a> = &'a dyn Fn(&Path) -> bool;

pub struct Watch {
    watcher: RecommendedWatcher,
    changes: Receiver<Event>,
    /// Taken from `changes`, and not yet given out.
    next: Option<Event>,
    followed: HashSet<PathBuf>,
}

impl Watch {
    pub fn new() -> Result<Self, Diagnostic> {
        let (sender, changes) = channel();
        // An error becomes an event without paths, as anything may have changed.
        let forward =
            move |event: notify::Result<Event>| _ = sender.send(event.unwrap_or_default());
        let config =
            Config::default().with_event_kinds(EventKindMask::CORE | EventKindMask::ACCESS_CLOSE);
        let watcher = RecommendedWatcher::new(forward, config)
            .map_err(|cause| Diagnostic::io("watch", "the site", cause))?;
        Ok(Self { watcher, changes, next: None, followed: HashSet::new() })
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

    /// Whether [`Self::wait`] has something to give at once.
    pub fn has_news(&mut self, matters: Matters) -> bool {
        self.next = self.event(Duration::ZERO, matters);
        self.next.is_some()
    }

    /// What has changed, or does within `patience`. `begin` is called at the first sign of it.
    pub fn wait(&mut self, patience: Duration, matters: Matters, begin: impl FnOnce()) -> Change {
        let Some(event) = self.event(patience, matters) else { return Change::Nothing };
        begin();
        let (mut save, first) = (Save::default(), Instant::now());
        let mut quiet = save.add(event);
        while first.elapsed() < MAX_DELAY
            && let Some(event) = self.event(quiet, matters)
        {
            quiet = save.add(event);
        }
        // A folder that was replaced is another folder, and must be followed anew.
        for path in save.changed.iter().filter(|path| self.followed.remove(*path)) {
            _ = self.watcher.unwatch(path);
        }
        if save.is_unknown { Change::Unknown } else { Change::At(save.changed) }
    }

    /// The next event that matters, with only the paths that do.
    fn event(&mut self, patience: Duration, matters: Matters) -> Option<Event> {
        let started = Instant::now();
        let receive = || self.changes.recv_timeout(patience.saturating_sub(started.elapsed())).ok();
        self.next.take().into_iter().chain(std::iter::from_fn(receive)).find_map(|mut event| {
            let is_unknown = event.paths.is_empty();
            event.paths.retain(|path| matters(path));
            (is_unknown || !event.paths.is_empty()).then_some(event)
        })
    }
}

/// Events that follow each other closely.
#[derive(Default)]
struct Save {
    changed: BTreeSet<PathBuf>,
    /// The files that were written to and not yet closed.
    open: HashSet<PathBuf>,
    is_unknown: bool,
}

impl Save {
    /// Gives how long to wait for another event.
    fn add(&mut self, Event { kind, paths, .. }: Event) -> Duration {
        let is_closed = matches!(kind, EventKind::Access(AccessKind::Close(_)));
        let is_moved_in = kind == EventKind::Modify(ModifyKind::Name(RenameMode::Both));
        // Only Linux reports that a file is closed.
        if cfg!(target_os = "linux") && matches!(kind, EventKind::Modify(ModifyKind::Data(_))) {
            self.open.extend(paths.iter().cloned());
        }
        self.open.retain(|path| !(is_closed && paths.contains(path)));
        let is_unfinished =
            !self.open.is_empty() || paths.last().is_some_and(|path| is_empty(path));
        self.is_unknown |= paths.is_empty();
        self.changed.extend(paths);
        match is_closed || is_moved_in {
            _ if is_unfinished => SAVE_TIME,
            true => BRIEF_QUIET,
            false => QUIET,
        }
    }
}

fn is_empty(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| found.is_file() && found.len() == 0)
}

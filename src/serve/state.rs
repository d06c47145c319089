//! What the preview shows now, shared between the builder and the requests.

use std::sync::{Condvar, Mutex, MutexGuard, OnceLock, PoisonError, RwLock, RwLockReadGuard};
use std::time::Duration;

use super::moved::Moved;
use crate::build::{Build, Patch};
use crate::diagnostic::{self, Diagnostic};
use crate::render::ASSETS;
use crate::write::{Content, Outputs};

#[derive(Default)]
pub struct State {
    /// A patch changes it in place, so a request holds the lock while it makes its answer.
    shown: RwLock<Snapshot>,
    progress: Mutex<Progress>,
    changed: Condvar,
}

#[derive(Default)]
struct Progress {
    /// Counts all builds, failed ones too.
    round: u64,
    /// Whether a change was noticed that does not show yet.
    is_busy: bool,
}

#[derive(Default)]
pub struct Snapshot {
    pub good: Option<Good>,
    /// As the terminal shows them; empty if the last build succeeded.
    pub errors: String,
}

/// The last build without errors.
pub struct Good {
    /// Differs from build to build, and from one run of the server to the next.
    pub id: String,
    pub build: Build,
    pub moved: Moved,
    assets: OnceLock<Outputs>,
    search: OnceLock<Outputs>,
}

impl Good {
    pub fn get(&self, file: &str) -> Option<Content> {
        let renderer = &self.build.renderer;
        if let Some((_, item)) = renderer.checked.addresses.get(file).filter(|own| own.0 == file) {
            return Some(renderer.content(file, item));
        }
        let search = || self.search.get_or_init(|| renderer.search_index());
        let asset = self.assets.get_or_init(|| renderer.assets()).get(file);
        asset.or_else(|| file.starts_with(ASSETS).then(search)?.get(file)).cloned()
    }
}

impl Snapshot {
    pub fn base_path(&self) -> &str {
        self.good.as_ref().map_or("/", |good| good.build.renderer.site().config.base_path())
    }
}

impl State {
    pub fn now(&self) -> RwLockReadGuard<'_, Snapshot> {
        self.shown.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until there is a round after `seen`, but no longer than `patience`, and gives the last.
    pub fn round_after(&self, seen: u64, patience: Duration) -> u64 {
        self.wait_while(patience, |progress| progress.round == seen).round
    }

    /// What is shown once a change that was noticed is built, or else after `patience`.
    pub fn settled(&self, patience: Duration) -> RwLockReadGuard<'_, Snapshot> {
        drop(self.wait_while(patience, |progress| progress.is_busy));
        self.now()
    }

    pub fn begin(&self) {
        self.progress().is_busy = true;
    }

    pub fn rest(&self) {
        self.progress().is_busy = false;
        self.changed.notify_all();
    }

    /// Gives what was shown before, which takes a while to free.
    pub fn succeed(&self, build: Build) -> Snapshot {
        let moved = self.now().good.as_ref().map_or_else(Moved::default, |before| {
            before.moved.clone().with_changes(before.build.renderer.site(), build.renderer.site())
        });
        let (assets, search) = Default::default();
        let good = Some(Good { id: self.id(), build, moved, assets, search });
        self.publish(|shown| std::mem::replace(shown, Snapshot { good, errors: String::new() }))
    }

    pub fn patch(&self, patch: Patch) -> Option<()> {
        let id = self.id();
        self.publish(|shown| {
            let good = shown.good.as_mut()?;
            (good.id, good.assets, good.search) = (id, OnceLock::new(), OnceLock::new());
            good.build.apply(patch)
        })
    }

    pub fn fail(&self, mut problems: Vec<Diagnostic>) {
        diagnostic::sort(&mut problems);
        let errors: Vec<_> = problems.iter().map(Diagnostic::to_string).collect();
        self.publish(|shown| shown.errors = errors.join("\n\n"));
    }

    fn publish<T>(&self, change: impl FnOnce(&mut Snapshot) -> T) -> T {
        let result = change(&mut self.shown.write().unwrap_or_else(PoisonError::into_inner));
        self.progress().round += 1;
        self.changed.notify_all();
        result
    }

    fn id(&self) -> String {
        format!("{}-{}", std::process::id(), self.progress().round)
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_while(
        &self,
        patience: Duration,
        goes_on: impl FnMut(&mut Progress) -> bool,
    ) -> MutexGuard<'_, Progress> {
        let waited = self.changed.wait_timeout_while(self.progress(), patience, goes_on);
        waited.unwrap_or_else(PoisonError::into_inner).0
    }
}

//! What the preview shows now, shared between the builder and the requests.

use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::moved::Moved;
use crate::build::Build;
use crate::diagnostic::{self, Diagnostic};
use crate::write::{Content, Outputs};

#[derive(Default)]
pub struct State {
    current: Mutex<Snapshot>,
    changed: Condvar,
}

#[derive(Clone, Default)]
pub struct Snapshot {
    /// Counts all builds, failed ones too.
    pub round: u64,
    pub good: Option<Arc<Good>>,
    /// As the terminal shows them; empty if the last build succeeded.
    pub errors: String,
}

/// The last build without errors.
pub struct Good {
    /// Differs from build to build, and from one run of the server to the next.
    pub id: String,
    pub build: Arc<Build>,
    pub moved: Moved,
    outputs: Outputs,
    search: OnceLock<Outputs>,
}

impl Good {
    pub fn get(&self, file: &str) -> Option<&Content> {
        let search = || self.search.get_or_init(|| self.build.renderer.search_index());
        self.outputs
            .get(file)
            .or_else(|| file.starts_with(crate::render::ASSETS).then(search)?.get(file))
    }
}

impl Snapshot {
    pub fn base_path(&self) -> &str {
        self.good.as_ref().map_or("/", |good| good.build.renderer.site().config.base_path())
    }
}

impl State {
    pub fn now(&self) -> Snapshot {
        self.current.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Waits until there is a round after `seen`, but no longer than `patience`.
    pub fn after(&self, seen: u64, patience: Duration) -> Snapshot {
        let current = self.current.lock().unwrap_or_else(PoisonError::into_inner);
        let waited =
            self.changed.wait_timeout_while(current, patience, |shown| shown.round == seen);
        waited.unwrap_or_else(PoisonError::into_inner).0.clone()
    }

    pub fn succeed(&self, build: Arc<Build>) {
        let id = format!("{}-{}", std::process::id(), self.now().round);
        let moved = self.now().good.map_or_else(Moved::default, |before| {
            before.moved.clone().with_changes(before.build.renderer.site(), build.renderer.site())
        });
        let good =
            Good { id, moved, outputs: build.renderer.outputs(), search: OnceLock::new(), build };
        self.publish(Some(Arc::new(good)), String::new());
    }

    pub fn fail(&self, mut problems: Vec<Diagnostic>) {
        diagnostic::sort(&mut problems);
        let errors: Vec<_> = problems.iter().map(Diagnostic::to_string).collect();
        self.publish(self.now().good, errors.join("\n\n"));
    }

    fn publish(&self, good: Option<Arc<Good>>, errors: String) {
        let mut current = self.current.lock().unwrap_or_else(PoisonError::into_inner);
        *current = Snapshot { round: current.round + 1, good, errors };
        self.changed.notify_all();
    }
}

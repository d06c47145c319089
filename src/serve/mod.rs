//! The preview: rebuilds when a file changes, and serves the last good build from memory.

mod changes;
mod http;
mod moved;
mod range;
mod state;

use std::collections::BTreeSet;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use self::changes::Changes;
use self::state::State;
use crate::build::{Build, Builder, Options};
use crate::clock::Clock;
use crate::diagnostic::Diagnostic;
use crate::files::{Files, Journal, paths};
use crate::site::Show;
use crate::terminal;
use crate::watch::{Change, SAVE_TIME};

pub const DEFAULT_PORT: u16 = 1717;
/// How many ports after a busy default one are tried, before the system picks any.
const NEARBY_PORTS: u16 = 20;
const TICK: Duration = Duration::from_millis(250);
/// Files that never come to rest must not keep a result back for ever.
const MAX_DOUBT: Duration = Duration::from_secs(5);
/// A date that lay ahead passes without any file changing.
const RETRY_FAILED: Duration = Duration::from_secs(10);

/// Work that comes before each build, such as recording listings.
pub type Prepare<'a> = &'a dyn Fn(&Files) -> Result<(), Vec<Diagnostic>>;

pub struct Preview<'a> {
    builder: Builder,
    files: Files,
    clock: Clock,
    prepare: Prepare<'a>,
    changes: Changes,
    state: Arc<State>,
    port: u16,
    /// When a page's fate changes next.
    turning_point: Option<Timestamp>,
    /// What the last good build has read.
    journals: Vec<Journal>,
    /// Its number of pages and widgets, in words.
    totals: String,
}

impl<'a> Preview<'a> {
    /// Builds once and starts to answer requests. A site with errors is served too.
    pub fn start(
        files: Files,
        clock: Clock,
        port: Option<u16>,
        poll: bool,
        prepare: Prepare<'a>,
    ) -> Result<Self, Diagnostic> {
        let listener = listen(port)?;
        let failed = |cause: &dyn std::fmt::Display| {
            Diagnostic::error(format!("cannot start the server: {cause}"))
        };
        let port = listener.local_addr().map_err(|cause| failed(&cause))?.port();
        let server =
            tiny_http::Server::from_listener(listener, None).map_err(|cause| failed(&cause))?;
        let mut preview = Self {
            builder: Builder::new(&files),
            changes: Changes::new(&files, poll)?,
            state: Arc::default(),
            turning_point: None,
            journals: Vec::new(),
            totals: String::new(),
            files,
            clock,
            prepare,
            port,
        };
        preview.rebuild(true)?;
        let state = preview.state.clone();
        std::thread::spawn(move || http::serve(&server, &state));
        Ok(preview)
    }

    pub fn url(&self) -> String {
        format!("http://{}:{}{}", Ipv4Addr::LOCALHOST, self.port, self.state.now().base_path())
    }

    /// Keeps the preview fresh until the process is ended.
    pub fn run(mut self) -> Result<(), Diagnostic> {
        let mut last = Instant::now();
        loop {
            let change = self.changes.wait(TICK, || self.state.begin())?;
            let is_due = self.turning_point.is_some_and(|time| time < self.clock.now());
            let has_failed = !self.state.now().errors.is_empty();
            let is_patched = match &change {
                Change::At(changed) if !is_due && !has_failed => self.patch(changed).is_some(),
                _ => false,
            };
            let asked = is_due || (change != Change::Nothing && !is_patched);
            if asked || (has_failed && self.clock.fixed.is_none() && last.elapsed() > RETRY_FAILED)
            {
                self.rebuild(asked)?;
                last = Instant::now();
            }
            self.rest();
        }
    }

    /// Answers the requests that wait, unless another save has come in the meantime.
    fn rest(&mut self) {
        if !self.changes.has_news() {
            self.state.rest();
        }
    }

    /// Shows an edit that concerns one page, without a whole build.
    fn patch(&mut self, changed: &BTreeSet<PathBuf>) -> Option<()> {
        let started = Instant::now();
        let changed: Vec<_> =
            changed.iter().map(|path| paths::shown(path, self.files.root())).collect();
        let snapshot = self.state.now();
        let patch =
            self.builder.patch(&snapshot.good.as_ref()?.build, &changed, self.clock.now())?;
        drop(snapshot);
        self.state.patch(patch)?;
        self.rest();
        self.announce(started.elapsed(), "");
        Some(())
    }

    /// Builds until the result is not that of a save caught between its two steps.
    /// A retry is not `asked` for, and keeps quiet if it fails again.
    fn rebuild(&mut self, mut asked: bool) -> Result<(), Diagnostic> {
        let (first_try, mut tried) = (Instant::now(), None);
        loop {
            let (started, now) = (Instant::now(), self.clock.now());
            let built = self.build(asked, now);
            let took = started.elapsed();
            let journals = self.builder.journals();
            // What it has read before it was followed may have changed in between.
            if self.changes.follow_strays(&journals)? && !self.agrees_with(&journals) {
                continue;
            }
            let mut pairs = journals.iter().zip(&self.journals);
            // Only such a build waits, so an ordinary save shows at once.
            let is_doubtful = built.is_err() || pairs.any(|(new, old)| new.may_be_half_saved(old));
            if is_doubtful && started - first_try < MAX_DOUBT {
                std::thread::sleep(SAVE_TIME);
                // Polling misses a file that is moved away and back, but the journals do not. A
                // build that fails early leaves old ones, which disagree however often it is tried.
                let is_outdated = tried.as_ref().unwrap_or(&self.journals) != &journals
                    && !self.agrees_with(&journals);
                if self.changes.wait(Duration::ZERO, || ())? != Change::Nothing || is_outdated {
                    (asked, tried) = (true, Some(journals));
                    continue;
                }
            }
            self.turning_point = built.as_ref().ok().and_then(|build| build.turning_points(now).0);
            match built {
                Ok(build) => {
                    self.journals = journals;
                    self.show(build, took);
                }
                Err(problems) if asked => {
                    self.state.fail(problems.clone());
                    self.rest();
                    terminal::report(problems);
                }
                Err(_) => {}
            }
            self.builder.save();
            return Ok(());
        }
    }

    fn agrees_with(&self, journals: &[Journal]) -> bool {
        journals.iter().all(|journal| self.files.agree_with(journal))
    }

    fn build(&mut self, asked: bool, now: Timestamp) -> Result<Build, Vec<Diagnostic>> {
        let options = Options { show: Show::Preview, base_url: None };
        let tried = self.state.now().good.as_ref().map(|good| good.build.renderer.theme.clone());
        let prepared = if asked { (self.prepare)(&self.files.fork()) } else { Ok(()) };
        prepared.and_then(|()| self.builder.build(now, &options)).and_then(|build| {
            // Pages are rendered on request; only a changed template can make that fail.
            let is_tried = tried.is_some_and(|theme| Arc::ptr_eq(&theme, &build.renderer.theme));
            if is_tried { Ok(build) } else { build.try_all().map(|()| build) }
        })
    }

    fn show(&mut self, build: Build, took: Duration) {
        let is_first = self.state.now().good.is_none();
        let before = self.state.succeed(build);
        self.rest();
        drop(before);
        let summary = self.state.now().good.as_ref().map(|good| good.build.summary());
        let summary = summary.unwrap_or_default();
        self.totals = summary.totals();
        self.announce(took, &if is_first { summary.to_string() } else { String::new() });
    }

    fn announce(&self, took: Duration, omissions: &str) {
        let warnings = self.state.now().good.as_ref().map(|good| good.build.warnings.clone());
        terminal::report(warnings.unwrap_or_default());
        terminal::note(&format!("Built {} in {} ms\n{omissions}", self.totals, took.as_millis()));
    }
}

fn listen(port: Option<u16>) -> Result<TcpListener, Diagnostic> {
    let ports: Vec<u16> = port.map_or_else(
        || (DEFAULT_PORT..DEFAULT_PORT + NEARBY_PORTS).chain([0]).collect(),
        |port| vec![port],
    );
    let addresses: Vec<std::net::SocketAddr> =
        ports.iter().map(|&port| (Ipv4Addr::LOCALHOST, port).into()).collect();
    TcpListener::bind(addresses.as_slice()).map_err(|cause| {
        Diagnostic::error(format!("cannot listen on port {}: {cause}", ports[0]))
            .help("leave out `--port`, and Kreide takes a free one")
    })
}

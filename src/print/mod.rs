//! Prints HTML files as PDFs, with the Chrome, Chromium or Edge that the user has.

#[cfg(any(test, not(unix)))]
mod restarting;
#[cfg(unix)]
mod session;

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use rayon::prelude::*;
use tempfile::TempDir;

#[cfg(not(unix))]
use self::restarting::Session;
#[cfg(unix)]
use self::session::Session;
use crate::diagnostic::Diagnostic;

/// The environment variable that names a browser which is not found by itself.
const VARIABLE: &str = "KREIDE_BROWSER";
const ON_PATH: [&str; 7] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
];
/// Below the folders for programs of macOS and Windows.
const INSTALLED: [&str; 6] = [
    "Google Chrome.app/Contents/MacOS/Google Chrome",
    "Chromium.app/Contents/MacOS/Chromium",
    "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
];
const FLAGS: [&str; 8] = [
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--disable-sync",
    "--use-mock-keychain",
];
const LOG: &str = "log";
const TIME_LIMIT: Duration = Duration::from_secs(300);
/// Each has several processes, so more would only take memory.
const MAX_BROWSERS: usize = 4;

pub struct Browser(PathBuf);

/// A browser at work, for any number of pages.
pub struct Printer<'a> {
    browser: &'a Browser,
    session: Session,
    /// Has the profile and the log, and so must outlast the session.
    folder: TempDir,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// With tags and an outline.
    Tagged,
    /// The same pages sooner, without those.
    Proof,
}

impl Printer<'_> {
    /// The page's `@page` rules set paper and margins.
    pub fn pdf(&mut self, page: &Path, finish: Finish) -> Result<Vec<u8>, Diagnostic> {
        self.session.pdf(page, finish).map_err(|_| self.browser.failure(self.folder.path()))
    }
}

impl Browser {
    pub fn find() -> Result<Self, Diagnostic> {
        let named = env::var_os(VARIABLE).filter(|name| !name.is_empty());
        let found = named.map(PathBuf::from).or_else(|| places().find(|path| path.is_file()));
        found.map(Self).ok_or_else(|| {
            Diagnostic::error("a PDF needs Chrome, Chromium or Edge, and none was found")
                .help(format!("install one of them, or set {VARIABLE} to its path"))
        })
    }

    pub fn start(&self) -> Result<Printer<'_>, Diagnostic> {
        let failed = |cause| Diagnostic::io("print with", &self.0, cause);
        let folder = tempfile::tempdir().map_err(failed)?;
        let session = Session::start(self.command(folder.path()), &folder.path().join(LOG));
        let session = session.map_err(|_| self.failure(folder.path()))?;
        Ok(Printer { browser: self, session, folder })
    }

    /// Many pages as tagged PDFs, in their order. It calls `step` after each.
    pub fn pdfs(
        &self,
        pages: &[PathBuf],
        step: impl Fn() + Sync,
    ) -> Result<Vec<Vec<u8>>, Diagnostic> {
        let in_turn = |pages: &[PathBuf]| -> Result<Vec<_>, _> {
            let mut printer = self.start()?;
            pages.iter().map(|page| printer.pdf(page, Finish::Tagged).inspect(|_| step())).collect()
        };
        let share = pages.len().div_ceil(rayon::current_num_threads().min(MAX_BROWSERS)).max(1);
        let shares = pages.par_chunks(share).map(in_turn);
        Ok(shares.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
    }

    /// A profile of its own, in `folder`, keeps the user's open browser from taking the job over.
    fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.0);
        command
            .args(FLAGS)
            .args(is_root(folder).then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", folder.join("profile").display()));
        command
    }

    fn failure(&self, folder: &Path) -> Diagnostic {
        let said = fs::read_to_string(folder.join(LOG)).unwrap_or_default();
        let problem =
            Diagnostic::error(format!("cannot print with {}: it gave no PDF", self.0.display()));
        let last_words = said.lines().next_back().map(|line| format!("it said: {line}"));
        let hints = last_words.into_iter().chain([format!("{VARIABLE} can name another browser")]);
        hints.fold(problem, Diagnostic::help)
    }
}

/// Where a browser may be, the likeliest first.
fn places() -> impl Iterator<Item = PathBuf> {
    let path: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let programs = ON_PATH.map(|name| format!("{name}{}", env::consts::EXE_SUFFIX));
    let on_path: Vec<_> =
        programs.iter().flat_map(|name| path.iter().map(move |folder| folder.join(name))).collect();
    let windows = ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"].map(env::var_os);
    let mac = [Some("/".into()), env::home_dir()].map(|home| Some(home?.join("Applications")));
    let folders = windows.into_iter().flatten().map(PathBuf::from).chain(mac.into_iter().flatten());
    on_path.into_iter().chain(folders.flat_map(|folder| INSTALLED.map(|file| folder.join(file))))
}

/// Chromium refuses to start its sandbox for root, as in a container. `own` is a file that we made.
#[cfg(unix)]
fn is_root(own: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    own.metadata().is_ok_and(|found| found.uid() == 0)
}

#[cfg(not(unix))]
fn is_root(_: &Path) -> bool {
    false
}

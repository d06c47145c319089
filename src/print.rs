//! Prints an HTML file as a PDF, with the Chrome, Chromium or Edge that the user has.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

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
const FLAGS: [&str; 9] = [
    "--headless",
    "--no-pdf-header-footer",
    "--disable-gpu",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--disable-sync",
    "--use-mock-keychain",
];
const TIME_LIMIT: Duration = Duration::from_secs(300);
const POLL: Duration = Duration::from_millis(20);

pub struct Browser(PathBuf);

impl Browser {
    pub fn find() -> Result<Self, Diagnostic> {
        let named = env::var_os(VARIABLE).filter(|name| !name.is_empty());
        let found = named.map(PathBuf::from).or_else(|| places().find(|path| path.is_file()));
        found.map(Self).ok_or_else(|| {
            Diagnostic::error("a PDF needs Chrome, Chromium or Edge, and none was found")
                .help(format!("install one of them, or set {VARIABLE} to its path"))
        })
    }

    /// The page as a tagged PDF with an outline. Its `@page` rules set paper and margins.
    /// Several threads may print at once.
    pub fn pdf(&self, page: &Path) -> Result<Vec<u8>, Diagnostic> {
        self.print(page, "--generate-pdf-document-outline")
    }

    /// The same pages sooner, without tags and outline.
    pub fn proof(&self, page: &Path) -> Result<Vec<u8>, Diagnostic> {
        self.print(page, "--disable-pdf-tagging")
    }

    fn print(&self, page: &Path, flag: &str) -> Result<Vec<u8>, Diagnostic> {
        let failed = |cause| Diagnostic::io("print with", &self.0, cause);
        // A profile of its own keeps the user's open browser from taking the job over.
        let folder = tempfile::tempdir().map_err(failed)?;
        let [profile, pdf, log] =
            ["profile", "page.pdf", "log"].map(|name| folder.path().join(name));
        let mut browser = Command::new(&self.0)
            .args(FLAGS)
            .arg(flag)
            .args(is_root(folder.path()).then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.display()))
            .arg(format!("--print-to-pdf={}", pdf.display()))
            .arg(std::path::absolute(page).map_err(failed)?)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(File::create(&log).map_err(failed)?)
            .spawn()
            .map_err(failed)?;
        let started = Instant::now();
        while browser.try_wait().map_err(failed)?.is_none() {
            if started.elapsed() > TIME_LIMIT {
                _ = browser.kill();
            }
            std::thread::sleep(POLL);
        }
        fs::read(&pdf).map_err(|_| {
            let said = fs::read_to_string(&log).unwrap_or_default();
            let problem = Diagnostic::error(format!("{} printed no PDF", self.0.display()));
            let last_words = said.lines().next_back().map(|line| format!("it said: {line}"));
            let hints =
                last_words.into_iter().chain([format!("{VARIABLE} can name another browser")]);
            hints.fold(problem, Diagnostic::help)
        })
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

//! Brings `recordings/` up to date with the listings.

use std::collections::BTreeMap;
use std::path::Path;

use super::block::Listing;
use super::languages;
use super::run::{self, Job};
use super::store;
use crate::diagnostic::Diagnostic;
use crate::files::{Files, Flush, replace};
use crate::terminal::Progress;

#[derive(Debug, Default)]
pub struct Report {
    /// The paths of the files that were written.
    pub recorded: Vec<String>,
    pub removed: Vec<String>,
    pub unchanged: usize,
    pub problems: Vec<Diagnostic>,
}

impl Report {
    /// A line for each file that changed, and one with the totals.
    pub fn summary(&self) -> String {
        let Self { recorded, removed, unchanged, .. } = self;
        let lines = recorded.iter().map(|path| format!("recorded {path}\n"));
        let lines: String =
            lines.chain(removed.iter().map(|path| format!("removed {path}\n"))).collect();
        format!(
            "{lines}{} recorded, {unchanged} unchanged, {} removed\n",
            recorded.len(),
            removed.len()
        )
    }
}

/// Runs each call whose recording is missing, stale or damaged. `problems` are those met while
/// looking for the listings. If none arises at all, it removes the recordings that no listing uses.
pub fn update(files: &Files, listings: &[Listing], problems: Vec<Diagnostic>) -> Report {
    let mut report = Report { problems, ..Report::default() };
    let mut used: BTreeMap<String, Job> = BTreeMap::new();
    for listing in listings {
        for call in &listing.calls {
            used.entry(store::path(listing, call)).or_insert(Job { listing, call });
        }
    }
    let is_due = |job: &Job| store::read(files, job.listing, job.call).is_err();
    let due: Vec<Job> = used.values().copied().filter(is_due).collect();
    report.unchanged = used.len() - due.len();

    let progress = Progress::new("Recording", due.len());
    for language in languages::ALL {
        let jobs: Vec<Job> =
            due.iter().copied().filter(|job| job.listing.language.name == language.name).collect();
        let outcome = run::all(files.root(), language, &jobs, |Job { listing, call }, run| {
            let path = store::path(listing, call);
            let text = run.and_then(|run| Ok(store::text(files, listing, call, &run)?));
            match text.and_then(|text| Ok(write(files, &path, &text)?)) {
                Ok(()) => report.recorded.push(path),
                Err(problems) => report.problems.extend(problems),
            }
            progress.step();
        });
        report.problems.extend(outcome.err());
    }
    if report.problems.is_empty() {
        let stored =
            files.list(store::FOLDER).into_iter().map(|name| format!("{}/{name}", store::FOLDER));
        for path in stored.filter(|path| !used.contains_key(path) && store::is_ours(files, path)) {
            match std::fs::remove_file(files.root().join(&path)) {
                Ok(()) => report.removed.push(path),
                Err(cause) => report.problems.push(Diagnostic::io("remove", &path, cause)),
            }
        }
    }
    report
}

fn write(files: &Files, path: &str, text: &str) -> Result<(), Diagnostic> {
    let folder = files.root().join(store::FOLDER);
    let failed = |cause| Diagnostic::io("write", Path::new(path), cause);
    std::fs::create_dir_all(&folder).map_err(failed)?;
    if !folder.canonicalize().map_err(failed)?.starts_with(files.root()) {
        return Err(Diagnostic::error(format!("{} leads outside the site", store::FOLDER))
            .help("make it an ordinary folder"));
    }
    replace(&files.root().join(path), text.as_bytes(), Flush::First).map_err(failed)
}

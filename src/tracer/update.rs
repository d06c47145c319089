//! Brings `recordings/` up to date with the articles.

use std::collections::BTreeMap;
use std::path::Path;

use jiff::Timestamp;

use super::block::Listing;
use super::languages;
use super::run::{self, Job};
use super::store;
use crate::data::BlockOptions;
use crate::diagnostic::Diagnostic;
use crate::files::{Files, Flush, paths, replace};
use crate::hugo::plugin;
use crate::markdown::{self, WidgetBlock};
use crate::site::{self, config, front_matter, name::Name};
use crate::source::Source;
use crate::terminal::Progress;
use crate::widget::Block;

#[derive(Debug, Default)]
pub struct Report {
    /// Paths in the site.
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

type Article = (Source, Vec<WidgetBlock>);

/// Runs each call of any article, held back or not, whose recording is missing, stale or damaged.
/// If there was no problem, it then removes the recordings that no block uses.
pub fn update(files: &Files, now: Timestamp) -> Report {
    let mut report = Report::default();
    let mut listings = Vec::new();
    for (source, blocks) in articles(files, now, &mut report.problems) {
        for block in &blocks {
            match read_listing(files, &source, block) {
                Ok(listing) => listings.extend(listing),
                Err(problems) => report.problems.extend(problems),
            }
        }
    }
    let mut used: BTreeMap<String, Job> = BTreeMap::new();
    for listing in &listings {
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
        let outcome = run::all(language, &jobs, |Job { listing, call }, steps| {
            let path = store::path(listing, call);
            match steps
                .and_then(|steps| Ok(write(files, &path, &store::text(listing, call, &steps))?))
            {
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

/// Without a configuration of its own, this is a Hugo site, and Hugo knows where its articles are.
fn articles(files: &Files, now: Timestamp, problems: &mut Vec<Diagnostic>) -> Vec<Article> {
    if !files.exists(config::FILE) {
        return plugin::articles(files, now).map_err(|it| problems.extend(it)).unwrap_or_default();
    }
    if let Err(problem) = site::expect_sources(files) {
        problems.push(problem);
        return Vec::new();
    }
    let (found, unreadable) = files.walk("content");
    problems.extend(unreadable);
    let is_article =
        |path: &&String| Name::of(path, &[]).is_some() && !path.split('/').any(paths::is_hidden);
    let read = |path: &String| -> Result<Article, Diagnostic> {
        let source = files.walked_source(path)?;
        let blocks = markdown::widget_blocks(&source, front_matter::read(&source)?.body);
        Ok((source, blocks))
    };
    found
        .iter()
        .filter(is_article)
        .filter_map(|path| read(path).map_err(|it| problems.push(it)).ok())
        .collect()
}

/// `None` for a widget of another type.
fn read_listing(
    files: &Files,
    source: &Source,
    block: &WidgetBlock,
) -> Result<Option<Listing>, Vec<Diagnostic>> {
    let node = Block::new(source, &block.text, block.start, "en").parse()?;
    let kind = node.entry("type").and_then(|entry| entry.node.text());
    let request = BlockOptions { files, source, block: &node };
    (kind.map(str::trim) == Some(super::TYPE)).then(|| Listing::read(&request)).transpose()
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

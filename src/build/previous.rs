//! What an earlier build has left in the output folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Options, Target};
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::hugo::export;
use crate::site::config::Config;
use crate::site::document::Documents;
use crate::site::{Inventory, Show, Site};
use crate::url;
use crate::write::{Folder, Outputs};

/// In the output folder, if a target there was built with options.
const NOTES: &str = ".kreide-targets.json";

/// How a target was built.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub base_url: Option<String>,
    /// The files of the held-back pages that it shows.
    pub drafts: Vec<String>,
}

/// By the target's folder.
pub type Notes = BTreeMap<String, Note>;

pub struct Previous<'a> {
    out: &'a Path,
    written: BTreeSet<String>,
    notes: Notes,
}

impl<'a> Previous<'a> {
    pub fn read(out: &'a Path) -> Self {
        let notes = std::fs::read(out.join(NOTES)).unwrap_or_default();
        let notes = serde_json::from_slice(&notes).unwrap_or_default();
        Self { out, written: Folder::written(out), notes }
    }

    /// How to bring a target up to date that was not asked for, if it is there. It keeps its
    /// address, and loses its drafts.
    pub fn options(&self, target: Target) -> Option<Options> {
        self.files(target).next().filter(|_| self.out.join(target.folder()).exists())?;
        let base_url = self.notes.get(target.folder()).and_then(|note| note.base_url.clone());
        Some(Options { show: Show::Published, base_url })
    }

    /// Whether `outputs` no longer has some file of this target.
    pub fn loses_files(&self, target: Target, outputs: &Outputs) -> bool {
        self.files(target).any(|path| !outputs.contains_key(path))
    }

    /// The warning for a failed build that leaves held-back pages where a deploy would find them.
    pub fn leftover_drafts(&self, files: &Files, now: Timestamp) -> Option<Diagnostic> {
        let mut drafts: BTreeSet<_> =
            self.notes.values().flat_map(|note| note.drafts.clone()).collect();
        drafts.extend(self.withdrawn(files, now).unwrap_or_default());
        let problem = format!(
            "{} is unchanged, so drafts or other held-back pages are still in it",
            paths::shown(self.out, files.root())
        );
        let drafts = drafts.into_iter().reduce(|list, draft| format!("{list}, {draft}"))?;
        Some(
            Diagnostic::warning(problem)
                .help(format!("do not publish it until a build passes: it has {drafts}")),
        )
    }

    /// The pages that were out at the last build, and are held back now.
    fn withdrawn(&self, files: &Files, now: Timestamp) -> Option<Vec<String>> {
        self.written.first()?;
        let reported = &mut Vec::new();
        let config = Config::read(files, reported).ok()?;
        let inventory = Inventory::read(files, config, &Documents::default(), reported);
        let site = Site::new(&inventory, now, Show::Published, reported);
        let in_use: BTreeSet<_> = site.visible().map(|(_, page)| &page.address).collect();
        let held =
            site.pages.iter().filter(|page| !page.visible && !in_use.contains(&page.address));
        let left = held.filter(|page| {
            let html = format!("{}/{}", Target::Html.folder(), url::file(&page.address));
            let hugo =
                format!("{}/content/{}", Target::Hugo.folder(), export::content_path(&site, page));
            self.written.contains(&html) || self.written.contains(&hugo)
        });
        Some(left.map(|page| page.source().path().to_owned()).collect())
    }

    fn files(&self, target: Target) -> impl Iterator<Item = &String> {
        self.written.iter().filter(move |path| paths::below(path, target.folder()).is_some())
    }
}

/// Adds the notes to the output, for the next build to read.
pub fn leave(mut notes: Notes, outputs: &mut Outputs) {
    notes.retain(|_, note| *note != Note::default());
    if !notes.is_empty() {
        outputs.insert(NOTES.into(), format!("{:#}\n", serde_json::json!(notes)).into());
    }
}

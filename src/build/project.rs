//! The Hugo project in the output folder, which someone may have made their own.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use rayon::prelude::*;

use super::Target;
use crate::diagnostic::Diagnostic;
use crate::files::{digest_file, paths};
use crate::write::{Changes, Folder};

/// In the output folder: the digest of each file of the project, as Kreide wrote it.
const DIGESTS: &str = ".kreide-digests.json";
/// What `hugo` makes from the pages, and so may show one that is withdrawn.
const RENDERED: [&str; 2] = ["public", "resources"];
/// What `kreide hugo` writes again.
const WIDGETS: &str = "themes/kreide-widgets/assets";
/// Hugo and Kreide keep their notes under names that start with these.
const NOTES: [&str; 3] = [".hugo_build.lock", "hugo_stats.json", ".kreide"];
const MAX_NAMED: usize = 5;

type Digests = BTreeMap<String, String>;

pub struct Project<'a> {
    out: &'a Path,
}

impl<'a> Project<'a> {
    pub fn at(out: &'a Path) -> Self {
        Self { out }
    }

    pub fn has_additions(&self) -> bool {
        let written = Folder::written(self.out);
        self.files().any(|path| !written.contains(&path))
    }

    /// Runs `update` unless someone has worked in the project. `root` is the site's folder.
    pub fn renew(
        &self,
        folder: &mut Folder,
        root: &Path,
        loses_files: bool,
        update: impl FnOnce(&mut Folder) -> Result<Changes, Vec<Diagnostic>>,
    ) -> Result<Changes, Vec<Diagnostic>> {
        let (file, found) = (self.out.join(DIGESTS), self.digests());
        self.expect_untouched(&found, root)?;
        // Hugo's pages have a withdrawn one in their navigation, lists and search too.
        for made in RENDERED.iter().filter(|_| loses_files).chain([&WIDGETS]) {
            folder.discard(&format!("{}/{made}", Target::Hugo.folder()));
        }
        // A build that is killed halfway must not make its own files look edited.
        _ = fs::remove_file(&file);
        let changes = update(folder);
        let has_changed = changes.as_ref().map_or(true, |done| done.written + done.removed > 0);
        let digests = if has_changed { self.digests() } else { found };
        let saved = fs::write(&file, format!("{:#}\n", serde_json::json!(digests)));
        let changes = changes?;
        saved.map_err(|cause| Diagnostic::io("write", &file, cause))?;
        Ok(changes)
    }

    fn expect_untouched(&self, found: &Digests, root: &Path) -> Result<(), Diagnostic> {
        let noted = fs::read(self.out.join(DIGESTS)).unwrap_or_default();
        let noted: Digests = serde_json::from_slice(&noted).unwrap_or_default();
        let written = Folder::written(self.out);
        let shown = |path: &str| paths::shown(&self.out.join(path), root);
        let touched = found.iter().filter_map(|(path, digest)| match noted.get(path) {
            _ if !written.contains(path) => Some(format!("{} was added", shown(path))),
            Some(own) if own != digest => Some(format!("{} was edited", shown(path))),
            _ => None,
        });
        let mut touched: Vec<_> = touched.collect();
        if touched.is_empty() {
            return Ok(());
        }
        if touched.len() > MAX_NAMED + 1 {
            let more = touched.drain(MAX_NAMED..).count();
            touched.push(format!("and {more} more"));
        }
        let project = shown(Target::Hugo.folder());
        Err(Diagnostic::error(format!(
            "someone has worked in {project}, so Kreide leaves it as it is: {}",
            touched.join(", ")
        ))
        .help(format!(
            "to take the project over, move {project} out of the output folder and go on there with `hugo`"
        ))
        .help(format!("to stay with Kreide, make these changes in the site's sources, and delete {project}")))
    }

    /// The project's files that are no program's by-product, by their path in the output folder.
    fn files(&self) -> impl Iterator<Item = String> {
        let top = self.out.join(Target::Hugo.folder());
        let entries = walkdir::WalkDir::new(&top).follow_root_links(false).min_depth(1);
        let entries = entries.into_iter().filter_entry(move |entry| {
            let path = paths::shown(entry.path(), &top);
            let name = paths::name(&path);
            let is_note = NOTES.iter().any(|note| name.starts_with(note)) || name == ".git";
            !(is_note || paths::is_litter(name) || RENDERED.contains(&&*path) || path == WIDGETS)
        });
        let files = entries.flatten().filter(|entry| !entry.file_type().is_dir());
        files.map(|file| paths::shown(file.path(), self.out))
    }

    fn digests(&self) -> Digests {
        let digest = |path: String| {
            let digest = digest_file(&self.out.join(&path)).unwrap_or_default();
            (path, format!("{digest:032x}"))
        };
        self.files().collect::<Vec<_>>().into_par_iter().map(digest).collect()
    }
}

//! Keeps the component fresh while the author writes.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Report, Site, Words, config};
use crate::clock::Clock;
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::hugo::component::NAME;
use crate::watch::Watch;
use crate::widget::Widgets;

/// Updates the component now and after each change. Ends only if watching itself fails.
pub fn watch(
    files: &Files,
    words: &Words,
    clock: Clock,
    tell: impl Fn(Report),
) -> Result<(), Diagnostic> {
    let root = files.root();
    let mut interests = Interests { root, watch: Watch::new()?, paths: BTreeSet::new() };
    interests.add(config::candidates(words).map(|path| root.join(path)))?;
    let mut read = files.fork();
    let mut widgets = Widgets::load(&read);
    loop {
        if !widgets.is_current() {
            read = files.fork();
            widgets = widgets.renewed(&read);
        }
        let report = match Site::open(&read, words, clock.now()) {
            Ok(site) => {
                let mounted = ["content", "layouts"].map(|top| site.modules.sources(top));
                interests.add(mounted.into_iter().flatten().map(|source| source.file))?;
                let report = site.update(&widgets);
                widgets.sweep();
                widgets.save();
                report
            }
            Err(problems) => problems.into(),
        };
        interests.add(read.journal().paths().map(|path| root.join(path)))?;
        tell(report);
        // An input file may have changed before it was followed.
        if widgets.is_current() {
            interests.wait();
        }
    }
}

/// The files and folders that matter. A site also holds Hugo's output, which must start no run.
struct Interests<'a> {
    root: &'a Path,
    watch: Watch,
    paths: BTreeSet<PathBuf>,
}

impl Interests<'_> {
    fn add(&mut self, paths: impl Iterator<Item = PathBuf>) -> Result<(), Diagnostic> {
        self.paths.extend(paths.filter(|path| !path.ends_with(Path::new(NAME).join("layouts"))));
        // Folders first: one that is followed without its subfolders would stay so.
        for path in &self.paths {
            self.watch.follow(path, true)?;
        }
        // The folders above, to see it come and go.
        let above = self.paths.iter().flat_map(|path| path.ancestors().skip(1));
        let above: BTreeSet<_> = above.filter(|folder| folder.starts_with(self.root)).collect();
        let is_covered = |folder: &Path| folder.ancestors().any(|above| self.paths.contains(above));
        let mut open = above.into_iter().filter(|folder| !is_covered(folder));
        open.try_for_each(|folder| self.watch.follow(folder, false))
    }

    fn wait(&mut self) {
        let matters = |changed: &Path| {
            let name = changed.file_name().unwrap_or_default().to_string_lossy();
            let is_near = |path: &PathBuf| changed.starts_with(path) || path.starts_with(changed);
            !paths::is_hidden(&name) && self.paths.iter().any(is_near)
        };
        self.watch.wait(Duration::MAX, &matters, || ());
    }
}

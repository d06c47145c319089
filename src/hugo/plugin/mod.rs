//! Plugin mode: widgets and the date check for a site that stays in Hugo.

pub mod blocks;
mod config;
mod content;
mod future;
mod holds;
mod hooks;
mod hugo;
mod leaks;
mod modules;
mod obstacles;
mod pages;
mod settings;
mod unlisted;
mod watching;
mod words;

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use jiff::Timestamp;

use self::config::Configs;
use self::content::{Content, Page};
use self::future::Future;
use self::holds::Holds;
use self::hugo::{Hugo, Listed};
use self::leaks::Leaks;
use self::modules::Modules;
use self::pages::Built;
use self::settings::Settings;
pub use self::watching::watch;
pub use self::words::Words;
use crate::diagnostic::{Diagnostic, Severity};
use crate::files::{Files, paths};
use crate::hugo::component::{self, NAME, Placed};
use crate::markdown::WidgetBlock;
use crate::site::schedule::Hold;
use crate::source::Source;
use crate::terminal::count;
use crate::widget::Widgets;
use crate::write::Folder;

/// A Hugo site, as its own Hugo describes it.
pub struct Site<'a> {
    files: &'a Files,
    words: &'a Words,
    now: Timestamp,
    configs: Configs,
    hugo: Hugo<'a>,
    settings: Settings,
    modules: Modules,
    /// The component's folder.
    folder: PathBuf,
    /// Hugo's list of all pages, by file, once it is needed.
    listed: OnceLock<Option<HashMap<PathBuf, Listed>>>,
}

/// What a run has to say. It has failed if a diagnostic is an error.
#[derive(Default)]
pub struct Report {
    pub summary: String,
    pub diagnostics: Vec<Diagnostic>,
}

impl From<Vec<Diagnostic>> for Report {
    fn from(diagnostics: Vec<Diagnostic>) -> Self {
        Self { diagnostics, ..Self::default() }
    }
}

impl<'a> Site<'a> {
    pub fn open(
        files: &'a Files,
        words: &'a Words,
        now: Timestamp,
    ) -> Result<Self, Vec<Diagnostic>> {
        let root = files.root();
        let configs = Configs::find(root, words)?;
        let hugo = Hugo::new(root, words, &configs.in_root, now)?;
        let ask = || side_by_side(|| hugo.settings(), || hugo.modules());
        let (mut settings, mut modules) = ask();
        // Hugo answers nothing while a theme that the configuration names is missing.
        if let Some(themes) = settings.as_ref().err().and_then(hugo::lacks_component_in) {
            write(files, &root.join(themes).join(NAME), &[])?;
            (settings, modules) = ask();
        }
        let (settings, modules) = (settings?, modules?);
        let folder = root.join(settings.text("/themesdir").unwrap_or("themes")).join(NAME);
        Ok(Self {
            files,
            words,
            now,
            configs,
            hugo,
            settings,
            modules,
            folder,
            listed: OnceLock::new(),
        })
    }

    /// Brings the component up to date, unless the site has errors.
    pub fn update(&self, widgets: &Widgets) -> Report {
        let root = self.files.root();
        let content = match Content::find(&self.modules, &self.settings, root) {
            Ok(content) => content,
            Err(problem) => return vec![problem].into(),
        };
        let mut diagnostics = Vec::new();
        // If Hugo fails, a block may be the cause, so the blocks are still looked at.
        let listed = self.hugo.list("future").map_err(|problem| diagnostics.push(problem)).ok();
        let has_answered = listed.is_some();
        let future = match Future::new(self, &content, listed.unwrap_or_default()) {
            Ok(future) => future,
            Err(problem) => return vec![problem].into(),
        };
        let holds = Holds::read(&content, &future, self.now, &mut diagnostics);
        let mut built = pages::build(self, &content, &holds, widgets);
        obstacles::check(self, &content, &mut built);
        diagnostics.extend(self.problems(&mut built));
        if !self.settings.builds("future") {
            diagnostics.extend(future.unscheduled(root));
        }
        if has_answered {
            let (content, ignored) = (&content, self.settings.ignored_files());
            diagnostics.extend(
                Leaks { site: self, content, future: &future, holds: &holds, ignored }.errors(),
            );
        }

        let mut summary = String::new();
        let written = if !diagnostics.iter().any(Diagnostic::is_error) {
            self.write(&built).map(|line| summary = line)
        } else if !self.folder.exists() {
            // So that the line that installs it works at once.
            write(self.files, &self.folder, &[]).map(drop)
        } else {
            Ok(())
        };
        diagnostics.extend(written.err().into_iter().flatten());
        let scheduled = content.files.iter().filter(|_| !self.settings.builds("future"));
        summary.extend(scheduled.filter_map(|file| {
            let time = future.time(file).filter(|_| holds.is_scheduled(file))?;
            Some(format!("Held back {}: {}\n", file.shown, Hold::Scheduled(time.clone())))
        }));

        if !self.modules.include(&self.folder) {
            let advice = self.configs.advice(root, self.words);
            summary +=
                &format!("To install the component, {}:\n\n{}\n\n", advice.action, advice.line);
            let has_widgets = built.iter().any(|page| !page.widgets.is_empty());
            diagnostics.extend(has_widgets.then(|| advice.refusal()));
        }
        Report { summary, diagnostics }
    }

    /// Whether this build is for the author's own eyes, and so may show what is held back.
    fn is_preview(&self) -> bool {
        let Words { is_watching, environment, variables, .. } = self.words;
        let is_staged = environment.as_ref().is_some_and(|name| name != "production");
        let is_asked = variables.iter().any(|(name, _)| *name == words::BUILD_DRAFTS);
        *is_watching || (self.settings.builds("drafts") && (is_asked || is_staged))
    }

    /// `None` if Hugo fails to list them.
    fn all_pages(&self) -> Option<&HashMap<PathBuf, Listed>> {
        let by_file =
            |rows: Vec<Listed>| rows.into_iter().map(|row| (row.file.clone(), row)).collect();
        self.listed.get_or_init(|| self.hugo.list("all").ok().map(by_file)).as_ref()
    }

    /// The pages' problems. They are only warnings in a file that Hugo does not publish, since
    /// the hook fails the build if Hugo should meet such a block after all.
    fn problems(&self, built: &mut [Built]) -> Vec<Diagnostic> {
        if built.iter().all(|page| page.problems.is_empty()) {
            return Vec::new();
        }
        let counts = |draft: bool| !draft || self.settings.builds("drafts");
        let mut all = Vec::new();
        for Built { file, page, problems, .. } in built {
            // Hugo 0.111 lists no sections.
            let is_published =
                (self.settings.sparse && file.is_section() && counts(page.is("draft")))
                    || self.all_pages().is_none_or(|rows| {
                        rows.get(&file.on_disk).is_some_and(|row| counts(row.draft))
                    });
            for mut problem in problems.drain(..) {
                if !is_published {
                    problem.severity = Severity::Warning;
                }
                all.push(problem);
            }
        }
        all
    }

    /// The server of Hugo 0.111 renders a page again for a saved template, but not for an asset.
    fn wake_server(&self) {
        let hook = self.folder.join(component::HOOK);
        // The same bytes over the old ones, so that a kill cannot harm the file.
        _ = std::fs::read(&hook)
            .and_then(|bytes| File::options().write(true).open(&hook)?.write_all(&bytes));
    }

    fn write(&self, built: &[Built]) -> Result<String, Vec<Diagnostic>> {
        let placed = built.iter().flat_map(|page| {
            page.widgets.iter().map(|found| Placed {
                text: &found.block.text,
                language: &found.language,
                page: &page.file.path,
                widget: &found.widget,
            })
        });
        let placed: Vec<_> = placed.collect();
        let changed = write(self.files, &self.folder, &placed)?;
        if changed && self.settings.sparse {
            self.wake_server();
        }
        let pages = built.iter().filter(|page| !page.widgets.is_empty()).count();
        Ok(format!(
            "{} on {}: {}/ {}\n",
            count(placed.len(), "widget"),
            count(pages, "page"),
            paths::shown(&self.folder, self.files.root()),
            if changed { "written" } else { "is up to date" },
        ))
    }
}

/// The pages of a Hugo site that have widget blocks, whether Hugo publishes them or not.
/// It is an error if some may be out of reach, since their recordings would pass for unused.
pub fn articles(
    files: &Files,
    now: Timestamp,
) -> Result<Vec<(Source, Vec<WidgetBlock>)>, Vec<Diagnostic>> {
    let words = Words::default();
    let site = Site::open(files, &words, now)?;
    let content = Content::find(&site.modules, &site.settings, files.root())?;
    if let Some(mount) = site.modules.absent("content", &site.settings) {
        let mount = paths::shown(&mount, files.root());
        let problem = Diagnostic::error(format!("Hugo finds no content in {mount}"));
        return Err(problem
            .help("restore it, or take it out of Hugo's configuration")
            .help("if the folder is meant to be empty, put a file .gitkeep in it")
            .into());
    }
    if let Some(link) = site.modules.dead_links("content").next() {
        let link = paths::shown(&link, files.root());
        let problem = Diagnostic::io("read", link, "this link leads nowhere");
        return Err(problem.help("mend or remove it").into());
    }
    if content.files.is_empty() {
        let problem = Diagnostic::error("Hugo finds no content in this site");
        return Err(problem.help("check that its content folder exists and can be read").into());
    }
    let mut articles = Vec::new();
    for file in &content.files {
        if let Some(Page { source, front }) = file.read_if(blocks::may_have_any)? {
            // What is wrong with a block is for `kreide hugo` to say.
            let blocks = blocks::find(&source, front.body, &mut Vec::new());
            articles.push((source, blocks));
        }
    }
    Ok(articles)
}

/// Says whether anything changed.
fn write(files: &Files, folder: &Path, placed: &[Placed]) -> Result<bool, Vec<Diagnostic>> {
    let outputs = component::files(placed, files, |_| true)?;
    let changes = Folder::open(folder)?.update(files, &outputs)?;
    Ok(changes.written + changes.removed > 0)
}

/// On a thread of its own, since waiting for Hugo must not take a worker from the pool.
fn side_by_side<A: Send, B>(waits: impl FnOnce() -> A + Send, works: impl FnOnce() -> B) -> (A, B) {
    std::thread::scope(|scope| {
        let waiting = scope.spawn(waits);
        let second = works();
        (waiting.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), second)
    })
}

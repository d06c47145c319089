//! The load phase: from files and the clock to pages with addresses, order and holds.

pub mod address;
pub mod check;
pub mod config;
pub mod date;
pub mod document;
pub mod front_matter;
pub mod meta;
pub mod name;
mod outline;
pub mod page;
pub mod placement;
mod resources;
pub mod schedule;
mod sources;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use jiff::Timestamp;
use rayon::prelude::*;

use self::config::Config;
use self::document::{Document, Documents};
use self::name::Name;
pub use self::page::{Kind, Page, PageId};
pub use self::resources::Resource;
use self::schedule::{Dates, Hold, Schedule};
pub use self::sources::expect_sources;
use crate::diagnostic::Diagnostic;
use crate::files::Files;

/// Which held-back pages a build shows all the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Show {
    #[default]
    Published,
    Drafts,
    /// Drafts and scheduled pages.
    Preview,
}

impl Show {
    fn includes(self, hold: &Hold) -> bool {
        match hold {
            Hold::Draft => self != Self::Published,
            Hold::Scheduled(_) => self == Self::Preview,
            Hold::Expired(_) => false,
        }
    }
}

pub struct Site {
    pub config: Config,
    /// Held-back pages too; see [`Page::visible`].
    pub pages: Vec<Page>,
    pub resources: Vec<Resource>,
    /// Markdown files inside a page bundle, which are no pages of their own.
    pub ignored: Vec<String>,
    /// For each language, the pages by key.
    keys: Vec<HashMap<String, PageId>>,
}

impl Site {
    pub fn load(
        files: &Files,
        config: Config,
        now: Timestamp,
        show: Show,
        earlier: &Documents,
        problems: &mut Vec<Diagnostic>,
    ) -> Self {
        let (found, unreadable) = files.walk("content");
        problems.extend(unreadable);
        let (mut articles, mut others) = (Vec::new(), Vec::new());
        for path in found {
            match Name::of(&path["content/".len()..], &config.languages) {
                Some(name) => articles.push((path, name)),
                None => others.push(path),
            }
        }
        if articles.is_empty() {
            let empty =
                Diagnostic::warning("there is no article in content/, so the site is empty");
            problems
                .push(empty.help("put Markdown files there; content/_index.md is the home page"));
        }
        let ignored = take_bundled(&mut articles);
        let read = |(path, name)| read_page(files, path, name, &config, now, earlier);
        let (pages, invalid): (Vec<_>, Vec<_>) = articles.into_par_iter().map(read).unzip();
        problems.extend(invalid.into_iter().flatten());

        let keys = vec![HashMap::new(); config.languages.len()];
        let mut site = Self { config, pages: Vec::new(), resources: Vec::new(), ignored, keys };
        pages.into_iter().for_each(|page| _ = site.add(page, problems));
        site.hold_back(show, problems);
        site.add_missing_lists(problems);
        site.assign_addresses(problems);
        site.add_resources(files, others, problems);
        site
    }

    pub fn find(&self, language: usize, key: &str) -> Option<PageId> {
        self.keys[language].get(key).copied()
    }

    /// The pages with this key, the one in the site's own language first.
    pub fn translations<'a>(&'a self, key: &'a str) -> impl Iterator<Item = PageId> + 'a {
        self.keys.iter().filter_map(move |keys| keys.get(key).copied())
    }

    pub fn visible(&self) -> impl Iterator<Item = (PageId, &Page)> {
        self.pages.iter().enumerate().filter(|(_, page)| page.visible)
    }

    /// The hold on a page, its own or that of a section above it.
    pub fn hold<'a>(&'a self, page: &'a Page) -> Option<&'a Hold> {
        page.held_by.map_or(page, |section| &self.pages[section]).schedule.hold.as_ref()
    }

    pub fn documents(&self) -> Documents {
        let written = self.pages.iter().filter(|page| !page.generated);
        written.map(|page| (page.source().path().to_owned(), page.document.clone())).collect()
    }

    /// Adds a page, unless another has its logical path; gives the one that has it then.
    fn add(&mut self, page: Page, problems: &mut Vec<Diagnostic>) -> PageId {
        if let Some(first) = self.find(page.language, &page.key) {
            problems.push(placement::clash(&self.pages[first], &page, &format!("{}/", page.key)));
            return first;
        }
        self.keys[page.language].insert(page.key.clone(), self.pages.len());
        self.pages.push(page);
        self.pages.len() - 1
    }

    fn hold_back(&mut self, show: Show, problems: &mut Vec<Diagnostic>) {
        let hides =
            |page: &Page| page.schedule.hold.as_ref().is_some_and(|hold| !show.includes(hold));
        for id in 0..self.pages.len() {
            let page = &self.pages[id];
            // A section without a page in this language shares the fate of its original.
            let section =
                |key| self.find(page.language, key).or_else(|| self.translations(key).next());
            let held: Vec<_> = name::ancestors(&page.key)
                .filter_map(section)
                .filter(|&above| {
                    self.pages[above].kind.is_list() && self.pages[above].schedule.hold.is_some()
                })
                .collect();
            let hidden_by = held.iter().copied().find(|&above| hides(&self.pages[above]));
            let page = &mut self.pages[id];
            page.visible = hidden_by.is_none() && !hides(page);
            if page.schedule.hold.is_none() {
                page.held_by = hidden_by.or(held.first().copied());
            }
            if page.held_by.is_none() {
                problems.append(&mut page.schedule.future);
            }
        }
    }

    /// Like Hugo, gives each language a home page, and each top folder a list.
    fn add_missing_lists(&mut self, problems: &mut Vec<Diagnostic>) {
        let mut wanted: Vec<_> =
            (0..self.keys.len()).map(|language| (language, String::new())).collect();
        let tops = self
            .visible()
            .filter_map(|(_, it)| Some((it.language, it.path.split_once('/')?.0.to_owned())));
        wanted.extend(tops);
        let mut seen = HashSet::new();
        for (language, path) in wanted.into_iter().filter(|it| seen.insert(it.clone())) {
            let key = name::key(&path);
            if self.find(language, &key).is_some_and(|id| self.pages[id].kind.is_list()) {
                continue;
            }
            let kind = if path.is_empty() { Kind::Home } else { Kind::Section };
            let list = Page::generated(kind, language, &self.config.languages[language], path);
            self.add(list, problems);
        }
        for page in self.pages.iter_mut().filter(|page| page.kind == Kind::Home) {
            page.name = self.config.title.clone();
        }
    }
}

/// Removes the Markdown files that lie inside a page bundle, and gives their paths.
fn take_bundled(articles: &mut Vec<(String, Name)>) -> Vec<String> {
    let bundles = articles.iter().filter(|(_, name)| name.kind == Kind::Bundle);
    let bundles: HashSet<_> = bundles.map(|(_, name)| name.path.clone()).collect();
    let is_inside =
        |name: &Name| name::ancestors(&name.path).any(|folder| bundles.contains(folder));
    articles.extract_if(.., |(_, name)| is_inside(name)).map(|(path, _)| path).collect()
}

fn read_page(
    files: &Files,
    path: String,
    name: Name,
    config: &Config,
    now: Timestamp,
    earlier: &Documents,
) -> (Page, Vec<Diagnostic>) {
    let document = match files.walked_source(&path) {
        Ok(source) => match earlier.get(&path) {
            Some(same) if same.source == source && same.front.is_some() => same.clone(),
            _ => Arc::new(Document::new(source)),
        },
        Err(problem) => Arc::new(Document::unreadable(&path, problem)),
    };
    let mut problems = document.problems.clone();
    let schedule = document.front.as_ref().map_or_else(Schedule::default, |front| {
        Dates { source: &document.source, front, zone: &config.zone, now }.read(&mut problems)
    });
    let page = Page::new(document, name.kind, name.language.unwrap_or(0), name.path);
    (Page { schedule, ..page }, problems)
}

//! What is published: from files and the clock to pages with addresses, order and holds.

pub mod address;
pub mod check;
pub mod config;
pub mod date;
pub mod document;
mod edit;
pub mod front_matter;
pub mod holds;
mod inventory;
pub mod meta;
pub mod name;
mod numbers;
mod outline;
pub mod page;
pub mod placement;
mod resources;
pub mod schedule;
mod sources;
mod strays;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use jiff::Timestamp;
use rayon::prelude::*;

use self::config::Config;
use self::document::Document;
pub use self::inventory::Inventory;
use self::name::Name;
pub use self::numbers::Numbers;
pub use self::page::{Kind, Page, PageId};
pub use self::resources::{Fate, Resource};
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
    /// By the page's own hold.
    fn hides(self, page: &Page) -> bool {
        match page.schedule.hold {
            None => false,
            Some(Hold::Draft) => self == Self::Published,
            Some(Hold::Scheduled(_)) => self != Self::Preview,
            Some(Hold::Expired(_)) => true,
        }
    }
}

pub struct Site {
    pub config: Config,
    /// Held-back pages too; see [`Page::visible`].
    pub pages: Vec<Page>,
    pub resources: Vec<Resource>,
    /// Markdown files inside a page bundle, which are no pages of their own.
    pub bundled: Vec<Page>,
    files: Files,
    /// Whether any page is held back from this build.
    has_hidden: bool,
    /// For each language, the pages by key.
    keys: Vec<HashMap<String, PageId>>,
}

impl Site {
    /// The site as it is at `now`.
    pub fn new(
        inventory: &Inventory,
        now: Timestamp,
        show: Show,
        problems: &mut Vec<Diagnostic>,
    ) -> Self {
        let config = inventory.config.clone();
        let read = |(document, name): &(_, Name)| read_page(document, name, &config, now);
        let (pages, invalid): (Vec<_>, Vec<_>) = inventory.articles.par_iter().map(read).unzip();
        problems.extend(invalid.into_iter().flatten());
        let bundled = inventory.bundled.iter().map(read);
        let bundled =
            bundled.map(|(page, _)| Page { visible: !show.hides(&page), ..page }).collect();

        let keys = vec![HashMap::new(); config.languages.len()];
        let files = inventory.files.clone();
        let mut site = Self {
            config,
            pages: Vec::new(),
            resources: Vec::new(),
            bundled,
            files,
            keys,
            has_hidden: false,
        };
        pages.into_iter().for_each(|page| _ = site.add(page, problems));
        site.hold_back(show, problems);
        site.has_hidden = site.pages.iter().chain(&site.bundled).any(|page| !page.visible);
        site.add_missing_lists(problems);
        site.assign_addresses(problems);
        site.resources = inventory.others.par_iter().map(|path| site.resource(path)).collect();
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

    /// The hold on a page: its own, or that of the page that a folder above it is named after.
    pub fn hold<'a>(&'a self, page: &'a Page) -> Option<&'a Hold> {
        page.held_by.map_or(page, |section| &self.pages[section]).schedule.hold.as_ref()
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
        for id in 0..self.pages.len() {
            let page = &self.pages[id];
            // A section without a page in this language shares the fate of its original.
            let mut held = name::owners_of_folders(&page.key, |key| {
                self.find(page.language, key).or_else(|| self.translations(key).next())
            });
            held.retain(|&above| self.pages[above].schedule.hold.is_some());
            let hidden_by = held.iter().copied().find(|&above| show.hides(&self.pages[above]));
            let holds =
                held.iter().chain([&id]).filter_map(|&id| self.pages[id].schedule.hold.as_ref());
            let out = holds.map(Hold::end).max().unwrap_or(Timestamp::MIN);
            let page = &mut self.pages[id];
            page.visible = hidden_by.is_none() && !show.hides(page);
            if page.schedule.hold.is_none() {
                page.held_by = hidden_by.or(held.first().copied());
            }
            let early = page.schedule.future.drain(..).filter(|(time, _)| *time > out);
            problems.extend(early.map(|(_, problem)| problem));
            let contradiction = page.schedule.contradiction.take();
            problems.extend(
                contradiction.map(|problem| problem.label("the page waits for the later time")),
            );
        }
    }

    /// Like Hugo, gives each language a home page, and each top folder a list.
    fn add_missing_lists(&mut self, problems: &mut Vec<Diagnostic>) {
        let mut wanted: Vec<_> =
            (0..self.keys.len()).map(|language| (language, String::new())).collect();
        let tops = self
            .visible()
            .filter_map(|(_, page)| Some((page.language, page.path.split_once('/')?.0.to_owned())));
        wanted.extend(tops);
        let mut seen = HashSet::new();
        for (language, path) in wanted.into_iter().filter(|list| seen.insert(list.clone())) {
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

fn read_page(
    document: &Arc<Document>,
    name: &Name,
    config: &Config,
    now: Timestamp,
) -> (Page, Vec<Diagnostic>) {
    let mut problems = Vec::new();
    let schedule = document.front.as_ref().map_or_else(Schedule::default, |front| {
        let dates = Dates { source: &document.source, front, zone: &config.zone, now };
        problems.extend(dates.failed_holds());
        dates.read(&mut problems)
    });
    let page =
        Page::new(document.clone(), name.kind, name.language.unwrap_or(0), name.path.clone());
    (Page { schedule, ..page }, problems)
}

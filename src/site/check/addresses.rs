//! Every file that the site will have, and the errors for two things that want the same one.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::site::placement::clash;
use crate::site::{Page, PageId, Site, name};
use crate::url;
use crate::widget::Widget;

/// A longer list goes on over several pages, so that no page grows with the site.
pub const LIST_PAGE_ENTRIES: usize = 100;

const NOT_FOUND: &str = "404.html";

#[derive(Clone)]
pub enum Item {
    /// With the number of the list's page, from 1.
    Page(PageId, usize),
    Alias(PageId),
    Slides(PageId),
    Resource(usize),
    /// With the page that shows it.
    Widget(PageId, Arc<Widget>),
    /// For a language.
    Feed(usize),
    Sitemap,
    /// For a language.
    NotFound(usize),
}

/// By the file's path as it is compared; the value has it as it is written.
#[derive(Default)]
pub struct Addresses(BTreeMap<String, (String, Item)>);

/// Some systems take names that differ in case or composition for one.
fn folded(file: &str) -> String {
    paths::composed(file).to_lowercase()
}

pub fn list_pages(page: &Page) -> usize {
    page.children.len().div_ceil(LIST_PAGE_ENTRIES).max(1)
}

pub fn list_address(page: &Page, number: usize) -> String {
    if number == 1 {
        page.address.clone()
    } else {
        format!("{}page/{number}/", url::folder(&page.address))
    }
}

pub fn not_found_address(site: &Site, language: usize) -> String {
    format!("{}{NOT_FOUND}", site.config.prefix(language))
}

impl Addresses {
    pub fn of(site: &Site, widgets: &[Vec<Arc<Widget>>], problems: &mut Vec<Diagnostic>) -> Self {
        let mut addresses = Self::default();
        let mut claim = |address: &str, item: Item| {
            let file = url::file(address);
            match addresses.0.entry(folded(&file)) {
                Entry::Vacant(free) => _ = free.insert((file, item)),
                Entry::Occupied(taken) => {
                    problems.extend(conflict(site, &taken.get().1, &item, address))
                }
            }
        };
        for (id, page) in site.visible() {
            (1..=list_pages(page))
                .for_each(|number| claim(&list_address(page, number), Item::Page(id, number)));
        }
        for (id, page) in site.visible() {
            if let Some(address) = page.slides_address() {
                claim(&address, Item::Slides(id));
            }
            page.aliases.iter().for_each(|alias| claim(alias, Item::Alias(id)));
            widgets[id]
                .iter()
                .for_each(|widget| claim(&widget.path, Item::Widget(id, widget.clone())));
        }
        for (index, resource) in
            site.resources.iter().enumerate().filter(|(_, resource)| resource.is_available())
        {
            claim(&resource.address, Item::Resource(index));
        }
        // Feeds and the sitemap need full addresses.
        if site.config.has_host() {
            for language in
                (0..site.config.languages.len()).filter(|&index| site.home(index).is_some())
            {
                claim(&format!("{}index.xml", site.config.prefix(language)), Item::Feed(language));
            }
            claim("sitemap.xml", Item::Sitemap);
        }
        claim(&not_found_address(site, 0), Item::NotFound(0));
        // Some hosts prefer the nearest 404 page, which must not hide the author's own.
        if !site.resources.iter().any(|file| file.address == NOT_FOUND) {
            for language in (1..site.config.languages.len()).filter(|&id| site.home(id).is_some()) {
                claim(&not_found_address(site, language), Item::NotFound(language));
            }
        }
        problems.extend(addresses.files_used_as_folders(site));
        addresses
    }

    /// The file's path as it is written, which may differ from `file` in letter case.
    pub fn get(&self, file: &str) -> Option<&(String, Item)> {
        self.0.get(&folded(file))
    }

    pub fn iter(&self) -> impl Iterator<Item = &(String, Item)> {
        self.0.values()
    }

    pub(super) fn remove(&mut self, file: &str) {
        self.0.remove(&folded(file));
    }

    fn files_used_as_folders(&self, site: &Site) -> impl Iterator<Item = Diagnostic> {
        self.0.iter().filter_map(move |(key, (_, item))| {
            let (file, other) = name::ancestors(key).find_map(|folder| self.0.get(folder))?;
            let problem =
                Diagnostic::error(format!("/{file} would have to be both a file and a folder"));
            Some(place(site, item, problem).help(format!("move this or {}", describe(site, other))))
        })
    }
}

fn conflict(site: &Site, first: &Item, second: &Item, address: &str) -> Option<Diagnostic> {
    match (first, second) {
        // The author's own file replaces the one that Kreide would make.
        (_, Item::Feed(_) | Item::Sitemap | Item::NotFound(_)) => None,
        (Item::Widget(_, first), Item::Widget(_, second)) if first.file == second.file => None,
        (Item::Widget(..), Item::Widget(..)) => Some(
            place(
                site,
                second,
                Diagnostic::error(format!("two different widgets have one address, /{address}")),
            )
            .label(format!("{} has it too", describe(site, first)))
            .help("give one of them another `id`"),
        ),
        (Item::Page(first, _) | Item::Alias(first), Item::Page(second, _)) => {
            Some(clash(&site.pages[*first], &site.pages[*second], address))
        }
        _ => Some(
            place(
                site,
                second,
                Diagnostic::error(format!("two pages or files have one address, /{address}")),
            )
            .help(format!("{} has it too; move or rename one of them", describe(site, first))),
        ),
    }
}

fn place(site: &Site, item: &Item, problem: Diagnostic) -> Diagnostic {
    match item {
        Item::Page(id, _) => site.pages[*id].blame(problem),
        Item::Slides(id) => {
            let page = &site.pages[*id];
            let key = page.document.front.as_ref().and_then(|front| front.keys.entry("slides"));
            problem.at(page.source(), key.map_or(0..0, |entry| entry.key_span.clone()))
        }
        Item::Alias(id) => {
            let page = &site.pages[*id];
            let aliases = &page.document.meta.aliases;
            problem.at(page.source(), aliases[0].span.start..aliases[aliases.len() - 1].span.end)
        }
        Item::Widget(id, widget) => {
            let page = &site.pages[*id];
            let blocks = &page.document.article().widgets;
            let named = |block: &&crate::markdown::WidgetBlock| {
                widget.id.as_ref().is_some_and(|id| block.text.contains(id))
            };
            problem.at(page.source(), blocks.iter().rfind(named).unwrap_or(&blocks[0]).span.clone())
        }
        Item::Resource(index) => problem.in_file(&site.resources[*index].path),
        Item::Feed(_) | Item::Sitemap | Item::NotFound(_) => problem,
    }
}

fn describe(site: &Site, item: &Item) -> String {
    match item {
        Item::Page(id, _) => site.pages[*id].describe(),
        Item::Alias(id) => format!("an alias of {}", site.pages[*id].describe()),
        Item::Slides(id) => format!("the deck of {}", site.pages[*id].describe()),
        Item::Widget(id, _) => format!("a widget in {}", site.pages[*id].describe()),
        Item::Resource(index) => site.resources[*index].path.clone(),
        Item::Feed(_) => "the feed".into(),
        Item::Sitemap => "the sitemap".into(),
        Item::NotFound(_) => "the 404 page".into(),
    }
}

//! The render phase: turns a checked site into the files of the finished one.

mod content;
mod feed;
mod languages;
mod names;
mod navigation;
mod page;
mod script;
mod slides;
mod theme;

use std::sync::Arc;

use minijinja::{Value, context};
use rayon::prelude::*;

use self::navigation::Rows;
pub use self::script::Script;
pub use self::theme::{ASSETS, Theme};
use crate::diagnostic::Diagnostic;
use crate::site::check::{Checked, Item};
use crate::site::{Kind, Numbers, Page, PageId, Site};
use crate::write::{Content, Outputs};
use crate::{maths, search, url};

pub struct Renderer {
    pub checked: Checked,
    pub theme: Arc<Theme>,
    numbers: Numbers,
    rows: Rows,
}

impl Renderer {
    pub fn new(checked: Checked, theme: Arc<Theme>) -> Arc<Self> {
        let (numbers, rows) = (Numbers::of(&checked.site), Rows::new(checked.site.pages.len()));
        Arc::new(Self { checked, theme, numbers, rows })
    }

    pub fn site(&self) -> &Site {
        &self.checked.site
    }

    /// Puts an edited page in the place of the one before.
    pub fn replace(&mut self, id: PageId, page: Page) {
        let site = &mut self.checked.site;
        let old = std::mem::replace(&mut site.pages[id], page);
        if !Numbers::count_alike(&old, &site.pages[id]) {
            self.numbers = Numbers::of(site);
        }
        self.rows = Rows::new(site.pages.len());
    }

    /// All files but the search index.
    pub fn outputs(self: &Arc<Self>) -> Outputs {
        let addressed = self.checked.addresses.iter();
        let addressed = addressed.map(|(file, item)| (file.clone(), self.content(file, item)));
        // Of two files with one path, the later stands.
        self.assets().into_iter().chain(addressed).collect()
    }

    /// The files that no link can lead to: the theme's, and those that widgets bring along.
    pub fn assets(&self) -> Outputs {
        let mut outputs = self.theme.assets.clone();
        outputs.extend(self.deck_assets());
        if self.site().visible().any(|(_, page)| page.document.article().has_maths) {
            outputs
                .entry(format!("{ASSETS}math.otf"))
                .or_insert(Content::later(|| Ok(maths::FONT)));
        }
        let extra = self.checked.widgets.iter().flatten().flat_map(|widget| &widget.extra);
        outputs.extend(extra.map(|(path, bytes)| (path.clone(), bytes.to_vec().into())));
        outputs
    }

    pub fn content(self: &Arc<Self>, file: &str, item: &Item) -> Content {
        let renderer = self.clone();
        match item.clone() {
            Item::Page(id, number) => Content::later(move || {
                let article = if number == 1 { renderer.article(id) } else { String::new() };
                renderer.page(id, number, article)
            }),
            Item::Alias(id) => {
                let file = file.to_owned();
                Content::later(move || renderer.alias(&file, id))
            }
            Item::Slides(id) => Content::later(move || renderer.deck(id)),
            Item::Resource(index) => Content::Copy(self.site().resources[index].path.clone()),
            Item::Widget(_, widget) => Content::later(move || Ok(widget.file.text())),
            Item::Feed(language) => Content::later(move || renderer.feed(language)),
            Item::Sitemap => Content::later(move || renderer.sitemap()),
            Item::NotFound(language) => Content::later(move || renderer.not_found(language)),
        }
    }

    /// The one part that reads every page, and so is made apart: a preview waits until it is asked.
    pub fn search_index(&self) -> Outputs {
        let site = self.site();
        let index = |language: usize| {
            let course = std::iter::successors(site.home(language), |&id| site.pages[id].next);
            let prefix = site.config.prefix(language);
            let pages: Vec<_> = course
                .map(|id| &site.pages[id])
                .map(|page| search::Page {
                    address: &page.address,
                    prefix: &prefix,
                    title: self.title(page),
                    description: page.description(),
                    tags: &page.document.meta.tags,
                    entry: page.document.search_entry(),
                })
                .collect();
            let folder = search_folder(&site.config.languages[language]);
            search::files(&pages)
                .into_iter()
                .map(move |(name, bytes)| (format!("{folder}{name}"), bytes.into()))
        };
        (0..site.config.languages.len()).into_par_iter().flat_map_iter(index).collect()
    }

    pub fn title<'a>(&'a self, page: &'a Page) -> &'a str {
        match page.kind {
            Kind::Tags => self.theme.phrase(page.language, "tags"),
            _ => page.title(),
        }
    }

    fn permalink(&self, address: &str) -> Value {
        Value::from_safe_string(format!("{}{}", self.site().config.base_url, url::encode(address)))
    }

    fn alias(&self, file: &str, id: PageId) -> Result<String, Diagnostic> {
        let (config, page) = (&self.site().config, &self.site().pages[id]);
        let canonical = config.has_host().then(|| self.permalink(&page.address));
        let site = context! { language => config.languages[page.language].as_str() };
        self.theme.render(
            "alias.html",
            context! { site, canonical, target => url::relative(file, &page.address) },
        )
    }
}

/// Where the search index of a language is.
pub fn search_folder(language: &str) -> String {
    format!("{ASSETS}search/{language}/")
}

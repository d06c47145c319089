//! The language switch, and the links between a page and its translations.

use std::collections::BTreeSet;

use minijinja::{Value, context};

use super::Renderer;
use super::page::from_root;
use crate::site::check::not_found_address;
use crate::site::{Kind, Page};

impl Renderer {
    pub(super) fn translations(&self, page: &Page, root: &str) -> Value {
        let languages = 0..self.site().config.languages.len();
        let others = languages.filter_map(|language| self.visible(language, &page.key));
        others.map(|other| self.language_link(other, page.language, root)).collect()
    }

    /// Where the switch leads in each language. The 404 page, which is `None`, leads to the homes.
    pub(super) fn switch(&self, page: Option<&Page>, current: usize, root: &str) -> Value {
        let site = self.site();
        let link = |language: usize| match page {
            Some(page) => {
                Some(self.language_link(self.counterpart(page, language)?, current, root))
            }
            None => {
                let link = self.language_link(&site.pages[site.home(language)?], current, root);
                let not_found = from_root(root, &not_found_address(site, language));
                Some(context! { not_found, t => self.theme.phrases(language), ..link })
            }
        };
        (0..site.config.languages.len()).filter_map(link).collect()
    }

    /// Tags are translated, so a tag's name seldom exists in another language. It then leads to
    /// the one tag that has the same articles, or else to all tags, or home.
    fn counterpart(&self, page: &Page, language: usize) -> Option<&Page> {
        let site = self.site();
        let translation = self.visible(language, &page.key);
        if translation.is_some() || !matches!(page.kind, Kind::Tag | Kind::Tags) {
            return translation;
        }
        let articles = |tag: &Page| -> BTreeSet<_> {
            tag.children.iter().map(|&id| &site.pages[id].key).collect()
        };
        let first =
            page.children.first().and_then(|&id| self.visible(language, &site.pages[id].key));
        let tags = first.iter().flat_map(|article| &article.tags).map(|&id| &site.pages[id]);
        match tags.filter(|tag| articles(tag) == articles(page)).collect::<Vec<_>>()[..] {
            [twin] => Some(twin),
            _ => self.visible(language, "tags").or_else(|| Some(&site.pages[site.home(language)?])),
        }
    }

    fn visible(&self, language: usize, key: &str) -> Option<&Page> {
        let site = self.site();
        site.find(language, key).map(|id| &site.pages[id]).filter(|page| page.visible)
    }

    fn language_link(&self, page: &Page, current: usize, root: &str) -> Value {
        context! {
            language => self.site().config.languages[page.language].as_str(),
            name => self.theme.phrase(page.language, "language_name"),
            url => from_root(root, &page.address),
            permalink => self.permalink(&page.address),
            current => page.language == current,
        }
    }
}

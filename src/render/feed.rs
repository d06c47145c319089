//! The feed of each language, and the sitemap.

use std::cmp::Reverse;

use minijinja::{Value, context};

use super::Renderer;
use super::page::date;
use crate::diagnostic::Diagnostic;

const FEED_ENTRIES: usize = 100;

impl Renderer {
    pub(super) fn feed(&self, language: usize) -> Result<String, Diagnostic> {
        let (site, config) = (self.site(), &self.site().config);
        let course = std::iter::successors(site.home(language), |&id| site.pages[id].next);
        let mut pages: Vec<_> =
            course.map(|id| &site.pages[id]).filter(|page| !page.kind.is_list()).collect();
        pages.sort_by_key(|page| {
            Reverse(page.schedule.publish.as_ref().map(|time| time.timestamp()))
        });
        let entries = pages.into_iter().take(FEED_ENTRIES).map(|page| {
            let published = page.schedule.publish.as_ref();
            context! {
                title => page.title(),
                description => page.description(),
                permalink => self.permalink(&page.address),
                date => published.map(|time| context! { rfc2822 => jiff::fmt::rfc2822::to_string(time).ok(), ..date(time) }),
            }
        });
        let context = context! {
            site => self.site_context(language, &config.base_url),
            permalink => self.permalink(&format!("{}index.xml", config.prefix(language))),
            pages => entries.collect::<Value>(),
        };
        self.theme.render("feed.xml", context)
    }

    pub(super) fn sitemap(&self) -> Result<String, Diagnostic> {
        let entries = self.site().visible().map(|(_, page)| {
            context! {
                permalink => self.permalink(&page.address),
                lastmod => page.schedule.lastmod.as_ref().or(page.schedule.publish.as_ref()).map(date),
                translations => self.translations(page, &self.site().config.base_url),
            }
        });
        self.theme.render("sitemap.xml", context! { pages => entries.collect::<Value>() })
    }
}

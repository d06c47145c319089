//! Finds a page again after its author has renamed it or given it another address.

use std::collections::HashMap;

use xxhash_rust::xxh3::xxh3_64;

use crate::site::{Page, Site};

/// What tells a page from others.
#[derive(Clone)]
struct Traits {
    path: String,
    language: usize,
    /// A digest; none if the file is empty.
    text: Option<u64>,
    /// None if another page had it too.
    title: Option<String>,
}

/// The pages that this preview has shown at addresses that are now unused, by their path on the server.
#[derive(Clone, Default)]
pub struct Moved(HashMap<String, Traits>);

impl Moved {
    /// Adds the addresses that `before` has and `after` lacks.
    pub fn with_changes(mut self, before: &Site, after: &Site) -> Self {
        let mut gone: HashMap<_, _> =
            pages(before).map(|page| (path(before, page), page)).collect();
        for page in pages(after) {
            let path = path(after, page);
            gone.remove(&path);
            self.0.remove(&path);
        }
        if gone.is_empty() {
            return self;
        }
        let mut uses = HashMap::<_, usize>::new();
        pages(before).for_each(|page| *uses.entry((page.language, page.title())).or_default() += 1);
        self.0.extend(gone.into_iter().map(|(address, page)| {
            let title = (uses[&(page.language, page.title())] == 1).then(|| page.title().into());
            let path = page.source().path().into();
            (address, Traits { path, language: page.language, text: text(page), title })
        }));
        self
    }

    /// Where the page is now: that of the same file, or else the only one with its text or title.
    pub fn follow(&self, old_path: &str, site: &Site) -> Option<String> {
        let old = self.0.get(old_path)?;
        let only = |matches: &dyn Fn(&Page) -> bool| {
            let mut found =
                pages(site).filter(|page| page.language == old.language && matches(page));
            found.next().filter(|_| found.next().is_none())
        };
        let page = only(&|page| !page.generated && page.source().path() == old.path)
            .or_else(|| only(&|page| old.text.is_some() && text(page) == old.text))
            .or_else(|| only(&|page| Some(page.title()) == old.title.as_deref()))?;
        Some(path(site, page))
    }
}

fn pages(site: &Site) -> impl Iterator<Item = &Page> {
    site.visible().map(|(_, page)| page)
}

fn path(site: &Site, page: &Page) -> String {
    format!("{}{}", crate::url::decode(site.config.base_path()), page.address)
}

fn text(page: &Page) -> Option<u64> {
    let text = page.source().text().trim();
    (!text.is_empty()).then(|| xxh3_64(text.as_bytes()))
}

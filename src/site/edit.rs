//! A page after an edit that leaves its place in the site as it is.

use std::sync::Arc;

use jiff::Timestamp;

use super::document::Document;
use super::name::{self, Name};
use super::{Page, PageId, Site, outline, read_page};
use crate::files::paths;

/// Other pages show these too, but read them only when they are rendered.
const WORDING: [&str; 2] = ["title", "description"];

impl Site {
    /// The visible page that a file stands behind.
    pub fn page_of(&self, file: &str) -> Option<PageId> {
        let name = self.name_of(file)?;
        let id = self.find(name.language.unwrap_or(0), &name::key(&name.path))?;
        let page = &self.pages[id];
        (page.visible && !page.generated && page.source().path() == file).then_some(id)
    }

    /// The page with a new document, if that has no fault and keeps its settings and its rank.
    pub fn edited(&self, id: PageId, document: Arc<Document>, now: Timestamp) -> Option<Page> {
        let old = &self.pages[id];
        let (alone, problems) =
            read_page(&document, &self.name_of(old.source().path())?, &self.config, now);
        let page = Page { document, ..old.clone() };
        let is_same = problems.is_empty()
            && page.document.problems.is_empty()
            && alone.schedule.hold == old.schedule.hold
            && settings(&page.document)? == settings(&old.document)?
            && page.title().is_empty() == old.title().is_empty();
        (is_same && self.keeps_rank(id, &page)).then_some(page)
    }

    fn name_of(&self, file: &str) -> Option<Name> {
        Name::of(paths::below(file, "content")?, &self.config.languages)
    }

    fn keeps_rank(&self, id: PageId, page: &Page) -> bool {
        let siblings = page.parent.map_or(&[][..], |parent| &self.pages[parent].children);
        let around = siblings.iter().take(page.rank + 2).skip(page.rank.saturating_sub(1));
        let standing =
            |&one: &PageId| outline::standing(one, if one == id { page } else { &self.pages[one] });
        around.map(standing).is_sorted()
    }
}

fn settings(document: &Document) -> Option<Vec<(&str, serde_json::Value)>> {
    let entries = document.front.as_ref()?.keys.entries().iter();
    let entries = entries.filter(|entry| !WORDING.contains(&entry.key.as_str()));
    Some(entries.map(|entry| (entry.key.as_str(), entry.node.to_spelling())).collect())
}

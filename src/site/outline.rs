//! Orders the visible pages into a course, and adds the pages of their tags.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Kind, Page, PageId, Site, address, config, name};
use crate::diagnostic::Diagnostic;
use crate::files::paths;

impl Site {
    /// A missing title comes from the article's heading, so render the articles first, in parallel.
    pub fn arrange(&mut self, problems: &mut Vec<Diagnostic>) {
        let mut order: Vec<_> = self.visible().map(|(id, _)| id).collect();
        order.sort_by_cached_key(|&id| standing(id, &self.pages[id]));
        for id in order {
            let page = &self.pages[id];
            let above = name::ancestors(&page.key).filter_map(|key| self.find(page.language, key));
            let parent = above.into_iter().find(|&id| self.pages[id].kind.is_list());
            if let Some(parent) = parent {
                self.adopt(parent, id);
            }
        }
        for language in 0..self.config.languages.len() {
            if let Some(home) = self.home(language) {
                if self.pages[home].title().is_empty() {
                    let untitled = Diagnostic::warning("this site has no title");
                    problems.push(untitled.in_file(config::FILE).help("add `title: My course`"));
                }
                let course = self.thread(home);
                self.add_tags(home, &course, problems);
            }
        }
    }

    /// `None` if the home page, and so the whole language, is held back.
    pub fn home(&self, language: usize) -> Option<PageId> {
        self.find(language, "").filter(|&id| self.pages[id].visible)
    }

    /// The sections above a page, from the nearest up to the home page.
    pub fn ancestors(&self, id: PageId) -> impl Iterator<Item = PageId> {
        std::iter::successors(self.pages[id].parent, |&id| self.pages[id].parent)
    }

    fn adopt(&mut self, parent: PageId, child: PageId) {
        self.pages[child].parent = Some(parent);
        self.pages[child].rank = self.pages[parent].children.len();
        self.pages[parent].children.push(child);
    }

    /// Links all pages of a language in reading order, and gives that order.
    fn thread(&mut self, home: PageId) -> Vec<PageId> {
        let (mut course, mut waiting) = (Vec::new(), vec![home]);
        while let Some(id) = waiting.pop() {
            course.push(id);
            waiting.extend(self.pages[id].children.iter().rev());
        }
        for pair in course.windows(2) {
            self.pages[pair[0]].next = Some(pair[1]);
            self.pages[pair[1]].previous = Some(pair[0]);
        }
        for &id in course.iter().rev() {
            let page = &self.pages[id];
            if let (Some(parent), count) =
                (page.parent, page.count + usize::from(!page.kind.is_list()))
            {
                self.pages[parent].count += count;
            }
        }
        course
    }

    fn add_tags(&mut self, home: PageId, course: &[PageId], problems: &mut Vec<Diagnostic>) {
        let mut tags = BTreeMap::<String, (String, Vec<PageId>)>::new();
        for &id in course {
            for tag in &self.pages[id].document.meta.tags {
                let slug = address::tag(&paths::composed(tag));
                let (_, tagged) = tags.entry(slug).or_insert_with(|| (tag.clone(), Vec::new()));
                if tagged.last() != Some(&id) {
                    tagged.push(id);
                }
            }
        }
        if tags.is_empty() {
            return;
        }
        let language = self.pages[home].language;
        let (code, prefix) =
            (self.config.languages[language].clone(), self.config.prefix(language));
        let list = |kind, path: String, name: String, children: Vec<PageId>| Page {
            address: format!("{prefix}{path}/"),
            name,
            count: children.len(),
            children,
            ..Page::generated(kind, language, &code, path)
        };
        let overview = list(Kind::Tags, "tags".into(), "Tags".into(), Vec::new());
        let overview = self.add(Page { parent: Some(home), ..overview }, problems);
        for (slug, (name, tagged)) in tags {
            let tag =
                self.add(list(Kind::Tag, format!("tags/{slug}"), name, tagged.clone()), problems);
            self.adopt(overview, tag);
            tagged.into_iter().for_each(|id| self.pages[id].tags.push(tag));
        }
    }
}

/// What decides a page's place among its siblings.
pub(super) fn standing(id: PageId, page: &Page) -> impl Ord + use<> {
    let weight = page.document.meta.weight;
    let date = page.schedule.date.as_ref().map(jiff::ZonedDateTime::timestamp);
    (weight == 0, weight, Reverse(date), alphabetic(page.title()), id)
}

/// Sorts "Übung" with the U, not after the Z.
fn alphabetic(title: &str) -> String {
    title.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}

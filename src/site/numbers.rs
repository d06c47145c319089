//! Numbers theorems, figures and the like through the chapters of a course.

use std::collections::HashMap;
use std::hash::Hash;

use super::{Page, PageId, Site};

#[derive(Default)]
pub struct Numbers {
    /// For each page and block that has one, a number such as `7.1`.
    blocks: HashMap<(PageId, usize), String>,
    /// By the page with which each starts.
    chapters: HashMap<PageId, u32>,
}

impl Numbers {
    /// A chapter is what stands directly below the home page, with all pages in it.
    pub fn of(site: &Site) -> Self {
        let mut numbers = Self::default();
        for home in (0..site.config.languages.len()).filter_map(|language| site.home(language)) {
            // By chapter, so that two sections which claim the same one never share a number.
            let (mut chapter, mut counts) = (None, HashMap::new());
            for id in std::iter::successors(Some(home), |&id| site.pages[id].next) {
                let page = &site.pages[id];
                let starts_chapter = page.parent == Some(home);
                let next =
                    starts_chapter.then(|| chapter.map_or(1, |last: u32| last.saturating_add(1)));
                let started = page.document.meta.chapter.or(next);
                numbers.chapters.extend(started.map(|number| (id, number)));
                chapter = started.or(chapter);
                for (index, word) in counted(page) {
                    let count = counts.entry((chapter, word)).or_insert(0);
                    *count += 1;
                    let number =
                        chapter.map_or(count.to_string(), |chapter| format!("{chapter}.{count}"));
                    numbers.blocks.insert((id, index), number);
                }
            }
        }
        numbers
    }

    /// Whether two versions of a page give the same numbers.
    pub fn count_alike(first: &Page, second: &Page) -> bool {
        counted(first).eq(counted(second))
    }

    pub fn get(&self, page: PageId, block: usize) -> Option<&str> {
        self.blocks.get(&(page, block)).map(String::as_str)
    }

    pub fn chapter_starting(&self, page: PageId) -> Option<u32> {
        self.chapters.get(&page).copied()
    }
}

/// Each numbered block's index, and the word by which it is counted.
fn counted(page: &Page) -> impl Iterator<Item = (usize, impl Eq + Hash)> {
    let article = page.document.article();
    article.counted.iter().map(|&index| (index, article.blocks[index].word()))
}

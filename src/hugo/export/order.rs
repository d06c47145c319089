//! The weights with which Hugo orders the pages as Kreide does, in any theme.

use crate::site::{Page, Site};

/// Leaves room for pages that are added later.
const STEP: i64 = 10;

/// For each page its author's weight, unless Hugo might sort it and its siblings otherwise.
pub fn weights(site: &Site) -> Vec<i64> {
    let mut weights: Vec<_> = site.pages.iter().map(|page| page.document.meta.weight).collect();
    for (_, section) in super::articles(site) {
        let pages: Vec<_> = section.children.iter().map(|&id| &site.pages[id]).collect();
        if !pages.windows(2).all(|pair| is_certain(pair[0], pair[1])) {
            section.children.iter().zip(1..).for_each(|(&id, rank)| weights[id] = rank * STEP);
        }
    }
    weights
}

/// Hugo dates a section by the pages in it, and sorts signs and accents by the page's language.
fn is_certain(first: &Page, second: &Page) -> bool {
    let time = |page: &Page| page.schedule.date.as_ref().map(|date| date.timestamp().as_second());
    let is_dated_by_hugo = |page: &Page| page.kind.is_list() && time(page).is_none();
    if first.document.meta.weight != second.document.meta.weight {
        return true;
    }
    if is_dated_by_hugo(first) || is_dated_by_hugo(second) {
        return false;
    }
    let is_simple = |byte: u8| byte.is_ascii_alphanumeric() || byte == b' ';
    let letters = first.title().bytes().zip(second.title().bytes());
    let mut deciding = letters.filter(|(one, other)| !one.eq_ignore_ascii_case(other));
    time(first) != time(second)
        || deciding.next().is_some_and(|(one, other)| is_simple(one) && is_simple(other))
}

//! Proves that addresses are unique and links lead somewhere, and finds the files that are used.

mod addresses;
mod attachments;
mod broken;
mod image;
mod links;
mod usage;

use std::sync::Arc;

use rayon::prelude::*;

pub use self::addresses::{
    Addresses, Item, LIST_PAGE_ENTRIES, list_address, list_pages, not_found_address,
};
use self::links::Resolver;
pub use self::links::Target;
use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::site::{Fate, Page, PageId, Site};
use crate::source::Source;
use crate::widget::Widget;

/// A site in which nothing is left open.
pub struct Checked {
    pub site: Site,
    pub addresses: Addresses,
    /// For each page, one for each of its article's blocks.
    pub widgets: Vec<Vec<Arc<Widget>>>,
    /// For each page, one for each of its article's links.
    pub targets: Vec<Vec<Target>>,
}

impl Checked {
    /// The result is complete only if no error was added to `problems`.
    /// `styles` are the theme's style sheets, each named by its address, as they may use files too.
    pub fn new(
        mut site: Site,
        mut widgets: Vec<Vec<Arc<Widget>>>,
        styles: &[Source],
        files: &Files,
        problems: &mut Vec<Diagnostic>,
    ) -> Self {
        site.arrange(problems);
        widgets.resize(site.pages.len(), Vec::new());

        let mut addresses = Addresses::of(&site, &widgets, problems);
        let resolver = Resolver::new(&site, &addresses, files);
        let resolved = site
            .pages
            .par_iter()
            .map(|page| if page.visible { resolver.all(page) } else { Default::default() });
        let (targets, broken): (Vec<_>, Vec<_>) = resolved.unzip();
        problems.extend(broken.into_iter().flatten());

        let attached = attachments::all(&site, problems);
        let fates = usage::fates(&resolver, &widgets, &targets, attached, styles);
        for (resource, fate) in site.resources.iter_mut().zip(fates) {
            if resource.is_available() && fate != Fate::Published {
                addresses.remove(&resource.address);
            }
            resource.fate = fate;
        }
        Self { site, addresses, widgets, targets }
    }

    /// Whether all that was proved holds with this page in place of the one before, widgets aside.
    pub fn fits(&self, id: PageId, page: &Page) -> bool {
        let old = &self.site.pages[id];
        let [before, after] = [old, page].map(|page| page.document.article());
        let links =
            [before, after].map(|one| one.links.iter().map(|link| (&link.target, link.kind)));
        let includes = [before, after].map(|one| one.includes.iter().map(|file| &file.path));
        are_equal(links)
            && are_equal(includes)
            && before.anchors.is_subset(&after.anchors)
            && ![old, page].into_iter().any(usage::has_loading_markup)
    }
}

fn are_equal([first, second]: [impl Iterator<Item: PartialEq>; 2]) -> bool {
    first.eq(second)
}

//! The check phase: builds every widget, and proves that addresses are unique and links lead somewhere.

mod addresses;
mod broken;
mod image;
mod links;
mod withheld;

use std::sync::Arc;

use rayon::prelude::*;

pub use self::addresses::{Addresses, Item, LIST_PAGE_ENTRIES, list_address, list_pages};
use self::links::Resolver;
pub use self::links::Target;
use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::markdown::WidgetBlock;
use crate::site::{Page, Site};
use crate::terminal::Progress;
use crate::widget::{Block, Widget, Widgets};

/// A site in which nothing is left open.
pub struct Checked {
    pub site: Site,
    pub addresses: Addresses,
    /// For each page, one for each of its article's blocks.
    pub widgets: Vec<Vec<Arc<Widget>>>,
    /// For each page, one for each of its article's links.
    pub targets: Vec<Vec<Target>>,
}

/// The result is complete only if no error was added to `problems`.
pub fn check(
    mut site: Site,
    files: &Files,
    widgets: &Widgets,
    problems: &mut Vec<Diagnostic>,
) -> Checked {
    let progress = Progress::new("Reading", site.pages.len());
    // One page can cost a thousand times another, so each is a task of its own.
    let read = site.pages.par_iter().with_max_len(1).map(|page| {
        progress.step();
        if page.visible { read(page, &site, widgets) } else { Default::default() }
    });
    let (mut built, found): (Vec<_>, Vec<_>) = read.unzip();
    drop(progress);
    problems.extend(found.into_iter().flatten());
    site.arrange(problems);
    built.resize(site.pages.len(), Vec::new());

    let mut addresses = Addresses::of(&site, &built, problems);
    let resolver = Resolver::new(&site, &addresses, files);
    let resolved = site
        .pages
        .par_iter()
        .map(|page| if page.visible { resolver.all(page) } else { Default::default() });
    let (targets, broken): (Vec<_>, Vec<_>) = resolved.unzip();
    problems.extend(broken.into_iter().flatten());

    for resource in withheld::resources(&resolver, widgets, &built, &targets) {
        addresses.remove(&site.resources[resource].address);
        site.resources[resource].visible = false;
    }
    Checked { site, addresses, widgets: built, targets }
}

fn read(page: &Page, site: &Site, widgets: &Widgets) -> (Vec<Arc<Widget>>, Vec<Diagnostic>) {
    let article = page.document.article();
    let build = |found| widgets.build(&block(site, page, found));
    let mut problems = article.problems.clone();
    let results: Vec<_> = article.widgets.par_iter().map(build).collect();
    let built = results
        .into_iter()
        .filter_map(|it| it.map_err(|found| problems.extend(found)).ok())
        .collect();
    (built, problems)
}

/// A page's widget block, as the record phase takes it.
pub fn block<'a>(site: &'a Site, page: &'a Page, found: &'a WidgetBlock) -> Block<'a> {
    let language = &site.config.languages[page.language];
    let mut block = Block::new(page.source(), &found.text, found.start, language);
    block.translation = page.language > 0;
    block
}

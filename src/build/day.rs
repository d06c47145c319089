//! Takes a site through its phases as it is on one day, and proves that the days to come pass too.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use rayon::prelude::*;

use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::markdown::{Include, WidgetBlock};
use crate::site::check::{Checked, Item, Target};
use crate::site::{Inventory, Page, Show, Site, date};
use crate::source::Source;
use crate::terminal::Progress;
use crate::url;
use crate::widget::{Block, Widget, Widgets};

/// What is the same on every day.
pub struct Days<'a> {
    pub files: &'a Files,
    pub inventory: &'a Inventory,
    pub widgets: &'a Widgets,
    pub show: Show,
}

/// The site at one time, with the widgets of each page.
pub struct Day(Site, Vec<Vec<Arc<Widget>>>);

impl Days<'_> {
    /// Renders the articles that are out at `now`, and builds their widgets.
    pub fn at(&self, now: Timestamp, problems: &mut Vec<Diagnostic>) -> Day {
        let site = Site::new(self.inventory, now, self.show, problems);
        let progress = Progress::new("Reading", site.pages.len());
        // One page can cost a thousand times another, so each is a task of its own.
        let pages = site.pages.par_iter().with_max_len(1).map(|page| {
            progress.step();
            if page.visible { read(self.widgets, &site, page) } else { Default::default() }
        });
        let (widgets, found): (Vec<_>, Vec<_>) = pages.unzip();
        problems.extend(found.into_iter().flatten());
        Day(site, widgets)
    }

    pub fn check(&self, day: Day, styles: &[Source], problems: &mut Vec<Diagnostic>) -> Checked {
        Checked::new(day.0, day.1, styles, self.files, problems)
    }

    /// Adds the problems that would show only once pages have come out or expired.
    pub fn check_ahead(&self, today: &Site, now: Timestamp, problems: &mut Vec<Diagnostic>) {
        let mut times = extremes(today, now);
        let mut done = BTreeSet::new();
        let mut known: HashSet<_> = problems.iter().map(Diagnostic::to_string).collect();
        while let Some(time) = times.pop_first() {
            if !done.insert(time) {
                continue;
            }
            let mut found = Vec::new();
            let checked = self.check(self.at(time, &mut found), &[], &mut found);
            times.extend(dependent_releases(&checked).filter(|&release| release > now));
            let when = date::format(&time.to_zoned_datetime(today.config.zone.rules.clone()));
            found.retain(|problem| known.insert(problem.to_string()));
            let hint = format!("this is about the site as it will be at {when}");
            problems.extend(found.into_iter().map(|problem| problem.help(&hint)));
        }
    }
}

/// Renders a page's article, and builds its widgets.
pub fn read(widgets: &Widgets, site: &Site, page: &Page) -> (Vec<Arc<Widget>>, Vec<Diagnostic>) {
    let article = page.document.article();
    let build = |found: &WidgetBlock| {
        let language = &site.config.languages[page.language];
        let block = Block::new(page.source(), &found.text, found.start, language);
        let block = Block { translation: page.language > 0, ..block };
        widgets.build_without(&block, |path| site.waits_with(path))
    };
    let mut problems = article.problems.clone();
    problems.extend(article.includes.iter().filter_map(|file| leak(site, page, file)));
    problems.extend(shown_nowhere(page));
    let results: Vec<_> = article.widgets.par_iter().map(build).collect();
    let built = results.into_iter();
    let built = built.filter_map(|result| result.map_err(|found| problems.extend(found)).ok());
    (built.collect(), problems)
}

/// The error for a code block that would show a file which is held back.
fn leak(site: &Site, page: &Page, Include { path, span, .. }: &Include) -> Option<Diagnostic> {
    let held = site.waits_with(path)?;
    let problem =
        Diagnostic::error(format!("this block would show {path}, which waits with {held}"));
    let hint = "hold this page back too or, if the file is no secret, move or rename it";
    Some(problem.at(page.source(), span.clone()).help(hint))
}

/// The warning for a block that is for the slides of a page which has none.
fn shown_nowhere(page: &Page) -> Option<Diagnostic> {
    let mut blocks = page.document.article().blocks.iter();
    let block = blocks.find(|block| !block.is_in_page() && !page.document.meta.slides)?;
    let problem = Diagnostic::warning("this block is for the slides only, and the page has none");
    Some(
        problem
            .at(page.source(), block.span.clone())
            .help("add `slides: true` to the front matter"),
    )
}

/// The times ahead at which the site is at its fullest or emptiest. What clashes or is broken on a
/// day in between is so then too, so a semester of weekly releases needs one more check, not fourteen.
fn extremes(site: &Site, now: Timestamp) -> BTreeSet<Timestamp> {
    let mut changes = BTreeMap::<_, [bool; 2]>::new();
    for schedule in site.pages.iter().map(|page| &page.schedule) {
        let release = schedule.publish.as_ref().filter(|_| schedule.hold.is_some());
        let release = release.map(|time| time.timestamp());
        // A page is still out at its expiry time.
        let gone = schedule.expiry.as_ref().map(|time| time.timestamp());
        let gone = gone.and_then(|time| time.checked_add(SignedDuration::from_secs(1)).ok());
        for (kind, time) in [release, gone].into_iter().enumerate() {
            if let Some(time) = time.filter(|&time| time > now) {
                changes.entry(time).or_default()[kind] = true;
            }
        }
    }
    let changes: Vec<_> = changes.into_iter().collect();
    let runs =
        changes.chunk_by(|(_, before), (_, after)| before == after && before[0] != before[1]);
    runs.filter_map(|run| Some(run.last()?.0)).collect()
}

/// The release times of pages that can fail between the extremes, as they need what may come later:
/// another page's file for a widget or code block, or the address of something that Kreide generates.
fn dependent_releases(checked: &Checked) -> impl Iterator<Item = Timestamp> {
    let Checked { site, addresses, widgets, targets } = checked;
    let is_generated = |target: &Target| {
        let Target::Local { address, resource: None, .. } = target else { return false };
        let item = addresses.get(&url::file(address));
        !matches!(item, Some((_, Item::Page(id, 1))) if !site.pages[*id].generated)
    };
    let dependent = site.visible().filter(move |(id, page)| {
        let is_foreign = |path: &String| {
            site.named_after(path).is_some_and(|owner| {
                paths::below(&page.key, &owner.key).is_none() && owner.key != page.key
            })
        };
        targets[*id].iter().any(is_generated)
            || widgets[*id].iter().flat_map(|widget| &widget.inputs).any(is_foreign)
            || page.document.article().includes.iter().map(|file| &file.path).any(is_foreign)
    });
    dependent.filter_map(|(id, _)| {
        let pages = site.ancestors(id).chain([id]);
        pages.filter_map(|id| Some(site.pages[id].schedule.publish.as_ref()?.timestamp())).max()
    })
}

//! What a Hugo site's authors hold back, by the rules of Kreide's own sites.

use std::collections::HashMap;

use jiff::Timestamp;
use rayon::prelude::*;

use super::content::{self, Content, File, Page};
use super::future::Future;
use crate::data::Entry;
use crate::diagnostic::{Diagnostic, Severity};
use crate::site::holds::{THEME_KEYS, is_respelt, plain_key, releasing_value};
use crate::site::name;
use crate::site::schedule::{Dates, EXPIRY_KEYS, Hold, PUBLISH_KEYS};
use crate::source::Span;

/// One reason why a page is not out, now or from some day on.
#[derive(Clone)]
pub struct Limit<'a> {
    /// An expiry may lie ahead.
    pub hold: Hold,
    /// The page that states it: the limited one, or a section above.
    pub file: &'a File,
    pub page: &'a Page,
    /// The key as it is typed, and its place.
    pub key: (String, Span),
}

pub struct Holds<'a> {
    content: &'a Content,
    /// The pages' own, by their path in `content/`.
    limits: HashMap<&'a str, Vec<Limit<'a>>>,
}

impl<'a> Holds<'a> {
    /// Holds that cannot work go to `problems`.
    pub fn read(
        content: &'a Content,
        future: &Future,
        now: Timestamp,
        problems: &mut Vec<Diagnostic>,
    ) -> Self {
        let read = content.files.par_iter().filter(|file| file.is_page()).filter_map(|file| {
            let page = file
                .read()
                .ok()
                .filter(|page| file.is_markdown() || page.front.format.is_some())?;
            let dates = Dates { source: &page.source, front: &page.front, zone: &future.zone, now };
            let (limits, found) = own_limits(file, page, &dates, future);
            Some(((file.path.as_str(), limits), found))
        });
        let (limits, found): (Vec<_>, Vec<_>) = read.unzip();
        problems.extend(found.into_iter().flatten());
        let limits = limits.into_iter().filter(|(_, limits)| !limits.is_empty()).collect();
        Self { content, limits }
    }

    /// A page's own limits, those of the sections above it, and those of the single pages that
    /// its folders are named after.
    pub fn of(&self, file: &'a File) -> Vec<Limit<'a>> {
        let above = self.content.sections(file).map(|(section, _)| section);
        let above = above.filter(|section| section.path != file.path);
        let owners = name::owners_of_folders(file.logical(), |stem| {
            self.content.at(stem).min_by_key(|page| !page.shares_language(file))
        });
        let single = owners.into_iter().filter(|owner| !owner.is_section());
        let files = std::iter::once(file).chain(above).chain(single);
        let stated = files.filter_map(|file| self.limits.get(file.path.as_str())).flatten();
        stated.cloned().chain(self.cascaded(file)).collect()
    }

    pub fn is_scheduled(&self, file: &File) -> bool {
        let mut limits = self.limits.get(file.path.as_str()).into_iter().flatten();
        limits.any(|limit| matches!(limit.hold, Hold::Scheduled(_)))
    }

    /// The limits of the page that a file lies in or is named after.
    pub fn of_namesake(&self, file: &'a File) -> Vec<Limit<'a>> {
        let deciding = name::namesakes(&file.path).find_map(|stem| {
            let pages =
                self.content.at(stem).filter(|page| page.path != file.path || file.is_markdown());
            pages.min_by_key(|page| !page.shares_language(file))
        });
        deciding.map(|page| self.of(page)).unwrap_or_default()
    }

    /// A cascade can make a page a draft, unless the page has that key itself.
    fn cascaded(&self, file: &'a File) -> impl Iterator<Item = Limit<'a>> {
        self.content.sections(file).flat_map(move |(above, section)| {
            let cascades =
                section.cascades().iter().filter(move |keys| content::covers(keys, file));
            let switches = cascades.flat_map(|keys| keys.entries()).filter(move |entry| {
                let is_own = |key| file.read().is_ok_and(|page| page.own(key).is_some());
                releasing_value(entry).is_some()
                    && !is_own(&entry.key)
                    && !THEME_KEYS.contains(&plain_key(&entry.key).as_str())
            });
            switches.map(move |entry| Limit::new(Hold::Draft, above, section, entry))
        })
    }
}

impl<'a> Limit<'a> {
    fn new(hold: Hold, file: &'a File, page: &'a Page, entry: &Entry) -> Self {
        Self { hold, file, page, key: (entry.key.clone(), entry.key_span.clone()) }
    }

    /// Whether this holds something back at a time at which all of `others` let it out.
    pub fn outlasts(&self, others: &[Self]) -> bool {
        !others.iter().any(|other| covers(&other.hold, &self.hold))
    }
}

/// Whether `first` holds a page back whenever `second` does.
pub fn covers(first: &Hold, second: &Hold) -> bool {
    match (first, second) {
        (Hold::Draft, _) => true,
        (Hold::Scheduled(first), Hold::Scheduled(second)) => {
            first.timestamp() >= second.timestamp()
        }
        (Hold::Expired(first), Hold::Expired(second)) => first.timestamp() <= second.timestamp(),
        _ => false,
    }
}

/// Whether a date can be read is for Hugo to say, as a site may give it keys and forms of its own.
fn own_limits<'a>(
    file: &'a File,
    page: &'a Page,
    dates: &Dates,
    future: &Future,
) -> (Vec<Limit<'a>>, Vec<Diagnostic>) {
    let limit = |hold, entry| Limit::new(hold, file, page, entry);
    if let Some(switch) =
        dates.switches().min_by_key(|entry| !entry.key.eq_ignore_ascii_case("draft"))
    {
        return (vec![limit(Hold::Draft, switch)], Vec::new());
    }
    let mut problems = dates.failed_holds();
    let flags = [page.front.keys.entry("draft"), dates.scheduled()];
    problems.extend(flags.into_iter().flatten().filter_map(|entry| entry.flag(&page.source).err()));
    problems.extend(dates.undated().filter(|_| !future.is_dated(file, page)));
    let schedule = dates.read(&mut Vec::new());
    problems.extend(schedule.contradiction.map(|warning| {
        Diagnostic { severity: Severity::Error, ..warning }
            .label("Hugo would publish the page at this time")
    }));

    let stated = |keys| dates.first(keys).ok().flatten();
    let publish = stated(&PUBLISH_KEYS).filter(|(_, moment)| moment.time.timestamp() > dates.now);
    let start = match (publish, future.time(file)) {
        (Some((entry, moment)), time)
            if is_respelt(entry) || (time.is_none() && page.is("scheduled")) =>
        {
            Some(limit(Hold::Scheduled(moment.time), entry))
        }
        (_, Some(time)) if future.is_scheduled(file, page) => {
            let span =
                dates.scheduled().map_or(page.source.line(1), |entry| entry.key_span.clone());
            Some(Limit {
                hold: Hold::Scheduled(time.clone()),
                file,
                page,
                key: ("scheduled".into(), span),
            })
        }
        _ => None,
    };
    let end = stated(&EXPIRY_KEYS).map(|(entry, moment)| limit(Hold::Expired(moment.time), entry));
    (start.into_iter().chain(end).collect(), problems)
}

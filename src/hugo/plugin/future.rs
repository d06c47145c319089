//! Explains why Hugo would hide a page as future. That it would is Hugo's own answer.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::content::{self, Content, File, Page};
use super::hugo::Listed;
use super::settings::Settings;
use super::unlisted;
use crate::data::{Entry, Node, Value};
use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::site::config::Zone;
use crate::site::date::{self, Moment};
use crate::site::schedule::{Dates, Hold};
use crate::source::Source;

pub struct Future<'a> {
    content: &'a Content,
    keys: Vec<String>,
    zone: Zone,
    now: Timestamp,
    builds_drafts: bool,
}

/// Where a page's publish time is written.
enum Origin<'a> {
    Own(&'a Entry),
    Name,
    Cascade(&'a Page, &'a Node, &'a Entry),
    Elsewhere,
}

impl<'a> Future<'a> {
    pub fn new(content: &'a Content, settings: &Settings, now: Timestamp) -> Self {
        let (rules, reason) = match settings.text("/timezone") {
            None => (TimeZone::UTC, "UTC, because the site sets no timeZone".into()),
            Some(name) => (
                TimeZone::get(name).unwrap_or_else(|_| TimeZone::system()),
                format!("{name}, the site's timeZone"),
            ),
        };
        let builds_drafts = settings.flag("/builddrafts") == Some(true);
        Self {
            content,
            keys: settings.date_keys(),
            zone: Zone { rules, reason },
            now,
            builds_drafts,
        }
    }

    /// A line for each page that is scheduled, and an error for each that would just vanish.
    pub fn sort(&self, mut listed: Vec<Listed>, root: &Path) -> (Vec<String>, Vec<Diagnostic>) {
        listed.extend(unlisted::future(self.content, &self.keys, &self.zone.rules, self.now));
        let files: HashMap<_, _> = self.content.files.iter().map(|it| (&it.on_disk, it)).collect();
        let future: HashSet<_> = listed.iter().map(|it| paths::shown(&it.file, root)).collect();
        let (mut scheduled, mut errors) = (Vec::new(), Vec::new());
        for row in listed.iter().filter(|row| self.builds_drafts || !row.draft) {
            let shown = paths::shown(&row.file, root);
            let time = row.publish_time.as_deref().unwrap_or_default();
            let judged =
                date::parse(time, &self.zone.rules).and_then(|moment| match files.get(&row.file) {
                    Some(file) => self.judge(file, moment, &future),
                    None => Err(self.refuse(
                        &Page::new(Source::new(&shown, "")),
                        Origin::Elsewhere,
                        moment,
                    )),
                });
            match judged {
                Ok(Hold::Draft) => {}
                Ok(hold) => scheduled.push(format!("{shown}: {hold}")),
                Err(error) => errors.push(error),
            }
        }
        scheduled.sort();
        scheduled.dedup();
        (scheduled, errors)
    }

    fn judge(
        &self,
        file: &File,
        moment: Moment,
        future: &HashSet<String>,
    ) -> Result<Hold, Diagnostic> {
        let page = file.read()?;
        let sections: Vec<_> = self.content.sections(file).collect();
        // Hugo leaves out all that is below a draft.
        if !self.builds_drafts && sections.iter().any(|section| section.is("draft")) {
            return Ok(Hold::Draft);
        }
        let origin = self.origin(file, &page, &sections);
        let covers = |cascade: &&Node| {
            content::covers_all(cascade)
                || matches!(origin, Origin::Cascade(_, it, _) if it == *cascade)
        };
        let inherits = |section: &Page| {
            (section.is("scheduled") && future.contains(section.source.path()))
                || section
                    .cascades()
                    .iter()
                    .filter(covers)
                    .any(|it| content::is_set(it, "scheduled"))
        };
        if page.is("scheduled")
            || (page.own("scheduled").is_none() && sections.iter().any(inherits))
        {
            return Ok(Hold::Scheduled(moment.time));
        }
        Err(self.refuse(&page, origin, moment))
    }

    fn origin<'p>(&self, file: &File, page: &'p Page, sections: &'p [Page]) -> Origin<'p> {
        let name = paths::name(file.logical()).get(..10);
        let is_dated = name.is_some_and(|it| it.parse::<jiff::civil::Date>().is_ok());
        // `published: true` is no date.
        let is_date = |entry: &&Entry| entry.node.flag().is_none();
        let of_key = |key: &String| {
            if key == ":filename" {
                return is_dated.then_some(Origin::Name);
            }
            let mut cascades =
                sections.iter().flat_map(|it| it.cascades().iter().map(move |keys| (it, keys)));
            page.own(key).filter(is_date).map(Origin::Own).or_else(|| {
                cascades.find_map(|(section, keys)| {
                    Some(Origin::Cascade(section, keys, keys.entry(key).filter(is_date)?))
                })
            })
        };
        // A past date cannot be the one: it lost to another, or its cascade is for other pages.
        let is_past =
            |entry: &Entry| self.read(entry).is_some_and(|it| it.time.timestamp() <= self.now);
        let mut origins = self.keys.iter().filter_map(of_key);
        let found = origins.find(
            |it| !matches!(it, Origin::Own(entry) | Origin::Cascade(.., entry) if is_past(entry)),
        );
        found.unwrap_or(Origin::Elsewhere)
    }

    fn read(&self, entry: &Entry) -> Option<Moment> {
        date::parse(entry.node.text()?, &self.zone.rules).ok()
    }

    fn refuse(&self, page: &Page, origin: Origin, mut moment: Moment) -> Diagnostic {
        let Page { source, front } = page;
        let dates = Dates { source, front, zone: &self.zone, now: self.now };
        let place = match origin {
            Origin::Own(entry) => {
                moment.zone_assumed = self.read(entry).is_none_or(|it| it.zone_assumed);
                return dates.future(entry, &moment, true);
            }
            Origin::Name => "the file's name".into(),
            Origin::Cascade(section, _, entry) => {
                let (line, _) = section.source.position(entry.key_span.start);
                format!("the cascade in {}:{line}", section.source.path())
            }
            Origin::Elsewhere => "the site's configuration".into(),
        };
        let node = Node { value: Value::Null, span: source.line(1) };
        let entry = Entry { key: "publishDate".into(), key_span: 0..0, node };
        let label = format!("its date, {}, comes from {place}", date::format(&moment.time));
        dates.future(&entry, &moment, true).label(label)
    }
}

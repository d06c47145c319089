//! Explains why Hugo would hide a page as future. That it would is Hugo's own answer.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use jiff::{Timestamp, ZonedDateTime};

use super::content::{self, Content, File, Page};
use super::hugo::Listed;
use super::{Site, unlisted};
use crate::data::{Entry, Node, Value};
use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::site::config::Zone;
use crate::site::date::{self, Moment};
use crate::site::schedule::Dates;
use crate::source::Source;

pub struct Future<'a> {
    content: &'a Content,
    keys: Vec<String>,
    pub zone: Zone,
    now: Timestamp,
    builds_drafts: bool,
    /// Those of the configuration.
    cascades: Vec<Node>,
    /// The publish times that Hugo finds ahead, by file, and whether that is a draft.
    times: HashMap<PathBuf, (Moment, bool)>,
}

/// Where a page's publish time is written.
enum Origin<'a> {
    Own(&'a Entry),
    Name,
    Cascade(&'a Page, &'a Node, &'a Entry),
    Elsewhere,
}

impl<'a> Future<'a> {
    /// `listed` is Hugo's list of future pages.
    pub fn new(
        site: &Site,
        content: &'a Content,
        mut listed: Vec<Listed>,
    ) -> Result<Self, Diagnostic> {
        let (keys, zone, now) = (site.settings.date_keys(), site.settings.zone(), site.now);
        listed.extend(unlisted::future(content, &keys, &zone.rules, now));
        let times = listed.into_iter().map(|row| {
            let moment = date::parse(&row.publish_time.unwrap_or_default(), &zone.rules)?;
            Ok((row.file, (moment, row.draft)))
        });
        let times = times.collect::<Result<_, Diagnostic>>()?;
        let (builds_drafts, cascades) =
            (site.settings.builds("drafts"), site.configs.cascades(site.files.root()));
        Ok(Self { content, keys, zone, now, builds_drafts, cascades, times })
    }

    /// When Hugo will publish a page that it finds ahead.
    pub fn time(&self, file: &File) -> Option<&ZonedDateTime> {
        self.times.get(&file.on_disk).map(|(moment, _)| &moment.time)
    }

    /// An error for each page that would just vanish.
    pub fn unscheduled(&self, root: &Path) -> Vec<Diagnostic> {
        let files: HashMap<_, _> =
            self.content.files.iter().map(|file| (&file.on_disk, file)).collect();
        let counted = self.times.iter().filter(|(_, (_, draft))| self.builds_drafts || !draft);
        let errors = counted.filter_map(|(path, (moment, _))| {
            let Some((file, page)) =
                files.get(path).and_then(|file| Some((file, file.read().ok()?)))
            else {
                let page = Page::new(Source::new(paths::shown(path, root), ""));
                return Some(self.refuse(&page, Origin::Elsewhere, moment.clone()));
            };
            let in_draft = self.content.sections(file).any(|(_, section)| section.is("draft"));
            let waits = self.is_scheduled(file, page) || (in_draft && !self.builds_drafts);
            (!waits).then(|| self.refuse(page, self.origin(file, page), moment.clone()))
        });
        errors.collect()
    }

    /// Whether the page, a cascade or a section that comes out no sooner says that it is to wait.
    pub fn is_scheduled(&self, file: &File, page: &Page) -> bool {
        if page.own("scheduled").is_some() {
            return page.is("scheduled");
        }
        let origin = self.origin(file, page);
        let schedules = |cascade: &Node| {
            content::is_set(cascade, "scheduled")
                && (content::covers(cascade, file)
                    || matches!(origin, Origin::Cascade(_, dated, _) if dated == cascade))
        };
        let time = |file| self.time(file).map(ZonedDateTime::timestamp);
        self.cascades.iter().any(schedules)
            || self.content.sections(file).any(|(above, section)| {
                (section.is("scheduled") && time(above) >= time(file))
                    || section.cascades().iter().any(schedules)
            })
    }

    /// Whether anything gives the page a publish time that its author has chosen.
    pub fn is_dated(&self, file: &File, page: &Page) -> bool {
        let dates = |cascade: &Node| self.keys.iter().any(|key| cascade.entry(key).is_some());
        self.origins(file, page).next().is_some() || self.cascades.iter().any(dates)
    }

    fn origin<'p>(&'p self, file: &'p File, page: &'p Page) -> Origin<'p> {
        // A past date cannot be the one: it lost to another, or its cascade is for other pages.
        let is_past = |entry: &Entry| {
            self.read(entry).is_some_and(|moment| moment.time.timestamp() <= self.now)
        };
        let found = self.origins(file, page).find(
            |origin| !matches!(origin, Origin::Own(entry) | Origin::Cascade(.., entry) if is_past(entry)),
        );
        found.unwrap_or(Origin::Elsewhere)
    }

    fn origins<'p>(&'p self, file: &'p File, page: &'p Page) -> impl Iterator<Item = Origin<'p>> {
        let name = paths::name(file.logical()).get(..10);
        let is_dated = name.is_some_and(|prefix| prefix.parse::<jiff::civil::Date>().is_ok());
        // `published: true` is no date.
        let is_date = |entry: &&Entry| !entry.node.is_blank() && entry.node.flag().is_none();
        self.keys.iter().filter_map(move |key| {
            if key == ":filename" {
                return is_dated.then_some(Origin::Name);
            }
            let mut cascades = self
                .content
                .sections(file)
                .flat_map(|(_, above)| above.cascades().iter().map(move |keys| (above, keys)));
            page.front.keys.entry(key).filter(is_date).map(Origin::Own).or_else(|| {
                cascades.find_map(|(section, keys)| {
                    Some(Origin::Cascade(section, keys, keys.entry(key).filter(is_date)?))
                })
            })
        })
    }

    fn read(&self, entry: &Entry) -> Option<Moment> {
        date::parse(entry.node.text()?, &self.zone.rules).ok()
    }

    fn refuse(&self, page: &Page, origin: Origin, mut moment: Moment) -> Diagnostic {
        let Page { source, front } = page;
        let dates = Dates { source, front, zone: &self.zone, now: self.now };
        let place = match origin {
            Origin::Own(entry) => {
                moment.zone_assumed = self.read(entry).is_none_or(|read| read.zone_assumed);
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

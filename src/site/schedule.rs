//! Decides from the front matter whether a page is out, held back or wrongly dated.

use jiff::{Timestamp, ZonedDateTime};

use super::config::Zone;
use super::date::{self, Moment};
use super::front_matter::{Format, FrontMatter};
use super::holds::{is_respelt, is_same_key};
use crate::data::Entry;
use crate::diagnostic::Diagnostic;
use crate::source::Source;

/// In Hugo's order of preference.
pub const PUBLISH_KEYS: [&str; 6] =
    ["publishDate", "pubdate", "published", "date", "lastmod", "modified"];
pub const LASTMOD_KEYS: [&str; 2] = ["lastmod", "modified"];
pub const EXPIRY_KEYS: [&str; 2] = ["expiryDate", "unpublishdate"];

/// Why a page is not out.
#[derive(Clone, Debug, PartialEq)]
pub enum Hold {
    Draft,
    Scheduled(ZonedDateTime),
    Expired(ZonedDateTime),
}

impl Hold {
    /// When it ends by itself, which only a schedule does.
    pub fn end(&self) -> Timestamp {
        match self {
            Self::Scheduled(time) => time.timestamp(),
            Self::Draft | Self::Expired(_) => Timestamp::MAX,
        }
    }
}

impl std::fmt::Display for Hold {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Draft => write!(formatter, "draft"),
            Self::Scheduled(time) => write!(formatter, "scheduled for {}", date::format(time)),
            Self::Expired(time) => write!(formatter, "expired at {}", date::format(time)),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Schedule {
    pub hold: Option<Hold>,
    /// The date that a reader sees.
    pub date: Option<ZonedDateTime>,
    pub publish: Option<ZonedDateTime>,
    pub lastmod: Option<ZonedDateTime>,
    pub expiry: Option<ZonedDateTime>,
    /// The dates that lie ahead. Each is an error if the page would come out before it.
    pub future: Vec<(Timestamp, Diagnostic)>,
    /// The warning for a scheduled page that has two publish times, and waits for the later.
    pub contradiction: Option<Diagnostic>,
}

/// One page's front matter, with what is needed to read its dates.
pub struct Dates<'a> {
    pub source: &'a Source,
    pub front: &'a FrontMatter,
    pub zone: &'a Zone,
    pub now: Timestamp,
}

impl<'a> Dates<'a> {
    /// Like [`Self::read`], but stops at the first mistake.
    pub fn schedule(&self) -> Result<Schedule, Diagnostic> {
        let mut problems = Vec::new();
        let schedule = self.read(&mut problems);
        problems.into_iter().next().map_or(Ok(schedule), Err)
    }

    /// A mistake goes to `problems` and counts as a missing key, so that one run finds all.
    pub fn read(&self, problems: &mut Vec<Diagnostic>) -> Schedule {
        // This refuses a `draft` that is neither true nor false.
        self.flag(self.front.keys.entry("draft"), problems);
        if self.switches().next().is_some() {
            // A draft's date may be anything, such as a note to fill it in.
            let date = self.first(&["date"]).ok().flatten().map(|(_, moment)| moment.time);
            return Schedule { hold: Some(Hold::Draft), date, ..Schedule::default() };
        }
        let is_scheduled = self.flag(self.scheduled(), problems);
        problems.extend(self.undated());
        let [mut publish, date, lastmod, expiry] =
            [&PUBLISH_KEYS[..], &["date"], &LASTMOD_KEYS, &EXPIRY_KEYS].map(|keys| {
                self.first(keys).map_err(|problem| problems.push(problem)).ok().flatten()
            });
        let mut contradiction = None;
        if let Some((first, _)) = publish.as_ref().filter(|_| is_scheduled)
            && let Some((entry, moment)) = self.later_than(first)
        {
            contradiction = self.is_ahead(&moment).then(|| self.contradiction(first, entry));
            publish = Some((entry, moment));
        }
        let time = |found: &Option<(&Entry, Moment)>| found.as_ref().map(|(_, at)| at.time.clone());
        let mut schedule = Schedule {
            date: time(&date).or(time(&publish)),
            publish: time(&publish),
            lastmod: time(&lastmod),
            expiry: time(&expiry),
            contradiction,
            ..Schedule::default()
        };
        let is_waiting = is_scheduled && publish.as_ref().is_some_and(|(_, at)| self.is_ahead(at));
        schedule.hold = match (&schedule.publish, &schedule.expiry) {
            (Some(time), _) if is_waiting => Some(Hold::Scheduled(time.clone())),
            (_, Some(time)) if time.timestamp() < self.now => Some(Hold::Expired(time.clone())),
            _ => None,
        };
        if let (Some(Hold::Scheduled(start)), Some((entry, end))) = (&schedule.hold, &expiry)
            && end.time.timestamp() <= start.timestamp()
        {
            problems.push(self.never_out(entry, start));
        }
        let lastmod =
            lastmod.filter(|(entry, _)| Some(entry) != publish.as_ref().map(|(first, _)| first));
        let ahead = [(publish, true), (lastmod, false)].into_iter().filter_map(|(found, hides)| {
            let (entry, moment) = found.filter(|(_, moment)| self.is_ahead(moment))?;
            Some((moment.time.timestamp(), self.future(entry, &moment, hides)))
        });
        schedule.future = ahead.collect();
        schedule
    }

    /// The entries with this key, however its words are joined.
    pub fn entries(&self, key: &str) -> impl Iterator<Item = &'a Entry> {
        self.front.keys.entries().iter().filter(move |entry| is_same_key(&entry.key, key))
    }

    /// Hugo wants keys that are not its own below `params`.
    pub fn scheduled(&self) -> Option<&'a Entry> {
        let keys = &self.front.keys;
        keys.entry("scheduled").or_else(|| keys.entry("params")?.node.entry("scheduled"))
    }

    /// The first of these keys that holds a date.
    pub fn first(&self, keys: &[&str]) -> Result<Option<(&'a Entry, Moment)>, Diagnostic> {
        // `published: true` comes from Jekyll and is no date.
        let is_switch = |entry: &Entry| {
            entry.key.eq_ignore_ascii_case("published") && entry.node.flag().is_some()
        };
        let entries = keys.iter().flat_map(|key| self.entries(key));
        let mut entries = entries.filter(|entry| !entry.node.is_blank() && !is_switch(entry));
        let Some(entry) = entries.next() else { return Ok(None) };
        if let Some(twin) = entries.find(|other| is_same_key(&other.key, &entry.key)) {
            return Err(Diagnostic::error(format!(
                "`{}` is the same key as `{}`",
                twin.key, entry.key
            ))
            .at(self.source, twin.key_span.clone())
            .help("remove one of them"));
        }
        let span = entry.node.span.clone();
        let text = entry.node.text().ok_or_else(|| {
            Diagnostic::error(format!("`{}` is not a date: it holds a list or a map", entry.key))
                .at(self.source, span.clone())
                .help("write one date, as in `2027-01-31`")
        })?;
        let moment =
            date::parse(text, &self.zone.rules).map_err(|problem| problem.at(self.source, span))?;
        Ok(Some((entry, moment)))
    }

    /// The refusal of a date that lies ahead. `hides` says that it is the page's publish time.
    pub fn future(&self, entry: &Entry, moment: &Moment, hides: bool) -> Diagnostic {
        let ahead = distance(self.now, moment.time.timestamp());
        let format = self.front.format.unwrap_or(Format::Yaml);
        let now = date::format(&self.now.to_zoned_datetime(self.zone.rules.clone()));
        let write = format!("write `{}`", format.line(&entry.key, &now, true));
        let later = format.line("scheduled", "true", false);
        let consequence = if is_respelt(entry) { "" } else { ", so Hugo would hide it" };
        let (message, hint) = if hides {
            (
                format!("this page is dated {ahead} in the future{consequence}"),
                format!("{write}, or add `{later}` to release it later"),
            )
        } else {
            (format!("this page's last change is dated {ahead} in the future"), write)
        };
        let zone = if moment.zone_assumed {
            format!("read as {}", self.zone.reason)
        } else {
            format!("read with its own offset; it is now {now}")
        };
        Diagnostic::error(message).at(self.source, entry.node.span.clone()).label(zone).help(hint)
    }

    /// The error for a page that is scheduled, but does not say for when.
    pub fn undated(&self) -> Option<Diagnostic> {
        let entry = self.scheduled().filter(|entry| entry.node.flag() == Some(true))?;
        (self.first(&PUBLISH_KEYS) == Ok(None)).then(|| {
            Diagnostic::error("this page is scheduled, but has no date")
                .at(self.source, entry.key_span.clone())
                .help("add the `date` at which it is to appear")
        })
    }

    fn flag(&self, entry: Option<&Entry>, problems: &mut Vec<Diagnostic>) -> bool {
        let flag = entry.map(|entry| entry.flag(self.source));
        flag.is_some_and(|flag| flag.map_err(|problem| problems.push(problem)) == Ok(true))
    }

    fn is_ahead(&self, moment: &Moment) -> bool {
        moment.time.timestamp() > self.now
    }

    /// The latest publish time, if it is later than that of `first`.
    fn later_than(&self, first: &Entry) -> Option<(&'a Entry, Moment)> {
        let keys = PUBLISH_KEYS.iter().filter(|key| !LASTMOD_KEYS.contains(key));
        let times = keys.filter_map(|key| self.first(&[key]).ok()?).rev();
        times.max_by_key(|(_, moment)| moment.time.timestamp()).filter(|(entry, _)| *entry != first)
    }

    fn contradiction(&self, first: &Entry, later: &Entry) -> Diagnostic {
        let format = self.front.format.unwrap_or(Format::Yaml);
        let copy = |to: &Entry, from: &Entry| {
            format.line(&to.key, from.node.text().unwrap_or_default(), true)
        };
        Diagnostic::warning(format!(
            "this page is scheduled, and `{}` contradicts `{}`",
            first.key, later.key
        ))
        .at(self.source, first.node.span.clone())
        .help(format!("write `{}` to release it at the later time", copy(first, later)))
        .help(format!("or `{}` for the earlier one", copy(later, first)))
    }

    fn never_out(&self, expiry: &Entry, start: &ZonedDateTime) -> Diagnostic {
        Diagnostic::error("this page expires before it comes out")
            .at(self.source, expiry.node.span.clone())
            .help(format!("write a time after {}, or remove `{}`", date::format(start), expiry.key))
    }
}

/// A span of time in its two largest units, such as "3 h 20 min".
pub fn distance(from: Timestamp, to: Timestamp) -> String {
    let seconds = to.duration_since(from).as_secs_f64().ceil() as u64;
    if seconds < 55 {
        return format!("{seconds} s");
    }
    let minutes = (seconds + 30) / 60;
    let days = |days| crate::terminal::count(days as usize, "day");
    match (minutes / 1440, minutes / 60 % 24, minutes % 60) {
        (0, 0, minutes) => format!("{minutes} min"),
        (0, hours, 0) => format!("{hours} h"),
        (0, hours, minutes) => format!("{hours} h {minutes} min"),
        (whole, 0, _) => days(whole),
        (whole, hours, _) => format!("{} {hours} h", days(whole)),
    }
}

//! Decides from the front matter whether a page is out, held back or wrongly dated.

use jiff::{Timestamp, ZonedDateTime};

use super::config::Zone;
use super::date::{self, Moment};
use super::front_matter::{Format, FrontMatter};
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
    /// Errors that count unless a section above holds the page back.
    pub future: Vec<Diagnostic>,
}

/// One page's front matter, with what is needed to read its dates.
pub struct Dates<'a> {
    pub source: &'a Source,
    pub front: &'a FrontMatter,
    pub zone: &'a Zone,
    pub now: Timestamp,
}

impl Dates<'_> {
    /// Like [`Self::read`], but stops at the first mistake.
    pub fn schedule(&self) -> Result<Schedule, Diagnostic> {
        let mut problems = Vec::new();
        let schedule = self.read(&mut problems);
        problems.into_iter().next().map_or(Ok(schedule), Err)
    }

    /// A mistake goes to `problems` and counts as a missing key, so that one run finds all.
    pub fn read(&self, problems: &mut Vec<Diagnostic>) -> Schedule {
        let unpublished =
            self.front.keys.entry("published").and_then(|it| it.node.flag()) == Some(false);
        if self.flag("draft", problems) || unpublished {
            // A draft's date may be anything, such as a note to fill it in.
            let date = self.first(&["date"]).ok().flatten().map(|(_, moment)| moment.time);
            return Schedule { hold: Some(Hold::Draft), date, ..Schedule::default() };
        }
        let is_scheduled = self.flag("scheduled", problems);
        if is_scheduled && self.first(&PUBLISH_KEYS) == Ok(None) {
            problems.push(self.undated());
        }
        let [publish, date, lastmod, expiry] =
            [&PUBLISH_KEYS[..], &["date"], &LASTMOD_KEYS, &EXPIRY_KEYS]
                .map(|keys| self.first(keys).map_err(|it| problems.push(it)).ok().flatten());
        let time = |found: &Option<(&Entry, Moment)>| found.as_ref().map(|(_, it)| it.time.clone());
        let mut schedule = Schedule {
            date: time(&date).or(time(&publish)),
            publish: time(&publish),
            lastmod: time(&lastmod),
            expiry: time(&expiry),
            ..Schedule::default()
        };
        let is_ahead = |time: &ZonedDateTime| time.timestamp() > self.now;
        schedule.hold = match (is_scheduled, &schedule.publish, &schedule.expiry) {
            (true, Some(time), _) if is_ahead(time) => Some(Hold::Scheduled(time.clone())),
            (_, _, Some(time)) if time.timestamp() < self.now => Some(Hold::Expired(time.clone())),
            _ => None,
        };
        if schedule.hold.is_none() {
            let lastmod =
                lastmod.filter(|(entry, _)| Some(entry) != publish.as_ref().map(|it| &it.0));
            let ahead =
                [(publish, true), (lastmod, false)].into_iter().filter_map(|(found, hides)| {
                    let (entry, moment) = found.filter(|(_, moment)| is_ahead(&moment.time))?;
                    Some(self.future(entry, &moment, hides))
                });
            schedule.future = ahead.collect();
        }
        schedule
    }

    /// The first of these keys that holds a date.
    pub fn first(&self, keys: &[&str]) -> Result<Option<(&Entry, Moment)>, Diagnostic> {
        // `published: true` comes from Jekyll and is no date.
        let is_switch = |entry: &Entry| {
            entry.key.eq_ignore_ascii_case("published") && entry.node.flag().is_some()
        };
        let mut entries = keys.iter().filter_map(|key| self.front.keys.entry(key));
        let Some(entry) = entries.find(|entry| !entry.node.is_blank() && !is_switch(entry)) else {
            return Ok(None);
        };
        let span = entry.node.span.clone();
        let text = entry.node.text().ok_or_else(|| {
            Diagnostic::error(format!("`{}` is not a date: it holds a list or a map", entry.key))
                .at(self.source, span.clone())
                .help("write one date, as in `2027-01-31`")
        })?;
        let moment = date::parse(text, &self.zone.rules).map_err(|it| it.at(self.source, span))?;
        Ok(Some((entry, moment)))
    }

    /// The refusal of a date that lies ahead. `hides` says that it is the page's publish time.
    pub fn future(&self, entry: &Entry, moment: &Moment, hides: bool) -> Diagnostic {
        let ahead = distance(self.now, moment.time.timestamp());
        let format = self.front.format.unwrap_or(Format::Yaml);
        let now = date::format(&self.now.to_zoned_datetime(self.zone.rules.clone()));
        let write = format!("write `{}`", format.line(&entry.key, &now, true));
        let later = format.line("scheduled", "true", false);
        let (message, hint) = if hides {
            (
                format!("this page is dated {ahead} in the future, so Hugo would hide it"),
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

    fn flag(&self, key: &str, problems: &mut Vec<Diagnostic>) -> bool {
        let flag = self.front.keys.entry(key).map(|entry| entry.flag(self.source));
        flag.is_some_and(|flag| flag.map_err(|it| problems.push(it)) == Ok(true))
    }

    fn undated(&self) -> Diagnostic {
        let span =
            self.front.keys.entry("scheduled").map(|it| it.key_span.clone()).unwrap_or_default();
        Diagnostic::error("this page is scheduled, but has no date")
            .at(self.source, span)
            .help("add the `date` at which it is to appear")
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

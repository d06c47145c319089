//! Reads a date as people write one, and refuses what could mean two days.

use jiff::ZonedDateTime;
use jiff::civil::{Date, Time};
use jiff::tz::{Offset, TimeZone};

use crate::diagnostic::Diagnostic;

/// English and German, each from January on.
const MONTHS: [&str; 24] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
    "januar",
    "februar",
    "märz",
    "april",
    "mai",
    "juni",
    "juli",
    "august",
    "september",
    "oktober",
    "november",
    "dezember",
];
const WEEKDAYS: [&str; 14] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
    "montag",
    "dienstag",
    "mittwoch",
    "donnerstag",
    "freitag",
    "samstag",
    "sonntag",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub time: ZonedDateTime,
    /// The text had no offset, so the site's zone was used.
    pub zone_assumed: bool,
}

pub fn parse(text: &str, zone: &TimeZone) -> Result<Moment, Diagnostic> {
    let invalid = |cause: &str| {
        Diagnostic::error(format!("`{}` is not a date: {cause}", text.trim()))
            .help("write it as `2027-01-31` or `2027-01-31T14:30:00+01:00`")
    };
    let lower = text.trim().to_lowercase();
    let (day, clock) = split(&lower);
    let day = date(day).map_err(invalid)?;
    let (time, offset) = clock
        .map_or(Some((Time::midnight(), None)), time)
        .ok_or_else(|| invalid("its time of day or offset cannot be read"))?;
    let rules = offset.map_or_else(|| zone.clone(), TimeZone::fixed);
    let time = day
        .to_datetime(time)
        .to_zoned_datetime(rules)
        .map_err(|_| invalid("it is out of range"))?;
    Ok(Moment { time, zone_assumed: offset.is_none() })
}

/// RFC 3339 to the second, with `Z` for UTC.
pub fn format(time: &ZonedDateTime) -> String {
    let offset = time.offset().seconds();
    // Local mean time, before there were zones, has offsets that RFC 3339 cannot write.
    if offset == 0 || offset % 60 != 0 {
        time.timestamp().strftime("%Y-%m-%dT%H:%M:%SZ").to_string()
    } else {
        time.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string()
    }
}

/// The day, and the time of day, which starts with the digits before the first colon.
fn split(text: &str) -> (&str, Option<&str>) {
    let Some(colon) = text.find(':') else { return (text, None) };
    let day = text[..colon].trim_end_matches(|letter: char| letter.is_ascii_digit());
    (day.trim_end_matches(['t', ' ', ',']), Some(&text[day.len()..]))
}

fn date(text: &str) -> Result<Date, &'static str> {
    let is_weekday = |word: &str| WEEKDAYS.iter().any(|day| day.starts_with(word));
    let mut words: Vec<_> =
        text.split(['-', '/', '.', ',', ' ']).filter(|part| !part.is_empty()).collect();
    if words.len() == 4 && is_weekday(words[0]) {
        words.remove(0);
    }
    let is_year = |word: &str| word.len() == 4 && number::<i16>(word).is_some();
    let (year, month, day) = match words[..] {
        [all] if all.len() == 8 && all.is_ascii() => (&all[..4], &all[4..6], &all[6..]),
        [year, month, day] if is_year(year) => (year, month, day),
        [_, _, year] if !is_year(year) => return Err("it needs a year of four digits"),
        [month, day, year] if named_month(month).is_some() => (year, month, day),
        [day, month, year] if named_month(month).is_some() || text.contains('.') => {
            (year, month, day)
        }
        [_, _, _] => return Err("day and month could be in either order"),
        _ => return Err("it needs a year, a month and a day"),
    };
    match (number(year), number(month).or_else(|| named_month(month)), number(day)) {
        (Some(year), Some(month), Some(day)) => {
            Date::new(year, month, day).or(Err("there is no such day"))
        }
        _ => Err("it needs a year, a month and a day"),
    }
}

fn named_month(word: &str) -> Option<i8> {
    let index = MONTHS.iter().position(|month| word.len() >= 3 && month.starts_with(word))?;
    Some(index as i8 % 12 + 1)
}

fn time(text: &str) -> Option<(Time, Option<Offset>)> {
    let end = text
        .find(|letter: char| !letter.is_ascii_digit() && !":.".contains(letter))
        .unwrap_or(text.len());
    let (clock, zone) = text.split_at(end);
    let padding = if clock.find(':') == Some(1) { "0" } else { "" };
    let offset = match zone.trim() {
        "" | "uhr" => None,
        "z" | "utc" | "gmt" => Some(Offset::UTC),
        offset => {
            let read = |format| jiff::fmt::strtime::parse(format, offset).ok()?.offset();
            Some(["%:z", "%z", "%:::z"].into_iter().find_map(read)?)
        }
    };
    Some((format!("{padding}{clock}").parse().ok()?, offset))
}

fn number<T: std::str::FromStr>(word: &str) -> Option<T> {
    word.parse().ok().filter(|_| word.bytes().all(|byte| byte.is_ascii_digit()))
}

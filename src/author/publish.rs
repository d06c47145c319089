//! Ends a draft and dates it, and leaves every other byte of its file as it was.

use jiff::{Timestamp, ZonedDateTime};

use super::file_to_write;
use crate::data::{Entry, Value};
use crate::diagnostic::Diagnostic;
use crate::files::{self, Files, Flush};
use crate::site::config::Zone;
use crate::site::date;
use crate::site::front_matter::{self, Format, FrontMatter};
use crate::site::holds::releasing_value;
use crate::site::schedule::{Dates, Hold, LASTMOD_KEYS, PUBLISH_KEYS, Schedule};
use crate::source::{Source, Span};

/// How a page stands after `publish`.
pub struct Published {
    pub changed: bool,
    pub time: Option<ZonedDateTime>,
    pub hold: Option<Hold>,
}

pub fn publish(
    files: &Files,
    path: &str,
    zone: &Zone,
    now: Timestamp,
) -> Result<Published, Diagnostic> {
    let bytes = files.bytes(path)?;
    // Decoding explains what is not UTF-8. Its result has lost the byte-order mark and CRLF.
    files::decode(path, bytes.to_vec())?;
    let before = Source::new(path, String::from_utf8_lossy(&bytes));
    let front = front_matter::read(&before)?;
    let mut text = before.text().to_owned();
    let mut edits = edits(&Dates { source: &before, front: &front, zone, now })?;
    edits.sort_by_key(|(span, _)| span.start);
    for (span, new) in edits.iter().rev() {
        text.replace_range(span.clone(), new);
    }

    // Only a result that the build will accept replaces the author's file.
    let after = Source::new(path, text);
    let Schedule { hold, publish, future, .. } = schedule(&after, zone, now)?;
    let out = hold.as_ref().map_or(now, Hold::end);
    if let Some((_, problem)) = future.into_iter().find(|(time, _)| *time > out) {
        return Err(problem);
    }
    if !edits.is_empty() {
        files::replace(&file_to_write(files, path)?, after.text().as_bytes(), Flush::First)
            .map_err(|cause| Diagnostic::io("write", path, cause))?;
    }
    Ok(Published { changed: !edits.is_empty(), time: publish, hold })
}

pub fn schedule(source: &Source, zone: &Zone, now: Timestamp) -> Result<Schedule, Diagnostic> {
    Dates { source, front: &front_matter::read(source)?, zone, now }.schedule()
}

fn edits(dates: &Dates) -> Result<Vec<(Span, String)>, Diagnostic> {
    let Dates { source, front, zone, now } = *dates;
    // This refuses a `draft` that is neither true nor false.
    dates.schedule()?;
    let entry = |key: &str| dates.entries(key).next();
    let flag = |key| entry(key).and_then(|entry| entry.node.flag());
    let ahead = |keys| {
        let (entry, moment) = dates.first(keys).ok()??;
        (moment.time.timestamp() > now).then_some(entry)
    };
    let switches: Vec<_> = dates.switches().collect();
    let release =
        |entry: &&Entry| Some((entry.node.span.clone(), releasing_value(entry)?.to_owned()));
    let mut edits: Vec<_> = switches.iter().filter_map(release).collect();
    let is_scheduled = dates.scheduled().and_then(|entry| entry.node.flag()) == Some(true);
    if is_scheduled && (ahead(&PUBLISH_KEYS).is_some() || ahead(&["date"]).is_some()) {
        return Ok(edits);
    }

    let time = date::format(&now.to_zoned_datetime(zone.rules.clone()));
    let mut dated: Vec<_> = ahead(&LASTMOD_KEYS).into_iter().collect();
    if let Some(switch) = switches.first() {
        // The key that decides when the page appears. A `date` behind a `publishDate` is the
        // date of a lecture, and stays.
        let deciding = PUBLISH_KEYS
            .into_iter()
            .filter(|key| {
                !LASTMOD_KEYS.contains(key) && (*key != "published" || flag(key).is_none())
            })
            .filter_map(entry)
            .find(|entry| !entry.node.is_blank());
        match deciding.or(entry("date")) {
            Some(entry) => dated.push(entry),
            None => edits.push(insert_date(source, front, switch, &time)),
        }
    } else {
        dated.extend(ahead(&PUBLISH_KEYS));
    }
    dated.dedup();
    edits.extend(dated.into_iter().map(|entry| set_date(source, front, entry, &time)));
    Ok(edits)
}

fn set_date(source: &Source, front: &FrontMatter, entry: &Entry, time: &str) -> (Span, String) {
    let (text, span) = (source.text(), entry.node.span.clone());
    let old = &text[span.clone()];
    if entry.node.value == Value::Null && old != "~" && !old.eq_ignore_ascii_case("null") {
        let colon = text[entry.key_span.end..].find(':').map_or(0, |at| at + 1);
        let at = entry.key_span.end + colon;
        return (at..at, format!(" {time}"));
    }
    let quote = match old.get(..1) {
        Some(quote @ ("\"" | "'")) => quote,
        _ if front.format == Some(Format::Json) => "\"",
        _ => "",
    };
    (span, format!("{quote}{time}{quote}"))
}

/// A new entry just before `next`, which is sure to be at the top level, and set out like it.
fn insert_date(source: &Source, front: &FrontMatter, next: &Entry, time: &str) -> (Span, String) {
    let (text, at) = (source.text(), next.key_span.start);
    let in_braces = text[front.keys.span.start..].starts_with('{');
    let indent = &text[source.line_around(at).start..at];
    let gap = if indent.trim().is_empty() {
        let line_end = if text[..at - indent.len()].ends_with("\r\n") { "\r\n" } else { "\n" };
        [line_end, indent].concat()
    } else {
        " ".to_owned()
    };
    let line = front.format.unwrap_or(Format::Yaml).line("date", time, true);
    (at..at, format!("{line}{}{gap}", if in_braces { "," } else { "" }))
}

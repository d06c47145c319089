//! The part of a file that a request asks for. Safari plays a video only from a server that
//! answers such requests.

use std::ops::Range;

/// The bytes that a `Range` header names in a file of this length, empty if it has none of them.
/// `None` for several ranges or another form, which a server may answer with the whole file.
pub fn parse(header: &str, length: u64) -> Option<Range<u64>> {
    let (first, last) = header.trim().strip_prefix("bytes=")?.split_once('-')?;
    let number = |digits: &str| digits.trim().parse::<u64>().ok();
    Some(match (first, last) {
        ("", count) => length.saturating_sub(number(count)?)..length,
        (first, "") => number(first)?..length,
        (first, last) => {
            let (first, last) = (number(first)?, number(last)?);
            (first <= last).then_some(first..last.saturating_add(1).min(length))?
        }
    })
}

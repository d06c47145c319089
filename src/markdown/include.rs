//! The part of a file that a fence shows: all of it, some lines, or a region.

use std::ops::RangeInclusive;

use crate::diagnostic::Diagnostic;

/// The signs with which languages start and end a comment.
const COMMENT_SIGNS: &[char] =
    &['/', '*', '#', '-', '<', '>', '!', '%', ';', '{', '}', '(', ')', ' ', '\t'];

/// Code, and the number in its file of the first line.
pub struct Excerpt {
    pub code: String,
    pub first_line: usize,
}

#[derive(PartialEq)]
enum Marker<'a> {
    Start(&'a str),
    End,
}

/// The lines in `ranges`, counted from 1 and without their common indentation. Markers are left out.
pub fn lines(text: &str, ranges: &[RangeInclusive<usize>]) -> Excerpt {
    let all: Vec<_> = text.lines().zip(markers(text)).collect();
    let chosen = ranges.iter().flat_map(Clone::clone).filter_map(|number| {
        let (line, marker) = all.get(number - 1)?;
        marker.is_none().then_some((number, *line))
    });
    let has_text = |(_, line): &(usize, &str)| !line.trim().is_empty();
    let mut chosen: Vec<_> = chosen.skip_while(|line| !has_text(line)).collect();
    chosen.truncate(chosen.iter().rposition(has_text).map_or(0, |last| last + 1));
    let indentation = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let margin =
        chosen.iter().filter(|line| has_text(line)).map(|(_, line)| indentation(line)).min();
    let code = chosen
        .iter()
        .flat_map(|(_, line)| [&line[indentation(line).min(margin.unwrap_or(0))..], "\n"]);
    Excerpt { code: code.collect(), first_line: chosen.first().map_or(1, |(number, _)| *number) }
}

/// The lines of each region with this name.
pub fn region(
    text: &str,
    name: &str,
    path: &str,
) -> Result<Vec<RangeInclusive<usize>>, Diagnostic> {
    let (mut open, mut found, mut names) = (Vec::new(), Vec::new(), Vec::new());
    for (marker, number) in markers(text).into_iter().zip(1..) {
        match marker {
            Some(Marker::Start(own)) => {
                open.push((own, number));
                names.push(own);
            }
            Some(Marker::End) => {
                found.extend(
                    open.pop().filter(|(own, _)| *own == name).map(|(_, first)| first..=number),
                );
            }
            None => {}
        }
    }
    if let Some((_, line)) = open.iter().find(|(own, _)| *own == name) {
        return Err(Diagnostic::error(format!(
            "the region `{name}` from line {line} of {path} never ends"
        ))
        .help("end it, and each region inside it, with a comment that says `endregion`"));
    }
    if found.is_empty() {
        return Err(Diagnostic::error(format!("{path} has no region `{name}`"))
            .suggest(name, names)
            .help(format!(
                "put it between two comments that say `region {name}` and `endregion`"
            )));
    }
    Ok(found)
}

/// For each line, the marker that it is.
fn markers(text: &str) -> Vec<Option<Marker<'_>>> {
    let mut markers: Vec<_> = text.lines().map(marker).collect();
    let ends = markers.iter().flatten().filter(|marker| **marker == Marker::End).count();
    // Where starts outnumber ends, "region of interest" is a comment like any other.
    if markers.iter().flatten().count() > 2 * ends {
        for marker in &mut markers {
            marker.take_if(|marker| matches!(marker, Marker::Start(name) if name.contains(' ')));
        }
    }
    markers
}

fn marker(line: &str) -> Option<Marker<'_>> {
    let line = line.trim();
    let is_comment = ["//", "/*", "#", "--", "<!--", "%", ";", "{-", "(*"]
        .iter()
        .any(|sign| line.starts_with(sign));
    let words = line.trim_matches(COMMENT_SIGNS);
    let words = words.strip_prefix("pragma ").unwrap_or(words);
    let (first, name) = words.split_once([' ', '\t', ':']).unwrap_or((words, ""));
    match first {
        "region" if is_comment => Some(Marker::Start(name.trim())),
        "endregion" if is_comment => Some(Marker::End),
        _ => None,
    }
}

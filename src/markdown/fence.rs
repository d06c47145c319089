//! Reads the line that opens a fenced block.

use std::ops::RangeInclusive;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::attributes;
use super::edits::quoted;
use crate::diagnostic::Diagnostic;

const OPTIONS: [&str; 8] =
    ["title", "linenos", "linenostart", "hl_lines", "file", "lines", "region", "tab"];

#[derive(Default)]
pub struct Options {
    pub title: String,
    pub tab: String,
    pub is_numbered: Option<bool>,
    pub first_line: Option<usize>,
    /// Lists of lines, as [`line_ranges`] reads them.
    pub marked: String,
    pub lines: Option<String>,
    pub file: Option<String>,
    pub region: Option<String>,
}

impl Options {
    /// The info string of a fence that holds the code itself.
    pub fn for_hugo(&self, language: &str, marked: &[RangeInclusive<usize>]) -> String {
        let range = |lines: &RangeInclusive<usize>| match (lines.start(), lines.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        let marked = marked.iter().map(range).collect::<Vec<_>>().join(" ");
        let texts = [("title", &self.title), ("tab", &self.tab), ("hl_lines", &marked)];
        let texts = texts.into_iter().filter(|(_, text)| !text.is_empty());
        let mut options: Vec<_> =
            texts.map(|(key, text)| format!("{key}={}", quoted(text))).collect();
        options.extend(self.is_numbered.map(|is_numbered| format!("linenos={is_numbered}")));
        options.extend(self.first_line.map(|first| format!("linenostart={first}")));
        match language {
            _ if options.is_empty() => language.into(),
            "" => format!("text {{{}}}", options.join(" ")),
            _ => format!("{language} {{{}}}", options.join(" ")),
        }
    }
}

/// Splits a fence's info string into the language and the rest.
pub fn language(info: &str) -> (&str, &str) {
    let info = info.trim_matches(is_blank);
    let end = info.find(|letter| is_blank(letter) || "{,".contains(letter)).unwrap_or(info.len());
    // As in `file=Avl.java`, whose language follows from the file.
    info.split_at(if info[..end].contains('=') { 0 } else { end })
}

/// Pasted text brings no-break spaces and characters of no width.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || (!letter.is_ascii() && letter.general_category() == GeneralCategory::Format)
}

fn refuse(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(message)
        .help("write options as in `java {title=\"A.java\" linenos=true hl_lines=\"2 4-5\"}`")
}

pub fn options(text: &str) -> Result<Options, Diagnostic> {
    let text = text.trim();
    let text = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(text);
    let attributes =
        attributes::parse(text, ",").ok_or_else(|| refuse("a quote or bracket is never closed"))?;
    let mut options = Options::default();
    for attribute in attributes {
        let value = attribute.value;
        match attribute.key.to_lowercase().as_str() {
            "" if value == "linenos" => options.is_numbered = Some(true),
            // The rest of `lines=1-3,7`.
            "" if let Some(lines) = &mut options.lines => lines.extend([" ", value]),
            // Words such as `ignore` in `rust,ignore` are meant for other tools.
            "" => {}
            "title" => options.title = attribute.text(),
            "tab" => options.tab = attribute.text(),
            "file" => options.file = Some(attribute.text()),
            "region" => options.region = Some(attribute.text()),
            "lines" => options.lines = Some(value.into()),
            "hl_lines" => options.marked.extend([" ", value]),
            "linenos" => options.is_numbered = Some(value != "false"),
            "linenostart" => {
                let first =
                    value.parse().map_err(|_| refuse(format!("`{value}` is not a line number")));
                options.first_line = Some(first?);
            }
            key => {
                return Err(Diagnostic::error(format!("a code block has no option `{key}`"))
                    .suggest(key, OPTIONS));
            }
        }
    }
    match (&options.file, &options.lines, &options.region) {
        (_, Some(_), Some(_)) => {
            Err(Diagnostic::error("this block names both `lines` and a `region`")
                .help("keep one; a region stays right when the file changes"))
        }
        (None, Some(_), _) | (None, _, Some(_)) => {
            Err(Diagnostic::error("this block names a part, but no file")
                .help("add `file=\"Name.java\"`; `hl_lines` marks lines"))
        }
        _ => Ok(options),
    }
}

/// Reads `2 4-5 9-`, where there are `count` lines.
pub fn line_ranges(list: &str, count: usize) -> Result<Vec<RangeInclusive<usize>>, Diagnostic> {
    let parts = list.split([' ', ',', '"']).filter(|part| !part.is_empty());
    let ranges = parts.map(|part| {
        let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
        let last = if last.is_empty() { Some(count) } else { last.parse().ok() };
        let lines = first.parse().ok().zip(last).map(|(first, last)| first..=last);
        lines
            .filter(|lines| !lines.is_empty() && *lines.start() >= 1 && *lines.end() <= count)
            .ok_or_else(|| refuse(format!("`{part}` names no line of these {count}")))
    });
    ranges.collect()
}

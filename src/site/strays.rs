//! Finds front matter in an article's Markdown, where it would be published as text.

use pulldown_cmark::{Event, Parser, Tag};

use super::holds::{is_hold_key, plain_key};
use crate::data::{Entry, Node, Value};
use crate::source::Span;

/// How many lines after the start of the Markdown, or after a fence, may be meant as front matter.
const REACH: usize = 20;
/// No key that holds a page back is longer, with its quotes and a comment's opening.
const MAX_KEY_BYTES: usize = 32;
/// As `Date: 15 February` or `Status: draft`, these are also written for the reader.
const EVERYDAY_WORDS: [&str; 4] = ["date", "published", "status", "visibility"];

/// The lines from `body` on that look like a key that can hold a page back.
pub fn find(text: &str, body: usize, has_front_matter: bool) -> Vec<Entry> {
    let (mut found, mut at) = (Vec::new(), body);
    let (mut since_fence, mut is_fenced) = (0, false);
    for line in text[body..].split_inclusive('\n') {
        let start = at;
        at += line.len();
        if is_fence(line.trim()) {
            (since_fence, is_fenced) = (0, true);
        } else if since_fence < REACH {
            since_fence += 1;
            let is_meant = |entry: &Entry| {
                !has_front_matter
                    || !EVERYDAY_WORDS.contains(&plain_key(&entry.key).as_str())
                    || (is_fenced && entry.key.starts_with(char::is_lowercase))
            };
            found.extend(entries(line, start).filter(is_meant));
        }
    }
    if !found.is_empty() {
        let code = code(text, body);
        found.retain(|entry| !code.iter().any(|span| span.contains(&(entry.key_span.end - 1))));
    }
    found
}

/// Word processors turn `---` into dashes.
pub fn is_fence(line: &str) -> bool {
    !line.is_empty() && line.chars().all(|letter| "-–—+ ".contains(letter))
}

/// JSON may have all its keys on one line, and a key may stand on the line of its fence.
fn entries(line: &str, mut at: usize) -> impl Iterator<Item = Entry> {
    let is_joined = ["{\"", "---", "+++"].iter().any(|start| line.starts_with(start));
    line.split_inclusive(move |sign| is_joined && sign == ',').filter_map(move |part| {
        at += part.len();
        let fence = |sign| is_joined && matches!(sign, '-' | '+');
        let rest = part.trim_start_matches(fence);
        entry(rest.trim_end().trim_end_matches(fence), at - rest.len())
    })
}

fn entry(line: &str, start: usize) -> Option<Entry> {
    let colon = line.bytes().take(MAX_KEY_BYTES).position(|byte| b":=".contains(&byte))?;
    let is_wrapping = |letter: char| letter.is_whitespace() || "\"'{},\u{feff}".contains(letter);
    let key = line[..colon].trim_start().trim_start_matches("<!--").trim_matches(is_wrapping);
    let value = line[colon + 1..].split('#').next()?.trim_end().trim_end_matches("-->");
    let span = start..start + line.trim_end().len();
    let node =
        Node { value: Value::Text(value.trim_matches(is_wrapping).into()), span: span.clone() };
    is_hold_key(&plain_key(key)).then(|| Entry { key: key.into(), key_span: span, node })
}

/// Where an article may show front matter as an example.
fn code(text: &str, body: usize) -> Vec<Span> {
    let blocks = Parser::new(&text[body..]).into_offset_iter().filter_map(|(event, span)| {
        matches!(event, Event::Start(Tag::CodeBlock(_)) | Event::Code(_))
            .then_some(body + span.start..body + span.end)
    });
    let enclosed = [("<pre", "</pre>"), ("{{<", "{{< /"), ("{{<", "{{</"), ("{{%", "{{% /")];
    let enclosed = enclosed.into_iter().filter_map(|(opening, closing)| {
        Some(body + text[body..].find(opening)?..text.rfind(closing)?)
    });
    blocks.chain(enclosed).collect()
}

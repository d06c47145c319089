//! Finds and parses the front matter of an article.

use crate::data::{self, Excerpt, Node, Value};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

/// How far into an article misplaced front matter is looked for.
const OPENING_LINES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Yaml,
    Toml,
    Json,
}

#[derive(Clone, Debug)]
pub struct FrontMatter {
    /// `None` if the article has no front matter.
    pub format: Option<Format>,
    /// A map, or null.
    pub keys: Node,
    /// The text between the fence lines; for JSON, with its braces.
    pub inner: Span,
    /// Where the Markdown starts.
    pub body: usize,
}

impl FrontMatter {
    pub fn none() -> Self {
        Self { format: None, keys: Node { value: Value::Null, span: 0..0 }, inner: 0..0, body: 0 }
    }
}

impl Format {
    /// A line that sets `key`, as the author would write it. `is_text` asks for quotes in JSON.
    pub fn line(self, key: &str, value: &str, is_text: bool) -> String {
        match self {
            Self::Yaml => format!("{key}: {value}"),
            Self::Toml => format!("{key} = {value}"),
            Self::Json if is_text => format!("\"{key}\": \"{value}\""),
            Self::Json => format!("\"{key}\": {value}"),
        }
    }
}

/// Also takes a text that still has its byte-order mark and CRLF, so that it can be edited in place.
pub fn read(source: &Source) -> Result<FrontMatter, Diagnostic> {
    let mut front = find(source)?;
    let Some(format) = front.format else { return Ok(front) };
    let offset = front.inner.start;
    let text = &source.text()[front.inner.clone()];
    let excerpt = Excerpt { source, text, locate: &|at| offset + at };
    front.keys = match format {
        Format::Yaml => data::yaml(&excerpt)?,
        Format::Toml => data::toml(&excerpt)?,
        Format::Json => {
            let (keys, length) = data::json(&excerpt)?;
            (front.inner.end, front.body) = (offset + length, offset + length);
            keys
        }
    };
    front.keys.expect_keys(source)?;
    Ok(front)
}

/// Where the front matter is, without its keys. JSON has no fence, so it reaches to the end.
pub fn find(source: &Source) -> Result<FrontMatter, Diagnostic> {
    let text = source.text();
    let rest = text.trim_start_matches('\u{feff}').trim_start();
    let start = text.len() - rest.len();
    let first_line = rest.split_inclusive('\n').next().unwrap_or_default();
    let (format, inner, body) = match first_line.trim_end() {
        fence @ ("---" | "+++") => {
            let (inner, body) = fenced(source, start..start + first_line.len(), fence)?;
            (if fence == "---" { Format::Yaml } else { Format::Toml }, inner, body)
        }
        // `{{< figure >}}` and `{1, 2}` start with a brace too.
        _ if rest.strip_prefix('{').is_some_and(|it| it.trim_start().starts_with(['"', '}'])) => {
            (Format::Json, start..text.len(), text.len())
        }
        line => {
            refuse_near_miss(source, start..start + line.len())?;
            return Ok(FrontMatter::none());
        }
    };
    Ok(FrontMatter { format: Some(format), inner, body, ..FrontMatter::none() })
}

/// Finds `draft: true` and its like at the start of the Markdown, where they hold nothing back.
pub fn stray_hold(source: &Source, body: usize) -> Option<Diagnostic> {
    let text = source.text();
    let is_opening = |line: &&str| !line.contains("```") && !line.contains("~~~");
    let mut at = body;
    let line = text[body..].split_inclusive('\n').take(OPENING_LINES).take_while(is_opening).find(
        |line| {
            at += line.len();
            line.split_once([':', '=']).is_some_and(|(key, value)| {
                ["draft", "scheduled"].iter().any(|it| it.eq_ignore_ascii_case(key.trim_end()))
                    && value.trim() == "true"
            })
        },
    )?;
    let problem = Diagnostic::error("this stands outside the front matter, and holds nothing back");
    let hint = "front matter is the very first thing in a file, between two `---` lines";
    Some(problem.at(source, at - line.len()..at).help(hint))
}

/// The text up to the closing fence, and the offset after it.
fn fenced(source: &Source, opening: Span, fence: &str) -> Result<(Span, usize), Diagnostic> {
    let mut at = opening.end;
    for line in source.text()[at..].split_inclusive('\n') {
        if line.trim_end() == fence {
            return Ok((opening.end..at, at + line.len()));
        }
        at += line.len();
    }
    Err(Diagnostic::error("this front matter never ends")
        .at(source, opening)
        .help(format!("close it with a line that holds only `{fence}`")))
}

/// Front matter behind a mistyped fence would be published as text, `draft: true` included.
fn refuse_near_miss(source: &Source, line: Span) -> Result<(), Diagnostic> {
    let text = source.text();
    let is_fence_like =
        !line.is_empty() && text[line.clone()].chars().all(|it| "-–—+ ".contains(it));
    let next = text[line.end..].trim_start().lines().next().unwrap_or_default();
    let key = next.split_once([':', '=']).map(|(key, _)| key.trim_end());
    if is_fence_like && key.is_some_and(|key| key.bytes().all(|it| it.is_ascii_alphabetic())) {
        return Err(Diagnostic::error(
            "this looks like front matter, but its first line is not `---`",
        )
        .at(source, line)
        .help("open and close YAML with exactly `---`, and TOML with `+++`"));
    }
    Ok(())
}

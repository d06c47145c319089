//! Finds and parses the front matter of an article.

use super::strays;
use crate::data::{self, Entry, Excerpt, Node, Value};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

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
    /// Lines in the Markdown that look like a key that holds a page back.
    pub strays: Vec<Entry>,
}

impl FrontMatter {
    pub fn none() -> Self {
        let keys = Node { value: Value::Null, span: 0..0 };
        Self { format: None, keys, inner: 0..0, body: 0, strays: Vec::new() }
    }

    /// For a text whose front matter is not where, or as, it has to be.
    pub fn stray(source: &Source) -> Self {
        Self { strays: strays::find(source.text(), 0, false), ..Self::none() }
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
    let front = with_keys(source, find(source)?)?;
    let strays = strays::find(source.text(), front.body, !front.keys.entries().is_empty());
    Ok(FrontMatter { strays, ..front })
}

fn with_keys(source: &Source, mut front: FrontMatter) -> Result<FrontMatter, Diagnostic> {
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
        _ if rest
            .strip_prefix('{')
            .is_some_and(|inner| inner.trim_start().starts_with(['"', '}'])) =>
        {
            (Format::Json, start..text.len(), text.len())
        }
        line => {
            refuse_near_miss(source, start..start + line.len())?;
            return Ok(FrontMatter::none());
        }
    };
    Ok(FrontMatter { format: Some(format), inner, body, ..FrontMatter::none() })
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
    let next = text[line.end..].trim_start().lines().next().unwrap_or_default();
    let key = next.split_once([':', '=']).map(|(key, _)| key.trim_end());
    if strays::is_fence(&text[line.clone()])
        && key.is_some_and(|key| key.bytes().all(|byte| byte.is_ascii_alphabetic()))
    {
        return Err(Diagnostic::error(
            "this looks like front matter, but its first line is not `---`",
        )
        .at(source, line)
        .help("open and close YAML with exactly `---`, and TOML with `+++`"));
    }
    Ok(())
}

//! Finds Hugo's shortcodes outside code and comments, and reads their arguments.

use std::collections::HashMap;

use pulldown_cmark::{Event, Tag};

use super::{attributes, parse};
use crate::diagnostic::Diagnostic;
use crate::html::escape;
use crate::source::{Source, Span};

/// Each shortcode with its arguments; the first may stand without its name.
const KNOWN: [(&str, &[&str]); 5] = [
    ("ref", &["path", "lang"]),
    ("relref", &["path", "lang"]),
    (
        "figure",
        &[
            "src", "alt", "caption", "title", "link", "attr", "attrlink", "class", "width",
            "height", "loading", "id",
        ],
    ),
    ("details", &["summary", "open", "class", "name", "title"]),
    ("/details", &[]),
];
/// Private-use characters around the index of a masked shortcode.
pub const OPEN: char = '\u{e000}';
const CLOSE: char = '\u{e001}';

pub struct Shortcode {
    pub span: Span,
    /// Empty for an escaped one, `{{</* … */>}}`, which is text.
    pub name: &'static str,
    arguments: HashMap<&'static str, String>,
}

pub fn find(source: &Source, body: usize, problems: &mut Vec<Diagnostic>) -> Vec<Shortcode> {
    let text = source.text();
    let mut starts = memchr::memmem::find_iter(&text.as_bytes()[body..], "{{").peekable();
    if starts.peek().is_none() {
        return Vec::new();
    }
    let events = parse::events(&text[body..], body).into_iter();
    let mut passed_over = events.flat_map(|(event, span)| inert(&event, span, text)).peekable();
    let (mut found, mut open_details) = (Vec::<Shortcode>::new(), Vec::new());
    for start in starts.map(|at| at + body) {
        while passed_over.next_if(|span| span.end <= start).is_some() {}
        if passed_over.peek().is_some_and(|span| span.start <= start)
            || found.last().is_some_and(|last| last.span.end > start)
        {
            continue;
        }
        match read(source, start) {
            Ok(None) => {}
            Ok(Some(it)) if it.name == "/details" && open_details.pop().is_none() => {
                problems.push(
                    Diagnostic::error("no `details` is open here")
                        .at(source, it.span)
                        .help("remove this line"),
                );
            }
            Ok(Some(it)) => {
                open_details.extend((it.name == "details").then(|| it.span.clone()));
                found.push(it);
            }
            Err(problem) => problems.push(problem),
        }
    }
    problems.extend(open_details.into_iter().map(|span| {
        Diagnostic::error("this `details` is never closed")
            .at(source, span)
            .help("end it with `{{< /details >}}`")
    }));
    found
}

/// The code or the comments in an event, where a shortcode is none.
fn inert(event: &Event, span: Span, text: &str) -> Vec<Span> {
    match event {
        Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => vec![span],
        Event::InlineHtml(_) | Event::Start(Tag::HtmlBlock) => {
            let mut at = span.start;
            let comments = std::iter::from_fn(|| {
                let start = at + text[at..span.end].find("<!--")?;
                at = text[start..span.end].find("-->").map_or(span.end, |end| start + end);
                Some(start..at)
            });
            comments.collect()
        }
        _ => Vec::new(),
    }
}

/// A shortcode's tag as it is typed, whatever its name.
pub struct ShortcodeTag<'a> {
    pub span: Span,
    /// With the slash of a closing tag. Empty for an escaped one, `{{</* … */>}}`, which is text.
    pub name: String,
    arguments: &'a str,
}

impl<'a> ShortcodeTag<'a> {
    /// The tag whose `{{` is at `start`; `None` for braces that start none.
    pub fn at(text: &'a str, start: usize) -> Option<Self> {
        let rest = &text[start + 2..];
        let closing = match rest.chars().next()? {
            '<' => ">}}",
            '%' => "%}}",
            _ => return None,
        };
        // Stopping at the next opening keeps a text full of unclosed braces linear.
        let length = rest[1..rest.find("{{").unwrap_or(rest.len())].find(closing)?;
        let (inner, span) = (&rest[1..=length], start..start + length + 6);
        if inner.starts_with("/*") && inner.ends_with("*/") && inner.len() > 5 {
            return Some(Self { span, name: String::new(), arguments: "" });
        }
        Some(match inner.trim().split_once(char::is_whitespace).unwrap_or((inner.trim(), "")) {
            ("/", name) => Self { span, name: format!("/{}", name.trim()), arguments: "" },
            (name, arguments) => Self { span, name: name.into(), arguments },
        })
    }
}

/// `None` for braces that start no shortcode.
fn read(source: &Source, start: usize) -> Result<Option<Shortcode>, Diagnostic> {
    let Some(tag) = ShortcodeTag::at(source.text(), start) else { return Ok(None) };
    let ShortcodeTag { span, name: typed, arguments } = tag;
    if typed.is_empty() && source.text()[span.clone()].contains("/*") {
        return Ok(Some(Shortcode { span, name: "", arguments: HashMap::new() }));
    }
    let refuse = |message: String| Diagnostic::error(message).at(source, span.clone());
    let Some(&(name, keys)) = KNOWN.iter().find(|(name, _)| *name == typed) else {
        return Err(refuse(format!("Kreide does not support the shortcode `{typed}`"))
            .help("it has `ref`, `relref`, `figure` and `details`; write others as Markdown or HTML, or keep the site in Hugo and run `kreide hugo`")
            .help("to show it as text, write `{{</* … */>}}`"));
    };
    let arguments =
        attributes::parse(arguments.trim_end().trim_end_matches(" /"), "").ok_or_else(|| {
            refuse("a quote in this shortcode is never closed".into()).help("write `key=\"value\"`")
        })?;
    let named = arguments.iter().enumerate().map(|(index, argument)| {
        let key = keys.iter().enumerate().find(|(at, key)| {
            argument.key == **key || (argument.key.is_empty() && index + at == 0)
        });
        let typed = if argument.key.is_empty() { argument.value } else { argument.key };
        let unknown = || refuse(format!("`{name}` has no argument `{typed}`")).suggest(typed, keys);
        key.map(|(_, key)| (*key, argument.text())).ok_or_else(unknown)
    });
    let arguments: HashMap<_, _> = named.collect::<Result<_, _>>()?;
    if let Some(key) = keys
        .first()
        .filter(|key| name != "details" && arguments.get(**key).is_none_or(String::is_empty))
    {
        return Err(refuse(format!("`{name}` needs a `{key}`"))
            .help(format!("write `{{{{< {name} {key}=\"…\" >}}}}`")));
    }
    Ok(Some(Shortcode { span, name, arguments }))
}

/// Splits text at the first masked shortcode: what is before it, its index, what is after it.
pub fn split(text: &str) -> Option<(&str, usize, &str)> {
    let (before, rest) = text.split_once(OPEN)?;
    let (index, after) = rest.split_once(CLOSE)?;
    Some((before, index.parse().ok()?, after))
}

/// Shows `{{</* x */>}}` in code as `{{< x >}}`, as Hugo does.
pub fn unescape(code: &str) -> String {
    [("{{</*", "{{<"), ("*/>}}", ">}}"), ("{{%/*", "{{%"), ("*/%}}", "%}}")]
        .iter()
        .fold(code.into(), |code: String, (escaped, plain)| code.replace(escaped, plain))
}

impl Shortcode {
    pub fn is_block(&self) -> bool {
        !matches!(self.name, "" | "ref" | "relref")
    }

    /// What the parser sees in its place: a comment for a block, a word for the others.
    pub fn mask(&self, index: usize, source: &Source) -> String {
        let (opening, closing) = if self.is_block() {
            let (before, after) = self.breaks(source);
            (format!("{before}<!--"), format!("-->{after}"))
        } else {
            (OPEN.into(), CLOSE.into())
        };
        let width = self.span.len() - opening.len() - closing.len();
        let digits = index.to_string();
        let digits = &digits[digits.len().saturating_sub(width)..];
        format!("{opening}{}{digits}{closing}", "0".repeat(width - digits.len()))
    }

    /// The line ends that give a block a line of its own, so that the text beside it is Markdown.
    pub fn breaks(&self, source: &Source) -> (&'static str, &'static str) {
        let line = |at| source.line_around(at);
        let before = &source.text()[line(self.span.start).start..self.span.start];
        let after = &source.text()[self.span.end..line(self.span.end).end];
        let leads = !before.contains(|letter: char| letter.is_alphabetic() || letter == '|');
        let own_line = leads || self.name != "figure";
        (
            if own_line && !leads { "\n" } else { "" },
            if own_line && !after.trim().is_empty() { "\n" } else { "" },
        )
    }

    pub fn get(&self, key: &str) -> &str {
        self.arguments.get(key).map_or("", String::as_str)
    }

    pub fn attributes(&self, keys: &[&str]) -> String {
        let given = keys.iter().filter(|key| !self.get(key).is_empty());
        given.map(|key| format!(" {key}=\"{}\"", escape(self.get(key)))).collect()
    }

    /// The page that `ref` or `relref` names, with the language as a file name has it.
    pub fn target(&self) -> String {
        let (path, language) = (self.get("path"), self.get("lang"));
        if language.is_empty() {
            return path.into();
        }
        let (page, anchor) = path.split_at(path.find('#').unwrap_or(path.len()));
        format!("{}.{language}.md{anchor}", page.trim_end_matches(".md").trim_end_matches('/'))
    }
}

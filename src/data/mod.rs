//! One tree with positions for YAML, TOML and JSON, in which every scalar keeps its typed form.

mod block;
mod toml;
mod yaml;

pub use self::block::BlockOptions;
pub use self::toml::parse as toml;
pub use self::yaml::{json, parse as yaml};

use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub value: Value,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    /// The number, and how it was typed: `title: 1.10` must not become "1.1".
    Number(serde_json::Number, String),
    Text(String),
    List(Vec<Node>),
    Map(Vec<Entry>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: String,
    pub key_span: Span,
    pub node: Node,
}

impl Node {
    /// Any scalar but null, as text.
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Bool(flag) => Some(if *flag { "true" } else { "false" }),
            Value::Number(_, text) | Value::Text(text) => Some(text),
            Value::Null | Value::List(_) | Value::Map(_) => None,
        }
    }

    /// A truth value in any of the ways that people write one.
    pub fn flag(&self) -> Option<bool> {
        match self.text()?.trim().to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ => None,
        }
    }

    /// Null, or text that holds only white space.
    pub fn is_blank(&self) -> bool {
        self.value == Value::Null || self.text().is_some_and(|text| text.trim().is_empty())
    }

    /// The items of a list; a single value counts as a list of one, and a blank as none.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ if self.is_blank() => &[],
            _ => std::slice::from_ref(self),
        }
    }

    /// The entries of a map; none for any other value.
    pub fn entries(&self) -> &[Entry] {
        match &self.value {
            Value::Map(entries) => entries,
            _ => &[],
        }
    }

    /// The entry with this key, in any letter case.
    pub fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries().iter().find(|entry| entry.key.eq_ignore_ascii_case(key))
    }

    /// Checks that this is a map, or empty, in which no key stands twice in any letter case.
    pub fn expect_keys(&self, source: &Source) -> Result<(), Diagnostic> {
        if !matches!(self.value, Value::Map(_) | Value::Null) {
            return Err(Diagnostic::error("expected keys with values here")
                .at(source, self.span.clone())
                .help("write one `key: value` a line, with a space after the colon"));
        }
        let mut seen = std::collections::HashMap::new();
        for entry in self.entries() {
            if let Some(first) = seen.insert(entry.key.to_lowercase(), entry) {
                let (line, _) = source.position(first.key_span.start);
                return Err(Diagnostic::error(format!("the key `{}` stands twice", entry.key))
                    .at(source, entry.key_span.clone())
                    .label(format!("line {line} has `{}`; letter case does not count", first.key))
                    .help("remove one of them"));
            }
        }
        Ok(())
    }

    /// Where the keys and scalars stand, in order.
    fn scalar_spans(&self) -> Vec<Span> {
        let in_entry =
            |entry: &Entry| [vec![entry.key_span.clone()], entry.node.scalar_spans()].concat();
        match &self.value {
            Value::List(items) => items.iter().flat_map(Node::scalar_spans).collect(),
            Value::Map(entries) => entries.iter().flat_map(in_entry).collect(),
            _ => vec![self.span.clone()],
        }
    }

    pub fn to_json(&self) -> serde_json::Value {
        self.json_with(&|number, _| number.clone().into())
    }

    /// As JSON in which each number is the text that was typed, so that none is rounded.
    pub fn to_spelling(&self) -> serde_json::Value {
        self.json_with(&|_, typed| typed.into())
    }

    fn json_with(
        &self,
        write: &dyn Fn(&serde_json::Number, &str) -> serde_json::Value,
    ) -> serde_json::Value {
        match &self.value {
            Value::Null => serde_json::Value::Null,
            Value::Bool(flag) => (*flag).into(),
            Value::Number(number, typed) => write(number, typed),
            Value::Text(text) => text.as_str().into(),
            Value::List(items) => items.iter().map(|item| item.json_with(write)).collect(),
            Value::Map(entries) => entries
                .iter()
                .map(|entry| (entry.key.clone(), entry.node.json_with(write)))
                .collect(),
        }
    }
}

/// Text to parse, and where it stands in its file.
pub struct Excerpt<'a> {
    pub source: &'a Source,
    pub text: &'a str,
    /// Maps an offset in `text` to one in `source`. They differ by more than a constant
    /// in a block that is indented or quoted.
    pub locate: &'a dyn Fn(usize) -> usize,
}

impl<'a> Excerpt<'a> {
    pub fn whole(source: &'a Source) -> Self {
        Self { source, text: source.text(), locate: &|offset| offset }
    }

    fn span(&self, span: Span) -> Span {
        (self.locate)(span.start)..(self.locate)(span.end)
    }
}

impl Entry {
    /// The value as trimmed text, which a list or a map is not.
    pub fn text(&self, source: &Source) -> Result<&str, Diagnostic> {
        let text = self.node.text().or((self.node.value == Value::Null).then_some(""));
        text.map(str::trim).ok_or_else(|| {
            Diagnostic::error(format!("`{}` must be text", self.key))
                .at(source, self.node.span.clone())
                .help("put text that starts with a bracket or a dash in quotes")
        })
    }

    /// The value as a truth value; a blank is false.
    pub fn flag(&self, source: &Source) -> Result<bool, Diagnostic> {
        self.node.flag().or(self.node.is_blank().then_some(false)).ok_or_else(|| {
            Diagnostic::error(format!("`{}` must be true or false", self.key))
                .at(source, self.node.span.clone())
                .help(format!("write `{0}: true` or `{0}: false`", self.key))
        })
    }
}

/// For each line of a YAML text, how many bytes at its end are a comment.
pub fn comment_lengths(text: &str) -> Vec<usize> {
    let parsed = text.contains('#').then(|| yaml(&Excerpt::whole(&Source::new("", text))).ok());
    let scalars = parsed.flatten().map(|node| node.scalar_spans()).unwrap_or_default();
    let mut end = 0;
    let lines = text.split('\n').map(|line| {
        let start = end;
        end += line.len() + 1;
        let starts_comment = |&at: &usize| {
            (at == 0 || line[..at].ends_with([' ', '\t']))
                && !scalars.iter().any(|span| span.contains(&(start + at)))
        };
        line.match_indices('#')
            .map(|(at, _)| at)
            .find(starts_comment)
            .map_or(0, |at| line.len() - at)
    });
    lines.collect()
}

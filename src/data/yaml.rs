//! Reads YAML, and JSON as its subset.

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_saphyr::{Location, NonFiniteFloatPolicy, Options, Spanned};

use super::{Entry, Excerpt, Node, Value};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

const MAX_DEPTH: usize = 32;
/// Values in one document, with aliases expanded.
const MAX_VALUES: usize = 100_000;

pub fn parse(excerpt: &Excerpt) -> Result<Node, Diagnostic> {
    let mut options = Options::default();
    options.strict_booleans = true;
    options.non_finite_float_policy = NonFiniteFloatPolicy::PassThrough;
    options.with_snippet = false;
    options.alias_limits.max_total_replayed_events = MAX_VALUES;
    if let Some(budget) = &mut options.budget {
        budget.max_depth = MAX_DEPTH;
        budget.max_nodes = MAX_VALUES;
    }
    serde_saphyr::from_str_with_options(excerpt.text, options)
        .map(|raw| node(raw, excerpt))
        .map_err(|error| explain(&error, excerpt))
}

/// Reads the JSON value at the start of the text, and also says where it ends.
pub fn json(excerpt: &Excerpt) -> Result<(Node, usize), Diagnostic> {
    let mut values = serde_json::Deserializer::from_str(excerpt.text).into_iter();
    if let Some(Err::<serde::de::IgnoredAny, _>(error)) = values.next() {
        let lines = excerpt.text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        return Err(Diagnostic::error(format!("invalid JSON: {}", cause(&error.to_string())))
            .at(excerpt.source, excerpt.span(at..at + 1))
            .help("keys and text need double quotes, and the last entry takes no comma"));
    }
    let end = values.byte_offset();
    Ok((parse(&Excerpt { text: &excerpt.text[..end], ..*excerpt })?, end))
}

/// A parser's message without its own position, which counts from the excerpt and not the file.
fn cause(message: &str) -> &str {
    let message = message.split(" at line ").next().unwrap_or(message);
    message.split(", set DuplicateKeyPolicy").next().unwrap_or(message)
}

fn explain(error: &serde_saphyr::Error, excerpt: &Excerpt) -> Diagnostic {
    let text = excerpt.text;
    let at = text.floor_char_boundary(error.location().map_or(0, |at| span(at, text).start));
    let line_start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    let place = |diagnostic: Diagnostic, at| diagnostic.at(excerpt.source, excerpt.span(at));
    let message = error.to_string();
    let is_duplicate = message.contains("duplicate");
    if error.budget_breach().is_some() || (message.contains("limit") && !is_duplicate) {
        return place(Diagnostic::error("this YAML is too large or too deeply nested"), at..at)
            .help(format!(
                "the limit is {MAX_VALUES} values, with aliases expanded, in {MAX_DEPTH} levels"
            ));
    }
    if let Some(tab) = line[..line.len() - line.trim_start().len()].find('\t') {
        let tab = line_start + tab;
        return place(Diagnostic::error("YAML cannot be indented with a tab"), tab..tab + 1)
            .help("indent with spaces");
    }
    let problem = Diagnostic::error(format!("invalid YAML: {}", cause(&message)));
    let problem = place(problem, at..at + 1);
    if is_duplicate {
        return problem.help("remove one of the two keys");
    }
    advise(problem, line, at - line_start)
}

/// Adds the likely cure for a mistake at an offset in a line.
fn advise(problem: Diagnostic, line: &str, at: usize) -> Diagnostic {
    let Some((key, value)) = line.split_once(": ").filter(|(key, _)| at > key.len()) else {
        return problem
            .help("write `key: value` with a plain space after the colon, and indent keys alike")
            .help("the mistake may be in the line above, such as a bracket or quote left open");
    };
    let value = value.trim();
    match value.chars().next() {
        Some('"') => {
            problem.help("close the quote; a `\"` or `\\` inside it needs a `\\` in front")
        }
        Some('\'') => problem.help("close the quote, and write a `'` inside it twice"),
        Some('[' | '{') => {
            problem.help("close each bracket, and put text with special characters in quotes")
        }
        _ => {
            let has_colon = value.contains(": ") || value.ends_with(':');
            let quoted = serde_json::Value::from(value);
            problem
                .label(if has_colon { "a colon in a value needs quotes" } else { "" })
                .help(format!("if this is text, write `{}: {quoted}`", key.trim()))
        }
    }
}

fn span(location: Location, text: &str) -> Span {
    let span = location.span();
    let start = span.byte_offset().map_or_else(
        || text.char_indices().nth(span.offset() as usize).map_or(text.len(), |(at, _)| at),
        |offset| offset as usize,
    );
    start..start + span.byte_len().unwrap_or_default() as usize
}

fn node(raw: Spanned<Raw>, excerpt: &Excerpt) -> Node {
    let mut place = excerpt.span(span(raw.referenced, excerpt.text));
    let mut last_child = None;
    let value = match raw.value {
        Raw::Number(number) => {
            let typed = excerpt.text.get(span(raw.defined, excerpt.text)).unwrap_or_default();
            number.map_or_else(
                || Value::Text(typed.into()),
                |number| Value::Number(number, typed.into()),
            )
        }
        Raw::Scalar(value) => value,
        Raw::List(items) => {
            let items: Vec<_> = items.into_iter().map(|item| node(item, excerpt)).collect();
            last_child = items.last().map(|item| item.span.end);
            Value::List(items)
        }
        Raw::Map(pairs) => {
            let entry = |(key, value)| {
                let key = node(key, excerpt);
                let name = key.text().unwrap_or_default().to_owned();
                Entry { key: name, key_span: key.span, node: node(value, excerpt) }
            };
            let entries: Vec<_> = pairs.into_iter().map(entry).collect();
            last_child = entries.last().map(|entry| entry.node.span.end);
            Value::Map(entries)
        }
    };
    // The parser gives only the start of a collection.
    if let Some(end) = last_child {
        let from = |at| excerpt.source.text().get(at..).unwrap_or_default();
        let is_flow = from(place.start).starts_with(['[', '{']);
        let bracket = is_flow.then(|| from(end).find([']', '}'])).flatten().map_or(0, |at| at + 1);
        place.end = place.end.max(end + bracket);
    }
    Node { value, span: place }
}

enum Raw {
    Scalar(Value),
    /// `None` for one that JSON cannot hold, which stays text.
    Number(Option<serde_json::Number>),
    List(Vec<Spanned<Raw>>),
    Map(Vec<(Spanned<Raw>, Spanned<Raw>)>),
}

impl<'de> Deserialize<'de> for Raw {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RawVisitor)
    }
}

struct RawVisitor;

impl<'de> Visitor<'de> for RawVisitor {
    type Value = Raw;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("text, a number, a list or a map")
    }

    fn visit_unit<E>(self) -> Result<Raw, E> {
        Ok(Raw::Scalar(Value::Null))
    }

    fn visit_none<E>(self) -> Result<Raw, E> {
        Ok(Raw::Scalar(Value::Null))
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Raw, E> {
        Ok(Raw::Scalar(Value::Bool(flag)))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Raw, E> {
        Ok(Raw::Number(Some(value.into())))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Raw, E> {
        Ok(Raw::Number(Some(value.into())))
    }

    fn visit_i128<E>(self, value: i128) -> Result<Raw, E> {
        Ok(Raw::Number(serde_json::Number::from_i128(value)))
    }

    fn visit_u128<E>(self, value: u128) -> Result<Raw, E> {
        Ok(Raw::Number(serde_json::Number::from_u128(value)))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Raw, E> {
        Ok(Raw::Number(serde_json::Number::from_f64(value)))
    }

    fn visit_str<E>(self, text: &str) -> Result<Raw, E> {
        Ok(Raw::Scalar(Value::Text(text.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Raw, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Raw::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut pairs: A) -> Result<Raw, A::Error> {
        std::iter::from_fn(|| pairs.next_entry().transpose())
            .collect::<Result<_, _>>()
            .map(Raw::Map)
    }
}

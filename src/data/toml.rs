//! Reads TOML.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Entry, Excerpt, Node, Value};
use crate::diagnostic::Diagnostic;

pub fn parse(excerpt: &Excerpt) -> Result<Node, Diagnostic> {
    let table = DeTable::parse(excerpt.text).map_err(|error| {
        Diagnostic::error(format!("invalid TOML: {}", error.message()))
            .at(excerpt.source, excerpt.span(error.span().unwrap_or_default()))
            .help("write one `key = value` a line, with text in double quotes")
    })?;
    Ok(Node { span: excerpt.span(0..excerpt.text.len()), value: map(table.get_ref(), excerpt) })
}

fn map(table: &DeTable, excerpt: &Excerpt) -> Value {
    let mut entries: Vec<_> = table
        .iter()
        .map(|(key, value)| Entry {
            key: key.get_ref().to_string(),
            key_span: excerpt.span(key.span()),
            node: node(value, excerpt),
        })
        .collect();
    entries.sort_by_key(|entry| entry.key_span.start);
    Value::Map(entries)
}

fn node(value: &Spanned<DeValue>, excerpt: &Excerpt) -> Node {
    let typed = || excerpt.text[value.span()].to_owned();
    let number = |number: Option<serde_json::Number>| {
        number.map_or_else(|| Value::Text(typed()), |number| Value::Number(number, typed()))
    };
    let converted = match value.get_ref() {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Boolean(flag) => Value::Bool(*flag),
        DeValue::Integer(integer) => {
            number(i64::from_str_radix(integer.as_str(), integer.radix()).ok().map(Into::into))
        }
        DeValue::Float(float) => {
            number(float.as_str().parse().ok().and_then(serde_json::Number::from_f64))
        }
        DeValue::Datetime(_) => Value::Text(typed()),
        DeValue::Array(items) => {
            Value::List(items.iter().map(|item| node(item, excerpt)).collect())
        }
        DeValue::Table(table) => map(table, excerpt),
    };
    Node { value: converted, span: excerpt.span(value.span()) }
}

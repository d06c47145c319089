//! Values as the listing's language would write them, and as plain JSON.

use super::Run;
use crate::tracer::runtime::Runtime;
use crate::tracer::snapshot::{Contents, Id, Object, Snapshot, Value, target};

/// How many characters a string or the items of a list get in a sentence.
pub const ROOM: usize = 48;
const ROOM_IN_CELL: usize = 12;
const MAX_NESTING: usize = 3;
/// Shared objects are repeated in JSON, which could otherwise grow exponentially.
const MAX_JSON_VALUES: usize = 100_000;
const MAX_JSON_NESTING: usize = 60;

pub fn shorten(text: &str, room: usize) -> String {
    match text.char_indices().nth(room) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.into(),
    }
}

/// The text of a string, a character, or whatever the tracer has printed.
fn bare(value: &Value) -> Option<&str> {
    value.as_str().or_else(|| value.get("char").or(value.get("text"))?.as_str())
}

/// A fraction or a very large number comes as text.
pub fn number(value: &Value) -> Option<serde_json::Number> {
    let text = value.get("text").and_then(Value::as_str);
    value.as_number().cloned().or_else(|| match text?.parse::<i64>() {
        Ok(whole) => Some(whole.into()),
        Err(_) => {
            serde_json::Number::from_f64(text.filter(|it| it.contains(['.', 'e']))?.parse().ok()?)
        }
    })
}

impl Run<'_> {
    pub fn text(&self, state: &Snapshot, value: &Value) -> String {
        shorten(&self.nested(state, value, MAX_NESTING), 2 * ROOM)
    }

    /// As it stands in a cell or a node: without quotes.
    pub fn short(&self, state: &Snapshot, value: &Value) -> String {
        let text = bare(value).map_or_else(|| self.nested(state, value, 1), str::to_owned);
        shorten(&text, ROOM_IN_CELL)
    }

    pub fn cell(&self, state: &Snapshot, value: &Value) -> Value {
        match value {
            Value::Null | Value::Number(_) => value.clone(),
            Value::Bool(flag) => if *flag { "T" } else { "F" }.into(),
            _ => self.short(state, value).into(),
        }
    }

    /// What a node holds besides its links.
    pub fn payload(&self, state: &Snapshot, node: &Object) -> Vec<String> {
        let fields = node.fields().into_iter().flatten();
        let data = fields.filter(|(name, _)| !self.survey.is_link(node, name));
        let plain = |value| bare(value).map_or_else(|| self.nested(state, value, 0), str::to_owned);
        data.take(MAX_NESTING).map(|(_, value)| shorten(&plain(value), ROOM_IN_CELL)).collect()
    }

    fn nested(&self, state: &Snapshot, value: &Value, depth: usize) -> String {
        let is_python = self.listing.runtime == Runtime::Python;
        match (value, state.object(value)) {
            (_, Some(object)) => self.object(state, target(value).unwrap_or(0), object, depth),
            (Value::Null, _) if is_python => "None".into(),
            (Value::Bool(true), _) if is_python => "True".into(),
            (Value::Bool(false), _) if is_python => "False".into(),
            (Value::String(text), _) if is_python && !text.contains(['\'', '"']) => {
                Value::from(shorten(text, ROOM)).to_string().replace('"', "'")
            }
            (Value::String(text), _) => Value::from(shorten(text, ROOM)).to_string(),
            (Value::Object(_), _) => match (bare(value), value.get("char")) {
                (Some(letter), Some(_)) => format!("'{}'", letter.escape_debug()),
                (text, _) => text.unwrap_or("?").into(),
            },
            _ => value.to_string(),
        }
    }

    fn object(&self, state: &Snapshot, id: Id, object: &Object, depth: usize) -> String {
        let class = &object.class;
        let ordinal = self.survey.ordinals.get(&id).map_or(String::new(), |n| format!("#{n}"));
        let inner = |value: &Value| self.nested(state, value, depth.saturating_sub(1));
        let list = |parts: &mut dyn Iterator<Item = String>| {
            let mut text = parts.next().unwrap_or_default();
            for part in parts {
                if text.chars().count() + part.chars().count() > ROOM {
                    return text + ", …";
                }
                text.extend([", ", &part]);
            }
            text
        };
        match &object.contents {
            Contents::Text(text) if class.starts_with("String") => inner(&text.as_str().into()),
            Contents::Text(_) => class.clone(),
            Contents::Fields(_) if depth == 0 => format!("{class}{ordinal}"),
            Contents::Fields(_) if self.survey.is_node(object) => {
                match self.payload(state, object).first() {
                    Some(first) => format!("{class}({first})"),
                    None => format!("{class}{ordinal}"),
                }
            }
            Contents::Fields(fields) => {
                let mut parts =
                    fields.iter().map(|(name, value)| format!("{name}={}", inner(value)));
                format!("{class}{ordinal}({})", list(&mut parts))
            }
            _ if depth == 0 => "[…]".into(),
            Contents::Entries(entries) => {
                let mut parts = entries.iter().map(|(k, v)| format!("{}: {}", inner(k), inner(v)));
                format!("{{{}}}", list(&mut parts))
            }
            Contents::Items(items) => match list(&mut items.iter().map(inner)) {
                items if object.is_set() => format!("{{{items}}}"),
                items if class == "tuple" => format!("({items})"),
                items => format!("[{items}]"),
            },
        }
    }
}

/// For `expect:`. An object inside itself becomes "…".
pub fn json(state: &Snapshot, value: &Value) -> Value {
    Copier { state, open: Vec::new(), copied: 0 }.copy(value)
}

struct Copier<'a> {
    state: &'a Snapshot,
    open: Vec<Option<Id>>,
    copied: usize,
}

impl Copier<'_> {
    fn copy(&mut self, value: &Value) -> Value {
        self.copied += 1;
        let Some(object) = self.state.object(value) else {
            let text = || bare(value).map(Value::from);
            // JavaScript would round a larger integer, so that stays text.
            let is_exact = |number: &serde_json::Number| {
                number.as_i64().is_none_or(|whole| whole.unsigned_abs() < 1 << f64::MANTISSA_DIGITS)
            };
            let exact = |number| {
                if is_exact(&number) { Value::from(number) } else { number.to_string().into() }
            };
            return number(value).map(exact).or_else(text).unwrap_or_else(|| value.clone());
        };
        let is_too_much = self.copied > MAX_JSON_VALUES || self.open.len() > MAX_JSON_NESTING;
        if is_too_much || self.open.contains(&target(value)) {
            return "…".into();
        }
        self.open.push(target(value));
        let copy = match &object.contents {
            Contents::Text(text) => text.as_str().into(),
            Contents::Items(items) => items.iter().map(|item| self.copy(item)).collect(),
            Contents::Fields(fields) => {
                fields.iter().map(|(k, v)| (k.clone(), self.copy(v))).collect()
            }
            Contents::Entries(entries) => {
                let key = |key: Value| key.as_str().map_or_else(|| key.to_string(), str::to_owned);
                entries.iter().map(|(k, v)| (key(self.copy(k)), self.copy(v))).collect()
            }
        };
        self.open.pop();
        copy
    }
}

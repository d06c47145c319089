//! A program's frames and heap at one moment, in the one format of all tracers.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::Map;

/// A whole number, a truth value, a string or null as itself, or else one of
/// `{"ref": 3}`, `{"char": "a"}` and `{"text": "0.5"}`.
pub type Value = serde_json::Value;
pub type Variables = Map<String, Value>;
/// Objects are numbered in the order in which they first appear.
pub type Id = u64;
pub type Heap = BTreeMap<Id, Rc<Object>>;

/// The object that a value refers to.
fn target(value: &Value) -> Option<Id> {
    value.get("ref")?.as_u64()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The innermost frame is about to run its line.
    #[default]
    Line,
    /// The innermost frame is about to return `value`.
    Return,
    /// The exception `value` was thrown.
    Throw,
    /// The call has ended, with the result `value`.
    End,
    /// The exception `value`, thrown at `line`, has ended the call.
    Uncaught,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub name: String,
    pub line: usize,
    /// How many of the variables are parameters; those come first.
    pub args: usize,
    pub vars: Variables,
    /// A generator's number, which stays the same each time that it resumes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub generator: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Object {
    #[serde(rename = "type")]
    pub class: String,
    #[serde(flatten)]
    pub contents: Contents,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contents {
    Items(Vec<Value>),
    Entries(Vec<(Value, Value)>),
    Fields(Variables),
    Text(String),
}

impl Object {
    fn values(&self) -> Vec<&Value> {
        match &self.contents {
            Contents::Items(items) => items.iter().collect(),
            Contents::Entries(entries) => entries.iter().flat_map(|(k, v)| [k, v]).collect(),
            Contents::Fields(fields) => fields.values().collect(),
            Contents::Text(_) => Vec::new(),
        }
    }

    pub fn items(&self) -> Option<&[Value]> {
        if let Contents::Items(items) = &self.contents { Some(items) } else { None }
    }
}

/// Whole as a tracer sends it, or, as it is stored, only what differs from the one before.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// How many outer frames are as before, and so left out of `stack`.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub keep: usize,
    /// Outermost first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stack: Vec<Rc<Frame>>,
    /// Static fields, or a module's variables.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub globals: Option<Rc<Variables>>,
    /// Absent for `void`, which is not the same as null.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub heap: Heap,
    /// What was printed since the snapshot before.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub output: String,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

fn present<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(from).map(Some)
}

impl Snapshot {
    /// Only what differs from the whole snapshot `before`.
    pub fn since(&self, before: &Self) -> Self {
        let keep = self.stack.iter().zip(&before.stack).take_while(|(a, b)| a == b).count();
        let mut change = self.clone();
        change.keep = keep;
        change.stack.drain(..keep);
        change.globals.take_if(|_| self.globals().eq(before.globals()));
        change.heap.retain(|id, object| before.heap.get(id) != Some(object));
        change
    }

    /// The reverse of [`Self::since`].
    pub fn after(mut self, before: &Self) -> Self {
        self.stack.splice(..0, before.stack.iter().take(self.keep).cloned());
        self.keep = 0;
        self.globals = self.globals.or_else(|| before.globals.clone());
        let mut changed = std::mem::take(&mut self.heap);
        let mut waiting: Vec<Id> = self.roots().filter_map(target).collect();
        while let Some(id) = waiting.pop() {
            if !self.heap.contains_key(&id)
                && let Some(object) = changed.remove(&id).or_else(|| before.heap.get(&id).cloned())
            {
                waiting.extend(object.values().into_iter().filter_map(target));
                self.heap.insert(id, object);
            }
        }
        self
    }

    fn roots(&self) -> impl Iterator<Item = &Value> {
        let locals = self.stack.iter().flat_map(|frame| frame.vars.values());
        locals.chain(self.globals().map(|(_, value)| value)).chain(&self.value)
    }

    pub fn globals(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.globals.iter().flat_map(|globals| globals.iter())
    }

    pub fn object(&self, value: &Value) -> Option<&Object> {
        self.heap.get(&target(value)?).map(Rc::as_ref)
    }

    /// Class and message, if `value` is an exception.
    pub fn exception(&self) -> Option<(&str, &str)> {
        let object = self.object(self.value.as_ref()?)?;
        match (&object.contents, self.kind) {
            (Contents::Text(text), Kind::Throw | Kind::Uncaught) => Some((&object.class, text)),
            _ => None,
        }
    }

    pub fn is_last(&self) -> bool {
        matches!(self.kind, Kind::End | Kind::Uncaught)
    }
}

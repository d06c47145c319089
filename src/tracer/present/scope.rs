//! The variables that a frame can see, and the places that its subscripts name.

use super::Run;
use crate::tracer::outline::{Access, Index};
use crate::tracer::snapshot::{Frame, Object, Snapshot, Value, target};

/// A name as the listing writes it, and its value.
pub type Binding<'a> = (String, &'a Value);

pub fn is_receiver(name: &str) -> bool {
    matches!(name, "this" | "self")
}

pub struct Scope<'a> {
    pub state: &'a Snapshot,
    pub line: usize,
    /// The frame's own variables, its receiver's fields, the global ones, and the lists in these.
    pub bindings: Vec<Binding<'a>>,
}

/// What a subscript refers to.
pub struct Place {
    /// The array or string that the subscript starts from.
    pub array: Value,
    pub indices: Vec<usize>,
    pub value: Value,
}

impl Run<'_> {
    pub fn scope<'a>(&self, state: &'a Snapshot, frame: Option<&'a Frame>) -> Scope<'a> {
        let mut bindings: Vec<Binding> = Vec::new();
        let mut fields = Vec::new();
        for (name, value) in frame.into_iter().flat_map(|frame| &frame.vars) {
            let holder =
                state.object(value).filter(|it| is_receiver(name) && !self.survey.is_node(it));
            match holder.and_then(|object| object.fields()) {
                Some(own) => fields.extend(own.iter().map(|field| (name, field))),
                None => bindings.push((name.clone(), value)),
            }
        }
        let is_taken = |bindings: &[Binding], name: &str| bindings.iter().any(|(it, _)| it == name);
        for (receiver, (name, value)) in fields {
            let is_plain = receiver == "this" && !is_taken(&bindings, name);
            bindings
                .push((if is_plain { name.clone() } else { format!("{receiver}.{name}") }, value));
        }
        for (name, value) in state.globals() {
            if !is_taken(&bindings, name) {
                bindings.push((name.clone(), value));
            }
        }
        // So that the array in `heap` stays in view between the calls of its methods.
        for (name, value) in bindings.clone() {
            let holder = state.object(value).filter(|it| !self.survey.is_node(it));
            let fields = holder.and_then(Object::fields).into_iter().flatten();
            let lists = fields.filter(|(_, it)| {
                state.object(it).is_some_and(|it| it.items().is_some() && !it.is_set())
            });
            bindings.extend(lists.map(|(field, value)| (format!("{name}.{field}"), value)));
        }
        Scope { state, line: frame.map_or(0, |frame| frame.line), bindings }
    }

    /// Outermost first. There is always one.
    pub fn scopes<'a>(&self, state: &'a Snapshot) -> Vec<Scope<'a>> {
        let scopes: Vec<_> =
            state.stack.iter().map(|frame| self.scope(state, Some(frame))).collect();
        if scopes.is_empty() { vec![self.scope(state, None)] } else { scopes }
    }

    /// The scope of the frame that is this deep, counted from 1.
    pub fn scope_at<'a>(&self, state: &'a Snapshot, depth: usize) -> Scope<'a> {
        self.scope(state, state.stack.get(depth.wrapping_sub(1)).map(AsRef::as_ref))
    }

    /// Whether the author wants to see a variable, or a path such as `node.next`.
    pub fn shows(&self, path: &str) -> bool {
        let mut parts = path.split(['.', '[']).skip_while(|part| is_receiver(part));
        let first = parts.next().unwrap_or(path);
        self.listing.show.as_ref().is_none_or(|names| {
            names
                .iter()
                .any(|name| name.text == path || name.text.rsplit('.').next() == Some(first))
        })
    }
}

impl<'a> Scope<'a> {
    /// A variable, or a chain of fields that starts at one.
    pub fn get(&self, path: &str) -> Option<&'a Value> {
        self.bindings.iter().find_map(|(name, value)| match path.strip_prefix(name.as_str())? {
            "" => Some(*value),
            rest => rest
                .strip_prefix('.')?
                .split('.')
                .try_fold(*value, |value, field| self.state.object(value)?.fields()?.get(field)),
        })
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        self.get(name)?.as_i64()
    }

    pub fn names_of(&self, value: &Value) -> Vec<&str> {
        let same = self.bindings.iter().filter(|(_, it)| target(value).is_some() && *it == value);
        same.map(|(name, _)| name.as_str()).collect()
    }

    pub fn place(&self, access: &Access) -> Option<Place> {
        let array = self.get(&access.name)?.clone();
        let mut place = Place { value: array.clone(), array, indices: Vec::new() };
        for index in &access.indices {
            let items = items(self.state, &place.value)?;
            let at = self.position(index, items.len())?;
            place.value = items.get(at)?.clone();
            place.indices.push(at);
        }
        Some(place)
    }

    fn position(&self, index: &Index, length: usize) -> Option<usize> {
        let mut sum = Some(index.constant).filter(|_| index.exact)?;
        for (sign, name) in &index.variables {
            sum = sum.checked_add(self.integer(name)?.checked_mul(*sign)?)?;
        }
        // Python's `a[-1]`. With a variable, a negative index more likely was never evaluated.
        let from_end = sum < 0 && index.variables.is_empty();
        usize::try_from(if from_end { sum + length as i64 } else { sum }).ok()
    }
}

/// The items of a list, or the characters of a string.
pub fn items(state: &Snapshot, value: &Value) -> Option<Vec<Value>> {
    match value.as_str() {
        Some(text) => {
            Some(text.chars().map(|letter| serde_json::json!({"char": letter})).collect())
        }
        None => Some(state.object(value)?.items()?.to_vec()),
    }
}

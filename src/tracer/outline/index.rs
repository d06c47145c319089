//! Subscripts such as `a[j - 1]` and `s.charAt(i)`, and the variables that serve as indices.

use std::collections::BTreeSet;

use arborium_tree_sitter::Node;
use serde::Serialize;

use super::syntax::{children, text};
use super::{Marker, Outline};

/// An index with more terms than this is not followed.
const MAX_TERMS: usize = 6;
/// How many assignments and calls may lie between a variable and the subscript that it feeds.
const MAX_HOPS: usize = 6;

/// A variable with no, one or two indices.
#[derive(Clone, PartialEq, Serialize)]
pub struct Access {
    pub text: String,
    pub name: String,
    pub indices: Vec<Index>,
}

/// A sum of variables and a constant. Any other index is left alone.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Index {
    pub constant: i64,
    /// Each variable comes with its sign.
    pub variables: Vec<(i64, String)>,
    /// False for `i++` and the like: it names a marker, but its place is not known.
    pub exact: bool,
    /// Whether a part of the sum is neither a variable nor a constant.
    #[serde(skip)]
    has_other_terms: bool,
}

/// A variable or a chain of fields, such as `node.next.key`, without `this.`.
pub fn variable(node: Node, code: &str) -> Option<String> {
    let name = text(node, code);
    let is_name = matches!(node.kind(), "identifier" | "field_access" | "attribute")
        && name.chars().all(|letter| letter.is_alphanumeric() || "_$.".contains(letter));
    is_name.then(|| name.trim_start_matches("this.").into())
}

impl Access {
    pub fn read(node: Node, code: &str) -> Option<Self> {
        let mut indices = Vec::new();
        let mut base = node;
        while let Some((array, index)) = subscript(base, code).filter(|_| indices.len() < 2) {
            let mut sum = Index { exact: true, ..Index::default() };
            sum.add(index, 1, code, MAX_TERMS);
            indices.insert(0, sum);
            base = array;
        }
        Some(Self { text: text(node, code).into(), name: variable(base, code)?, indices })
    }
}

fn subscript<'t>(node: Node<'t>, code: &str) -> Option<(Node<'t>, Node<'t>)> {
    let field = |name| node.child_by_field_name(name);
    match node.kind() {
        "array_access" => Some((field("array")?, field("index")?)),
        "subscript" => Some((field("value")?, field("subscript")?)),
        "method_invocation" if ["get", "set", "charAt"].contains(&text(field("name")?, code)) => {
            Some((field("object")?, field("arguments")?.named_child(0)?))
        }
        _ => None,
    }
}

impl Index {
    fn add(&mut self, node: Node, sign: i64, code: &str, depth: usize) {
        let field = |name| node.child_by_field_name(name);
        let operator = field("operator").map(|operator| operator.kind());
        if let Some(name) = variable(node, code) {
            self.variables.push((sign, name));
        } else if let Ok(number) = text(node, code).parse::<i32>() {
            self.constant += sign * i64::from(number);
        } else if let (Some(left), Some(right), Some("+" | "-"), 1..) =
            (field("left"), field("right"), operator, depth)
        {
            self.add(left, sign, code, depth - 1);
            self.add(right, if operator == Some("-") { -sign } else { sign }, code, depth - 1);
        } else if let (Some(inner), "parenthesized_expression", 1..) =
            (node.named_child(0), node.kind(), depth)
        {
            self.add(inner, sign, code, depth - 1);
        } else {
            self.exact = false;
            if node.kind() == "update_expression" {
                let names = children(node).filter_map(|child| variable(child, code));
                self.variables.extend(names.map(|name| (sign, name)));
            } else {
                self.has_other_terms = true;
            }
        }
    }

    /// `i`, `i - 1` and `i++` make `i` a marker. In `n - i` and `w - weight[i]`, no variable is the place.
    pub fn marker(&self) -> Option<&str> {
        match &self.variables[..] {
            [(1, name)] if !self.has_other_terms => Some(name),
            _ => None,
        }
    }
}

/// How values get from one variable to another, within the function that starts at `scope`.
pub enum Flow {
    /// `to = …from…`
    Assignment { scope: usize, line: usize, to: String, from: Vec<String> },
    /// `n = a.length`: such a variable is a size, and no marker.
    Size { scope: usize, name: String },
    /// The arguments that are plain variables, or those plus a constant.
    Call { scope: usize, line: usize, function: String, arguments: Vec<Option<String>> },
}

impl Flow {
    pub fn argument(node: Node, code: &str) -> Option<String> {
        let mut sum = Index::default();
        sum.add(node, 1, code, MAX_TERMS);
        sum.marker().map(str::to_owned)
    }
}

impl Outline {
    /// Adds the variables that feed an index, such as `lo` and `hi` in `mid = (lo + hi) / 2`.
    pub(super) fn spread_markers(&mut self, flows: &[Flow]) {
        for _ in 0..MAX_HOPS {
            let found: Vec<_> = flows.iter().flat_map(|flow| self.fed_by(flow)).collect();
            for (scope, marker) in found {
                self.markers.entry(scope).or_default().insert(marker);
            }
        }
        for flow in flows {
            if let Flow::Size { scope, name } = flow {
                self.markers.entry(*scope).or_default().retain(|marker| marker.variable != *name);
            }
        }
    }

    fn fed_by(&self, flow: &Flow) -> Vec<(usize, Marker)> {
        let none = BTreeSet::new();
        let markers = |scope: &usize| self.markers.get(scope).unwrap_or(&none).iter();
        match flow {
            Flow::Size { .. } => Vec::new(),
            Flow::Assignment { scope, line, to, from } => markers(scope)
                .filter(|marker| marker.variable == *to)
                .flat_map(|marker| {
                    from.iter().map(|name| Marker {
                        variable: name.clone(),
                        line: *line,
                        ..marker.clone()
                    })
                })
                .map(|marker| (*scope, marker))
                .collect(),
            Flow::Call { scope, line, function, arguments } => {
                let Some(callee) = self.functions.iter().find(|known| {
                    known.name == *function && known.parameters.len() == arguments.len()
                }) else {
                    return Vec::new();
                };
                let place = |name: &String| {
                    callee.parameters.iter().position(|parameter| parameter == name)
                };
                let passed = |marker: &Marker| {
                    let array = place(&marker.array).map(|at| &arguments[at]);
                    Some(Marker {
                        array: array.map_or(Some(marker.array.clone()), Clone::clone)?,
                        variable: arguments[place(&marker.variable)?].clone()?,
                        axis: marker.axis,
                        line: *line,
                    })
                };
                markers(callee.lines.start())
                    .filter_map(passed)
                    .map(|marker| (*scope, marker))
                    .collect()
            }
        }
    }
}

//! Reads the condition of an `if` whose body shares its line. Runtimes report only lines, so
//! `widgets/types/listing/condition.js` works out from the recorded values which way it went.

use arborium_tree_sitter::Node;
use serde::Serialize;

use super::Access;
use super::syntax::{children, text};
use crate::tracer::snapshot::Value;

const MAX_DEPTH: usize = 12;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Term {
    Constant(Value),
    Operand(Access),
    Operation(Box<Term>, String, Box<Term>),
    /// A call, a string, a fraction: all whose meaning only the runtime knows.
    Unknown,
}

impl Term {
    /// `None` if this is no `if`, or if its line can also run without starting at the condition.
    pub fn of_if(node: Node, code: &str) -> Option<Self> {
        let start = node.start_byte();
        let lead = code.get(start.checked_sub(node.start_position().column)?..start)?;
        let is_first = lead.split([' ', '\t', '}']).all(|word| ["", "else"].contains(&word));
        let body = node.child_by_field_name("consequence")?;
        let mut words = text(body, code).split(|letter: char| !letter.is_alphanumeric());
        let loops = words.any(|word| ["for", "while"].contains(&word));
        let condition = node.child_by_field_name("condition")?;
        let is_inline = body.start_position().row == node.start_position().row;
        (is_first && is_inline && !loops).then(|| Self::read(condition, code, MAX_DEPTH))
    }

    fn read(node: Node, code: &str, depth: usize) -> Self {
        let written = text(node, code);
        let part = |child| {
            depth.checked_sub(1).map_or(Self::Unknown, |left| Self::read(child, code, left))
        };
        let operation = |left, sign: &str, right| {
            Self::Operation(Box::new(left), sign.trim().into(), Box::new(part(right)))
        };
        match (node.kind(), children(node).as_slice()) {
            ("parenthesized_expression", &[inner]) => part(inner),
            ("decimal_integer_literal" | "integer", _) => {
                written.parse::<i64>().map_or(Self::Unknown, |number| Self::Constant(number.into()))
            }
            ("null_literal" | "none", _) => Self::Constant(Value::Null),
            ("unary_expression" | "unary_operator", &[inner]) if written.starts_with('-') => {
                operation(Self::Constant(0.into()), "-", inner)
            }
            ("unary_expression" | "not_operator", &[inner]) if written.starts_with(['!', 'n']) => {
                operation(Self::Constant(false.into()), "==", inner)
            }
            (
                "binary_expression"
                | "binary_operator"
                | "boolean_operator"
                | "comparison_operator",
                &[left, right],
            ) => {
                let sign = code.get(left.end_byte()..right.start_byte()).unwrap_or_default();
                operation(part(left), sign, right)
            }
            // An access drops `this.`, and so could name a local variable instead.
            _ if written.contains("this.") => Self::Unknown,
            _ => Access::read(node, code).map_or(Self::Unknown, Self::Operand),
        }
    }
}

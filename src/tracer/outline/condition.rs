//! The condition of an `if` whose body shares its line. Runtimes report lines, so they do not show
//! which way it went; the recorded values do, where it only compares whole numbers and the like.

use arborium_tree_sitter::Node;

use super::Access;
use super::syntax::{children, text};
use crate::tracer::snapshot::{Value, target};

const MAX_DEPTH: usize = 12;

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
        let mut words = text(body, code).split(|it: char| !it.is_alphanumeric());
        let loops = words.any(|word| ["for", "while"].contains(&word));
        let condition = node.child_by_field_name("condition")?;
        let is_inline = body.start_position().row == node.start_position().row;
        (is_first && is_inline && !loops).then(|| Self::read(condition, code, MAX_DEPTH))
    }

    fn read(node: Node, code: &str, depth: usize) -> Self {
        let written = text(node, code);
        let part = |it| depth.checked_sub(1).map_or(Self::Unknown, |d| Self::read(it, code, d));
        let operation = |left, sign: &str, right| {
            Self::Operation(Box::new(left), sign.trim().into(), Box::new(part(right)))
        };
        match (node.kind(), children(node).as_slice()) {
            ("parenthesized_expression", &[inner]) => part(inner),
            ("decimal_integer_literal" | "integer", _) => {
                written.parse::<i64>().map_or(Self::Unknown, |it| Self::Constant(it.into()))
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

    /// `None` wherever the runtime could disagree.
    pub fn value(&self, look_up: &impl Fn(&Access) -> Option<Value>) -> Option<Value> {
        match self {
            Self::Constant(value) => Some(value.clone()),
            Self::Operand(access) => look_up(access),
            Self::Operation(first, sign, second) => {
                let left = first.value(look_up)?;
                match (sign.as_str(), left.as_bool()) {
                    ("&&" | "and", Some(false)) | ("||" | "or", Some(true)) => Some(left),
                    ("&&" | "and" | "||" | "or", Some(_)) => second.value(look_up),
                    _ => {
                        let may_be_boxed =
                            [first, second].iter().all(|it| matches!(***it, Self::Operand(_)));
                        apply(&left, sign, &second.value(look_up)?, may_be_boxed)
                    }
                }
            }
            Self::Unknown => None,
        }
    }
}

fn apply(left: &Value, sign: &str, right: &Value, may_be_boxed: bool) -> Option<Value> {
    let with_null =
        |a: &Value, b: &Value| a.is_null() && (b.is_null() || b.is_number() || target(b).is_some());
    if with_null(left, right) || with_null(right, left) || left.is_boolean() && right.is_boolean() {
        return match sign {
            "==" | "is" => Some((left == right).into()),
            "!=" | "is not" => Some((left != right).into()),
            _ => None,
        };
    }
    let (a, b) = (number(left)?, number(right)?);
    Some(match sign {
        // Java's boxes of equal numbers are the same object only if those are small.
        "==" | "!=" if may_be_boxed && a == b && i8::try_from(a).is_err() => return None,
        "==" => (a == b).into(),
        "!=" => (a != b).into(),
        "<" => (a < b).into(),
        "<=" => (a <= b).into(),
        ">" => (a > b).into(),
        ">=" => (a >= b).into(),
        "+" => a.checked_add(b)?.into(),
        "-" => a.checked_sub(b)?.into(),
        "*" => a.checked_mul(b)?.into(),
        // Java and Python differ on negative numbers.
        "%" if a >= 0 && b > 0 => (a % b).into(),
        _ => return None,
    })
}

/// A whole number that fits Java's `int`, or a character's code.
fn number(value: &Value) -> Option<i32> {
    let letter = || value["char"].as_str()?.chars().next().map(|it| u32::from(it).into());
    value.as_i64().or_else(letter)?.try_into().ok()
}

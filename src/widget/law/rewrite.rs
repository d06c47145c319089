//! Turns a law's operators into calls of `$law`, which gives them their meaning in mathematics.
//!
//! `$law` is `operators` of widgets/runtime/build/laws/operators.js.

use oxc_allocator::ArenaVec;
use oxc_ast::ast::{
    Argument, AssignmentExpression, BigIntLiteral, BinaryExpression, BinaryOperator,
    CallExpression, ConditionalExpression, Expression, ExpressionStatement, IfStatement,
    LogicalExpression, LogicalOperator, NumericLiteral, SequenceExpression, UnaryExpression,
    UnaryOperator, UpdateExpression,
};
use oxc_ast_visit::{Visit, walk};
use oxc_span::{GetSpan, Span};
use serde_json::json;

use crate::diagnostic::Diagnostic;

/// Up to here, a floating-point number holds every integer.
const MAX_SAFE_INTEGER: f64 = ((1u64 << 53) - 1) as f64;
/// The methods that widgets/runtime/build/laws/methods.js replaces.
const METHODS: &str =
    "every some filter find findIndex includes indexOf lastIndexOf has sort toSorted reverse";

/// The code for a law. `is_given` tells whether a name comes from outside the law.
pub fn rewrite(
    text: &str,
    law: &Expression,
    is_given: &dyn Fn(&str) -> bool,
) -> Result<String, Diagnostic> {
    let mut writer = Writer { text, is_given, code: String::new(), done: 0, fault: None };
    writer.operand(law);
    writer.fault.map_or(Ok(writer.code), Err)
}

struct Writer<'t> {
    text: &'t str,
    is_given: &'t dyn Fn(&str) -> bool,
    code: String,
    /// How much of `text` is dealt with.
    done: u32,
    fault: Option<Diagnostic>,
}

impl<'t> Writer<'t> {
    fn source(&self, span: Span) -> &'t str {
        span.source_text(self.text)
    }

    fn copy_to(&mut self, end: u32) {
        self.code += self.source(Span::new(self.done, end));
        self.done = end;
    }

    fn operand(&mut self, operand: &Expression) {
        self.done = operand.span().start;
        self.visit_expression(operand);
        self.copy_to(operand.span().end);
    }

    /// Writes `$law[name](…)` in place of `span`. Each operand follows the code beside it.
    fn call(&mut self, span: Span, name: &str, operands: &[(&str, &Expression)]) {
        self.copy_to(span.start);
        self.code += &format!(" $law[{}](", json!(name));
        for (before, operand) in operands {
            self.code += before;
            self.operand(operand);
            self.code += ",";
        }
        self.code += ")";
        self.done = span.end;
    }

    fn refuse(&mut self, message: impl Into<String>, help: impl Into<String>) {
        self.fault.get_or_insert(Diagnostic::error(message).help(help));
    }

    fn refuse_assignment(&mut self) {
        self.refuse("a law cannot assign", "compare with `==`");
    }

    /// `a < b == c` is one chain, whichever way JavaScript would group it.
    fn chain<'e, 'a>(
        &self,
        comparison: &'e BinaryExpression<'a>,
        words: &mut Vec<&'t str>,
        sides: &mut Vec<&'e Expression<'a>>,
    ) {
        let operator = Some(comparison.operator.as_str());
        for (side, after) in [(&comparison.left, operator), (&comparison.right, None)] {
            match side {
                Expression::BinaryExpression(inner) if compares(inner.operator) => {
                    self.chain(inner, words, sides)
                }
                _ => {
                    words.push(self.source(side.span()));
                    sides.push(side);
                }
            }
            words.extend(after);
        }
    }

    fn comparison(&mut self, comparison: &BinaryExpression) {
        let (mut words, mut sides) = (Vec::new(), Vec::new());
        self.chain(comparison, &mut words, &mut sides);
        if words.iter().filter(|word| matches!(**word, "!=" | "!==")).count() > 1 {
            self.refuse(
                "`a != b != c` has two readings: all three differ, or only the neighbours do",
                "write each pair, joined by `&&`",
            );
        }
        let words = format!("{},", json!(words));
        let before = std::iter::once(words.as_str()).chain(std::iter::repeat(""));
        self.call(comparison.span, "compare", &before.zip(sides).collect::<Vec<_>>());
    }

    /// Whether `n` is all that this part of the law takes from the run.
    fn is_about_size(&self, part: &Expression) -> bool {
        let words = self.source(part.span()).split(|sign: char| !sign.is_alphanumeric());
        words.filter(|word| (self.is_given)(word)).all(|name| name == "n")
    }
}

fn compares(operator: BinaryOperator) -> bool {
    operator.is_equality() || operator.is_compare()
}

impl<'a> Visit<'a> for Writer<'_> {
    fn visit_binary_expression(&mut self, binary: &BinaryExpression<'a>) {
        match binary.operator {
            operator if compares(operator) => self.comparison(binary),
            BinaryOperator::Instanceof => walk::walk_binary_expression(self, binary),
            BinaryOperator::BitwiseXOR => self.refuse(
                "`^` has two readings: a power, or the exclusive or of bits",
                "write `n ** 2` for a power, and `xor(a, b)` for bits",
            ),
            operator => self.call(
                binary.span,
                operator.as_str(),
                &[("", &binary.left), ("", &binary.right)],
            ),
        }
    }

    fn visit_logical_expression(&mut self, logical: &LogicalExpression<'a>) {
        let LogicalExpression { left, operator, right, .. } = logical;
        if *operator == LogicalOperator::Coalesce {
            return walk::walk_logical_expression(self, logical);
        }
        if left.is_number_literal() || left.is_string_literal() {
            self.refuse(
                format!("`{}` joins conditions, not values", operator.as_str()),
                "write each comparison in full, as in `swaps == 0 || swaps == 1`",
            );
        }
        let is_guarded = *operator == LogicalOperator::Or
            && self.is_about_size(left)
            && !self.is_about_size(right);
        let guarded = format!("{},()=>", json!(is_guarded.then(|| self.source(right.span()))));
        self.call(logical.span, operator.as_str(), &[("", left), (&guarded, right)]);
    }

    fn visit_unary_expression(&mut self, unary: &UnaryExpression<'a>) {
        let name = match unary.operator {
            UnaryOperator::LogicalNot => "not",
            UnaryOperator::UnaryNegation => "negate",
            UnaryOperator::UnaryPlus => "toNumber",
            UnaryOperator::BitwiseNot => "invert",
            UnaryOperator::Delete => return self.refuse_assignment(),
            UnaryOperator::Typeof | UnaryOperator::Void => {
                return walk::walk_unary_expression(self, unary);
            }
        };
        self.call(unary.span, name, &[("", &unary.argument)]);
    }

    fn visit_conditional_expression(&mut self, choice: &ConditionalExpression<'a>) {
        self.call(choice.test.span(), "holds", &[("", &choice.test)]);
        self.visit_expression(&choice.consequent);
        self.visit_expression(&choice.alternate);
    }

    fn visit_if_statement(&mut self, choice: &IfStatement<'a>) {
        self.call(choice.test.span(), "holds", &[("", &choice.test)]);
        for branch in std::iter::once(&choice.consequent).chain(&choice.alternate) {
            self.visit_statement(branch);
        }
    }

    /// JavaScript takes `undefined` for an argument that was left out, as in `slice(0, input.size)`.
    fn visit_arguments(&mut self, arguments: &ArenaVec<'a, Argument<'a>>) {
        for argument in arguments {
            match argument.as_expression().filter(|value| value.is_member_expression()) {
                Some(value) => {
                    let text = format!("{},", json!(self.source(value.span())));
                    self.call(value.span(), "defined", &[(&text, value)]);
                }
                None => walk::walk_argument(self, argument),
            }
        }
    }

    fn visit_call_expression(&mut self, call: &CallExpression<'a>) {
        match &call.callee {
            Expression::StaticMemberExpression(method)
                if METHODS.split(' ').any(|name| method.property.name == name) =>
            {
                let text = format!("{},", json!(self.source(call.span)));
                self.call(method.object.span(), "methods", &[(&text, &method.object)]);
                self.visit_arguments(&call.arguments);
            }
            _ => walk::walk_call_expression(self, call),
        }
    }

    /// A call such as `list.sort();` in a function's body is there to change the list.
    fn visit_expression_statement(&mut self, statement: &ExpressionStatement<'a>) {
        match &statement.expression {
            Expression::CallExpression(call) => walk::walk_call_expression(self, call),
            other => self.visit_expression(other),
        }
    }

    /// Writes an integer that floating point would round as a BigInt.
    fn visit_numeric_literal(&mut self, number: &NumericLiteral<'a>) {
        if number.value <= MAX_SAFE_INTEGER {
            return;
        }
        let typed = self.source(number.span).to_lowercase().replace('_', "");
        let (digits, exponent) = match typed.split_once('e') {
            Some(parts) if !typed.starts_with("0x") => parts,
            _ => (typed.as_str(), "0"),
        };
        if let Some(exponent) = exponent.parse::<u32>().ok().filter(|_| !digits.contains('.')) {
            self.copy_to(number.span.start);
            self.code += &format!("({digits}n*10n**{exponent}n)");
            self.done = number.span.end;
        }
    }

    fn visit_big_int_literal(&mut self, number: &BigIntLiteral<'a>) {
        let digits = number.value.as_str();
        let is_small = digits.parse().is_ok_and(|value: f64| value <= MAX_SAFE_INTEGER);
        if is_small && !(self.is_given)("BigInt") {
            self.refuse(
                format!("`{digits}n` has two readings: {digits} times n, or the integer {digits}"),
                format!("write `{digits} * n` or `{digits}`; integers of any size are exact"),
            );
        }
    }

    fn visit_sequence_expression(&mut self, _: &SequenceExpression<'a>) {
        self.refuse(
            "a comma would leave all before it unchecked",
            "join conditions with `&&`, and write decimals with a point, as in `0.5`",
        );
    }

    fn visit_assignment_expression(&mut self, _: &AssignmentExpression<'a>) {
        self.refuse_assignment();
    }

    fn visit_update_expression(&mut self, update: &UpdateExpression<'a>) {
        if (self.is_given)(self.source(update.argument.span())) {
            self.refuse_assignment();
        }
    }
}

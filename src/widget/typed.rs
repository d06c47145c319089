//! Hands a block's `input` to its type as the author typed it, where YAML would misread it.

use crate::data::{Node, Value};
use crate::source::{Source, Span};

const KEY: &str = "input:";

/// Where the text after `input:` stands, if it is a set such as `{5, 3, 5}`, or goes on after a
/// quoted name, as `"Bad Homburg"-Frankfurt 18` does. YAML takes neither.
pub fn beyond_yaml(block: &str) -> Option<Span> {
    let mut start = 0;
    let line = block.split_inclusive('\n').find(|line| {
        let is_input = line.get(..KEY.len()).is_some_and(|key| key.eq_ignore_ascii_case(KEY));
        start += if is_input { KEY.len() } else { line.len() };
        is_input
    })?;
    let rest = line[KEY.len()..].split(" #").next()?.split("\t#").next()?;
    let value = rest.trim();
    let is_beyond = match value.chars().next()? {
        '{' => value.ends_with('}') && !value.contains(':'),
        quote @ ('"' | '\'') if !value.contains('\\') => {
            let (_, after) = value[1..].split_once(quote)?;
            // In YAML, two single quotes stand for one.
            !after.is_empty() && !after.starts_with('\'')
        }
        _ => false,
    };
    start += rest.len() - rest.trim_start().len();
    is_beyond.then_some(start..start + value.len())
}

/// The input for the type's reader.
pub fn input(node: &Node, source: &Source) -> Option<serde_json::Value> {
    let typed = source.text().get(node.span.clone()).unwrap_or_default();
    // These are letters to sort, too.
    if ["null", "true", "false"].iter().any(|word| word.eq_ignore_ascii_case(typed)) {
        return Some(typed.into());
    }
    let with_commas = with_decimal_commas(node).map(Into::into);
    with_commas.or_else(|| (!node.is_blank()).then(|| node.to_json()))
}

/// A list such as `[1,5, 2,5]` as text. It has a comma between two digits and other separators
/// too, so that comma may be a decimal one.
fn with_decimal_commas(node: &Node) -> Option<String> {
    let Value::List(items) = &node.value else { return None };
    let mut text = items.first()?.text()?.to_owned();
    let mut is_doubtful = false;
    for (before, item) in items.iter().zip(&items[1..]) {
        let (is_close, next) = (before.span.end + 1 == item.span.start, item.text()?);
        let is_digit = |sign: char| sign.is_ascii_digit();
        is_doubtful |= is_close && text.ends_with(is_digit) && next.starts_with(is_digit);
        text.extend([if is_close { "," } else { ", " }, next]);
    }
    (is_doubtful && text.contains([' ', '\u{a0}', ';'])).then_some(text)
}

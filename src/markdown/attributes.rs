//! Reads `key="value"` lists, as in shortcodes, code fences and headings.

use crate::source::Span;

#[derive(Debug, PartialEq)]
pub struct Attribute<'a> {
    /// Empty for a value without a key.
    pub key: &'a str,
    /// Without its quotes or brackets.
    pub value: &'a str,
    /// Where the value stands in the text.
    pub span: Span,
}

/// `None` if a quote or bracket stays open. White space and `separators` stand between entries.
pub fn parse<'a>(text: &'a str, separators: &str) -> Option<Vec<Attribute<'a>>> {
    let is_gap = |letter: char| letter.is_whitespace() || separators.contains(letter);
    let mut attributes = Vec::new();
    let mut rest = text.trim_start_matches(is_gap);
    while !rest.is_empty() {
        let name_end = rest
            .find(|letter: char| !letter.is_alphanumeric() && !"_-:".contains(letter))
            .unwrap_or(rest.len());
        let mut key = "";
        if let Some(after) =
            rest[name_end..].trim_start().strip_prefix('=').filter(|_| name_end > 0)
        {
            (key, rest) = (&rest[..name_end], after.trim_start());
        }
        let at = text.len() - rest.len();
        let (span, end) = match rest.chars().next() {
            Some(opening @ ('"' | '\'' | '`' | '[')) => {
                let closing = if opening == '[' { ']' } else { opening };
                let mut ends = rest.match_indices(closing).map(|(end, _)| end);
                let end = ends.find(|&end| end > 0 && !rest[..end].ends_with('\\'))?;
                (at + 1..at + end, end + 1)
            }
            _ => {
                let end = rest.find(is_gap).unwrap_or(rest.len());
                (at..at + end, end)
            }
        };
        attributes.push(Attribute { key, value: &text[span.clone()], span });
        rest = rest[end..].trim_start_matches(is_gap);
    }
    Some(attributes)
}

impl Attribute<'_> {
    pub fn text(&self) -> String {
        self.value.replace("\\\"", "\"")
    }
}

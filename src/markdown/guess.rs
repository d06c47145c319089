//! Tells a formula from prices, variables and escaped brackets, which use the same signs.

/// Whether it holds a command, such as `\log`.
pub fn has_command(text: &str) -> bool {
    text.split('\\').skip(1).any(|rest| rest.starts_with(|first: char| first.is_ascii_alphabetic()))
}

/// Whether `inner`, between two dollar signs with this text `before` and `after`, is a formula.
pub fn between_dollars(before: &str, inner: &str, after: &str) -> bool {
    let (opens_loosely, closes_loosely) =
        (inner.starts_with(char::is_whitespace), inner.ends_with(char::is_whitespace));
    if !opens_loosely && !closes_loosely {
        // "$5-$10", "$HOME/$1" and "5$,10$"
        let before_amount = after.starts_with(is_digit)
            && (inner.starts_with(is_digit) || has_word(inner) || inner.ends_with(['/', ':']));
        let after_amount = before.ends_with(is_digit)
            && inner.ends_with(is_digit)
            && !inner.starts_with(['^', '_']);
        // "$10, or 20$"
        let has_both = inner.starts_with(is_digit)
            && inner.ends_with(is_digit)
            && inner.contains(' ')
            && has_word(inner)
            && !is_terse(inner);
        let is_price = before_amount || after_amount || has_both;
        return has_command(inner) || inner.contains('^') || !is_price;
    }
    // In "$5 and $10" and "$5 for $\alpha$", the second sign opens something.
    let second_opens = closes_loosely
        && after.starts_with(|next: char| next.is_ascii_alphanumeric() || "\\{(".contains(next));
    // In "5 $ or 6 $" and "US$ 5", the first one is a unit.
    let first_is_unit = before.trim_end_matches([' ', '\u{a0}']).ends_with(is_digit)
        || before.ends_with(|last: char| last.is_ascii_alphabetic());
    if has_command(inner) {
        return !second_opens || opens_loosely;
    }
    !second_opens && !first_is_unit && is_terse(inner.trim())
}

/// Whether `\[inner\]` within a sentence is a formula, and not an escaped `[1]`.
pub fn between_brackets(inner: &str) -> bool {
    let is_padded = inner.starts_with(char::is_whitespace) && inner.ends_with(char::is_whitespace);
    let has_script = inner.trim_start().get(1..).is_some_and(|rest| rest.contains('^'));
    has_command(inner) || has_script || (is_padded && inner.contains(['=', '<', '>', '_', '+']))
}

/// Symbols, with no two words in a row.
fn is_terse(inner: &str) -> bool {
    let parts: Vec<_> = inner.split_whitespace().collect();
    let is_word = |part: &&str| part.len() > 1 && part.chars().all(char::is_alphabetic);
    let has_operator = inner.contains(['=', '+', '^', '_', '<', '>', '(', '[', '|']);
    let is_prose = parts.windows(2).any(|pair| pair.iter().all(is_word));
    let is_complete = !inner.ends_with(['=', '+', '-', '(', '/', ',']);
    let has_symbol = inner.contains(char::is_alphanumeric);
    has_symbol && is_complete && !is_prose && (has_operator || !has_word(inner))
}

fn has_word(text: &str) -> bool {
    text.split(|letter: char| !letter.is_alphabetic()).any(|word| word.len() > 1)
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

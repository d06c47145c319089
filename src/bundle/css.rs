//! Shrinks a style sheet by dropping comments and needless white space.

/// White space before these means nothing. `:` is missing, because `a :hover` is not `a:hover`.
const TIGHT_BEFORE: &[char] = &['{', '}', ';', ',', '>', ')', '!'];
const TIGHT_AFTER: &[char] = &['{', '}', ';', ',', '>', '(', ':'];

/// The same rules in fewer bytes, safe to put inside a `style` element.
pub fn minify_css(css: &str) -> String {
    let mut out = String::with_capacity(css.len());
    let mut rest = css;
    let mut spaced = false;
    let mut previous = '{';
    while let Some(first) = rest.chars().next() {
        let (token, after) = rest.split_at(token_length(rest, first));
        rest = after;
        if first.is_ascii_whitespace() {
            spaced = true;
        } else if !token.starts_with("/*") {
            // `--name: ;` is a valid declaration, and `--name:;` was not always.
            let empty_value = previous == ':' && first == ';';
            let tight = TIGHT_BEFORE.contains(&first) || TIGHT_AFTER.contains(&previous);
            if spaced && (empty_value || !tight) {
                out.push(' ');
            }
            if first == '}' && previous == ';' {
                out.pop();
            }
            out.push_str(token);
            (previous, spaced) = (first, false);
        }
    }
    out.replace("</", r"<\/")
}

/// A comment, a string, an escape and an unquoted address are one token each.
fn token_length(text: &str, first: char) -> usize {
    let bare_url =
        text.strip_prefix("url(").is_some_and(|url| !url.trim_start().starts_with(['"', '\'']));
    match first {
        '/' if text.starts_with("/*") => text[2..].find("*/").map_or(text.len(), |end| end + 4),
        '"' | '\'' => length_through(text, first),
        '\\' => 1 + text[1..].chars().next().map_or(0, char::len_utf8),
        _ if bare_url => length_through(text, ')'),
        _ => first.len_utf8(),
    }
}

fn length_through(text: &str, close: char) -> usize {
    let mut chars = text.char_indices().skip(1);
    while let Some((at, char)) = chars.next() {
        if char == close {
            return at + 1;
        } else if char == '\\' {
            chars.next();
        }
    }
    text.len()
}

/// The addresses in `url(…)` and `@import "…"`, each with its offset.
pub fn addresses(css: &str) -> Vec<(usize, &str)> {
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(first) = css[at..].chars().next() {
        let token = &css[at..at + token_length(&css[at..], first)];
        if matches!(first, '"' | '\'') {
            let before = css[..at].trim_end();
            if before.ends_with("url(") || before.ends_with("@import") {
                found.push((at + 1, token.trim_matches(first)));
            }
        } else if let Some(url) = token.strip_prefix("url(") {
            found.push((at + "url(".len(), url.trim_end_matches(')').trim()));
        }
        at += token.len();
    }
    found
}

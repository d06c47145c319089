//! Pseudocode: bold keywords, comments and formulas.

use super::formulas::outside_braces;
use super::writer::Writer;

pub const KEYWORDS: &str = "algorithm all and begin break case continue do downto each elif else \
    elseif end ensure error for foreach from function if in input loop not or output procedure \
    repeat require return step switch then to until while yield \
    algorithmus alle ansonsten ausgabe bis dann eingabe ende falls funktion für gib jede jeden jedes \
    nicht oder prozedur solange sonst tue und von wenn wiederhole zurück";
/// These are plain words too, and so count only at the start of a line.
pub const LEADING_KEYWORDS: &str = "algorithm begin case end ensure error function input loop output procedure \
    require algorithmus ausgabe eingabe ende funktion prozedur";
const COMMENTS: [&str; 3] = ["//", "▷", "# "];

impl Writer<'_> {
    /// `locate` turns an offset in `line` into one in the source.
    pub(super) fn pseudocode(&mut self, line: &str, locate: impl Fn(usize) -> usize) {
        let (mut at, mut in_comment) = (line.len() - line.trim_start().len(), false);
        if at > 0 {
            self.push(&format!("<span class=\"indent\">{}</span>", &line[..at]));
        }
        while let Some(letter) = line[at..].chars().next() {
            let rest = &line[at..];
            if !in_comment && COMMENTS.iter().any(|sign| rest.starts_with(sign)) {
                in_comment = true;
                self.push("<span class=\"c\">");
            }
            at += if let Some((width, length)) = formula(rest) {
                self.formula(&rest[width..width + length], false, |within| {
                    locate(at + width + within)
                });
                length + 2 * width
            } else if rest.starts_with("\\$") {
                self.plain_text("$");
                2
            } else {
                let is_name = |letter: char| letter.is_alphanumeric() || "-_.".contains(letter);
                let length = rest.find(|letter| !is_name(letter)).unwrap_or(rest.len());
                let word = &rest[..length.max(letter.len_utf8())];
                let is_bold = !in_comment && is_keyword(word, &line[..at], &rest[word.len()..]);
                self.push(if is_bold { "<b>" } else { "" });
                self.plain_text(word);
                self.push(if is_bold { "</b>" } else { "" });
                word.len()
            };
        }
        self.push(if in_comment { "</span>" } else { "" });
    }
}

/// For a formula at the start, the length of a delimiter and that of its LaTeX.
fn formula(text: &str) -> Option<(usize, usize)> {
    if let Some(rest) = text.strip_prefix("\\(") {
        return Some((2, rest.find("\\)")?));
    }
    let rest = text.strip_prefix('$')?;
    Some((1, outside_braces(rest, b'$').or_else(|| rest.find('$'))?))
}

fn is_keyword(word: &str, before: &str, after: &str) -> bool {
    let lower = word.to_lowercase();
    let is_in = |words: &str| words.split(' ').any(|known| known == lower);
    let leads = matches!(before.trim(), "" | "end");
    // `Output(x)` and `input[i]` are names.
    let is_name = after.starts_with('[') || (after.starts_with('(') && is_in(LEADING_KEYWORDS));
    is_in(KEYWORDS) && !is_name && (leads || !is_in(LEADING_KEYWORDS))
}

//! Finds the formulas in the source, before Markdown can take their `|`, `-` or `=` for its own.

use std::collections::HashMap;

use super::guess;
use super::terrain::Terrain;
use crate::diagnostic::Diagnostic;
use crate::maths;
use crate::source::{Source, Span};

/// These are formulas even without dollar signs, as in a LaTeX document.
const REFERENCES: [&str; 2] = ["\\ref{", "\\eqref{"];
const DEFINITIONS: [&str; 6] = [
    "\\newcommand",
    "\\renewcommand",
    "\\providecommand",
    "\\def\\",
    "\\DeclareMathOperator",
    "\\DeclarePairedDelimiter",
];
/// How far braces are followed, and how far text is searched for hints. It keeps the time linear.
const REACH_BYTES: usize = 2_000;
/// Formulas inside HTML have these, and each is replaced by as many bytes.
const ENTITIES: [(&str, &str); 3] = [("&lt;", "<   "), ("&gt;", ">   "), ("&amp;", "&    ")];

pub struct Found {
    pub span: Span,
    /// As long as the span, with spaces for all that is not LaTeX, so that offsets agree.
    pub tex: String,
    pub is_display: bool,
}

/// Whether a formula can start anywhere in this text.
pub fn may_have_any(text: &str) -> bool {
    let starts = |at: usize| {
        let rest = &text[at..];
        let mut openers =
            ["$", "\\(", "\\[", "\\begin{"].iter().chain(&REFERENCES).chain(&DEFINITIONS);
        openers.any(|opener| rest.starts_with(opener))
    };
    memchr::memchr2_iter(b'$', b'\\', text.as_bytes()).any(starts)
}

/// Whether an `earlier` formula may define a command that `tex` uses.
pub fn may_define(earlier: &str, tex: &str) -> bool {
    fn commands(tex: &str) -> impl Iterator<Item = &str> {
        let names = tex.split('\\').skip(1);
        names.filter_map(|rest| rest.split(|letter: char| !letter.is_ascii_alphabetic()).next())
    }
    DEFINITIONS.iter().any(|command| earlier.contains(command))
        && commands(tex).any(|used| commands(earlier).any(|known| known == used))
}

pub struct Scanner<'a> {
    source: &'a Source,
    /// The source with its shortcodes masked.
    text: &'a str,
    terrain: Terrain,
    problems: &'a mut Vec<Diagnostic>,
    /// For each closing sign, the offset up to which it was sought in vain.
    missing: HashMap<String, usize>,
}

impl<'a> Scanner<'a> {
    pub fn new(
        source: &'a Source,
        text: &'a str,
        terrain: Terrain,
        problems: &'a mut Vec<Diagnostic>,
    ) -> Self {
        Self { source, text, terrain, problems, missing: HashMap::new() }
    }

    pub fn find(mut self, mut at: usize) -> Vec<Found> {
        let mut formulas = Vec::new();
        while let Some(skipped) = memchr::memchr2(b'$', b'\\', &self.text.as_bytes()[at..]) {
            let start = at + skipped;
            if let Some(end) = self.terrain.inert_until(start) {
                at = end;
            } else if let Some(found) = self.formula(start) {
                at = found.span.end;
                formulas.push(self.with_tie(found));
            } else {
                let is_pair =
                    ["\\$", "\\\\", "$$"].iter().any(|pair| self.text[start..].starts_with(pair));
                at = start + 1 + usize::from(is_pair);
            }
        }
        formulas
    }

    /// LaTeX's tie, as in `equation~\eqref{sum}`, goes with the formula after it.
    fn with_tie(&self, found: Found) -> Found {
        let word = self.text[..found.span.start].strip_suffix('~');
        match word.filter(|word| word.ends_with(|last: char| last.is_alphanumeric() || last == '.'))
        {
            Some(word) if !found.is_display => {
                Found { span: word.len()..found.span.end, tex: format!(" {}", found.tex), ..found }
            }
            _ => found,
        }
    }

    fn formula(&mut self, start: usize) -> Option<Found> {
        let rest = &self.text[start..];
        let starts = |openers: &[&str]| openers.iter().any(|opener| rest.starts_with(opener));
        if rest.starts_with("$$") {
            self.double_dollars(start)
        } else if rest.starts_with('$') {
            self.dollars(start)
        } else if rest.starts_with("\\(") {
            self.parentheses(start)
        } else if rest.starts_with("\\[") {
            self.brackets(start)
        } else if rest.starts_with("\\begin{") {
            self.environment(start)
        } else if starts(&REFERENCES) {
            let end = self.closing(start, "}", self.terrain.next_block(start))?;
            Some(self.found(start..end, 0, false))
        } else if starts(&DEFINITIONS) && self.starts_line(start) {
            let limit = self.text.floor_char_boundary(self.terrain.next_blank_line(start));
            let length = outside_braces(&self.text[start..limit], b'\n').unwrap_or(limit - start);
            Some(self.found(
                start..start + self.text[start..start + length].trim_end().len(),
                0,
                false,
            ))
        } else {
            None
        }
    }

    fn dollars(&mut self, start: usize) -> Option<Found> {
        let text = self.text;
        let limit = text.floor_char_boundary(self.terrain.next_block(start));
        let (before, rest) = (&text[..start], &text[start + 1..limit]);
        let word = before[before.floor_char_boundary(start.saturating_sub(REACH_BYTES))..]
            .rsplit(char::is_whitespace)
            .next();
        if word.is_some_and(|word| word.contains("://") && word.is_ascii() && !word.contains("]("))
        {
            return None;
        }
        let nested = outside_braces(rest, b'$').map(|length| start + length + 2);
        let end = nested.or_else(|| self.closing(start + 1, "$", limit)).filter(|&end| {
            let inner = &text[start + 1..end - 1];
            // With a brace left open, only a command shows that this was meant as a formula.
            (nested.is_some() || guess::has_command(inner) || inner.contains(['^', '_']))
                && guess::between_dollars(before, inner, &text[end..])
                && self.is_one_piece(start, inner)
        });
        let first_word = rest.trim_start().split(char::is_whitespace).next().unwrap_or_default();
        if end.is_none() && guess::has_command(first_word) && !self.terrain.in_html(start) {
            self.warn(
                start..start + 1,
                "this `$` has no partner in its paragraph",
                "close the formula with `$`, or write `\\$` for a dollar sign",
            );
        }
        Some(self.found(start..end?, 1, false))
    }

    /// Whether nothing else has a better claim on the text between two dollar signs.
    fn is_one_piece(&self, start: usize, inner: &str) -> bool {
        let joins_cells = self.terrain.in_row(start)
            && !self.terrain.in_overfull_row(start)
            && (inner.replace("\\|", "").matches('|').count() % 2 == 1 || inner.contains(" | "));
        let is_cut = self.terrain.inert_until(start + 1 + inner.len()).is_some();
        !joins_cells && !is_cut && !without_backticks(inner).contains('`') && !inner.contains("</")
    }

    fn double_dollars(&mut self, start: usize) -> Option<Found> {
        let leads = self.starts_line(start);
        let limit = match self.terrain.in_row(start) {
            true => self.terrain.next_block(start),
            // An environment shows where it ends, and so may hold blank lines.
            false if self.text[start + 2..].trim_start().starts_with("\\begin{") && leads => {
                self.terrain.next_fence(start)
            }
            false => self.terrain.next_blank_line(start),
        };
        let end = self.closing(start + 2, "$$", limit);
        let end = end.filter(|&end| self.terrain.inert_until(end - 1).is_none() && end > start + 4);
        if end.is_none() && (leads || guess::has_command(self.rest_of_line(start))) {
            self.warn(
                start..start + 2,
                "this `$$` has no partner in its paragraph",
                "close the formula with `$$`, and leave out blank lines",
            );
        }
        Some(self.found(start..end?, 2, true))
    }

    fn parentheses(&mut self, start: usize) -> Option<Found> {
        let end = self.closing(start + 2, "\\)", self.terrain.next_block(start));
        if end.is_none() && guess::has_command(self.rest_of_line(start)) {
            self.warn(
                start..start + 2,
                "this `\\(` has no partner in its paragraph",
                "close the formula with `\\)`",
            );
        }
        Some(self.found(start..end?, 2, false))
    }

    fn brackets(&mut self, start: usize) -> Option<Found> {
        let leads = self.starts_line(start);
        let Some(end) = self.closing(start + 2, "\\]", self.terrain.next_blank_line(start)) else {
            let line = self.rest_of_line(start + 2);
            // In "a\[1] is $\pi$", the command belongs to another formula.
            let own = line.split('$').next().unwrap_or(line);
            if guess::has_command(own) || (leads && line.trim().is_empty()) {
                self.warn(
                    start..start + 2,
                    "this `\\[` has no partner in its paragraph",
                    "close the formula with `\\]`, and leave out blank lines",
                );
            }
            return None;
        };
        let inner = &self.text[start + 2..end - 2];
        let has_own_lines = leads && self.rest_of_line(end).trim().is_empty();
        let is_formula = !inner.contains("\\[") || inner.contains("\\\\[");
        (is_formula && (has_own_lines || guess::between_brackets(inner)))
            .then(|| self.found(start..end, 2, true))
    }

    fn environment(&mut self, start: usize) -> Option<Found> {
        let name = self.rest_of_line(start)["\\begin{".len()..].split_once('}')?.0;
        let (begin, end) = (format!("\\begin{{{name}}}"), format!("\\end{{{name}}}"));
        let opener = start..start + begin.len();
        if !maths::is_environment(name) {
            self.warn(
                opener,
                &format!("`{name}` is no environment for maths"),
                "write a list, table or theorem in Markdown; to show LaTeX, put it in backticks",
            );
            return None;
        }
        // One of the same name may stand inside it.
        let (mut at, mut open) = (opener.end, 1);
        while open > 0 {
            let Some(after) = self.closing(at, &end, self.terrain.next_fence(start)) else {
                self.warn(
                    opener,
                    &format!("this `{name}` never ends"),
                    &format!("close it with `{end}`"),
                );
                return None;
            };
            (open, at) = (open + self.text[at..after].matches(&begin).count() - 1, after);
        }
        Some(self.found(start..at, 0, true))
    }

    /// The offset after the next `closer` that no backslash escapes.
    fn closing(&mut self, from: usize, closer: &str, limit: usize) -> Option<usize> {
        let limit = self.text.floor_char_boundary(limit);
        if self.missing.get(closer).is_some_and(|&sought| sought >= limit) {
            return None;
        }
        let (bytes, mut at) = (&self.text.as_bytes()[..limit], from);
        while at < limit {
            if bytes[at..].starts_with(closer.as_bytes()) {
                return Some(at + closer.len());
            }
            at += 1 + usize::from(bytes[at] == b'\\');
        }
        self.missing.insert(closer.into(), limit);
        None
    }

    /// The formula at `span`, whose delimiters are `width` bytes long.
    fn found(&self, span: Span, width: usize, is_display: bool) -> Found {
        let quotes = self
            .line_before(span.start)
            .bytes()
            .take_while(is_margin)
            .filter(|&byte| byte == b'>')
            .count();
        let inner = without_backticks(&self.source.text()[span.start + width..span.end - width]);
        let margin = " ".repeat((span.len() - inner.len()) / 2);
        let mut tex = margin.clone();
        for (index, line) in inner.split_inclusive('\n').enumerate() {
            let lead = if index == 0 {
                0
            } else {
                line.len() - line.trim_start_matches([' ', '\t', '>']).len()
            };
            tex.extend([&line[..lead].replacen('>', " ", quotes), &line[lead..]]);
        }
        tex = ENTITIES.iter().fold(tex + &margin, |tex, (entity, sign)| tex.replace(entity, sign));
        if self.terrain.in_row(span.start) {
            // In a table, as on a forge, `\|` is how a bar is typed.
            tex = tex.replace("\\|", " |");
        }
        Found { span, tex, is_display }
    }

    fn line_before(&self, at: usize) -> &'a str {
        &self.source.text()[self.source.line_around(at).start..at]
    }

    fn rest_of_line(&self, at: usize) -> &'a str {
        let end = self.source.line_around(at).end.min(at + REACH_BYTES);
        &self.text[at..self.text.floor_char_boundary(end)]
    }

    fn starts_line(&self, at: usize) -> bool {
        self.line_before(at).as_bytes().iter().rev().all(is_margin)
    }

    fn warn(&mut self, span: Span, cause: &str, hint: &str) {
        let problem = Diagnostic::warning(format!("{cause}, so the formula shows as text"));
        self.problems.push(problem.at(self.source, span).help(hint));
    }
}

/// Whether it can be part of the indentation and the marks of lists and quotes.
fn is_margin(byte: &u8) -> bool {
    b" \t>-+*.)".contains(byte) || byte.is_ascii_digit()
}

/// Forges also take ``$`x`$``.
fn without_backticks(inner: &str) -> &str {
    inner.strip_prefix('`').and_then(|rest| rest.strip_suffix('`')).unwrap_or(inner)
}

/// The offset of the first `sign` that stands outside braces and has no backslash.
pub fn outside_braces(tex: &str, sign: u8) -> Option<usize> {
    let (mut depth, mut bytes) = (0_usize, tex.bytes().enumerate());
    while let Some((at, byte)) = bytes.next().filter(|(at, _)| depth == 0 || *at < REACH_BYTES) {
        match byte {
            b'\\' => _ = bytes.next(),
            b'{' => depth += 1,
            b'}' => depth = depth.saturating_sub(1),
            _ if byte == sign && depth == 0 => return Some(at),
            _ => {}
        }
    }
    None
}

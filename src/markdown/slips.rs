//! Finds what was meant as markup, but would be published as text.

use super::writer::Writer;
use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::source::Span;

/// How far after a `](` the end of a file's name is looked for.
const MAX_TARGET_LETTERS: usize = 200;

impl Writer<'_> {
    /// Looks at a stretch that the parser took for text.
    pub(super) fn find_slips(&mut self, span: &Span) {
        let text = self.source.text();
        let typed = &text[span.clone()];
        for at in memchr::memchr3_iter(b'<', b'{', b']', typed.as_bytes()) {
            let (before, rest) = (&text[..span.start + at], &typed[at..]);
            let mut place = before.len()..before.len() + 2;
            let problem = if before.ends_with('\\') {
                None
            } else if rest.starts_with("<!--") {
                Some(open_comment())
            } else if rest.starts_with("{#") && !before.ends_with('$') {
                stray_id(rest)
            } else if rest.starts_with('{') {
                stray_command(before).map(|(start, problem)| {
                    place = start..before.len();
                    problem
                })
            } else {
                rest.strip_prefix("](").and_then(spaced_link)
            };
            if let Some(problem) = problem {
                self.refuse(place, problem);
            }
        }
    }
}

pub fn open_comment() -> Diagnostic {
    Diagnostic::error("this comment does not end where Markdown looks for its end")
        .help("close it with `-->`; one that holds a blank line must start a paragraph of its own")
        .help("to show `<!--` as text, put it in backticks")
}

/// `rest` starts with `{#`, and ends where its stretch of text does.
fn stray_id(rest: &str) -> Option<Diagnostic> {
    let id = rest.strip_suffix('}')?.strip_prefix("{#")?;
    super::heading::is_name(id).then(|| {
        Diagnostic::warning("this id names nothing, and shows as text")
            .help("an id ends a heading, a callout's first line, or a caption, which is a paragraph of its own")
            .help(format!("in an equation, write `\\label{{{id}}}`"))
    })
}

/// `before` ends at a `{`. Also gives where the command starts.
fn stray_command(before: &str) -> Option<(usize, Diagnostic)> {
    let lead = before.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let name = &before[lead.len()..];
    let is_command = lead.ends_with('\\') && !lead.ends_with("\\\\");
    // An environment that is no formula has its own warning.
    (is_command && !matches!(name, "" | "begin" | "end")).then(|| {
        let message = format!("`\\{name}` stands outside a formula, and shows as text");
        let problem = Diagnostic::warning(message)
            .help("put maths between `$` signs, and write the rest in Markdown")
            .help("to show LaTeX, put it in backticks");
        (lead.len() - 1, problem)
    })
}

/// `rest` follows a `](`.
fn spaced_link(rest: &str) -> Option<Diagnostic> {
    let (end, _) =
        rest.char_indices().take(MAX_TARGET_LETTERS).find(|&(_, letter)| letter == ')')?;
    let target = &rest[..end];
    let extension = paths::extension(target.split('#').next()?);
    let is_file = mime_guess::from_ext(extension).first().is_some() && extension.len() > 1;
    (is_file && target.contains(' ')).then(|| {
        Diagnostic::warning("a space in a file's name makes this link show as text")
            .help(format!("write `(<{target}>)`"))
    })
}

//! Errors and warnings that read like a compiler's.

use std::fmt::Display;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};
use serde_json::json;

use crate::source::{Source, Span};

/// A longer span is underlined only this far, so that one error never fills the screen.
const MAX_EXCERPT_LINES: usize = 6;
/// How much of a span is laid out, and of its line on either side; the time for that adds up.
const MAX_EXCERPT_BYTES: usize = 500;
/// A line is left whole up to this far before the span, which is more than any real paragraph.
const MAX_LEAD_BYTES: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub place: Option<Box<Place>>,
    pub hints: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub source: Source,
    /// `None` means the file as a whole.
    pub span: Option<Span>,
    pub label: String,
}

impl Diagnostic {
    pub fn error(message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, message: message.into(), place: None, hints: Vec::new() }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    /// A failed file operation, as in "cannot write dist/html: No space left on device".
    pub fn io(verb: &str, path: impl AsRef<std::path::Path>, cause: impl Display) -> Self {
        Self::error(format!("cannot {verb} {}: {cause}", path.as_ref().display()))
    }

    pub fn at(self, source: &Source, span: Span) -> Self {
        let text = source.text();
        let start = text.floor_char_boundary(span.start);
        let end = text.ceil_char_boundary(span.end).max(start);
        self.placed(source.clone(), Some(start..end))
    }

    /// Points at a file as a whole.
    pub fn in_file(self, path: &str) -> Self {
        self.placed(Source::new(path, ""), None)
    }

    /// Points at `span` unless the diagnostic has a position of its own.
    pub fn or_at(self, source: &Source, span: Span) -> Self {
        if self.place.is_some() { self } else { self.at(source, span) }
    }

    fn placed(mut self, source: Source, span: Option<Span>) -> Self {
        self.place = Some(Box::new(Place { source, span, label: String::new() }));
        self
    }

    /// The words beside the underline; call it after [`Self::at`].
    pub fn label(mut self, label: impl Into<String>) -> Self {
        if let Some(place) = &mut self.place {
            place.label = label.into();
        }
        self
    }

    pub fn help(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    /// Names the known word nearest to a mistyped one, if there is any known word.
    pub fn suggest<S: AsRef<str>>(self, typed: &str, known: impl IntoIterator<Item = S>) -> Self {
        match nearest(typed, known) {
            Some(word) => self.help(format!("did you mean `{}`?", word.as_ref())),
            None => self,
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn render(&self, colour: bool) -> String {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let place = self.place.iter().flat_map(|place| place.excerpt());
        let group = Group::with_title(level.primary_title(&self.message)).elements(place);
        let group = group.elements(self.hints.iter().map(|hint| Level::HELP.message(hint)));
        if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }

    pub fn to_json(&self) -> serde_json::Value {
        let place = self.place.as_deref();
        let position =
            place.and_then(|place| Some(place.source.position(place.span.as_ref()?.start)));
        json!({
            "severity": if self.is_error() { "error" } else { "warning" },
            "message": self.message,
            "file": place.map(|place| place.source.path()),
            "line": position.map(|(line, _)| line),
            "column": position.map(|(_, column)| column),
            "label": place.map(|place| &place.label).filter(|label| !label.is_empty()),
            "hints": self.hints,
        })
    }
}

impl Place {
    fn excerpt(&self) -> Vec<Element<'_>> {
        let (source, text) = (&self.source, self.source.text());
        let origin = Origin::path(source.path());
        let Some(span) = &self.span else { return vec![origin.into()] };
        let after = |at: usize| text.floor_char_boundary(at + MAX_EXCERPT_BYTES);
        let lines = text[span.start..span.end.min(after(span.start))].split_inclusive('\n');
        let shown: usize = lines.take(MAX_EXCERPT_LINES).map(str::len).sum();
        let end = span.start + text[span.start..span.start + shown].trim_end().len();
        let line_start = source.line_around(span.start).start;
        let is_cut = span.start - line_start > MAX_LEAD_BYTES;
        let start = if is_cut {
            text.floor_char_boundary(span.start - MAX_EXCERPT_BYTES)
        } else {
            line_start
        };
        let (line, column) = source.position(span.start);
        let mark = AnnotationKind::Primary
            .span(span.start - start..end - start)
            .label(Some(self.label.as_str()).filter(|label| !label.is_empty()));
        let snippet = Snippet::source(&text[start..source.line_around(end).end.min(after(end))])
            .line_start(line)
            .annotation(mark);
        if !is_cut {
            return vec![snippet.path(source.path()).into()];
        }
        // The renderer would count the column from where the line is cut.
        vec![origin.line(line).char_column(column).into(), snippet.into()]
    }
}

impl Display for Diagnostic {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.render(false))
    }
}

/// Lets `?` pass one diagnostic on where several are expected.
impl From<Diagnostic> for Vec<Diagnostic> {
    fn from(diagnostic: Diagnostic) -> Self {
        vec![diagnostic]
    }
}

/// Orders by file and position and drops repeats, so that threads cannot change what is printed.
pub fn sort(diagnostics: &mut Vec<Diagnostic>) {
    fn key(diagnostic: &Diagnostic) -> (Option<(&str, Option<usize>)>, &str) {
        let place = diagnostic.place.as_deref();
        let place =
            place.map(|place| (place.source.path(), place.span.as_ref().map(|span| span.start)));
        (place, &diagnostic.message)
    }
    diagnostics.sort_by(|a, b| key(a).cmp(&key(b)));
    diagnostics.dedup_by(|a, b| key(a) == key(b));
}

/// The known word that is most like `typed`.
pub fn nearest<S: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    // The distance is quadratic, and no name is this long.
    let typed: String = typed.chars().take(200).flat_map(char::to_lowercase).collect();
    known
        .into_iter()
        .map(|word| {
            let likeness =
                strsim::normalized_damerau_levenshtein(&typed, &word.as_ref().to_lowercase());
            (likeness, word)
        })
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, word)| word)
}

//! Finds the `|` signs that would push text out of a table, which drops cells beyond its header's.

use pulldown_cmark::{Event, Tag};

use super::parse::Events;
use crate::diagnostic::Diagnostic;
use crate::source::Span;

/// A `|` that has to be read as text.
pub struct Pipe {
    pub at: usize,
    /// Whether its author may have meant it to start a cell.
    pub is_doubtful: bool,
}

/// The places of the table rows that have more cells than their header, with the header's count.
pub fn overfull_rows(events: &Events, text: &str) -> Vec<(Span, usize)> {
    let mut columns = 0;
    let rows = events.iter().filter_map(|(event, span)| match event {
        Event::Start(Tag::Table(alignments)) => {
            columns = alignments.len();
            None
        }
        Event::Start(Tag::TableRow) if separators(&text[span.clone()]).count() >= columns => {
            Some((span.clone(), columns))
        }
        _ => None,
    });
    rows.collect()
}

/// Those in a row's inline code. If that leaves too many cells, the last takes in the rest.
pub fn surplus_pipes(events: &Events, text: &str) -> Vec<Pipe> {
    let mut pipes = Vec::new();
    for (span, columns) in overfull_rows(events, text) {
        let row = &text[span.clone()];
        let code = code_spans(row);
        let (in_code, between): (Vec<_>, Vec<_>) =
            separators(row).partition(|at| code.iter().any(|span| span.contains(at)));
        let last_text = row.trim_end_matches(['|', ' ', '\t', '\n']).len();
        let beyond = between.into_iter().skip(columns - 1).filter(|&at| at < last_text);
        let pipe = |is_doubtful| move |at| Pipe { at: span.start + at, is_doubtful };
        pipes.extend(in_code.into_iter().map(pipe(false)).chain(beyond.map(pipe(true))));
    }
    pipes
}

pub fn too_many_cells() -> Diagnostic {
    Diagnostic::warning("this row has more cells than its header, so the last cell takes the rest")
        .help("write `\\|` for a bar inside a cell, or add a column to the header")
}

/// The offsets of the bars that stand between two cells.
fn separators(row: &str) -> impl Iterator<Item = usize> {
    let (start, end) = (row.len() - row.trim_start().len(), row.trim_end().len());
    memchr::memchr_iter(b'|', row.as_bytes())
        .filter(move |&at| at > start && at + 1 < end && !row[..at].ends_with('\\'))
}

/// The row's inline code, as Markdown would read it outside a table.
fn code_spans(row: &str) -> Vec<Span> {
    let events = super::parse::events(row, 0).into_iter();
    events.filter(|(event, _)| matches!(event, Event::Code(_))).map(|(_, span)| span).collect()
}

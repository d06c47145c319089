//! Parses code within limits, since odd code can cost a parser quadratic time or gigabytes.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::time::Duration;

use arborium_tree_sitter::{Language, ParseOptions, ParseState, Parser, Tree};
use cpu_time::ThreadTime;

/// Longer code shows as plain text.
const MAX_CODE_BYTES: usize = 256 << 10;

/// The parser reports once every hundred operations, and well-formed code needs under two a byte.
const BYTES_PER_REPORT: usize = 4;
/// Each operation may allocate, so this bounds the memory.
const MAX_REPORTS: usize = 5_000;

/// A lexer reads to the end of the code at each `/*` that is never closed, all in one operation.
const MAX_READINGS: usize = 64;
const CHUNK_BYTES: usize = 1 << 10;

/// Inside a long error, each operation takes longer than the last, and only a clock sees that.
/// This is processor time, and many times what well-formed code needs.
const BASE_TIME: Duration = Duration::from_millis(100);
const TIME_PER_BYTE: Duration = Duration::from_micros(8);

/// `None` if the code passes a limit.
pub fn parse(language: &Language, code: &str) -> Option<Tree> {
    thread_local!(static PARSER: RefCell<Parser> = RefCell::new(Parser::new()));
    if code.len() > MAX_CODE_BYTES {
        return None;
    }
    let chunks_left = Cell::new(MAX_READINGS * (1 + code.len() / CHUNK_BYTES));
    let mut read = |at: usize, _| {
        let rest = code.as_bytes().get(at..).unwrap_or_default();
        if rest.len() > CHUNK_BYTES {
            chunks_left.set(chunks_left.get().saturating_sub(1));
        }
        &rest[..rest.len().min(if chunks_left.get() > 0 { CHUNK_BYTES } else { 0 })]
    };

    let mut reports_left = MAX_REPORTS.min(100 + code.len() / BYTES_PER_REPORT);
    let (started, patience) = (ThreadTime::now(), BASE_TIME + TIME_PER_BYTE * code.len() as u32);
    let mut report = |_: &ParseState| {
        reports_left = reports_left.saturating_sub(1);
        let goes_on = reports_left > 0 && started.elapsed() < patience;
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };

    PARSER.with_borrow_mut(|parser| {
        parser.set_language(language).ok()?;
        let options = ParseOptions::new().progress_callback(&mut report);
        parser.parse_with_options(&mut read, None, Some(options)).filter(|_| chunks_left.get() > 0)
    })
}

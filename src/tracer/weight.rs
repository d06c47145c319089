//! Keeps a listing's widget, which grows with its steps, as light as any other.

use std::io::Read;

use flate2::Compression;
use flate2::read::GzEncoder;

use super::limits::MAX_WIDGET_BYTES;
use crate::diagnostic::Diagnostic;

pub fn check_weight(file: &[u8]) -> Result<(), Diagnostic> {
    let packed = GzEncoder::new(file, Compression::default()).read_to_end(&mut Vec::new());
    match packed.map_err(|cause| Diagnostic::io("compress", "this widget", cause))? {
        ..=MAX_WIDGET_BYTES => Ok(()),
        bytes => Err(Diagnostic::error(format!(
            "this listing's widget has {bytes} bytes gzipped, and the limit is {MAX_WIDGET_BYTES}"
        ))
        .help("shorten the run: give `call:` a smaller input, or name helper methods in `hide:`")
        .help("or name fewer variables in `show:`, or spread several calls over several blocks")),
    }
}

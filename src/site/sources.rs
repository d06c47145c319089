//! Whether a site's sources are there at all.

use super::config::Config;
use super::name::Name;
use crate::diagnostic::Diagnostic;
use crate::files::Files;

/// For commands that delete what no article uses: a site without any is rather out of reach.
pub fn expect_sources(files: &Files) -> Result<(), Diagnostic> {
    Config::expect(files)?;
    files.has_folder("static")?;
    let has_folder = files.has_folder("content")?;
    let (found, unreadable) = files.walk("content");
    if !unreadable.is_empty() || found.iter().any(|path| Name::of(path, &[]).is_some()) {
        return Ok(());
    }
    let state = if has_folder { "holds no article" } else { "is missing" };
    Err(Diagnostic::error(format!("content/ {state}"))
        .help("restore it, or check that its disk or submodule is there"))
}

//! Paths as text with forward slashes, the same on every system.

use std::path::{MAIN_SEPARATOR, Path};

use unicode_normalization::UnicodeNormalization;

/// A file's path from `root` if it lies inside, and else its whole path.
pub fn shown(file: &Path, root: &Path) -> String {
    file.strip_prefix(root).unwrap_or(file).to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// The last part of a path.
pub fn name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// All but the last part of a path; empty at the top.
pub fn folder(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// What follows the last dot of the name; empty if it has none.
pub fn extension(path: &str) -> &str {
    name(path).rsplit_once('.').map_or("", |(_, extension)| extension)
}

pub fn is_markdown(path: &str) -> bool {
    ["md", "markdown", "mdown"].iter().any(|known| known.eq_ignore_ascii_case(extension(path)))
}

/// The rest of `path`, if it lies below `folder`.
pub fn below<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    if folder.is_empty() { Some(path) } else { path.strip_prefix(folder)?.strip_prefix('/') }
}

/// Follows a reference from a folder or, with a leading slash, from the top.
/// `None` if it climbs above the top. A backslash separates too, as it would on Windows.
pub fn resolve(folder: &str, reference: &str) -> Option<String> {
    let start = if reference.starts_with(['/', '\\']) { "" } else { folder };
    let mut parts = Vec::new();
    for part in start.split('/').chain(reference.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// A name that Hugo would not read as content.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with(['.', '#']) || is_litter(name)
}

/// What editors, file managers and git leave beside an author's files.
pub fn is_litter(name: &str) -> bool {
    matches!(name, ".DS_Store" | "Thumbs.db" | "desktop.ini" | ".git" | "__pycache__")
        || [".#", "._", "~$", ".~lock."].iter().any(|start| name.starts_with(start))
        || ["~", ".swp", ".swo", ".bak", ".orig", ".tmp"].iter().any(|end| name.ends_with(end))
        || (name.starts_with('#') && name.ends_with('#'))
}

/// The form in which names are compared, since macOS stores umlauts decomposed.
pub fn composed(path: &str) -> String {
    if path.is_ascii() { path.into() } else { path.nfc().collect() }
}

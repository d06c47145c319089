//! Keeps names and solutions out of all that a site publishes.

use std::path::Path;

use crate::author::real_path;
use crate::build::SOURCE_FOLDERS;
use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::write::Folder;

/// What builds write, and what Hugo publishes beside Kreide's own sources.
const PUBLISHED: [&str; 4] = ["dist", "public", "assets", "layouts"];

/// Refuses an output, or a list of students, that would go online with the site.
pub fn keep_private(files: &Files, output: &Path, list: Option<&Path>) -> Result<(), Diagnostic> {
    let real = |path: &Path| real_path(&std::path::absolute(path).unwrap_or(path.into()));
    let is_in = |path: &Path, folders: &[&str]| {
        folders.iter().any(|folder| real(path).starts_with(real(&files.root().join(folder))))
    };
    let is_site = |folder: &Path| {
        Folder::written(folder)
            .iter()
            .any(|file| file.starts_with("html/") || file.starts_with("hugo/"))
    };
    if is_in(output, &SOURCE_FOLDERS)
        || is_in(output, &PUBLISHED)
        || real(output).ancestors().any(is_site)
    {
        let message =
            format!("{} is part of the site, where solutions could go online", output.display());
        return Err(
            Diagnostic::error(message).help("choose a place of its own, such as sheets/week-3")
        );
    }
    match list.filter(|list| is_in(list, &["static"])) {
        Some(list) => {
            Err(Diagnostic::error(format!("{} would be published with the site", list.display()))
                .help("move the list of students out of static/"))
        }
        None => Ok(()),
    }
}

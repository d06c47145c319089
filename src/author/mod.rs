//! An author's steps around the build: start a course, add to it, publish a page, deploy the site.

mod clash;
pub mod deploy;
pub mod publish;
pub mod starter;

use std::path::{Path, PathBuf};

use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::site::config::Config;

/// The site's settings, if they are all in order: a date in the wrong zone would stay for good.
pub fn config(files: &Files) -> Result<Config, Vec<Diagnostic>> {
    let mut problems = Vec::new();
    let config = Config::read(files, &mut problems)?;
    if problems.is_empty() { Ok(config) } else { Err(problems) }
}

/// The article that a command line names, as a path from the site's root.
/// `content/` and `.md` may be left out.
pub fn article_path(files: &Files, typed: &Path) -> Result<String, Diagnostic> {
    let outside = || {
        Diagnostic::error(format!("{} is not a file in the site's content/", typed.display()))
            .help("name an article, such as `sorting/merge-sort`")
    };
    let real = real_path(typed);
    let relative = match real.strip_prefix(files.root()) {
        Ok(inside) if paths::below(&slashed(inside), "content").is_some() => inside,
        _ if typed.has_root() => return Err(outside()),
        _ => typed,
    };
    let path = paths::resolve("", &slashed(relative)).ok_or_else(outside)?;
    let name = paths::below(&path, "content").unwrap_or(&path);
    if path == "content" || name.split('/').any(|part| part.is_empty() || paths::is_hidden(part)) {
        return Err(outside());
    }
    Ok(format!("content/{name}{}", if paths::is_markdown(name) { "" } else { ".md" }))
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// Where a path leads once links are followed, even if its end does not exist yet.
pub fn real_path(path: &Path) -> PathBuf {
    let existing = path.ancestors().find_map(|start| {
        let (real, rest) = (start.canonicalize().ok()?, path.strip_prefix(start).ok()?);
        Some(real.components().chain(rest.components()).collect())
    });
    existing.unwrap_or_else(|| path.to_owned())
}

/// The file to write for a path in the site. No symbolic link takes it outside.
fn file_to_write(files: &Files, path: &str) -> Result<PathBuf, Diagnostic> {
    Some(real_path(&files.root().join(path)))
        .filter(|file| file.starts_with(files.root()))
        .ok_or_else(|| Diagnostic::error(format!("{path} leads outside the site")))
}

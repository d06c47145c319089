//! Tells sources that are out of reach from sources that their author has deleted.

use super::git::Git;
use crate::diagnostic::Diagnostic;
use crate::files::Files;

const SUBMODULE_MODE: &str = " 160000 ";
/// How `git ls-files -t` starts the line of a file that a sparse checkout leaves out.
const SKIPPED_TAG: &str = "S ";

/// Refuses a checkout that has only a part of the site.
pub fn refuse_absent(files: &Files) -> Result<(), Diagnostic> {
    for (entry, path) in tracked(files, &["content", "static"]) {
        let on_disk = files.root().join(&path);
        let is_empty = || !on_disk.read_dir().is_ok_and(|mut names| names.next().is_some());
        let advice = if entry.contains(SUBMODULE_MODE) && is_empty() {
            "run `git submodule update --init`"
        } else if entry.starts_with(SKIPPED_TAG) && !on_disk.exists() {
            "add it with `git sparse-checkout add`"
        } else {
            continue;
        };
        return Err(Diagnostic::error(format!("{path} is not checked out")).help(advice));
    }
    Ok(())
}

/// A site needs no static/, so it is missed only if git or the last deploy knows of one.
/// A disk that is not mounted leaves an empty folder.
pub fn refuse_vanished_static(files: &Files, was_deployed: bool) -> Result<(), Diagnostic> {
    let state = if files.has_folder("static")? { "is empty" } else { "is missing" };
    let is_known = was_deployed || !tracked(files, &["static"]).is_empty();
    if !is_known || !files.walk("static").0.is_empty() {
        return Ok(());
    }
    let witness = if was_deployed { "the last deploy had it" } else { "git tracks files in it" };
    Err(Diagnostic::error(format!("static/ {state}, although {witness}"))
        .help("restore it; if you have deleted it on purpose, add `--replace`"))
}

/// Git's entry and the path of each file in these folders; none outside a repository.
fn tracked(files: &Files, folders: &[&str]) -> Vec<(String, String)> {
    let words = [&["ls-files", "-z", "-t", "--stage", "--"], folders].concat();
    let listed = Git::new(files.root()).run(&words).unwrap_or_default();
    let entries = listed.split('\0').filter_map(|line| line.split_once('\t'));
    entries.map(|(entry, path)| (entry.to_owned(), path.to_owned())).collect()
}

//! The code that a widget shows beside its steps, and the names of its lines.

use std::collections::BTreeMap;

use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::highlight;
use crate::source::Source;

const COMMENTS: [&str; 5] = ["//", "#", "--", "%", ";"];

pub struct Listing {
    pub path: String,
    /// The HTML of each line.
    pub html: Vec<String>,
    /// Line numbers by name; `None` where steps bring their own.
    pub names: Option<BTreeMap<String, usize>>,
}

impl Listing {
    /// A file as it is.
    pub fn plain(source: &Source) -> Self {
        let html = highlight::lines(paths::extension(source.path()), source.text().trim_end());
        Self { path: source.path().to_owned(), html, names: None }
    }

    /// A file whose lines are named by trailing `// @name` comments, which are taken out.
    pub fn named(source: &Source) -> Result<Self, Diagnostic> {
        let (mut names, mut code) = (BTreeMap::new(), String::new());
        for (line, number) in source.text().lines().zip(1..) {
            let (kept, found) = split_names(line);
            code.extend([kept, "\n"]);
            for name in found {
                if let Some(first) = names.insert(name.to_owned(), number) {
                    return Err(Diagnostic::error(format!("two lines are named @{name}"))
                        .at(source, source.line(number))
                        .label(format!("line {first} has this name too")));
                }
            }
        }
        Ok(Self { names: Some(names), ..Self::plain(&Source::new(source.path(), code)) })
    }
}

fn split_names(line: &str) -> (&str, Vec<&str>) {
    let (mut rest, mut names) = (line.trim_end(), Vec::new());
    while let Some((before, name)) = rest.rsplit_once('@')
        && super::block::is_name(name)
    {
        names.push(name);
        rest = before.trim_end();
    }
    match COMMENTS.iter().find_map(|comment| rest.strip_suffix(comment)) {
        Some(code) if !names.is_empty() => (code.trim_end(), names),
        _ => (line, Vec::new()),
    }
}

/// A folder's listing file: `Listing.en.java` for English, or else `Listing.java`.
pub fn find(files: &Files, folders: &[String], language: &str) -> Option<String> {
    let named = |folder| files.list(folder).into_iter().map(move |name| (folder, name));
    let candidates =
        folders.iter().map(String::as_str).flat_map(named).filter_map(|(folder, name)| {
            let stem = name.rsplit_once('.')?.0.to_lowercase();
            let rank = [format!("listing.{language}"), "listing".to_owned()]
                .iter()
                .position(|it| *it == stem)?;
            let path = format!("{folder}/{name}");
            let built_in = !files.root().join(&path).is_file();
            Some((built_in, rank, path))
        });
    candidates.min().map(|(_, _, path)| path)
}

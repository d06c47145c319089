//! The code that a widget shows beside its steps, and the names of its lines.

use std::collections::BTreeMap;

use super::catalogue::{ENGLISH, primary};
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
    /// Each of `words` is replaced by its partner.
    pub fn named(source: &Source, words: &[(&str, &str)]) -> Result<Self, Diagnostic> {
        let (mut names, mut code) = (BTreeMap::new(), String::new());
        for (line, number) in source.text().lines().zip(1..) {
            let (kept, found) = split_names(line);
            code.extend([&replace_words(kept, words), "\n"]);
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

/// Replaces whole words and phrases, all at once, so that no replacement is replaced again.
fn replace_words(mut line: &str, words: &[(&str, &str)]) -> String {
    let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut replaced = String::new();
    while let Some(first) = line.chars().next() {
        let stands_first =
            |word| line.strip_prefix(word).is_some_and(|rest| !rest.starts_with(in_word));
        let found =
            words.iter().filter(|(word, _)| stands_first(*word)).max_by_key(|(word, _)| word.len());
        let other = &line
            [..line.find(|letter| !in_word(letter)).unwrap_or(line.len()).max(first.len_utf8())];
        let (old, new) = found.copied().unwrap_or((other, other));
        replaced += new;
        line = &line[old.len()..];
    }
    replaced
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

/// A folder's listing file: `Listing.fr.java` for French, or else `Listing.en.java` or
/// `Listing.java`. German is built in as English is, so it never takes the English file.
pub fn find(files: &Files, folders: &[String], language: &str) -> Option<String> {
    let stand_in = if primary(language) == "de" { "de" } else { ENGLISH };
    let stems = [language, primary(language), stand_in].map(|tag| format!("listing.{tag}"));
    let named = |folder| files.list(folder).into_iter().map(move |name| (folder, name));
    let candidates =
        folders.iter().map(String::as_str).flat_map(named).filter_map(|(folder, name)| {
            let stem = name.rsplit_once('.')?.0.to_lowercase();
            let rank =
                stems.iter().map(String::as_str).chain(["listing"]).position(|own| own == stem)?;
            let path = format!("{folder}/{name}");
            let built_in = !files.root().join(&path).is_file();
            Some((built_in, rank, path))
        });
    candidates.min().map(|(_, _, path)| path)
}

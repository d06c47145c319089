//! The code that a widget shows beside its steps, and the names of its lines.

use std::collections::BTreeMap;

use super::catalogue::{ENGLISH, primary};
use super::code;
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::highlight;
use crate::source::Source;

const COMMENTS: [&str; 5] = ["//", "#", "--", "%", ";"];

#[derive(Clone)]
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
        let is_python = paths::extension(source.path()) == "py";
        let spelled = |word: &str| if is_python { snake_case(word) } else { word.to_owned() };
        let words: Vec<_> = words.iter().map(|(old, new)| (spelled(old), spelled(new))).collect();
        for (line, number) in source.text().lines().zip(1..) {
            let (kept, found) = split_names(line);
            code.extend([&replace_words(kept, &words), "\n"]);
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

    /// Whether it can show every step that `other` can.
    pub fn covers(&self, other: &Self) -> Result<(), Diagnostic> {
        let has = |name: &&String| self.names.as_ref().is_some_and(|own| own.contains_key(*name));
        let Some(name) = other.names.iter().flat_map(BTreeMap::keys).find(|name| !has(name)) else {
            return Ok(());
        };
        Err(Diagnostic::error(format!("{} has no line named @{name}", self.path))
            .help(format!("{} has one, and the reader can switch between the two", other.path)))
    }
}

/// `rotateLeft` as Python spells it. The name of a class, and a phrase, stay as they are.
fn snake_case(word: &str) -> String {
    if word.starts_with(char::is_uppercase) || word.contains(' ') {
        return word.to_owned();
    }
    let parts = word.chars().flat_map(|letter| {
        letter.is_uppercase().then_some('_').into_iter().chain(letter.to_lowercase())
    });
    parts.collect()
}

/// Replaces whole words and phrases, all at once, so that no replacement is replaced again.
fn replace_words(mut line: &str, words: &[(String, String)]) -> String {
    let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut replaced = String::new();
    while let Some(first) = line.chars().next() {
        let stands_first =
            |word: &str| line.strip_prefix(word).is_some_and(|rest| !rest.starts_with(in_word));
        let found =
            words.iter().filter(|(word, _)| stands_first(word)).max_by_key(|(word, _)| word.len());
        let other = &line
            [..line.find(|letter| !in_word(letter)).unwrap_or(line.len()).max(first.len_utf8())];
        let (old, new) = found.map_or((other, other), |(old, new)| (old.as_str(), new.as_str()));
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

/// A type's listing files, one for each programming language: `Listing.fr.java` for French, or else `Listing.en.java` or
/// `Listing.java`. German is built in as English is, so it never takes the English file.
/// A site's own files replace all built-in ones, as those may show another variant.
pub fn find(files: &Files, folders: &[String], language: &str) -> Vec<String> {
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
    let mut candidates: Vec<_> = candidates.collect();
    candidates.sort();
    let Some((built_in, _, best)) = candidates.first().cloned() else { return Vec::new() };
    let mut by_language = BTreeMap::new();
    for (_, _, path) in candidates.into_iter().filter(|(other, _, _)| *other == built_in) {
        if let Some(language) = code::language_of(&path) {
            by_language.entry(language).or_insert(path);
        }
    }
    // A listing in any other notation, such as pseudocode, stands alone.
    if code::language_of(&best).is_none() {
        vec![best]
    } else {
        by_language.into_values().collect()
    }
}

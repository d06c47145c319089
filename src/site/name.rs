//! What the name of a file in `content/` says: page or not, kind, language, and logical path.

use unicode_normalization::UnicodeNormalization;

use super::address;
use super::page::Kind;
use crate::files::paths;

#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    pub kind: Kind,
    /// The language that the name states, as an index into the site's.
    pub language: Option<usize>,
    /// The path without `content/`, language, extension and `index`, as it is written.
    pub path: String,
}

impl Name {
    /// `None` for a file that is not Markdown. `path` is relative to `content/`.
    pub fn of(path: &str, languages: &[String]) -> Option<Self> {
        let (stem, extension) = path.rsplit_once('.')?;
        if !["md", "markdown", "mdown"].iter().any(|known| known.eq_ignore_ascii_case(extension)) {
            return None;
        }
        let (stem, language) = split_language(stem, languages);
        let (kind, path) = match paths::name(stem).to_lowercase().as_str() {
            "index" | "_index" if !stem.contains('/') => (Kind::Home, ""),
            "_index" => (Kind::Section, paths::folder(stem)),
            "index" => (Kind::Bundle, paths::folder(stem)),
            _ => (Kind::Page, stem),
        };
        Some(Self { kind, language, path: path.into() })
    }
}

/// Takes a configured language off the end of a name, as in `page.en`.
pub fn split_language<'a>(stem: &'a str, languages: &[String]) -> (&'a str, Option<usize>) {
    let code = paths::extension(stem);
    match languages.iter().position(|known| known.eq_ignore_ascii_case(code)) {
        Some(language) => (&stem[..stem.len() - code.len() - 1], Some(language)),
        None => (stem, None),
    }
}

/// The form in which names are compared, since macOS stores umlauts decomposed.
pub fn composed(path: &str) -> String {
    if path.is_ascii() { path.into() } else { path.nfc().collect() }
}

/// What a page shares with its translations.
pub fn key(path: &str) -> String {
    address::key(&composed(path))
}

/// The folders that hold a path, from the nearest up to the top, which is empty.
pub fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    let up = |path: &&str| !path.is_empty();
    std::iter::successors(Some(path), move |path| Some(*path).filter(up).map(paths::folder)).skip(1)
}

//! What the name of a file in `content/` says: page or not, kind, language, and logical path.

use super::address;
use super::page::Kind;
use crate::files::paths;
use crate::url;

/// Besides Markdown, Hugo takes files with these extensions for pages.
pub const OTHER_PAGE_FORMATS: [&str; 6] = ["html", "htm", "adoc", "org", "rst", "pdc"];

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
        let (stem, _) = path.rsplit_once('.').filter(|_| paths::is_markdown(path))?;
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

/// What a page shares with its translations.
pub fn key(path: &str) -> String {
    address::key(&paths::composed(path))
}

/// The folders that hold a path, from the nearest up to the top, which is empty.
pub fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    let up = |path: &&str| !path.is_empty();
    std::iter::successors(Some(path), move |path| Some(*path).filter(up).map(paths::folder)).skip(1)
}

/// The pages that a file may belong to, nearest first: `a/exam.assets/b.png` is in the folder `a`,
/// and named after `a/exam`. Quarto, Jupyter and browsers call such a folder `exam_files`.
pub fn namesakes(path: &str) -> impl Iterator<Item = &str> {
    let ends_name = |&(at, letter): &(usize, char)| {
        matches!(letter, '.' | '/') || path[at..].starts_with("_files/")
    };
    let stems = path.char_indices().rev().filter(ends_name).map(|(at, _)| &path[..at]);
    std::iter::once(path).chain(stems).filter(|stem| !stem.ends_with('/')).chain([""])
}

/// For each folder above a page, what `find` has for the nearest page that the folder is named after.
pub fn owners_of_folders<T>(path: &str, find: impl Fn(&str) -> Option<T>) -> Vec<T> {
    ancestors(path).filter_map(|folder| namesakes(&format!("{folder}/")).find_map(&find)).collect()
}

/// An article's text, to ask whether it names a file. That needs no block or link in it to be valid.
pub struct Mentions {
    path: String,
    text: String,
}

impl Mentions {
    /// `path` is the article's, relative to `content/`.
    pub fn of(path: &str, text: &str) -> Self {
        Self { path: key(path), text: paths::composed(&url::decode(text)).to_lowercase() }
    }

    /// Any path to `file` ends in the part that it does not share with the article's own.
    pub fn include(&self, file: &str) -> bool {
        let parts = |path| key(path).split('/').map(str::to_owned).collect::<Vec<_>>();
        let shared = parts(paths::folder(&self.path)).into_iter().zip(parts(paths::folder(file)));
        let shared = shared.take_while(|(own, other)| own == other && !own.is_empty()).count();
        let file = paths::composed(file).to_lowercase();
        let rest = file.splitn(shared + 1, '/').last().unwrap_or(&file);
        let is_in_name = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
        self.text.match_indices(rest).any(|(at, _)| {
            !self.text[..at].ends_with(is_in_name)
                && !self.text[at + rest.len()..].starts_with(is_in_name)
        })
    }
}

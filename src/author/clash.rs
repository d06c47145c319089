//! Whether a new article would take the place of a page or section that the site has.

use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};
use crate::site::Kind;
use crate::site::name::{self, Name};

struct Article {
    path: String,
    key: String,
    kind: Kind,
    language: usize,
}

impl Article {
    fn at(path: &str, languages: &[String]) -> Option<Self> {
        let name = Name::of(paths::below(path, "content")?, languages)?;
        let (key, language) = (name::key(&name.path), name.language.unwrap_or(0));
        Some(Self { path: path.into(), key, kind: name.kind, language })
    }

    /// Whether this is a single page, at a place where the other needs a section.
    fn blocks(&self, other: &Self) -> bool {
        let is_section = other.kind == Kind::Section && other.key == self.key;
        // Each top folder is a section, and a bundle takes all below it for its own files.
        let takes_folder = self.kind == Kind::Bundle || !self.key.contains('/');
        let is_below = paths::below(&other.key, &self.key).is_some();
        !self.kind.is_list() && (is_section || takes_folder && is_below)
    }
}

/// `path` is that of the new article, from the site's root.
pub fn refuse(files: &Files, path: &str, languages: &[String]) -> Result<(), Diagnostic> {
    let Some(new) = Article::at(path, languages) else { return Ok(()) };
    let found = files.walk("content").0;
    let others = found.iter().filter(|other| *other != path);
    let others: Vec<_> = others.filter_map(|other| Article::at(other, languages)).collect();
    // Markdown files inside a bundle are no pages, so they do not keep it from being translated.
    let translates = others.iter().any(|other| other.kind == Kind::Bundle && other.key == new.key);
    for other in &others {
        let (what, advice) = if new.blocks(other) && !translates {
            let folder = other.path.split('/').take(new.key.split('/').count() + 1);
            let folder = folder.collect::<Vec<_>>().join("/");
            (format!("the section {folder}/"), format!("the section's page is {folder}/_index.md"))
        } else if other.blocks(&new) {
            let advice = "to make that page a section, move it to _index.md in the folder";
            (format!("the page {}", other.path), advice.into())
        } else if other.key == new.key && other.language == new.language {
            (other.path.clone(), "both would have one address".into())
        } else {
            continue;
        };
        return Err(Diagnostic::error(format!("{path} would clash with {what}"))
            .help(format!("choose another name; {advice}")));
    }
    Ok(())
}

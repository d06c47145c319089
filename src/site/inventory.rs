//! The files of a site, read once, from which the site of any day can be made.

use std::collections::HashSet;
use std::sync::Arc;

use rayon::prelude::*;

use super::config::Config;
use super::document::{Document, Documents};
use super::name::{self, Name};
use super::{Kind, front_matter};
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};

pub struct Inventory {
    pub(super) files: Files,
    pub(super) config: Config,
    pub(super) articles: Vec<(Arc<Document>, Name)>,
    /// Markdown files inside a page bundle, which are no pages of their own.
    pub(super) bundled: Vec<(Arc<Document>, Name)>,
    /// The files in `content/` that are not Markdown, and then those in `static/`.
    pub(super) others: Vec<String>,
}

impl Inventory {
    /// A document of an `earlier` build is used again if all that it was made from is the same.
    pub fn read(
        files: &Files,
        config: Config,
        earlier: &Documents,
        problems: &mut Vec<Diagnostic>,
    ) -> Self {
        let (found, unreadable) = files.walk("content");
        problems.extend(unreadable);
        let (mut articles, mut others): (Vec<_>, Vec<_>) =
            found.into_par_iter().partition_map(|path| {
                match Name::of(&path["content/".len()..], &config.languages) {
                    Some(name) => {
                        rayon::iter::Either::Left((document(files, &path, &config, earlier), name))
                    }
                    None => rayon::iter::Either::Right(path),
                }
            });
        if articles.is_empty() {
            let empty =
                Diagnostic::warning("there is no article in content/, so the site is empty");
            problems
                .push(empty.help("put Markdown files there; content/_index.md is the home page"));
        }
        let bundled = take_bundled(&mut articles);
        problems.extend(articles.iter().flat_map(|(document, _)| document.problems.clone()));
        problems.extend(others.iter().filter_map(|path| page_in_other_format(files, path)));
        let (found, unreadable) = files.walk("static");
        problems.extend(unreadable);
        others.extend(found);
        Self { files: files.clone(), config, articles, bundled, others }
    }

    pub fn documents(&self) -> impl Iterator<Item = &Arc<Document>> {
        self.articles.iter().chain(&self.bundled).map(|(document, _)| document)
    }
}

fn document(files: &Files, path: &str, config: &Config, earlier: &Documents) -> Arc<Document> {
    match files.walked_source(path) {
        Ok(source) => earlier.of(source, files, &config.macros),
        Err(problem) => Arc::new(Document::unreadable(path, problem)),
    }
}

fn take_bundled(articles: &mut Vec<(Arc<Document>, Name)>) -> Vec<(Arc<Document>, Name)> {
    let bundles = articles.iter().filter(|(_, name)| name.kind == Kind::Bundle);
    let bundles: HashSet<_> = bundles.map(|(_, name)| name.path.clone()).collect();
    let is_inside =
        |name: &Name| name::ancestors(&name.path).any(|folder| bundles.contains(folder));
    articles.extract_if(.., |(_, name)| is_inside(name)).collect()
}

/// Copying such a page would publish it whatever its front matter says.
fn page_in_other_format(files: &Files, path: &str) -> Option<Diagnostic> {
    name::OTHER_PAGE_FORMATS
        .iter()
        .find(|format| format.eq_ignore_ascii_case(paths::extension(path)))?;
    let source = files.walked_source(path).ok()?;
    front_matter::read(&source).ok()?.format?;
    let problem =
        Diagnostic::error("this file has front matter, but only Markdown files are pages");
    Some(
        problem
            .at(&source, source.line(1))
            .help("rename it to end in .md, or remove the front matter to have it copied"),
    )
}

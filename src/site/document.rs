//! One Markdown file, with all that follows from its text alone.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::front_matter::{self, FrontMatter};
use super::meta::Meta;
use crate::diagnostic::Diagnostic;
use crate::markdown::{self, Article};
use crate::search;
use crate::source::Source;

/// The documents of an earlier build, by path. They depend on nothing but their text, so
/// reusing one whose text is the same cannot change the output.
pub type Documents = HashMap<String, Arc<Document>>;

pub struct Document {
    pub source: Source,
    /// `None` if it could not be read.
    pub front: Option<FrontMatter>,
    pub meta: Meta,
    pub problems: Vec<Diagnostic>,
    rendered: OnceLock<(Article, search::Entry)>,
}

impl Document {
    pub fn new(source: Source) -> Self {
        let mut problems = Vec::new();
        let front = front_matter::read(&source).map_err(|problem| problems.push(problem)).ok();
        let meta = front.as_ref().map(|front| Meta::read(&source, front, &mut problems));
        Self { source, front, meta: meta.unwrap_or_default(), problems, rendered: OnceLock::new() }
    }

    /// A file that could not be read. It keeps its place, so that links to it raise no more errors.
    pub fn unreadable(path: &str, problem: Diagnostic) -> Self {
        Self { front: None, problems: vec![problem], ..Self::new(Source::new(path, "")) }
    }

    pub fn article(&self) -> &Article {
        &self.rendered().0
    }

    pub fn search_entry(&self) -> &search::Entry {
        &self.rendered().1
    }

    fn rendered(&self) -> &(Article, search::Entry) {
        self.rendered.get_or_init(|| {
            // Behind broken front matter the Markdown is still read, for its errors.
            let body = self.front.as_ref().map(|front| front.body).unwrap_or_else(|| {
                front_matter::find(&self.source).map_or(self.source.text().len(), |it| it.body)
            });
            let Meta { title, description, .. } = &self.meta;
            let (article, text) = markdown::render(&self.source, body, title.is_empty());
            let title = if title.is_empty() { &article.title } else { title };
            let headings: Vec<_> = article.headings.iter().map(|it| (&it.id, &it.text)).collect();
            let entry = search::Entry::new(title, &headings, &(text + "\n" + description));
            (article, entry)
        })
    }
}

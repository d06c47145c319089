//! One Markdown file, with all that does not depend on other pages.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use super::front_matter::{self, FrontMatter};
use super::meta::Meta;
use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::highlight::Colours;
use crate::markdown::{self, Article, Title};
use crate::maths::Macros;
use crate::search;
use crate::source::Source;

/// What an earlier build has made of the articles.
#[derive(Default)]
pub struct Documents {
    by_path: HashMap<String, Arc<Document>>,
    pub colours: Colours,
}

impl Documents {
    /// Of an earlier run, only the colours of code are worth keeping.
    pub fn load(files: &Files) -> Self {
        Self { by_path: HashMap::new(), colours: Colours::load(files) }
    }

    /// The earlier document if all that it was made from is the same, and else a new one.
    pub fn of(&self, source: Source, files: &Files, macros: &Arc<Macros>) -> Arc<Document> {
        match self.by_path.get(source.path()) {
            Some(same) if same.is_current(&source, files, macros) => same.clone(),
            _ => Arc::new(Document::new(source, files, macros, &self.colours)),
        }
    }

    pub fn add(&mut self, document: Arc<Document>) {
        self.by_path.insert(document.source.path().into(), document);
    }

    /// Forgets all others.
    pub fn keep<'a>(&mut self, documents: impl Iterator<Item = &'a Arc<Document>>) {
        let by_path = documents.map(|document| (document.source.path().into(), document.clone()));
        self.by_path = by_path.collect();
    }
}

type Rendered = (Article, search::Entry);

pub struct Document {
    pub source: Source,
    /// `None` if it could not be read.
    pub front: Option<FrontMatter>,
    pub meta: Meta,
    pub problems: Vec<Diagnostic>,
    macros: Arc<Macros>,
    rendered: LazyLock<Rendered, Box<dyn FnOnce() -> Rendered + Send>>,
}

impl Document {
    fn new(source: Source, files: &Files, macros: &Arc<Macros>, colours: &Colours) -> Self {
        let mut problems = Vec::new();
        let front = front_matter::read(&source).map_err(|problem| problems.push(problem)).ok();
        let meta = front.as_ref().map(|front| Meta::read(&source, front, &mut problems));
        let meta = meta.unwrap_or_default();
        // Behind broken front matter the Markdown is still read, for its errors.
        let body = front.as_ref().map(|front| front.body).unwrap_or_else(|| {
            front_matter::find(&source).map_or(source.text().len(), |front| front.body)
        });
        let inputs = (source.clone(), meta.clone(), files.clone(), macros.clone(), colours.clone());
        let rendered = LazyLock::new(Box::new(move || {
            let (source, Meta { title, description, .. }, files, macros, colours) = &inputs;
            render(source, body, markdown::Context { title, description, macros, files, colours })
        }) as _);
        Self { source, front, meta, problems, macros: macros.clone(), rendered }
    }

    /// For a page that no file stands behind.
    pub fn blank(path: &str) -> Self {
        let source = Source::new(path, "");
        Self {
            front: front_matter::read(&source).ok(),
            source,
            meta: Meta::default(),
            problems: Vec::new(),
            macros: Arc::default(),
            rendered: LazyLock::new(Box::new(Rendered::default)),
        }
    }

    /// A file that could not be read. It keeps its place, so that links to it raise no more errors.
    pub fn unreadable(path: &str, problem: Diagnostic) -> Self {
        Self { front: None, problems: vec![problem], ..Self::blank(path) }
    }

    /// Whether its article is rendered, from the same text, macros and included files.
    fn is_current(&self, source: &Source, files: &Files, macros: &Macros) -> bool {
        let is_same = self.source == *source && self.front.is_some() && *self.macros == *macros;
        is_same
            && LazyLock::get(&self.rendered).is_some_and(|(article, _)| article.is_current(files))
    }

    pub fn article(&self) -> &Article {
        &self.rendered.0
    }

    pub fn search_entry(&self) -> &search::Entry {
        &self.rendered.1
    }

    /// As plain text, and empty if it has none.
    pub fn title(&self) -> &str {
        let given = &self.meta.title;
        let is_final = !given.is_empty() && !markdown::may_have_formulas(given);
        if is_final { given } else { &self.article().title.text }
    }

    /// The title, if it has more than text.
    pub fn rich_title(&self) -> Option<&Title> {
        Some(&self.article().title).filter(|title| !title.is_plain())
    }
}

fn render(source: &Source, body: usize, context: markdown::Context) -> Rendered {
    let (article, text) = markdown::render(source, body, context);
    let headings: Vec<_> =
        article.headings().map(|(id, heading)| (id, &heading.title.text)).collect();
    let text = text + "\n" + &article.description.text;
    let entry = search::Entry::new(&article.title.text, &headings, &text);
    (article, entry)
}

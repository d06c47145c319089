//! A page of the site, written by an author or generated.

use std::sync::Arc;

use super::document::Document;
use super::schedule::Schedule;
use crate::diagnostic::Diagnostic;
use crate::source::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Home,
    Section,
    Page,
    /// A page with a folder of its own, from `index.md`.
    Bundle,
    Tag,
    Tags,
}

impl Kind {
    pub fn is_list(self) -> bool {
        !matches!(self, Self::Page | Self::Bundle)
    }
}

/// An index into [`super::Site::pages`].
pub type PageId = usize;

#[derive(Clone)]
pub struct Page {
    /// Empty for a generated page, and then named as the file that it stands for.
    pub document: Arc<Document>,
    pub generated: bool,
    pub kind: Kind,
    pub language: usize,
    /// The logical path as it is written, such as `Mein Kurs/Teil 1`.
    pub path: String,
    /// The logical path as it is compared; translations share it.
    pub key: String,
    pub address: String,
    pub aliases: Vec<String>,
    pub schedule: Schedule,
    /// The section above, or the page that its folder is named after, whose hold this page shares.
    pub held_by: Option<PageId>,
    /// Whether this build writes the page.
    pub visible: bool,
    pub parent: Option<PageId>,
    /// Visible, and in reading order.
    pub children: Vec<PageId>,
    /// The index among its parent's children.
    pub rank: usize,
    /// How many pages it lists, at any depth.
    pub count: usize,
    pub previous: Option<PageId>,
    pub next: Option<PageId>,
    pub tags: Vec<PageId>,
    /// The title of a generated page, or the stand-in for a missing one.
    pub name: String,
}

impl Page {
    pub fn new(document: Arc<Document>, kind: Kind, language: usize, path: String) -> Self {
        Self {
            document,
            generated: false,
            kind,
            language,
            key: super::name::key(&path),
            name: crate::files::paths::name(&path).into(),
            path,
            address: String::new(),
            aliases: Vec::new(),
            schedule: Schedule::default(),
            held_by: None,
            visible: true,
            parent: None,
            children: Vec::new(),
            rank: 0,
            count: 0,
            previous: None,
            next: None,
            tags: Vec::new(),
        }
    }

    /// A list that no file stands behind. `code` is that of `language`.
    pub fn generated(kind: Kind, language: usize, code: &str, path: String) -> Self {
        let folder = if path.is_empty() { String::new() } else { format!("{path}/") };
        let suffix = if language == 0 { String::new() } else { format!(".{code}") };
        let document = Document::blank(&format!("content/{folder}_index{suffix}.md"));
        Self { generated: true, ..Self::new(Arc::new(document), kind, language, path) }
    }

    pub fn source(&self) -> &Source {
        &self.document.source
    }

    pub fn title(&self) -> &str {
        let title = self.document.title();
        if title.is_empty() { &self.name } else { title }
    }

    /// As plain text, like the title.
    pub fn description(&self) -> &str {
        &self.document.article().description.text
    }

    /// Where its deck is, if it has one. For `notes.html`, that is `notes/slides/`.
    pub fn slides_address(&self) -> Option<String> {
        let address = self.document.meta.slides.then_some(&self.address)?;
        let (folder, file) = address.split_at(crate::url::folder(address).len());
        Some(match file.rsplit_once('.') {
            Some((stem, _)) => format!("{folder}{stem}/slides/"),
            None => format!("{address}slides/"),
        })
    }

    /// Places a diagnostic at what gave the page its address.
    pub fn blame(&self, problem: Diagnostic) -> Diagnostic {
        let meta = &self.document.meta;
        match meta.url.as_ref().or(meta.slug.as_ref()) {
            Some(setting) => problem.at(self.source(), setting.span.clone()),
            None if self.generated => problem,
            None => problem.at(self.source(), self.source().line(1)),
        }
    }

    /// How a message names the page.
    pub fn describe(&self) -> String {
        match self.kind {
            _ if !self.generated => self.source().path().into(),
            Kind::Tag => format!("the page of the tag `{}`", self.name),
            Kind::Tags => "the list of tags".into(),
            _ => format!("the list of content/{}", self.path),
        }
    }
}

//! A rendered article: HTML with open slots, and the edits that make Hugo render the same.

use std::ops::Range;

use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

#[derive(Debug, Default)]
pub struct Article {
    /// From the opening heading of an article whose front matter has no title.
    pub title: String,
    pub(super) html: String,
    /// Each with its offset in `html`.
    pub(super) slots: Vec<(usize, Fill)>,
    pub links: Vec<Link>,
    pub widgets: Vec<WidgetBlock>,
    pub headings: Vec<Heading>,
    /// Every id that a link can lead to.
    pub anchors: std::collections::HashSet<String>,
    /// In the order of the source, without overlap.
    pub edits: Vec<Edit>,
    pub problems: Vec<Diagnostic>,
}

/// What goes into a slot. Numbers are indices into the article's links or widgets.
#[derive(Debug)]
pub enum Fill {
    LinkStart(usize),
    LinkEnd(usize),
    Image {
        link: usize,
        alt: String,
        style: String,
    },
    Url(usize),
    /// The whole attribute of an `a` element.
    Href(usize),
    /// The full address, as `ref` prints it.
    Permalink(usize),
    Widget(usize),
    /// One of the theme's words, in the page's language.
    Phrase(&'static str),
}

#[derive(Debug)]
pub struct Link {
    pub target: String,
    pub title: String,
    pub kind: LinkKind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    Plain,
    Image,
    /// From `ref` or `relref`, which name a page by its file.
    Ref,
}

#[derive(Debug)]
pub struct Heading {
    pub level: u8,
    pub id: String,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct WidgetBlock {
    /// What stands between the fences, without the indentation of a list or quote.
    pub text: String,
    /// The offset in the article of the line after the opening fence.
    pub start: usize,
    /// The whole block with its fences.
    pub span: Span,
}

impl WidgetBlock {
    pub(crate) fn new(source: &Source, span: Span, text: String) -> Self {
        let start = (source.line_around(span.start).end + 1).min(span.end);
        Self { text, start, span }
    }

    /// Hugo takes only a fence that says `widget`, alone or before a plain space or brace.
    pub fn is_code_to_hugo(&self, source: &Source) -> bool {
        let fence = &source.text()[self.span.start..self.start];
        let info = fence.trim_ascii().trim_start_matches(['`', '~']).trim_ascii();
        info.split([' ', '{']).next() != Some(super::code::WIDGET)
    }
}

/// A stretch of an article's HTML, with the slots in it.
#[derive(Clone, Debug)]
pub struct Part {
    pub(super) html: Range<usize>,
    pub(super) slots: Range<usize>,
}

#[derive(Debug)]
pub struct Edit {
    pub span: Span,
    pub with: Rewrite,
}

#[derive(Debug)]
pub enum Rewrite {
    Markdown(String),
    /// Finished HTML within a line.
    Inline(Part),
    /// Finished HTML that is a block of its own.
    Block(Part),
    /// A code fence's info string: the language, and the finished block.
    Listing(String, Part),
    /// A widget's lines, which stay Markdown for the component.
    Widget,
    LinkStart(usize),
    LinkEnd(usize),
    Url(usize),
    Href(usize),
}

impl Article {
    pub fn whole(&self) -> Part {
        Part { html: 0..self.html.len(), slots: 0..self.slots.len() }
    }

    /// The HTML of a part, with `fill` writing what belongs in each slot.
    pub fn html(&self, part: &Part, mut fill: impl FnMut(&mut String, &Fill)) -> String {
        let mut html = String::with_capacity(part.html.len() + 32 * part.slots.len());
        let mut at = part.html.start;
        for (offset, slot) in &self.slots[part.slots.clone()] {
            html.push_str(&self.html[at..*offset]);
            fill(&mut html, slot);
            at = *offset;
        }
        html + &self.html[at..part.html.end]
    }
}

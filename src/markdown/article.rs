//! A rendered article: blocks of HTML with open slots, and the edits that make Hugo render the same.

use std::ops::Range;

use super::block::Block;
use super::edits::Edit;
use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::html::push_text;
use crate::source::{Source, Span};

#[derive(Debug, Default)]
pub struct Article {
    /// From the front matter or, if that has none, from the opening heading.
    pub title: Title,
    pub description: Title,
    /// In the order of the page, each before those inside it.
    pub blocks: Vec<Block>,
    /// The indices of those that are counted through their chapter.
    pub counted: Vec<usize>,
    pub(super) html: String,
    /// Each with its offset in `html`.
    pub(super) slots: Vec<(usize, Fill)>,
    pub links: Vec<Link>,
    pub widgets: Vec<WidgetBlock>,
    pub includes: Vec<Include>,
    /// Those of the front matter come last.
    pub formulas: Vec<Formula>,
    pub has_maths: bool,
    /// Every id that a link can lead to.
    pub anchors: std::collections::HashSet<String>,
    /// In the order of the source, without overlap.
    pub edits: Vec<Edit>,
    pub problems: Vec<Diagnostic>,
}

/// What goes into a slot. Numbers are indices into the article's links, widgets or blocks.
#[derive(Debug)]
pub enum Fill {
    LinkStart(usize),
    /// The start of a link that is named after its target.
    ReferenceStart(usize),
    /// What a link's target is called.
    Name(usize, Shown),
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
    /// A block's word in the page's language and its number, as in "Theorem 7.1".
    Label(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Name,
    /// As `\ref` shows it.
    Number,
    /// As `\eqref` shows it.
    Bracketed,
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

/// A line that stands in other places too, and so has no markup but formulas and names.
#[derive(Debug, Default)]
pub struct Title {
    pub text: String,
    /// Empty if the text says it all.
    pub(super) html: String,
    pub(super) slots: Vec<(usize, Fill)>,
}

impl Title {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn is_plain(&self) -> bool {
        self.html.is_empty() && self.slots.is_empty()
    }

    pub fn html(&self, fill: impl FnMut(&mut String, &Fill)) -> String {
        let mut html = String::new();
        if self.is_plain() {
            push_text(&mut html, &self.text);
        }
        push_filled(&mut html, &self.html, 0, &self.slots, fill);
        html
    }
}

/// A formula as its author typed it.
#[derive(Debug)]
pub struct Formula {
    /// With its delimiters, or the code inside a `math` fence.
    pub span: Span,
    /// Without delimiters and the marks of quotes.
    pub tex: Box<str>,
    pub is_display: bool,
}

/// A file that a fence shows.
#[derive(Debug)]
pub struct Include {
    pub path: String,
    pub span: Span,
    /// `None` if it could not be read.
    pub(super) read: Option<Source>,
}

#[derive(Clone, Debug)]
pub struct WidgetBlock {
    /// What stands between the fences, without the indentation of a list or quote.
    pub text: String,
    /// The offset in the article of the line after the opening fence.
    pub start: usize,
    /// The whole block with its fences.
    pub span: Span,
    /// For a still picture with a caption or an id, the index of the block that has its number.
    pub figure: Option<usize>,
}

impl WidgetBlock {
    pub(crate) fn new(source: &Source, span: Span, text: String) -> Self {
        let start = (source.line_around(span.start).end + 1).min(span.end);
        Self { text, start, span, figure: None }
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

impl Article {
    /// Appends the HTML of a part, with `fill` writing what belongs in each slot.
    pub fn push_html(&self, html: &mut String, part: &Part, fill: impl FnMut(&mut String, &Fill)) {
        let (text, slots) = (&self.html[..part.html.end], &self.slots[part.slots.clone()]);
        push_filled(html, text, part.html.start, slots, fill);
    }

    /// All of its HTML, with nothing in the slots.
    pub fn unfilled_html(&self) -> &str {
        &self.html
    }

    /// About how long its HTML is once the slots are filled.
    pub fn likely_bytes(&self) -> usize {
        self.html.len() + 32 * self.slots.len()
    }

    /// Whether the files that it includes are as they were.
    pub fn is_current(&self, files: &Files) -> bool {
        self.includes
            .iter()
            .all(|file| file.read.is_some() && files.source(&file.path).ok() == file.read)
    }
}

/// Appends `text` from offset `at` on, and fills its slots.
fn push_filled(
    html: &mut String,
    text: &str,
    mut at: usize,
    slots: &[(usize, Fill)],
    mut fill: impl FnMut(&mut String, &Fill),
) {
    for (offset, slot) in slots {
        html.push_str(&text[at..*offset]);
        fill(html, slot);
        at = *offset;
    }
    html.push_str(&text[at..]);
}

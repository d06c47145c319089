//! The blocks of an article, over which the page, the numbers and the names of links are made.

use super::article::{Article, Part, Title};
use super::callout::Callout;
use super::side::Side;
use super::writer::Writer;
use crate::diagnostic::Diagnostic;
use crate::source::Span;

#[derive(Debug)]
pub struct Block {
    pub kind: BlockKind,
    /// The anchor by which a link leads to it.
    pub id: Option<Box<str>>,
    pub span: Span,
    /// How many blocks stand around it.
    pub depth: u16,
    /// Its HTML, with that of the blocks inside it.
    pub part: Part,
    /// Where the author wants a top block to be shown.
    pub side: Option<Side>,
}

#[derive(Debug)]
pub enum BlockKind {
    Paragraph,
    Heading(Box<Heading>),
    List,
    Quote,
    Callout(&'static Callout),
    Code,
    /// With its index among the article's widgets.
    Widget(usize),
    Table,
    /// An image, table or widget with its caption.
    Captioned(Caption),
    /// A displayed formula. Unless it is a fence, it stands inside a paragraph.
    Formula,
    /// A line of a formula that has a label, with its number.
    Equation(Box<str>),
    /// With all blocks up to the end of the elements that it opens, as `details` does.
    Html,
    Rule,
    Footnotes,
}

#[derive(Debug)]
pub struct Heading {
    pub level: u8,
    pub title: Title,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    Figure,
    Table,
}

impl Block {
    /// The key of the theme's word for such a block, as `theorem` is for "Satz".
    pub fn word(&self) -> Option<&'static str> {
        match self.kind {
            BlockKind::Callout(callout) => Some(callout.word),
            BlockKind::Captioned(Caption::Figure) => Some("figure"),
            BlockKind::Captioned(Caption::Table) => Some("table"),
            BlockKind::Equation(_) => Some("equation"),
            _ => None,
        }
    }

    pub fn is_in_page(&self) -> bool {
        self.side != Some(Side::SlideOnly)
    }

    /// Whether it is counted through its chapter, among the blocks with the same word.
    pub fn is_counted(&self) -> bool {
        matches!(
            self.kind,
            BlockKind::Captioned(_) | BlockKind::Callout(Callout { is_counted: true, .. })
        )
    }
}

impl Article {
    /// The blocks that stand in no other. One after another, they are the whole page.
    pub fn top_blocks(&self) -> impl Iterator<Item = &Block> {
        self.blocks.iter().filter(|block| block.depth == 0 && block.is_in_page())
    }

    /// Each heading with its id.
    pub fn headings(&self) -> impl Iterator<Item = (&str, &Heading)> {
        self.blocks.iter().filter_map(|block| match &block.kind {
            BlockKind::Heading(heading) if block.is_in_page() => {
                Some((block.id.as_deref()?, &**heading))
            }
            _ => None,
        })
    }

    /// The index of the block with this id.
    pub fn find(&self, id: &str) -> Option<usize> {
        self.blocks.iter().position(|block| block.id.as_deref() == Some(id))
    }

    /// The ids of all blocks.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.blocks.iter().filter_map(|block| block.id.as_deref())
    }
}

impl Writer<'_> {
    /// Starts a block inside those that are open, and gives its index.
    pub(super) fn open_block(&mut self, kind: BlockKind, span: Span) -> usize {
        let (index, depth) = (self.article.blocks.len(), self.open_blocks.len() as u16);
        let (part, side) = (self.since(self.mark()), self.take_side(&kind));
        self.article.blocks.push(Block { kind, id: None, span, depth, part, side });
        self.open_blocks.push(index);
        index
    }

    pub(super) fn close_block(&mut self) {
        let end = self.since(self.mark());
        if let Some(index) = self.open_blocks.pop() {
            let part = &mut self.article.blocks[index].part;
            (part.html.end, part.slots.end) = (end.html.end, end.slots.end);
            if !self.article.blocks[index].is_in_page() {
                self.leave_to_slides(index);
            }
        }
    }

    /// Gives a block the id that its author chose at `span`.
    pub(super) fn identify(&mut self, block: usize, id: &str, span: &Span) {
        if !self.article.anchors.insert(id.into()) {
            let twice = Diagnostic::error(format!("the anchor `#{id}` stands twice in this page"));
            let hint = "give this another id; a heading has one too, made from its words";
            self.refuse(span.clone(), twice.help(hint));
        }
        self.article.blocks[block].id = Some(id.into());
    }

    /// An HTML block at the top stays open as long as one of its elements is.
    pub(super) fn close_html(&mut self, end: usize) {
        if let [index] = self.open_blocks[..]
            && let Block { kind: BlockKind::Html, span, .. } = &mut self.article.blocks[index]
        {
            span.end = span.end.max(end);
            if self.open_details == 0 && !self.raw.has_open_elements() {
                self.close_block();
            }
        }
    }
}

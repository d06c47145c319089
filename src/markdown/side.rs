//! Comments such as `<!-- slide only -->`, which say where the next block is shown.

use super::block::BlockKind;
use super::edits::COMMENT;
use super::writer::Writer;
use crate::diagnostic::Diagnostic;
use crate::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// In the page and on a slide.
    Slide,
    /// In the page and in the speaker's notes.
    Notes,
    SlideOnly,
    PageOnly,
}

impl Side {
    fn of(comment: &str) -> Option<Self> {
        let text = comment.strip_prefix("<!--")?.strip_suffix("-->")?.to_lowercase();
        let words = text.split(|letter: char| letter.is_whitespace() || letter == '-');
        match words.filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
            ["slide" | "slides"] => Some(Self::Slide),
            ["notes"] => Some(Self::Notes),
            ["slide" | "slides", "only"] => Some(Self::SlideOnly),
            ["page" | "article", "only"] => Some(Self::PageOnly),
            _ => None,
        }
    }
}

/// What lasts from a mark to the end of its block.
#[derive(Default)]
pub struct Sides {
    /// The mark that waits for a block.
    next: Option<(Side, Span)>,
    /// How much plain text and how many edits there were before the block.
    before: (usize, usize),
}

impl Writer<'_> {
    /// Looks at a comment that starts at `place`.
    pub(super) fn read_side(&mut self, comment: &str, place: &Span) {
        let Some(side) = Side::of(comment) else { return };
        let is_alone = matches!(self.open_blocks[..], [block]
            if self.source.text()[self.article.blocks[block].span.clone()].trim() == comment);
        if is_alone {
            self.sides.next = Some((side, place.clone()));
        } else {
            self.refuse(place.clone(), idle_mark());
        }
    }

    /// The side of the block that starts now.
    pub(super) fn take_side(&mut self, kind: &BlockKind) -> Option<Side> {
        let is_written = self.open_blocks.is_empty() && !matches!(kind, BlockKind::Footnotes);
        let (side, _) = self.sides.next.take_if(|_| is_written)?;
        self.sides.before = (self.plain.len(), self.article.edits.len());
        Some(side)
    }

    pub(super) fn warn_of_idle_mark(&mut self) {
        if let Some((_, place)) = self.sides.next.take() {
            self.refuse(place, idle_mark());
        }
    }

    /// Takes a finished block that is for the slides alone out of the search and the export.
    pub(super) fn leave_to_slides(&mut self, index: usize) {
        let (blocks, html) = (&self.article.blocks[index..], &self.article.html);
        let span = blocks[0].span.clone();
        let is_shared = html[blocks[0].part.html.clone()].contains("doc-noteref")
            || blocks.iter().any(|block| {
                block.is_counted()
                    || matches!(block.kind, BlockKind::Equation(_) | BlockKind::Widget(_))
            });
        if is_shared {
            let problem = Diagnostic::error(
                "a block that the page lacks can hold no number, footnote or widget",
            );
            self.refuse(span.clone(), problem.help("remove `<!-- slide only -->` before it"));
        }
        let (plain, edits) = self.sides.before;
        self.plain.truncate(plain);
        self.article.edits.truncate(edits);
        // The comment keeps the lists before and after it apart.
        self.replace(span, format!("{COMMENT}\n"));
    }

    /// No link leads to what the page lacks. This waits for the end, so that no id is given twice.
    pub(super) fn drop_anchors_of_slides(&mut self) {
        let mut is_lacking = false;
        for block in &self.article.blocks {
            is_lacking = if block.depth == 0 { !block.is_in_page() } else { is_lacking };
            if let Some(id) = block.id.as_deref().filter(|_| is_lacking) {
                self.article.anchors.remove(id);
            }
        }
    }
}

fn idle_mark() -> Diagnostic {
    Diagnostic::warning("this mark for the slides has no effect here")
        .help("put it on a line of its own before a block, outside of lists, quotes and HTML")
}

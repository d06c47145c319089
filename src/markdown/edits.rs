//! The edits to an article's source after which Hugo reads what Kreide has read.

use super::article::Part;
use super::block::BlockKind;
use super::writer::{Mark, Writer};
use crate::source::{Source, Span};

/// At the start of a line, it makes that one line a block of HTML.
pub(super) const COMMENT: &str = "<!---->";
/// No source has a NUL, so one marks what Hugo is meant to act on. The export defuses all the rest.
pub const DIVIDER: &str = "<\0!--more-->";

#[derive(Debug)]
pub struct Edit {
    pub span: Span,
    pub with: Rewrite,
}

/// Numbers are indices into the article's links, widgets, formulas or blocks.
#[derive(Debug)]
pub enum Rewrite {
    Markdown(String),
    /// What Kreide has written there, spelt as Markdown within a line.
    Inline(Part),
    /// The same as HTML.
    Html(Part),
    Formula(usize, Place),
    /// A whole block of code.
    Fence {
        info: String,
        code: String,
    },
    /// A block's word and number.
    Label(usize),
    /// A callout's braces, with what its author wrote in them.
    Attributes(usize, String),
    /// The info string of a widget that is a numbered figure, with its caption.
    Figure(usize, Part),
    /// A widget's lines.
    Widget(usize),
    LinkStart(usize),
    LinkEnd(usize),
    Url(usize),
    Href(usize),
}

/// Where a formula stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Paragraph,
    /// In a heading or a callout's title.
    Line,
    Cell,
    Html,
    Fence,
}

/// What a new line needs to stay in the lists, quotes and footnotes that hold the text at `at`.
pub fn margin(source: &Source, at: usize) -> String {
    let mut rest = &source.text()[source.line_around(at).start..at];
    let mut margin = String::new();
    loop {
        let after_number = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let marks: &[char] = if after_number == rest { &['-', '+', '*'] } else { &['.', ')'] };
        if let Some(after) = rest.strip_prefix([' ', '\t', '>']) {
            (margin, rest) = (margin + &rest[..1], after);
        } else if let Some(after) =
            after_number.strip_prefix(marks).filter(|after| after.starts_with([' ', '\t']))
        {
            (margin, rest) = (margin + &" ".repeat(rest.len() - after.len()), after);
        } else if let Some((_, after)) =
            rest.strip_prefix("[^").and_then(|label| label.split_once("]:"))
        {
            (margin, rest) = (margin + "    ", after.trim_start());
        } else {
            return margin;
        }
    }
}

/// A value in the braces after a fence. Hugo ends those at any `}`, so its hooks read entities.
pub fn quoted(text: &str) -> String {
    let spelt = text.chars().map(|letter| match letter {
        '"' | '&' | '\\' | '{' | '}' | '`' | '\n' => format!("&#{};", u32::from(letter)),
        _ => letter.into(),
    });
    format!("\"{}\"", spelt.collect::<String>())
}

/// Whether Hugo may make a link of the text around the sign that `rest` starts with.
fn may_be_address(before: &str, rest: &str) -> bool {
    let word = || rest.split(char::is_whitespace).next().unwrap_or_default();
    match rest.as_bytes()[0] {
        b'.' => before.ends_with("www"),
        b':' => rest.starts_with("://") && before.ends_with(['p', 's']),
        _ => before.ends_with(char::is_alphanumeric) && word().contains('.'),
    }
}

fn is_blank(line: &str) -> bool {
    line.trim_matches([' ', '\t', '>']).is_empty()
}

impl Writer<'_> {
    pub(super) fn edit(&mut self, span: Span, with: Rewrite) {
        self.article.edits.push(Edit { span, with });
    }

    pub(super) fn replace(&mut self, span: Span, markdown: impl Into<String>) {
        self.edit(span, Rewrite::Markdown(markdown.into()));
    }

    pub(super) fn insert(&mut self, at: usize, markdown: impl Into<String>) {
        self.replace(at..at, markdown);
    }

    /// Has the export replace this source with what was written since `start`.
    pub(super) fn carry(&mut self, span: Span, start: Mark) {
        let rewrite = if self.html_start.is_some() { Rewrite::Html } else { Rewrite::Inline };
        self.edit(span, rewrite(self.since(start)));
    }

    /// The same for HTML that has a line to itself, after which Markdown goes on.
    pub(super) fn carry_line(&mut self, span: Span, start: Mark) {
        let is_nested = self.html_start.is_some_and(|html| html < span.start);
        let is_free = !is_nested && margin(self.source, span.start).is_empty();
        if !is_free {
            self.insert(span.start, COMMENT);
        }
        self.edit(span.clone(), Rewrite::Html(self.since(start)));
        let after = &self.source.text()[span.end..];
        if is_free && !after.starts_with("\n\n") && !after.trim_start().is_empty() {
            self.insert(span.end, "\n");
        }
    }

    /// A blank line, within the lists and quotes that hold the text at `at`.
    pub(super) fn gap(&self, at: usize) -> String {
        let margin = margin(self.source, at);
        format!("\n{}\n{margin}", margin.trim_end())
    }

    /// Puts a blank line before a block, unless it has one or opens a list's item.
    pub(super) fn blank_line_before(&mut self, block: &Span) {
        let (text, line) = (self.source.text(), self.source.line_around(block.start).start);
        let previous = &text[self.source.line_around(line.saturating_sub(1))];
        if is_blank(&text[line..block.start]) && !is_blank(previous) {
            self.insert(block.start, format!("\n{}", margin(self.source, block.start)));
        }
    }

    /// Puts a blank line after a block, whose span has no line end, unless it has one.
    pub(super) fn blank_line_after(&mut self, block: &Span) {
        if !self.source.text()[block.end..].split('\n').nth(1).is_none_or(is_blank) {
            self.insert(block.end, format!("\n{}", margin(self.source, block.start).trim_end()));
        }
    }

    /// Takes a definition or comment out. A comment stays where the text around it would join.
    pub(super) fn remove(&mut self, span: Span) {
        let text = self.source.text();
        let (before, after) = (&text[..span.start], &text[span.end..]);
        let next = after.trim_start_matches('\n');
        let may_go_on = |first: char| first.is_ascii_digit() || " \t-+*>".contains(first);
        let stands_apart = before.ends_with("\n\n")
            && (after.starts_with('\n') || after.is_empty())
            && !next.starts_with(may_go_on)
            && self.html_start.is_none_or(|html| html == span.start);
        match stands_apart {
            true => self.replace(span.start..text.len() - next.len(), ""),
            false => self.replace(span, COMMENT),
        }
    }

    /// Hugo ends a list at an item that has nothing in its first line.
    pub(super) fn fill_empty_line(&mut self, mark_end: usize) {
        if is_blank(&self.source.text()[mark_end..self.source.line_around(mark_end).end]) {
            self.insert(mark_end, format!(" {COMMENT}"));
        }
    }

    pub(super) fn place(&self) -> Place {
        let innermost = self.open_blocks.last().map(|&block| &self.article.blocks[block].kind);
        match innermost {
            _ if self.html_start.is_some() => Place::Html,
            Some(BlockKind::Table) => Place::Cell,
            Some(BlockKind::Heading(_) | BlockKind::Html | BlockKind::Callout(_)) => Place::Line,
            _ if self.in_link => Place::Line,
            _ => Place::Paragraph,
        }
    }

    /// Escapes the signs in a run of text that Hugo alone would take for markup.
    pub(super) fn keep_as_text(&mut self, span: &Span) {
        let text = self.source.text();
        let Some(typed) = text.get(span.clone()) else { return };
        let signs = typed.bytes().enumerate().filter(|(_, byte)| b"([$~-.:@".contains(byte));
        for (at, sign) in signs.map(|(at, sign)| (span.start + at, sign)) {
            let (before, rest) = (&text[..at], &text[at..]);
            let is_escaped = (before.len() - before.trim_end_matches('\\').len()) % 2 == 1;
            let is_markup = match sign {
                // Either would open a formula.
                b'(' | b'[' if is_escaped => {
                    self.replace(at - 1..at + 1, format!("&#{sign};"));
                    continue;
                }
                _ if is_escaped => false,
                // Where Kreide finds a link too, the edit for that one covers this.
                b'.' | b':' | b'@' => !self.in_link && may_be_address(before, rest),
                b'$' => rest.starts_with("$$"),
                b'~' => !(before.ends_with(' ') && rest.starts_with("~ ")),
                b'[' => {
                    at == span.start
                        && ["[ ]", "[x]", "[X]"].iter().any(|checkbox| rest.starts_with(checkbox))
                }
                b'-' => at < span.start + 4 && self.is_table_rule(at),
                _ => false,
            };
            match sign {
                b'[' | b'.' | b':' | b'@' if is_markup => {
                    self.replace(at..at + 1, format!("&#{sign};"))
                }
                _ if is_markup => self.insert(at, "\\"),
                _ => {}
            }
        }
    }

    fn is_table_rule(&self, at: usize) -> bool {
        let line = &self.source.text()[self.source.line_around(at)];
        line.bytes().all(|byte| b"|-: \t>".contains(&byte))
    }
}

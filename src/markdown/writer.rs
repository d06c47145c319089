//! Turns Markdown events into an article. Its sibling modules handle the events that need thought.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::Context;
use super::article::{Article, Fill, Link, LinkKind, Part, Title};
use super::block::BlockKind;
use super::edits::Edit;
use super::footnotes::Footnotes;
use super::parse::{Events, Parsed};
use super::raw::RawState;
use super::shortcode::Shortcode;
use super::side::Sides;
use crate::diagnostic::Diagnostic;
use crate::html::push_text;
use crate::maths;
use crate::source::{Source, Span};

/// Lists, quotes and emphasis inside one another.
const MAX_NESTING: usize = 100;

pub type Rest<'e> = std::vec::IntoIter<(Event<'e>, Span)>;

/// How much of the article is written.
#[derive(Clone, Copy)]
pub struct Mark {
    html: usize,
    slots: usize,
    blocks: usize,
    edits: usize,
}

pub struct Writer<'a> {
    pub source: &'a Source,
    pub shortcodes: &'a [Shortcode],
    pub article: Article,
    /// The text that search indexes.
    pub plain: String,
    pub context: Context<'a>,
    /// The blocks that have started and not ended, from the outside in.
    pub open_blocks: Vec<usize>,
    pub open_details: usize,
    /// The title that is being written, if it needs more than its plain text.
    pub title: Option<Title>,
    /// Made at the first formula.
    pub maths: Option<maths::Reader>,
    /// Each `\ref` and `\eqref`, as its link and its label.
    pub labels_used: Vec<(usize, String)>,
    pub footnotes: Footnotes,
    pub sides: Sides,
    pub raw: RawState,
    /// How often each generated anchor was asked for.
    pub repeats: std::collections::HashMap<String, usize>,
    pub in_link: bool,
    /// Where the block of HTML that is being written starts.
    pub html_start: Option<usize>,
    /// Whether the export will have only the HTML of this text, and needs its formulas' LaTeX there.
    pub is_carried: bool,
}

impl<'a> Writer<'a> {
    pub fn new(source: &'a Source, shortcodes: &'a [Shortcode], context: Context<'a>) -> Self {
        let size = source.text().len();
        Self {
            source,
            shortcodes,
            article: Article { html: String::with_capacity(size * 3), ..Article::default() },
            plain: String::with_capacity(size),
            context,
            open_blocks: Vec::new(),
            open_details: 0,
            title: None,
            maths: None,
            labels_used: Vec::new(),
            footnotes: Footnotes::default(),
            sides: Sides::default(),
            raw: RawState::default(),
            repeats: Default::default(),
            in_link: false,
            html_start: None,
            is_carried: false,
        }
    }

    pub fn write(mut self, parsed: Parsed) -> (Article, String) {
        let Parsed { events, edits, definitions, problems } = parsed;
        self.article.problems = problems;
        match too_deep(&events) {
            Some(span) => self.refuse(
                span,
                Diagnostic::error("this is nested too deeply")
                    .help(format!("the limit is {MAX_NESTING} levels")),
            ),
            None => self.with_footnotes(events),
        }
        // These come last, so that they can use the commands that the article defines.
        if !self.context.title.is_empty() {
            self.article.title = self.front_line(self.context.title);
        }
        self.article.description = self.front_line(self.context.description);
        self.warn_of_idle_mark();
        self.drop_anchors_of_slides();
        self.check_labels();
        self.warn_of_open_elements();
        // Links are written out in place, and a definition could name a held-back page.
        definitions.into_iter().for_each(|span| self.remove(span));
        self.add_edits(edits);
        // A copy, because the allocator keeps the spare room of a string that only shrinks.
        self.article.html = self.article.html.as_str().into();
        self.article.blocks.shrink_to_fit();
        let blocks = &self.article.blocks;
        self.article.counted = (0..blocks.len()).filter(|&at| blocks[at].is_counted()).collect();
        (self.article, self.plain)
    }

    /// Sorts all edits, and drops those that lie within another.
    fn add_edits(&mut self, more: Vec<Edit>) {
        let edits = &mut self.article.edits;
        edits.extend(more);
        edits.sort_by_key(|Edit { span, .. }| {
            (span.start, !span.is_empty(), std::cmp::Reverse(span.end))
        });
        let mut covered = 0;
        edits.retain(|Edit { span, .. }| {
            (span.start >= covered).then(|| covered = span.end).is_some()
        });
    }

    pub fn events(&mut self, events: Events) {
        let mut rest = events.into_iter();
        while let Some((first, _)) = rest.as_slice().first() {
            let may_be_figure = matches!(first, Event::Start(Tag::Paragraph | Tag::Table(_)));
            if may_be_figure && self.captioned(&mut rest) {
                continue;
            }
            let Some((event, span)) = rest.next() else { break };
            match event {
                Event::Start(tag) => self.start(tag, span, &mut rest),
                Event::End(tag) => self.end(tag),
                Event::Text(text) => self.text(&text, span),
                Event::Code(code) => self.inline_code(&code),
                Event::InlineMath(formula) => self.formula_in_text(&formula, span, false),
                Event::DisplayMath(formula) => self.formula_in_text(&formula, span, true),
                Event::Html(html) | Event::InlineHtml(html) => self.raw_html(vec![(html, span)]),
                Event::FootnoteReference(label) => self.footnote_reference(&label, span),
                Event::SoftBreak => self.plain_text("\n"),
                Event::HardBreak => self.close("<br>\n"),
                Event::Rule => {
                    self.open_block(BlockKind::Rule, span);
                    self.push("<hr>\n");
                    self.close_block();
                }
                Event::TaskListMarker(done) => {
                    let start = self.mark();
                    self.push(if done {
                        "<input type=\"checkbox\" disabled checked aria-label=\"☑\"> "
                    } else {
                        "<input type=\"checkbox\" disabled aria-label=\"☐\"> "
                    });
                    // To Hugo, a box that is alone in its line is text, which a rule can underline.
                    if self.source.text()[span.end..self.source.line_around(span.end).end]
                        .trim()
                        .is_empty()
                    {
                        self.carry_line(span, start);
                    }
                }
            }
        }
    }

    fn start(&mut self, tag: Tag, span: Span, rest: &mut Rest) {
        match tag {
            Tag::Paragraph => {
                self.open_block(BlockKind::Paragraph, span);
                self.push("<p>");
            }
            Tag::Heading { level, .. } => self.heading(level as u8, span, inside(rest)),
            Tag::CodeBlock(kind) => self.code_block(&kind, span, rest),
            Tag::HtmlBlock => self.html_block(span, inside(rest)),
            Tag::Link { link_type, dest_url, title, .. } => {
                self.link(link_type, &dest_url, &title, span, inside(rest))
            }
            Tag::Image { dest_url, title, .. } => {
                self.image(&dest_url, &title, span, &inside(rest))
            }
            Tag::BlockQuote(_) => self.quote(span, inside(rest)),
            Tag::List(first) => {
                self.open_block(BlockKind::List, span);
                match first {
                    None => self.push("<ul>\n"),
                    Some(1) => self.push("<ol>\n"),
                    Some(first) => self.push(&format!("<ol start=\"{first}\">\n")),
                }
            }
            Tag::Item => {
                let typed = &self.source.text()[span.clone()];
                let mark = typed.split_whitespace().next().unwrap_or_default();
                self.fill_empty_line(span.end - typed.trim_start().len() + mark.len());
                self.push("<li>");
            }
            Tag::Table(columns) => self.table(&columns, span, rest),
            Tag::Emphasis => self.push("<em>"),
            Tag::Strong => self.push("<strong>"),
            Tag::Strikethrough => self.push("<del>"),
            // Footnotes are taken out beforehand, and the other extensions are off.
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Paragraph => {
                self.close("</p>\n");
                self.close_block();
            }
            TagEnd::List(ordered) => {
                self.push(if ordered { "</ol>\n" } else { "</ul>\n" });
                self.close_block();
            }
            TagEnd::Item => self.close("</li>\n"),
            TagEnd::Emphasis => self.push("</em>"),
            TagEnd::Strong => self.push("</strong>"),
            TagEnd::Strikethrough => self.push("</del>"),
            _ => {}
        }
    }

    fn html_block(&mut self, span: Span, content: Events) {
        let is_nested = !self.open_blocks.is_empty();
        // In a tight list, nothing else parts it from the text above.
        if self
            .open_blocks
            .last()
            .is_some_and(|&at| matches!(self.article.blocks[at].kind, BlockKind::List))
        {
            self.push("\n");
        }
        self.open_block(BlockKind::Html, span.clone());
        self.html_start = Some(span.start);
        let mut lines = Vec::new();
        for (event, span) in content {
            match event {
                Event::Html(line) | Event::Text(line) => lines.push((line, span)),
                formula => {
                    self.raw_html(std::mem::take(&mut lines));
                    self.events(vec![(formula, span)]);
                }
            }
        }
        self.raw_html(lines);
        self.html_start = None;
        if is_nested {
            self.close_block();
        }
        self.close_html(span.end);
    }

    pub fn push(&mut self, html: &str) {
        self.article.html.push_str(html);
    }

    /// Pushes markup that ends a word.
    pub fn close(&mut self, html: &str) {
        self.push(html);
        self.plain.push('\n');
    }

    pub fn plain_text(&mut self, text: &str) {
        push_text(&mut self.article.html, text);
        self.plain.push_str(text);
        if let Some(title) = &mut self.title {
            push_text(&mut title.html, text);
            title.text += text;
        }
    }

    pub fn slot(&mut self, fill: Fill) {
        self.article.slots.push((self.article.html.len(), fill));
    }

    pub fn add_link(&mut self, target: String, title: &str, kind: LinkKind, span: Span) -> usize {
        self.article.links.push(Link { target, title: title.into(), kind, span });
        self.article.links.len() - 1
    }

    pub fn mark(&self) -> Mark {
        let Article { html, slots, blocks, edits, .. } = &self.article;
        Mark { html: html.len(), slots: slots.len(), blocks: blocks.len(), edits: edits.len() }
    }

    pub fn since(&self, start: Mark) -> Part {
        let end = self.mark();
        Part { html: start.html..end.html, slots: start.slots..end.slots }
    }

    /// Takes back what was written since `start`.
    pub fn forget(&mut self, start: Mark) {
        self.article.html.truncate(start.html);
        self.article.slots.truncate(start.slots);
        self.article.blocks.truncate(start.blocks);
        self.article.edits.truncate(start.edits);
    }

    pub fn refuse(&mut self, span: Span, problem: Diagnostic) {
        self.article.problems.push(problem.at(self.source, span));
    }
}

/// Takes the events up to the end of the element that has just started, and that end.
pub fn inside<'e>(rest: &mut Rest<'e>) -> Events<'e> {
    let mut depth = 1;
    rest.take_while(|(event, _)| {
        depth += nesting(event);
        depth > 0
    })
    .collect()
}

pub fn nesting(event: &Event) -> isize {
    isize::from(matches!(event, Event::Start(_))) - isize::from(matches!(event, Event::End(_)))
}

fn too_deep(events: &Events) -> Option<Span> {
    let mut depth = 0;
    let deepest = events.iter().find(|(event, _)| {
        depth += nesting(event);
        depth > MAX_NESTING as isize
    });
    deepest.map(|(_, span)| span.start..span.start + 1)
}

/// The text of some events without their markup.
pub fn plain(events: &[(Event, Span)]) -> String {
    let pieces = events.iter().map(|(event, _)| match event {
        Event::Text(text) | Event::Code(text) => text,
        Event::InlineMath(tex) | Event::DisplayMath(tex) => tex.trim(),
        Event::InlineHtml(tag)
            if super::raw::tag_name(tag).is_some_and(|name| !super::raw::is_element(name)) =>
        {
            tag
        }
        Event::SoftBreak | Event::HardBreak => " ",
        _ => "",
    });
    pieces.collect()
}

//! Where a formula can start and how far it can reach, from a first reading of the Markdown.

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::cells;
use super::parse::Events;
use crate::source::Span;

/// A `$` in these elements is no formula.
const VERBATIM: [&str; 9] =
    ["code", "kbd", "math", "pre", "samp", "script", "style", "svg", "textarea"];

/// All lists are sorted.
#[derive(Default)]
pub struct Terrain {
    /// Code, addresses, tags and comments, without overlap.
    inert: Vec<Span>,
    blocks: Vec<usize>,
    fences: Vec<usize>,
    blank_lines: Vec<usize>,
    rows: Vec<Span>,
    overfull_rows: Vec<Span>,
    html: Vec<Span>,
}

impl Terrain {
    /// `definitions` are the places of link definitions, which have no events.
    pub fn new(text: &str, events: &Events, definitions: &[Span]) -> Self {
        let mut terrain = Self { inert: definitions.to_vec(), ..Self::default() };
        let (mut last_end, mut verbatim_end) = (0, 0);
        for (event, span) in events {
            match event {
                Event::Start(tag) => terrain.start(tag, span),
                Event::Code(_) | Event::FootnoteReference(_) => terrain.inert.push(span.clone()),
                Event::End(TagEnd::Link | TagEnd::Image) => {
                    terrain.inert.push(last_end.clamp(span.start, span.end)..span.end);
                }
                _ => {}
            }
            if matches!(event, Event::InlineHtml(_) | Event::Start(Tag::HtmlBlock)) {
                verbatim_end = terrain.tags(text, span.start.max(verbatim_end)..span.end);
            }
            last_end = if matches!(event, Event::Start(_)) { span.start } else { span.end };
        }
        terrain.inert.sort_by_key(|span| span.start);
        terrain.inert.dedup_by(|next, span| {
            (next.start < span.end).then(|| span.end = span.end.max(next.end)).is_some()
        });
        let mut at = 0;
        for line in text.split_inclusive('\n') {
            terrain
                .blank_lines
                .extend(line.trim_matches([' ', '\t', '>', '\n']).is_empty().then_some(at));
            at += line.len();
        }
        let overfull = cells::overfull_rows(events, text).into_iter();
        Self { overfull_rows: overfull.map(|(span, _)| span).collect(), ..terrain }
    }

    fn start(&mut self, tag: &Tag, span: &Span) {
        match tag {
            Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. } => {
                return self.inert.push(span.clone());
            }
            Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::TableCell => return,
            Tag::Link { .. } | Tag::Image { .. } => return,
            Tag::CodeBlock(kind) => {
                self.inert.push(span.clone());
                self.fences.extend(kind.is_fenced().then_some(span.start));
            }
            Tag::TableHead | Tag::TableRow => self.rows.push(span.clone()),
            Tag::HtmlBlock => self.html.push(span.clone()),
            _ => {}
        }
        self.blocks.push(span.start);
    }

    /// Notes the tags that start in a stretch of HTML, and gives the end of the last.
    fn tags(&mut self, text: &str, span: Span) -> usize {
        let mut at = span.start;
        while let Some(found) = text.get(at..span.end).and_then(|html| html.find('<')) {
            let (start, rest) = (at + found, &text[at + found + 1..]);
            let name = rest.split(|letter: char| !letter.is_ascii_alphanumeric()).next();
            let length = match name.unwrap_or_default() {
                _ if rest.starts_with("!--") => rest.find("-->"),
                name if VERBATIM.contains(&name) => rest.find(&format!("</{name}")),
                name if super::raw::is_element(name) => rest.find('>'),
                _ => Some(0),
            };
            at = length.map_or(span.end, |length| start + 1 + length);
            self.inert.push(start..at);
        }
        at
    }

    /// The end of the inert stretch that holds `at`, if there is one.
    pub fn inert_until(&self, at: usize) -> Option<usize> {
        around(&self.inert, at).map(|span| span.end)
    }

    pub fn in_row(&self, at: usize) -> bool {
        around(&self.rows, at).is_some()
    }

    pub fn in_overfull_row(&self, at: usize) -> bool {
        around(&self.overfull_rows, at).is_some()
    }

    pub fn in_html(&self, at: usize) -> bool {
        around(&self.html, at).is_some()
    }

    /// The start of the next block, list item or table row.
    pub fn next_block(&self, at: usize) -> usize {
        next(&self.blocks, at).min(self.next_blank_line(at))
    }

    pub fn next_blank_line(&self, at: usize) -> usize {
        next(&self.blank_lines, at).min(self.next_fence(at))
    }

    pub fn next_fence(&self, at: usize) -> usize {
        next(&self.fences, at)
    }
}

fn around(spans: &[Span], at: usize) -> Option<&Span> {
    spans.get(spans.partition_point(|span| span.end <= at)).filter(|span| span.start <= at)
}

fn next(offsets: &[usize], at: usize) -> usize {
    offsets.get(offsets.partition_point(|&offset| offset <= at)).copied().unwrap_or(usize::MAX)
}

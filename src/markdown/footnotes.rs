//! Collects footnotes at the end of the article, in Hugo's order and markup.

use std::collections::HashMap;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::block::BlockKind;
use super::parse::Events;
use super::writer::{Writer, inside};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

#[derive(Default)]
pub struct Footnotes {
    /// Each label in the order of its first use, and how often it is used.
    used: Vec<(String, usize)>,
    indices: HashMap<String, usize>,
}

/// The id of a note's first, second, … reference.
fn reference_id(number: usize, nth: usize) -> String {
    if nth == 0 { format!("fnref:{number}") } else { format!("fnref{nth}:{number}") }
}

impl Writer<'_> {
    pub(super) fn with_footnotes(&mut self, events: Events) {
        let mut notes = HashMap::new();
        let has_notes = events
            .iter()
            .any(|(event, _)| matches!(event, Event::Start(Tag::FootnoteDefinition(_))));
        let body = if has_notes { self.take_notes(events, &mut notes) } else { events };
        self.events(body);
        let end = self.source.text().len();
        // An element that never ends holds the rest of the article.
        if let Some(&open) = self.open_blocks.first() {
            self.article.blocks[open].span.end = end;
            self.close_block();
        }
        if !self.footnotes.used.is_empty() {
            self.open_block(BlockKind::Footnotes, end..end);
            self.push("<div class=\"footnotes\" role=\"doc-endnotes\">\n<hr>\n<ol>\n");
            // A note can refer to another, which then joins the list.
            let mut number = 0;
            while let Some((label, _)) = self.footnotes.used.get(number) {
                number += 1;
                let content = notes.remove(label).map(|(_, content)| content);
                self.footnote(number, content.unwrap_or_default());
            }
            self.push("</ol>\n</div>\n");
            self.close_block();
        }
        for (label, (span, _)) in notes {
            let unused = Diagnostic::warning("nothing refers to this footnote, so it is not shown");
            self.refuse(
                span.clone(),
                unused.help(format!("write `[^{label}]` in the text, or remove it")),
            );
            self.replace(span, "\n");
        }
    }

    fn take_notes<'e>(
        &mut self,
        events: Events<'e>,
        notes: &mut HashMap<String, (Span, Events<'e>)>,
    ) -> Events<'e> {
        let (mut rest, mut body) = (events.into_iter(), Vec::new());
        while let Some((event, span)) = rest.next() {
            let Event::Start(Tag::FootnoteDefinition(label)) = event else {
                body.push((event, span));
                continue;
            };
            self.lower_label(&label, span.start);
            let content = self.take_notes(inside(&mut rest), notes);
            if notes.insert(label.to_lowercase(), (span.clone(), content)).is_some() {
                let twice = Diagnostic::error(format!("the footnote `{label}` is defined twice"));
                self.refuse(span, twice.help("give one of them another label"));
            }
        }
        body
    }

    pub(super) fn footnote_reference(&mut self, label: &str, span: Span) {
        self.lower_label(label, span.start);
        let Footnotes { used, indices } = &mut self.footnotes;
        let index = *indices.entry(label.to_lowercase()).or_insert_with(|| {
            used.push((label.to_lowercase(), 0));
            used.len() - 1
        });
        let (number, id) = (index + 1, reference_id(index + 1, used[index].1));
        used[index].1 += 1;
        self.push(&format!(
            "<sup id=\"{id}\"><a href=\"#fn:{number}\" class=\"footnote-ref\" role=\"doc-noteref\">{number}</a></sup>"
        ));
        self.article.anchors.insert(id);
    }

    /// In Hugo, the letter case of a label counts. `start` is the offset of its `[^`.
    fn lower_label(&mut self, label: &str, start: usize) {
        let (span, lower) = (start + 2..start + 2 + label.len(), label.to_lowercase());
        if lower != label && self.source.text().get(span.clone()) == Some(label) {
            self.replace(span, lower);
        }
    }

    fn footnote(&mut self, number: usize, mut content: Events) {
        let in_paragraph =
            content.pop_if(|(event, _)| *event == Event::End(TagEnd::Paragraph)).is_some();
        self.push(&format!("<li id=\"fn:{number}\">\n"));
        self.article.anchors.insert(format!("fn:{number}"));
        self.events(content);
        for nth in 0..self.footnotes.used[number - 1].1 {
            self.push(&format!(
                "&#160;<a href=\"#{}\" class=\"footnote-backref\" role=\"doc-backlink\">&#x21a9;&#xfe0e;</a>",
                reference_id(number, nth)
            ));
        }
        if in_paragraph {
            self.push("</p>\n");
            self.close_block();
        }
        self.close("</li>\n");
    }
}

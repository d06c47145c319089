//! Titles, which stand in the contents, the navigation and the names of links too.

use super::article::Title;
use super::formulas::{self, Scanner};
use super::terrain::Terrain;
use super::writer::Writer;
use crate::source::Source;

/// Whether a title from the front matter has to be read for formulas.
pub fn may_have_formulas(text: &str) -> bool {
    formulas::may_have_any(text)
}

impl Writer<'_> {
    /// Gives the words, formulas and names that `write` writes, without other markup.
    pub(super) fn titled(&mut self, write: impl FnOnce(&mut Self)) -> Title {
        self.title = Some(Title::default());
        write(self);
        let mut title = self.title.take().unwrap_or_default();
        let last_slot = title.slots.last().map_or(0, |(at, _)| *at);
        title.html.truncate(title.html.trim_end().len().max(last_slot));
        Title { text: title.text.trim().into(), ..title }
    }

    /// A title or description from the front matter, which has formulas but no Markdown.
    pub(super) fn front_line(&mut self, text: &str) -> Title {
        if !may_have_formulas(text) {
            return Title::plain(text);
        }
        let line = Source::new("", text);
        let (mut problems, terrain) = (Vec::new(), Terrain::default());
        let found = Scanner::new(&line, text, terrain, &mut problems).find(0);
        // YAML may have changed the text, and then only its line is known.
        let exact = self.source.text().find(text);
        let near =
            || self.source.text().find(text.split(['\\', '\n', '\'']).next().unwrap_or(text));
        let start = exact.or_else(near).unwrap_or(0);
        let locate = |at: usize| start + if exact.is_some() { at } else { 0 };
        problems.into_iter().for_each(|problem| self.refuse(start..locate(text.len()), problem));
        if found.is_empty() {
            return Title::plain(text);
        }
        let start = self.mark();
        let title = self.titled(|writer| {
            let mut at = 0;
            for formula in &found {
                writer.plain_text(&text[at..formula.span.start]);
                writer.formula(&formula.tex, false, |at| locate(formula.span.start + at));
                at = formula.span.end;
            }
            writer.plain_text(&text[at..]);
        });
        self.forget(start);
        title
    }
}

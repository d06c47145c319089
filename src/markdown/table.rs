//! Tables, in a box that a keyboard can scroll.

use pulldown_cmark::{Alignment, Event, Tag, TagEnd};

use super::block::BlockKind;
use super::writer::{Rest, Writer, inside};
use crate::source::Span;

impl Writer<'_> {
    pub(super) fn table(&mut self, columns: &[Alignment], span: Span, rest: &mut Rest) {
        // To Hugo a table is a paragraph at first, which takes in the lines around it.
        self.blank_line_before(&span);
        self.blank_line_after(&self.trimmed(&span));
        self.open_block(BlockKind::Table, span);
        self.push("<div class=\"table\" tabindex=\"0\"><table>\n<thead>");
        self.row("th", columns, rest);
        self.push("</thead>\n<tbody>");
        while rest
            .as_slice()
            .first()
            .is_some_and(|(event, _)| *event == Event::Start(Tag::TableRow))
        {
            self.row("td", columns, rest);
        }
        rest.find(|(event, _)| *event == Event::End(TagEnd::Table));
        self.push("</tbody></table></div>\n");
        self.close_block();
    }

    /// Takes a row from its start to its end.
    fn row(&mut self, cell: &str, columns: &[Alignment], rest: &mut Rest) {
        rest.next();
        self.push("<tr>");
        let mut columns = columns.iter();
        while let Some((Event::Start(Tag::TableCell), _)) = rest.next() {
            let style = match columns.next() {
                Some(Alignment::Left) => " style=\"text-align: left\"",
                Some(Alignment::Center) => " style=\"text-align: center\"",
                Some(Alignment::Right) => " style=\"text-align: right\"",
                _ => "",
            };
            let content = inside(rest);
            // A screen reader would announce an empty header for each cell below it.
            let (cell, style) =
                if content.is_empty() && cell == "th" { ("td", "") } else { (cell, style) };
            self.article.html.extend(["<", cell, style, ">"]);
            self.events(content);
            self.article.html.extend(["</", cell]);
            self.close(">");
        }
        self.push("</tr>\n");
    }
}

//! Renders the four shortcodes that Kreide supports.

use super::article::{Fill, LinkKind};
use super::block::Caption;
use super::heading::Given;
use super::parse;
use super::shortcode::{Shortcode, unescape};
use super::writer::Writer;
use crate::html::escape;
use crate::source::Span;

impl Writer<'_> {
    pub(super) fn shortcode(&mut self, shortcode: &Shortcode) {
        let (start, span) = (self.mark(), shortcode.span.clone());
        match shortcode.name {
            "" => self.plain_text(&unescape(&self.source.text()[span.clone()])),
            "figure" => self.figure(shortcode),
            "details" => {
                self.open_details += 1;
                let open = if shortcode.get("open") == "true" { " open" } else { "" };
                self.push(&format!(
                    "<details{}{open}><summary>",
                    shortcode.attributes(&["class", "name", "title"])
                ));
                self.argument(
                    Some(shortcode.get("summary"))
                        .filter(|text| !text.is_empty())
                        .unwrap_or("Details"),
                    &span,
                );
                self.push("</summary>");
            }
            "/details" => {
                self.open_details = self.open_details.saturating_sub(1);
                self.push("</details>");
            }
            name => {
                let link = self.add_link(shortcode.target(), "", LinkKind::Ref, span.clone());
                self.slot(if name == "ref" { Fill::Permalink(link) } else { Fill::Url(link) });
            }
        }
        if !shortcode.is_block() || self.html_start.is_none() {
            return self.carry(span, start);
        }
        let (before, after) = shortcode.breaks(self.source);
        self.insert(span.start, before);
        self.carry_line(span.clone(), start);
        self.insert(span.end, after);
    }

    fn figure(&mut self, figure: &Shortcode) {
        let span = &figure.span;
        let sizes = ["width", "height"].iter().filter_map(|key| {
            let size = figure.get(key);
            let unit =
                if size.ends_with(|letter: char| letter.is_ascii_digit()) { "px" } else { "" };
            (!size.is_empty()).then(|| format!("{key}:{}{unit};", escape(size)))
        });
        let style: String = sizes.take(1).collect();
        let id = Some(figure.get("id").to_owned()).filter(|id| !id.is_empty());
        let is_counted =
            id.is_some() || ["title", "caption"].iter().any(|key| !figure.get(key).is_empty());
        let given = Given { id, classes: Vec::new() };
        let block = is_counted
            .then(|| self.open_figure(Caption::Figure, figure.get("class"), &given, span.clone()));
        if !is_counted {
            self.push(&format!("<figure{}>", figure.attributes(&["class"])));
        }
        let alt =
            [figure.get("alt"), figure.get("caption")].into_iter().find(|text| !text.is_empty());
        self.linked(figure.get("link"), span, |writer| {
            let image =
                writer.add_link(figure.get("src").into(), "", LinkKind::Image, span.clone());
            writer.slot(Fill::Image { link: image, alt: alt.unwrap_or_default().into(), style });
        });
        if is_counted || !figure.get("attr").is_empty() {
            match block {
                Some(block) => self.open_caption(block),
                None => self.push("<figcaption>"),
            }
            if !figure.get("title").is_empty() {
                self.push("<strong>");
                self.argument(figure.get("title"), span);
                self.push("</strong> ");
            }
            self.argument(figure.get("caption"), span);
            if !figure.get("attr").is_empty() {
                self.push(" ");
                self.linked(figure.get("attrlink"), span, |writer| {
                    writer.argument(figure.get("attr"), span)
                });
            }
            self.push("</figcaption>");
        }
        self.push("</figure>");
        if is_counted {
            self.close_block();
        }
    }

    fn linked(&mut self, target: &str, span: &Span, content: impl FnOnce(&mut Self)) {
        if target.is_empty() {
            return content(self);
        }
        let link = self.add_link(target.into(), "", LinkKind::Plain, span.clone());
        self.slot(Fill::LinkStart(link));
        content(self);
        self.slot(Fill::LinkEnd(link));
    }

    /// Renders an argument as a line of Markdown. All of it is placed at the shortcode, whose own
    /// edit covers it in the export.
    pub(super) fn argument(&mut self, markdown: &str, span: &Span) {
        let mut line = parse::line(markdown, self.source, span);
        self.article.problems.append(&mut line.problems);
        let edits = self.article.edits.len();
        self.carried(line.events);
        self.article.edits.truncate(edits);
    }

    /// Writes text of which the export gets only the HTML.
    pub(super) fn carried(&mut self, events: parse::Events) {
        let outer = std::mem::replace(&mut self.is_carried, true);
        self.events(events);
        self.is_carried = outer;
    }
}

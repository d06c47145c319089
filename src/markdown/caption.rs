//! Figures and tables with a caption, which gives them a number.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::article::{Fill, WidgetBlock};
use super::block::{BlockKind, Caption};
use super::edits::Rewrite;
use super::heading::Given;
use super::parse::Events;
use super::writer::{Rest, Writer, nesting};
use crate::data::{self, Excerpt};
use crate::source::{Source, Span};

/// What a caption's paragraph starts with. The last takes its kind from what it belongs to.
const LEADS: [(&str, Option<Caption>); 5] = [
    ("Figure:", Some(Caption::Figure)),
    ("Abbildung:", Some(Caption::Figure)),
    ("Table:", Some(Caption::Table)),
    ("Tabelle:", Some(Caption::Table)),
    (": ", None),
];

type Slice<'a, 'e> = &'a [(Event<'e>, Span)];

impl Writer<'_> {
    /// Writes the figure that comes next, if one does, and says so.
    pub(super) fn captioned(&mut self, rest: &mut Rest) -> bool {
        let events = rest.as_slice();
        let next = || &events[element(events).len()..];
        let (is_caption_first, (lead, named), own) = if let Some(own) = subject(events) {
            let Some(lead) = lead(next()) else { return false };
            (false, lead, own)
        } else if let Some(lead) = lead(events) {
            let Some(own) = subject(next()) else { return false };
            (true, lead, own)
        } else {
            return self.image_with_id(rest);
        };
        let [first, second] = [(); 2].map(|()| take_element(rest));
        let span = first[0].1.start..second[0].1.end;
        let (mut caption, subject) =
            if is_caption_first { (first, second) } else { (second, first) };
        let place = self.trimmed(&caption.remove(0).1);
        caption.pop();
        let given = self.take_attributes(&mut caption).unwrap_or_default();
        let text_start = self.drop_lead(&mut caption, lead.len());
        let text_end = caption.iter().map(|(_, span)| span.end).max().unwrap_or(text_start);
        // Hugo reads Markdown between tags if blank lines stand around it.
        let (gap, start) = (self.gap(span.start), self.mark());
        let whole = self.trimmed(&span);
        let block = self.open_figure(named.unwrap_or(own), "", &given, span);
        self.edit(whole.start..whole.start, Rewrite::Html(self.since(start)));
        self.insert(whole.start, &gap);
        let mut later = Some(subject);
        if let Some(subject) = later.take_if(|_| !is_caption_first) {
            self.events(subject);
        }
        self.open_caption(block);
        self.insert(place.start, format!("<figcaption>{gap}**"));
        self.edit(place.start..place.start, Rewrite::Label(block));
        self.replace(place.start..text_start, ":** ");
        self.events(caption);
        self.close("</figcaption>");
        self.replace(text_end..place.end.max(text_end), format!("{gap}</figcaption>"));
        if let Some(subject) = later {
            self.push("\n");
            self.events(subject);
        }
        self.push("</figure>\n");
        self.insert(whole.end, format!("{}</figure>", if is_caption_first { &gap } else { "" }));
        self.blank_line_after(&whole);
        self.close_block();
        true
    }

    /// `![Caption](image.svg){#id}`, as Pandoc has it.
    fn image_with_id(&mut self, rest: &mut Rest) -> bool {
        let events = rest.as_slice();
        let [(Event::Start(Tag::Paragraph), span), (Event::Start(Tag::Image { title, .. }), _), ..] =
            events
        else {
            return false;
        };
        let image = element(&events[1..]).to_vec();
        let [tail, (Event::End(TagEnd::Paragraph), _), ..] = &events[1 + image.len()..] else {
            return false;
        };
        let mut tail = vec![tail.clone()];
        let given = self.take_attributes(&mut tail).filter(|given| given.id.is_some());
        let Some(given) = given.filter(|_| tail[0].0 == Event::Text("".into())) else {
            return false;
        };
        let (span, title, start) = (self.trimmed(span), title.to_string(), self.mark());
        take_element(rest);

        let block = self.open_figure(Caption::Figure, "", &given, span.clone());
        let alt = image[1..image.len() - 1].to_vec();
        self.events(image);
        self.open_caption(block);
        if title.is_empty() {
            self.carried(alt)
        } else {
            self.argument(&title, &span)
        }
        self.close("</figcaption></figure>\n");
        self.close_block();
        self.carry_line(span, start);
        true
    }

    /// Starts the block and its element. `class` is the author's own.
    pub(super) fn open_figure(
        &mut self,
        kind: Caption,
        class: &str,
        given: &Given,
        span: Span,
    ) -> usize {
        let block = self.open_block(BlockKind::Captioned(kind), span.clone());
        let own = if kind == Caption::Table { "captioned of-table" } else { "captioned" };
        self.push("<figure");
        self.given_attributes(block, format!("{own} {class}").trim_end(), given, &span);
        self.push(">");
        block
    }

    pub(super) fn open_caption(&mut self, block: usize) {
        self.push("<figcaption><span class=\"label\">");
        self.slot(Fill::Label(block));
        self.push(":</span> ");
    }

    /// Writes a widget that is a still picture with a caption or an id as a figure, and gives its
    /// block. `index` is its place among the article's widgets, and `info` that of the word `widget`.
    pub(super) fn widget_figure(
        &mut self,
        widget: &WidgetBlock,
        index: usize,
        info: Span,
    ) -> Option<usize> {
        let (id, caption) = still_picture(&widget.text)?;
        let given = Given { id, ..Given::default() };
        let block = self.open_figure(Caption::Figure, "kreide-figure", &given, widget.span.clone());
        self.widget_slot(widget, index);
        if caption.is_some() {
            self.open_caption(block);
        } else {
            self.push("<figcaption><span class=\"label\">");
            self.slot(Fill::Label(block));
            self.push("</span>");
        }
        let start = self.mark();
        caption.inspect(|caption| self.argument(caption, &widget.span));
        self.edit(info, Rewrite::Figure(block, self.since(start)));
        self.close("</figcaption></figure>\n");
        self.close_block();
        Some(block)
    }

    pub(super) fn trimmed(&self, span: &Span) -> Span {
        span.start..span.start + self.source.text()[span.clone()].trim_end().len()
    }
}

/// The id and the caption of a widget block that is a still picture, if it has either.
fn still_picture(yaml: &str) -> Option<(Option<String>, Option<String>)> {
    let lower = yaml.to_ascii_lowercase();
    if !["figure", "graph", "tree"].iter().any(|word| lower.contains(word)) {
        return None;
    }
    let read = |text: &str| data::yaml(&Excerpt::whole(&Source::new("", text))).ok();
    // An input need not be YAML. Any other fault gets its error when the widget is built.
    let is_kept = |line: &&str| !line.to_ascii_lowercase().starts_with("input:");
    let keys = read(yaml)
        .or_else(|| read(&yaml.split_inclusive('\n').filter(is_kept).collect::<String>()))?;
    let get = |key| Some(keys.entry(key)?.node.text()?.trim()).filter(|text| !text.is_empty());
    let is_still = get("as") == Some("figure") || matches!(get("type"), Some("graph" | "tree"));
    let [id, caption] = ["id", "caption"].map(|key| get(key).map(|text| text.replace('\n', " ")));
    (is_still && (id.is_some() || caption.is_some())).then_some((id, caption))
}

/// The kind of figure that the first element can be: a table, or a paragraph of images.
fn subject(events: Slice) -> Option<Caption> {
    match events {
        [(Event::Start(Tag::Table(_)), _), ..] => Some(Caption::Table),
        [
            (Event::Start(Tag::Paragraph), _),
            (Event::Start(Tag::Image { .. } | Tag::Link { .. }), _),
            ..,
        ] => {
            let mut rest = &events[1..];
            loop {
                rest = match &rest.first()?.0 {
                    Event::End(TagEnd::Paragraph) => return Some(Caption::Figure),
                    Event::Start(Tag::Image { .. }) => &rest[element(rest).len()..],
                    Event::Start(Tag::Link { .. }) if element(rest).len() > 2 => &rest[1..],
                    Event::End(TagEnd::Link) | Event::SoftBreak => &rest[1..],
                    Event::Text(text) if text.trim().is_empty() => &rest[1..],
                    _ => return None,
                };
            }
        }
        _ => None,
    }
}

fn lead(events: Slice) -> Option<(&'static str, Option<Caption>)> {
    let [(Event::Start(Tag::Paragraph), _), (Event::Text(text), _), ..] = events else {
        return None;
    };
    LEADS.into_iter().find(|(lead, _)| text.starts_with(lead))
}

/// The first element, from its start to its end.
fn element<'a, 'e>(events: Slice<'a, 'e>) -> Slice<'a, 'e> {
    let mut depth = 0;
    let end = events.iter().position(|(event, _)| {
        depth += nesting(event);
        depth <= 0
    });
    &events[..end.map_or(events.len(), |end| end + 1)]
}

fn take_element<'e>(rest: &mut Rest<'e>) -> Events<'e> {
    let length = element(rest.as_slice()).len();
    rest.take(length).collect()
}

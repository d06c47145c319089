//! HTML in an article: real elements stay, with their links checked; `List<String>` is text.

use std::collections::HashMap;

use pulldown_cmark::CowStr;

use super::article::{Fill, LinkKind};
use super::edits::{DIVIDER, Rewrite};
use super::shortcode;
use super::slips::open_comment;
use super::writer::Writer;
use crate::diagnostic::Diagnostic;
use crate::html::{self, Tag};
use crate::source::Span;
use crate::url;

const ELEMENTS: &str = "a abbr address area article aside audio b bdi bdo big blockquote br button \
    canvas caption center cite code col colgroup data datalist dd del details dfn dialog div dl dt \
    em embed fieldset figcaption figure font footer form h1 h2 h3 h4 h5 h6 header hgroup hr i \
    iframe img input ins kbd label legend li link main map mark math menu meta meter nav noscript \
    object ol optgroup option output p picture pre progress q rp rt ruby s samp script search \
    section select slot small source span strike strong style sub summary sup svg table tbody td \
    template textarea tfoot th thead time tr track tt u ul var video wbr";
const WITHOUT_END_TAG: &str = "area br caption col colgroup dd dt embed hr img input li link meta \
    optgroup option p rp rt source tbody td tfoot th thead tr track wbr";

/// What lasts from one piece of HTML to the next.
#[derive(Default)]
pub struct RawState {
    /// Inside `svg` and `math`, every name is an element.
    foreign_depth: usize,
    /// The tags that still wait for their end, by name.
    open: HashMap<String, Vec<Span>>,
}

impl RawState {
    pub fn has_open_elements(&self) -> bool {
        self.open.values().any(|tags| !tags.is_empty())
    }
}

/// The name of the opening or closing tag at the start of `html`.
pub fn tag_name(html: &str) -> Option<&str> {
    let rest = html.strip_prefix('<')?;
    let rest = rest.strip_prefix('/').unwrap_or(rest);
    let end = rest
        .find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-')
        .unwrap_or(rest.len());
    Some(&rest[..end]).filter(|name| name.starts_with(char::is_alphabetic))
}

/// A custom element needs a script, so a name with a hyphen, as in `<ihr-name>`, is text too.
pub fn is_element(name: &str) -> bool {
    ELEMENTS.split(' ').any(|element| element == name)
}

/// Lines of HTML as one text, with the way back to the article.
struct Raw {
    html: String,
    /// For each line: its start in `html`, and its place in the article.
    lines: Vec<(usize, Span)>,
}

impl Raw {
    fn locate(&self, span: Span) -> Span {
        let (start, line) =
            &self.lines[self.lines.partition_point(|(start, _)| *start <= span.start) - 1];
        let at = (line.start + span.start - start).min(line.end);
        at..(at + span.len()).min(line.end)
    }
}

impl Writer<'_> {
    pub(super) fn raw_html(&mut self, lines: Vec<(CowStr, Span)>) {
        let mut raw = Raw { html: String::new(), lines: Vec::new() };
        for (line, span) in lines {
            raw.lines.push((raw.html.len(), span));
            raw.html.push_str(&line);
        }
        let mut at = 0;
        while let Some(found) = raw.html[at..].find('<') {
            self.raw_text(&raw.html[at..at + found]);
            at += found;
            at += self.raw_markup(&raw, at);
        }
        self.raw_text(&raw.html[at..]);
    }

    fn raw_text(&mut self, mut text: &str) {
        while let Some((before, index, after)) = shortcode::split(text)
            && let Some(shortcode) = self.shortcodes.get(index)
        {
            self.push(before);
            self.shortcode(shortcode);
            text = after;
        }
        self.push(text);
        self.plain.push_str(text);
        if let Some(title) = &mut self.title {
            title.html += text;
            title.text += text;
        }
    }

    /// Writes what starts with the `<` at `at`, and gives its length.
    fn raw_markup(&mut self, raw: &Raw, at: usize) -> usize {
        let (rest, place) = (&raw.html[at..], raw.locate(at..at + 1));
        if rest.starts_with("<!--") {
            let length = rest.find("-->").map_or(rest.len(), |end| end + "-->".len());
            self.read_side(&rest[..length], &place);
            let next =
                self.shortcodes.partition_point(|shortcode| shortcode.span.end <= place.start);
            match self.shortcodes.get(next).filter(|shortcode| {
                shortcode.is_block() && shortcode.span.start <= place.start && !place.is_empty()
            }) {
                Some(shortcode) => self.shortcode(shortcode),
                None if !rest[..length].ends_with("-->") => self.refuse(place, open_comment()),
                // A comment is the author's note, and may name what is held back.
                None => self.drop_comment(raw, at..at + length),
            }
            return length;
        }
        let Some(name) =
            tag_name(rest).filter(|name| self.raw.foreign_depth > 0 || is_element(name))
        else {
            self.plain_text("<");
            self.replace(place, "&lt;");
            let end = rest[1..].find(['<', '>']).filter(|&end| rest[1 + end..].starts_with('>'));
            let Some(end) = end else { return 1 };
            self.raw_text(&rest[1..=end]);
            self.plain_text(">");
            return end + 2;
        };
        // A tag that never ends takes the rest with it, as in a browser.
        let unended = || Tag { span: 0..rest.len(), ..Tag::default() };
        let tag = html::tags(rest).next().unwrap_or_else(unended);
        let (length, closes, is_whole) = (tag.span.end, rest.starts_with("</"), tag.self_closing);
        if matches!(name, "svg" | "math") && !is_whole {
            self.raw.foreign_depth =
                self.raw.foreign_depth.saturating_add_signed(if closes { -1 } else { 1 });
        }
        self.raw_tag(raw, at, &tag);
        self.plain.push(' ');
        let holds_text = !closes && matches!(name, "script" | "style" | "textarea");
        let text_end = holds_text.then(|| rest[length..].find(&format!("</{name}")));
        let end = text_end.map_or(length, |end| end.map_or(rest.len(), |end| length + end));
        self.push(&rest[length..end]);
        if !is_whole && !WITHOUT_END_TAG.split(' ').any(|element| element == name) {
            let open = self.raw.open.entry(name.into()).or_default();
            if closes { _ = open.pop() } else { open.push(raw.locate(at..at + length)) }
        }
        end
    }

    /// `#include <map>` in prose would be invisible, and `<script>` would swallow the page.
    pub(super) fn warn_of_open_elements(&mut self) {
        for (name, spans) in std::mem::take(&mut self.raw.open) {
            let problem = Diagnostic::warning(format!("`<{name}>` is HTML here, and never closed"))
                .help(format!("end it with `</{name}>`; to show it as text, put it in backticks"));
            spans.into_iter().for_each(|span| self.refuse(span, problem.clone()));
        }
    }

    fn drop_comment(&mut self, raw: &Raw, comment: Span) {
        let (first, last) = (
            raw.locate(comment.start..comment.start + 1),
            raw.locate(comment.end - 1..comment.end),
        );
        // This one ends Hugo's summary, and gives nothing away.
        let is_divider =
            &raw.html[comment] == "<!--more-->" && self.html_start == Some(first.start);
        match is_divider && self.open_blocks.len() == 1 {
            true => self.replace(first.start..last.end, DIVIDER),
            false => self.remove(first.start..last.end),
        }
    }

    /// The spans of `tag` count from `start`.
    fn raw_tag(&mut self, raw: &Raw, start: usize, tag: &Tag) {
        let in_html = |span: &Span| start + span.start..start + span.end;
        let mut at = start;
        for attribute in &tag.attributes {
            let names = (tag.name.as_str(), attribute.name.as_str());
            if matches!(names, (_, "id") | ("a", "name")) {
                self.article.anchors.insert(attribute.value.clone());
            }
            for (target, within) in attribute.addresses(&tag.name, &raw.html[start..]) {
                let is_foreign =
                    url::is_external(&target) && url::without_scheme(&target).is_none();
                if is_foreign || within.is_empty() || self.raw.foreign_depth > 0 {
                    continue;
                }
                let kind = if tag.name == "img" { LinkKind::Image } else { LinkKind::Plain };
                let link = self.target(&target, "", kind, raw.locate(in_html(&within)));
                // The whole `href` is left out while its target is held back.
                let (span, fill, rewrite) = match names {
                    ("a", "href") => {
                        (in_html(&attribute.span), Fill::Href(link), Rewrite::Href(link))
                    }
                    _ => (in_html(&within), Fill::Url(link), Rewrite::Url(link)),
                };
                self.push(&raw.html[at..span.start]);
                self.slot(fill);
                at = span.end;
                self.edit(raw.locate(span), rewrite);
            }
        }
        self.push(&raw.html[at..start + tag.span.end]);
    }
}

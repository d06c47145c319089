//! Headings, with the ids that Hugo would give them.

use pulldown_cmark::Event;

use super::article::{Heading, Rewrite};
use super::parse::{self, Events};
use super::writer::{Writer, plain};
use super::{attributes, shortcode};
use crate::diagnostic::Diagnostic;
use crate::html::escape;
use crate::letters::{is_letter_or_digit, lower};
use crate::source::Span;

#[derive(Default)]
struct Given {
    id: Option<String>,
    classes: Vec<String>,
}

impl Writer<'_> {
    pub(super) fn heading(&mut self, level: u8, span: Span, mut content: Events) {
        let given = self.take_attributes(&mut content).unwrap_or_default();
        let id = given.id.unwrap_or_else(|| self.fresh_id(&content));
        if !self.article.anchors.insert(id.clone()) {
            let twice =
                Diagnostic::warning(format!("the anchor `#{id}` stands twice in this page"));
            self.refuse(span.clone(), twice.help("links lead to the first; give this another id"));
        }
        let text = self.heading_text(&content);
        let content_end = content.iter().map(|(_, span)| span.end).max();
        let (start, id_html) = (self.mark(), escape(&id));

        if level == 1 && self.needs_title && self.article.html.trim_start().is_empty() {
            self.push(&format!("<span id=\"{id_html}\"></span>\n"));
            let end = span.start + self.source.text()[span.clone()].trim_end().len();
            self.edit(span.start..end, Rewrite::Block(self.since(start)));
            (self.article.title, self.needs_title) = (text, false);
            return;
        }
        let class = if given.classes.is_empty() {
            String::new()
        } else {
            format!(" class=\"{}\"", given.classes.join(" "))
        };
        self.push(&format!("<h{level} id=\"{id_html}\"{class}>"));
        self.events(content);
        self.close(&format!("<a class=\"anchor\" href=\"#{id_html}\" aria-labelledby=\"{id_html}\"></a></h{level}>\n"));

        let line = self.source.line_around(content_end.unwrap_or(span.start));
        let tail = content_end.unwrap_or(span.start + usize::from(level)).min(line.end)..line.end;
        self.edit(tail, Rewrite::Markdown(format!(" {{id=\"{id}\"{class}}}")));
        self.article.headings.push(Heading { level, id, text });
    }

    /// Takes `{#id .class}` off the end. Other braces, as in `Menge {1, 2}`, are text.
    fn take_attributes(&self, content: &mut Events) -> Option<Given> {
        let (Event::Text(text), span) = content.last_mut()? else { return None };
        let (before, inner) = text.strip_suffix('}')?.rsplit_once('{')?;
        let typed = self.source.text()[span.clone()].strip_suffix(&text[before.len()..])?;
        let mut given = Given::default();
        let is_name = |name: &str| {
            !name.is_empty() && name.chars().all(|it| it.is_alphanumeric() || "-_:.".contains(it))
        };
        for attribute in
            attributes::parse(inner, "").filter(|it| !it.is_empty() && !typed.ends_with('\\'))?
        {
            match (attribute.key, attribute.value.split_at_checked(1)?) {
                ("", ("#", name)) if is_name(name) => given.id = Some(name.into()),
                ("", (".", name)) if is_name(name) => given.classes.push(name.into()),
                ("id", _) if is_name(attribute.value) => given.id = Some(attribute.value.into()),
                ("class", _) if attribute.value.split(' ').all(is_name) => {
                    given.classes.push(attribute.value.into())
                }
                _ => return None,
            }
        }
        span.end = span.start + typed.trim_end().len();
        *text = before.trim_end().to_owned().into();
        Some(given)
    }

    fn heading_text(&self, content: &Events) -> String {
        let mut text = plain(content);
        while let Some((before, index, after)) = shortcode::split(&text) {
            let typed =
                self.shortcodes.get(index).map_or("", |it| &self.source.text()[it.span.clone()]);
            text = format!(
                "{before}{}{after}",
                shortcode::unescape(typed).replace(shortcode::OPEN, "")
            );
        }
        text.trim().into()
    }

    fn fresh_id(&mut self, content: &Events) -> String {
        let mut text = String::new();
        for item @ (event, span) in content {
            let typed = &self.source.text()[span.clone()];
            // Hugo resolves named entities here, but keeps the digits of numeric ones.
            text += &match event {
                Event::Text(_) if typed.contains("&#") => {
                    plain(&parse::events(&format!("x{}x", typed.replace("&#", "#")), 0))
                        .strip_prefix('x')
                        .and_then(|it| it.strip_suffix('x'))
                        .unwrap_or_default()
                        .into()
                }
                _ => plain(std::slice::from_ref(item)),
            };
        }
        let kept = lower(text.trim()).filter_map(|letter| match letter {
            ' ' | '-' => Some('-'),
            _ => (letter == '_' || is_letter_or_digit(letter)).then_some(letter),
        });
        let base = Some(kept.collect::<String>())
            .filter(|id| !id.is_empty())
            .unwrap_or_else(|| "heading".into());
        let mut id = base.clone();
        while self.article.anchors.contains(&id) {
            let repeat = self.repeats.entry(base.clone()).or_default();
            *repeat += 1;
            id = format!("{base}-{repeat}");
        }
        id
    }
}

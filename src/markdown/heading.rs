//! Headings, with the ids that Hugo would give them.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::article::Title;
use super::block::{BlockKind, Heading};
use super::parse::{self, Events};
use super::writer::{Writer, plain};
use super::{attributes, shortcode};
use crate::diagnostic::Diagnostic;
use crate::html::escape;
use crate::letters::{is_letter_or_digit, lower};
use crate::source::Span;

/// What `{#id .class}` says.
#[derive(Default)]
pub struct Given {
    pub id: Option<String>,
    pub classes: Vec<String>,
}

impl std::fmt::Display for Given {
    /// As it stands between the braces.
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let classes = self.classes.iter().flat_map(|list| list.split(' '));
        let id = self.id.iter().map(|id| format!("#{id}"));
        let words: Vec<_> = id.chain(classes.map(|class| format!(".{class}"))).collect();
        formatter.write_str(&words.join(" "))
    }
}

/// The id of the first heading with this text.
fn anchor(text: &str) -> String {
    let kept = lower(text.trim()).filter_map(|letter| match letter {
        ' ' | '-' => Some('-'),
        _ => (letter == '_' || is_letter_or_digit(letter)).then_some(letter),
    });
    Some(kept.collect::<String>()).filter(|id| !id.is_empty()).unwrap_or_else(|| "heading".into())
}

pub fn is_name(name: &str) -> bool {
    !name.is_empty()
        && name.chars().all(|letter| letter.is_alphanumeric() || "-_:.".contains(letter))
}

/// Whether there is more to show than the text: a formula, or the name of a link's target.
fn is_rich(content: &Events) -> bool {
    let is_reference = |pair: &[(Event, Span)]| {
        matches!(
            (&pair[0].0, &pair[1].0),
            (Event::Start(Tag::Link { .. }), Event::End(TagEnd::Link))
        )
    };
    content.iter().any(|(event, _)| matches!(event, Event::InlineMath(_) | Event::DisplayMath(_)))
        || content.windows(2).any(is_reference)
}

impl Writer<'_> {
    pub(super) fn heading(&mut self, level: u8, span: Span, mut content: Events) {
        let given = self.take_attributes(&mut content).unwrap_or_default();
        let id = given.id.clone().unwrap_or_else(|| self.fresh_id(&content));
        if !self.article.anchors.insert(id.clone()) {
            let twice =
                Diagnostic::warning(format!("the anchor `#{id}` stands twice in this page"));
            self.refuse(span.clone(), twice.help("links lead to the first; give this another id"));
        }
        let content_end = content.iter().map(|(_, span)| span.end).max();
        let (start, id_html) = (self.mark(), escape(&id));
        let needs_title = self.context.title.is_empty() && self.article.title.text.is_empty();

        if level == 1 && needs_title && self.article.html.trim_start().is_empty() {
            self.article.title = self.heading_title(content);
            self.forget(start);
            self.open_block(BlockKind::Html, span.clone());
            self.push(&format!("<div id=\"{id_html}\"></div>\n"));
            self.close_block();
            return self.carry_line(self.trimmed(&span), start);
        }
        let block = self.open_block(BlockKind::Html, span.clone());
        let class = if given.classes.is_empty() {
            String::new()
        } else {
            format!(" class=\"{}\"", given.classes.join(" "))
        };
        self.push(&format!("<h{level} id=\"{id_html}\"{class}>"));
        let is_plain = matches!(&content[..], [(Event::Text(_), _)]) && given.classes.is_empty();
        let title = self.heading_title(content);
        self.close(&format!("<a class=\"anchor\" href=\"#{id_html}\" aria-labelledby=\"{id_html}\"></a></h{level}>\n"));

        let line = self.source.line_around(content_end.unwrap_or(span.start));
        let tail = content_end.unwrap_or(span.start + usize::from(level)).min(line.end)..line.end;
        let words = &self.source.text()[span.start..tail.start];
        let is_simple = |letter: char| letter.is_alphanumeric() || " -,.:;?!()'/".contains(letter);
        let is_known = is_plain && words.trim_start_matches('#').chars().all(is_simple);
        // Hugo finds the id of plain words itself.
        if !is_known || given.id.is_some() || anchor(&title.text) != id {
            if words.trim_end_matches('#').ends_with([' ', '\t']) && words.ends_with('#') {
                self.insert(tail.start - 1, "\\");
            }
            self.replace(tail, format!(" {{{}}}", Given { id: Some(id.clone()), ..given }));
        }
        self.close_block();
        let block = &mut self.article.blocks[block];
        (block.kind, block.id) =
            (BlockKind::Heading(Heading { level, title }.into()), Some(id.into()));
    }

    /// Writes a heading's content.
    fn heading_title(&mut self, content: Events) -> Title {
        if is_rich(&content) {
            return self.titled(|writer| writer.events(content));
        }
        let title = Title::plain(self.heading_text(&content));
        self.events(content);
        title
    }

    /// Writes the class and id attributes of a block whose own classes are `own`.
    pub(super) fn given_attributes(&mut self, block: usize, own: &str, given: &Given, span: &Span) {
        let classes: Vec<_> =
            [own].into_iter().chain(given.classes.iter().map(String::as_str)).collect();
        self.push(&format!(" class=\"{}\"", escape(&classes.join(" "))));
        if let Some(id) = &given.id {
            self.identify(block, id, span);
            self.push(&format!(" id=\"{}\"", escape(id)));
        }
    }

    /// Takes `{#id .class}` off the end. Other braces, as in `Menge {1, 2}`, are text.
    pub(super) fn take_attributes(&self, content: &mut Events) -> Option<Given> {
        let (Event::Text(text), span) = content.last_mut()? else { return None };
        let (before, inner) = text.strip_suffix('}')?.rsplit_once('{')?;
        let typed = self.source.text()[span.clone()].strip_suffix(&text[before.len()..])?;
        let mut given = Given::default();
        for attribute in attributes::parse(inner, "")
            .filter(|pairs| !pairs.is_empty() && !typed.ends_with('\\'))?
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
            let typed = self
                .shortcodes
                .get(index)
                .map_or("", |shortcode| &self.source.text()[shortcode.span.clone()]);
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
                        .and_then(|digits| digits.strip_suffix('x'))
                        .unwrap_or_default()
                        .into()
                }
                _ => plain(std::slice::from_ref(item)),
            };
        }
        let base = anchor(&text);
        let mut id = base.clone();
        while self.article.anchors.contains(&id) {
            let repeat = self.repeats.entry(base.clone()).or_default();
            *repeat += 1;
            id = format!("{base}-{repeat}");
        }
        id
    }
}

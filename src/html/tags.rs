//! The tags of an HTML or SVG text, as a browser reads them, with their positions.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{State, Tokenizer};

use crate::source::Span;

#[derive(Debug, Default)]
pub struct Tag {
    /// In lower case. An end tag's starts with a slash, and a doctype's is `!doctype`.
    pub name: String,
    pub span: Span,
    pub attributes: Vec<Attribute>,
    pub self_closing: bool,
    /// The text between the previous tag and this one, with its character references read.
    pub text_before: String,
}

#[derive(Debug, Default)]
pub struct Attribute {
    /// In lower case.
    pub name: String,
    /// With its character references read.
    pub value: String,
    /// From the name to the closing quote.
    pub span: Span,
    /// Inside the quotes.
    pub value_span: Span,
}

/// Comments are passed over, and so is the content of `script`, `style`, `textarea` and `title`.
pub fn tags(html: &str) -> impl Iterator<Item = Tag> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut tag = Tag::default();
    let read = move |event: CallbackEvent<'_>, span: html5gum::Span<usize>| {
        let span = span.start..span.end;
        match event {
            CallbackEvent::String { value } => tag.text_before += &text(value),
            CallbackEvent::OpenStartTag { name } => {
                (tag.name, tag.span, tag.attributes) = (text(name), span, Vec::new());
            }
            CallbackEvent::AttributeName { name } => {
                let (name, value_span) = (text(name), span.end..span.end);
                tag.attributes.push(Attribute { name, span, value_span, value: String::new() });
            }
            CallbackEvent::AttributeValue { value } => {
                let attribute = tag.attributes.last_mut()?;
                attribute.span.end =
                    span.end + usize::from(html[..span.start].ends_with(['"', '\'']));
                (attribute.value, attribute.value_span) = (text(value), span);
            }
            CallbackEvent::CloseStartTag { self_closing } => {
                let span = tag.span.start..span.end;
                return Some(Tag { span, self_closing, ..std::mem::take(&mut tag) });
            }
            CallbackEvent::EndTag { name } => {
                let name = format!("/{}", text(name));
                return Some(Tag { name, span, ..std::mem::take(&mut tag) });
            }
            CallbackEvent::Doctype { .. } => {
                return Some(Tag { name: "!doctype".into(), span, ..std::mem::take(&mut tag) });
            }
            _ => {}
        }
        None
    };
    let mut tokenizer = Tokenizer::new_with_emitter(html, CallbackEmitter::new(read));
    std::iter::from_fn(move || {
        let Ok(tag) = tokenizer.next()?;
        match tag.name.as_str() {
            _ if tag.self_closing => {}
            "script" | "style" => tokenizer.set_state(State::RawText),
            "textarea" | "title" => tokenizer.set_state(State::RcData),
            _ => {}
        }
        Some(tag)
    })
}

impl Tag {
    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|attribute| attribute.name == name);
        found.map(|attribute| attribute.value.as_str())
    }
}

impl Attribute {
    /// The addresses that this attribute of an `element` in `html` holds, each with its place.
    pub fn addresses(&self, element: &str, html: &str) -> Vec<(String, Span)> {
        match (element, self.name.as_str()) {
            (_, "href" | "xlink:href" | "src" | "poster") | ("object", "data") => {
                vec![(self.value.trim().to_owned(), self.value_span.clone())]
            }
            // As in `small.png 1x, large.png 2x`. Embedded data holds commas itself.
            (_, "srcset") if !self.value.contains("data:") => {
                let mut at = self.value_span.start;
                let candidates = html[self.value_span.clone()].split(',').filter_map(|candidate| {
                    let start = at + candidate.len() - candidate.trim_start().len();
                    at += candidate.len() + 1;
                    let address = candidate.split_whitespace().next()?;
                    Some((address.replace("&amp;", "&"), start..start + address.len()))
                });
                candidates.collect()
            }
            _ => Vec::new(),
        }
    }
}

//! Finds the files that an HTML page, a style sheet or a script refers to.

use oxc_allocator::Allocator;
use oxc_ast::ast::{
    Argument, CallExpression, Expression, ImportExpression, NewExpression, StringLiteral,
};
use oxc_ast_visit::{Visit, walk};
use oxc_parser::Parser;
use oxc_span::SourceType;

use crate::bundle::{self, css};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

/// Functions and classes whose first argument is an address.
const LOADERS: [&str; 6] = ["fetch", "importScripts", "Audio", "SharedWorker", "URL", "Worker"];
/// Elements whose content is no markup.
const RAW_TEXT: [&str; 4] = ["script", "style", "textarea", "title"];

pub struct Reference {
    pub address: String,
    pub span: Span,
    /// Whether the page is broken without it. A link, or what a script may load, is only a guess.
    pub needed: bool,
}

impl Reference {
    fn new(at: usize, address: &str, needed: bool) -> Self {
        Self { address: address.to_owned(), span: at..at + address.len(), needed }
    }
}

#[derive(Default)]
pub struct Outline {
    pub references: Vec<Reference>,
    pub title: Option<String>,
    /// Where more markup may go: in the head, before anything that loads a file.
    pub head: usize,
}

/// `offset` is where the text starts in its file.
pub fn in_css(text: &str, offset: usize) -> Vec<Reference> {
    let found = css::addresses(text).into_iter();
    found.map(|(at, address)| Reference::new(offset + at, address, true)).collect()
}

pub fn in_script(text: &str, offset: usize) -> Result<Vec<Reference>, Diagnostic> {
    bundle::with_stack(text.len(), || {
        let allocator = Allocator::default();
        let parsed = Parser::new(&allocator, text, SourceType::unambiguous()).parse();
        let mut finder = Finder { offset, found: Vec::new() };
        finder.visit_program(&parsed.program);
        for (specifier, requests) in &parsed.module_record.requested_modules {
            // Any other specifier is for an import map to resolve.
            if let Some(request) = requests.first().filter(|_| specifier.starts_with('.')) {
                finder.found.push(Reference::new(
                    offset + request.span.start as usize + 1,
                    specifier,
                    true,
                ));
            }
        }
        finder.found.sort_by_key(|it| it.span.start);
        finder.found
    })
}

struct Finder {
    offset: usize,
    found: Vec<Reference>,
}

impl Finder {
    fn guess(&mut self, literal: &StringLiteral) {
        let at = self.offset + literal.span.start as usize + 1;
        self.found.push(Reference::new(at, &literal.value, false));
    }

    fn call(&mut self, callee: &Expression, arguments: &[Argument]) {
        if let Some(Argument::StringLiteral(literal)) = arguments.first()
            && LOADERS.iter().any(|name| callee.is_specific_id(name))
        {
            self.guess(literal);
        }
    }
}

impl<'a> Visit<'a> for Finder {
    fn visit_call_expression(&mut self, it: &CallExpression<'a>) {
        self.call(&it.callee, &it.arguments);
        walk::walk_call_expression(self, it);
    }

    fn visit_new_expression(&mut self, it: &NewExpression<'a>) {
        self.call(&it.callee, &it.arguments);
        walk::walk_new_expression(self, it);
    }

    fn visit_import_expression(&mut self, it: &ImportExpression<'a>) {
        if let Expression::StringLiteral(literal) = &it.source {
            self.guess(literal);
        }
    }
}

pub fn in_html(text: &str) -> Result<Outline, Diagnostic> {
    let lower = text.to_ascii_lowercase();
    let find =
        |from: usize, part: &str| lower[from..].find(part).map_or(text.len(), |at| from + at);
    let (mut outline, mut at, mut in_prologue) = (Outline::default(), find(0, "<"), true);
    while at < text.len() {
        if lower[at..].starts_with("<!--") {
            at = find(find(at, "-->"), "<");
            continue;
        }
        let name = word(&lower[at + 1..], &['>', '/', '<']);
        if !name.starts_with(|it: char| it.is_ascii_alphabetic() || it == '!') {
            at = find(at + 1, "<");
            continue;
        }
        let (attributes, end) = attributes(text, at + 1 + name.len());
        let has =
            |key: &str| attributes.iter().find(|it| it.0.eq_ignore_ascii_case(key)).map(|it| it.2);
        in_prologue &= matches!(name, "!doctype" | "html" | "head")
            || has("charset").is_some() && name == "meta";
        if in_prologue {
            outline.head = end;
        }
        for &(key, at, value) in &attributes {
            outline.references.extend(in_attribute(name, &key.to_ascii_lowercase(), at, value));
        }
        let close = if RAW_TEXT.contains(&name) { find(end, &format!("</{name}")) } else { end };
        let content = &text[end..close];
        match name {
            "title" => _ = outline.title.get_or_insert_with(|| unescape(content.trim())),
            "style" => outline.references.extend(in_css(content, end)),
            "script" if has("type") == Some("importmap") => {
                let strings =
                    content.split('"').skip(1).step_by(2).filter(|it| it.starts_with('.'));
                outline.references.extend(strings.map(|it| Reference::new(end, it, false)));
            }
            "script" if !content.trim().is_empty() => {
                outline.references.extend(in_script(content, end)?)
            }
            _ => {}
        }
        at = find(close, "<");
    }
    Ok(outline)
}

fn in_attribute(element: &str, key: &str, at: usize, value: &str) -> Vec<Reference> {
    let reference = |address: &str, needed| Reference {
        address: unescape(address.trim()),
        ..Reference::new(at, value, needed)
    };
    match (element, key) {
        ("a" | "area", "href") => vec![reference(value, false)],
        ("base", _) => Vec::new(),
        (_, "src" | "href" | "xlink:href" | "poster") | ("object", "data") => {
            vec![reference(value, true)]
        }
        (_, "srcset") if !value.contains("data:") => {
            value.split(',').map(|it| reference(word(it.trim_start(), &[]), true)).collect()
        }
        (_, "style") => in_css(value, at),
        _ => Vec::new(),
    }
}

/// The start of `text`, up to white space or one of `ends`.
fn word<'t>(text: &'t str, ends: &[char]) -> &'t str {
    text.split(|it: char| it.is_ascii_whitespace() || ends.contains(&it)).next().unwrap_or(text)
}

/// Name, offset and value of each attribute from `start` on, and where the tag ends.
fn attributes(text: &str, start: usize) -> (Vec<(&str, usize, &str)>, usize) {
    let (mut found, mut rest) = (Vec::new(), &text[start..]);
    loop {
        rest = rest.trim_start_matches(|it: char| it.is_ascii_whitespace() || it == '/');
        if rest.is_empty() || rest.starts_with('>') {
            return (found, text.len() - rest.len().saturating_sub(1));
        }
        let key = word(rest, &['=', '>', '/']);
        rest = rest[key.len()..].trim_ascii_start();
        let Some(after) = rest.strip_prefix('=').map(str::trim_ascii_start) else { continue };
        let quote = after.chars().next().filter(|it| matches!(it, '"' | '\''));
        let inner = &after[usize::from(quote.is_some())..];
        let value;
        (value, rest) = match quote {
            Some(quote) => inner.split_once(quote).unwrap_or((inner, "")),
            None => inner.split_at(word(inner, &['>']).len()),
        };
        found.push((key, text.len() - inner.len(), value));
    }
}

/// Markdown has HTML's character references, so its parser can read them.
fn unescape(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let name = part
            .split_once(';')
            .filter(|(name, _)| name.chars().all(|it| it.is_ascii_alphanumeric() || it == '#'));
        let Some((name, rest)) = name else {
            plain.extend(["&", part]);
            continue;
        };
        for event in pulldown_cmark::Parser::new(&format!("&{name};")) {
            if let pulldown_cmark::Event::Text(text) = event {
                plain += &text;
            }
        }
        plain += rest;
    }
    plain
}

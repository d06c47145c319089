//! Finds the files that an HTML page, a style sheet or a script refers to.

use oxc_allocator::Allocator;
use oxc_ast::ast::{
    Argument, AssignmentExpression, AssignmentTarget, CallExpression, Expression, ImportExpression,
    NewExpression, StringLiteral,
};
use oxc_ast_visit::{Visit, walk};
use oxc_parser::Parser;
use oxc_span::SourceType;

use super::{css, with_stack};
use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::html;
use crate::source::Span;

/// Functions and classes whose first argument is an address.
const LOADERS: [&str; 6] = ["fetch", "importScripts", "Audio", "SharedWorker", "URL", "Worker"];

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

type Reader = fn(&str) -> Result<Vec<Reference>, Diagnostic>;

/// What finds the references in a file, if it is of a kind that has any.
pub fn reader(path: &str) -> Option<Reader> {
    match paths::extension(path).to_ascii_lowercase().as_str() {
        "html" | "htm" | "xhtml" | "svg" => Some(in_html),
        "css" => Some(|text| Ok(in_css(text, 0))),
        "js" | "mjs" => Some(|text| in_script(text, 0)),
        _ => None,
    }
}

/// `offset` is where the text starts in its file.
fn in_css(text: &str, offset: usize) -> Vec<Reference> {
    let found = css::addresses(text).into_iter();
    found.map(|(at, address)| Reference::new(offset + at, address, true)).collect()
}

fn in_script(text: &str, offset: usize) -> Result<Vec<Reference>, Diagnostic> {
    with_stack(text.len(), || {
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
        finder.found.sort_by_key(|reference| reference.span.start);
        finder.found
    })
}

fn is_file_name(text: &str) -> bool {
    let extension = paths::extension(text);
    !extension.is_empty() && extension.chars().all(|letter| letter.is_ascii_alphanumeric())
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
        let is_loader = LOADERS.iter().any(|name| callee.is_specific_id(name));
        for (index, argument) in arguments.iter().enumerate() {
            // Libraries have loaders of their own, as in `d3.csv("data.csv")`.
            if let Argument::StringLiteral(literal) = argument
                && ((is_loader && index == 0) || is_file_name(&literal.value))
            {
                self.guess(literal);
            }
        }
    }
}

impl<'a> Visit<'a> for Finder {
    fn visit_call_expression(&mut self, call: &CallExpression<'a>) {
        self.call(&call.callee, &call.arguments);
        walk::walk_call_expression(self, call);
    }

    fn visit_new_expression(&mut self, call: &NewExpression<'a>) {
        self.call(&call.callee, &call.arguments);
        walk::walk_new_expression(self, call);
    }

    fn visit_assignment_expression(&mut self, assignment: &AssignmentExpression<'a>) {
        if let AssignmentTarget::StaticMemberExpression(member) = &assignment.left
            && matches!(member.property.name.as_str(), "src" | "href")
            && let Expression::StringLiteral(literal) = &assignment.right
        {
            self.guess(literal);
        }
        walk::walk_assignment_expression(self, assignment);
    }

    fn visit_import_expression(&mut self, import: &ImportExpression<'a>) {
        if let Expression::StringLiteral(literal) = &import.source {
            self.guess(literal);
        }
    }
}

/// What an attribute may name although it is no link: slides and lazy images use `data-src`, a
/// `meta` element forwards or names a preview image, and SVG paints with `url(…)`.
fn guesses_in(attribute: &html::Attribute) -> Vec<&str> {
    let value = attribute.value.trim();
    match attribute.name.as_str() {
        "content" => {
            let forward = value.to_ascii_lowercase().find("url=").map_or(0, |at| at + "url=".len());
            vec![value[forward..].trim_matches(['\'', ' '])]
        }
        name if name == "background" || name.starts_with("data-") => vec![value],
        _ if value.starts_with("url(") => {
            css::addresses(value).into_iter().map(|(_, address)| address).collect()
        }
        _ => Vec::new(),
    }
}

pub fn in_html(text: &str) -> Result<Vec<Reference>, Diagnostic> {
    let mut found = Vec::new();
    let mut previous = html::Tag::default();
    for tag in html::tags(text) {
        let needed = !matches!(tag.name.as_str(), "a" | "area");
        for attribute in tag.attributes.iter().filter(|_| tag.name != "base") {
            let addresses = attribute.addresses(&tag.name, text).into_iter();
            found.extend(addresses.map(|(address, span)| Reference { address, span, needed }));
            let at = attribute.value_span.start;
            let guesses = guesses_in(attribute).into_iter();
            found.extend(guesses.map(|address| Reference::new(at, address, false)));
            if attribute.name == "style" {
                found.extend(in_css(&attribute.value, at));
            }
        }
        let start = previous.span.end;
        let content = &text[start..tag.span.start];
        match tag.name.as_str() {
            "/style" => found.extend(in_css(content, start)),
            "/script" if previous.get("type") == Some("importmap") => {
                let strings = content.split('"').skip(1).step_by(2);
                let addresses = strings.filter(|string| string.starts_with('.'));
                found.extend(addresses.map(|address| Reference::new(start, address, false)));
            }
            "/script" if !content.trim().is_empty() => found.extend(in_script(content, start)?),
            _ => {}
        }
        previous = tag;
    }
    Ok(found)
}

//! Reads the `laws:` of a block.

mod rewrite;

use std::collections::BTreeSet;

use oxc_allocator::Allocator;
use oxc_ast::ast::Statement;
use oxc_parser::Parser;
use oxc_semantic::SemanticBuilder;
use oxc_span::SourceType;
use serde::Serialize;

use super::block::ParsedBlock;
use crate::bundle;
use crate::data::Node;
use crate::diagnostic::Diagnostic;
use crate::source::Source;

pub const MAX_LAW_BYTES: usize = 1000;

/// `Law` of widgets/runtime/build/types.d.ts.
#[derive(Clone, Serialize)]
pub struct Law {
    pub text: String,
    pub arrangement: Option<String>,
    /// Where it stands in the block.
    pub path: Vec<String>,
    #[serde(flatten)]
    pub reading: Reading,
}

#[derive(Clone, Serialize)]
pub struct Reading {
    code: String,
    /// The names that it uses without defining them.
    names: BTreeSet<String>,
}

impl Law {
    pub fn uses(&self, name: &str) -> bool {
        self.reading.names.contains(name)
    }
}

/// `read` is [`read`], or a cache before it.
pub fn all(
    parsed: &mut ParsedBlock,
    read: impl Fn(&str) -> Result<Reading, Diagnostic>,
) -> Vec<Law> {
    let Some(entry) = parsed.node.entry("laws") else { return Vec::new() };
    let source = parsed.block.source;
    if entry.node.items().is_empty() {
        let problem = Diagnostic::error("`laws` checks nothing").at(source, entry.key_span.clone());
        parsed.problems.push(problem.help("list at least one law, such as `- isSorted(result)`"));
    }
    let mut laws = Vec::new();
    for (index, item) in entry.node.items().iter().enumerate() {
        let mut add = |node: &Node, arrangement: Option<&String>, path: Vec<String>| match one(
            node, source, path, &read,
        ) {
            Ok(law) => laws.push(Law { arrangement: arrangement.cloned(), ..law }),
            Err(problem) => parsed.problems.push(problem),
        };
        let path = vec!["laws".to_owned(), index.to_string()];
        let groups = item.entries();
        if groups.is_empty()
            || groups.iter().any(|group| group.key.contains(' ') || group.node.items().is_empty())
        {
            add(item, None, path);
            continue;
        }
        for group in groups {
            for (index, law) in group.node.items().iter().enumerate() {
                add(
                    law,
                    Some(&group.key),
                    [path.clone(), vec![group.key.clone(), index.to_string()]].concat(),
                );
            }
        }
    }
    laws
}

/// What a key such as `where` holds: one expression, or a list of them.
pub fn formulas(
    parsed: &mut ParsedBlock,
    key: &str,
    read: impl Fn(&str) -> Result<Reading, Diagnostic>,
) -> Vec<Law> {
    let Some(entry) = parsed.node.entry(key) else { return Vec::new() };
    let items = entry.node.items().iter().enumerate();
    let laws = items.map(|(index, node)| {
        one(node, parsed.block.source, vec![key.into(), index.to_string()], &read)
    });
    laws.filter_map(|law| law.map_err(|problem| parsed.problems.push(problem)).ok()).collect()
}

fn one(
    node: &Node,
    source: &Source,
    path: Vec<String>,
    read: impl Fn(&str) -> Result<Reading, Diagnostic>,
) -> Result<Law, Diagnostic> {
    let text = node.text().unwrap_or_default().trim().to_owned();
    // YAML takes `! law` for a tag, and would hand over the law without its negation.
    let before = &source.text()[source.line_around(node.span.start).start..node.span.start];
    let is_tagged = before
        .split_whitespace()
        .last()
        .is_some_and(|word| word.trim_start_matches('[').starts_with('!'));
    let reading = if is_tagged { Err(missing()) } else { read(&text) };
    let reading = reading.map_err(|problem| problem.at(source, node.span.clone()))?;
    Ok(Law { text, arrangement: None, path, reading })
}

fn missing() -> Diagnostic {
    Diagnostic::error("expected a law here")
        .help("write an expression, in quotes if it holds `: ` or starts with `[` or `!`")
}

pub fn read(text: &str) -> Result<Reading, Diagnostic> {
    if text.is_empty() {
        return Err(missing());
    }
    if text.len() > MAX_LAW_BYTES {
        return Err(Diagnostic::error(format!(
            "a law can have {MAX_LAW_BYTES} characters at most"
        )));
    }
    bundle::with_stack(text.len(), || parse(text))?
}

fn parse(text: &str) -> Result<Reading, Diagnostic> {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, text, SourceType::mjs()).parse();
    let invalid = Diagnostic::error("this law is not a JavaScript expression");
    if let Some(error) = parsed.diagnostics.errors().next() {
        return Err(invalid.help(error.message.to_string()));
    }
    let [Statement::ExpressionStatement(statement)] = parsed.program.body.as_slice() else {
        return Err(invalid.help("write one condition, such as `swaps <= compares`"));
    };
    if parsed.program.comments.iter().any(|comment| comment.is_line()) {
        return Err(Diagnostic::error("`//` starts a comment, and would leave the rest unchecked")
            .help("write `floor(a / b)` to divide, and `#` before a comment"));
    }
    if !parsed.program.comments.is_empty() {
        return Err(Diagnostic::error("readers see a law whole, and so would see this comment")
            .help("put it after the law, behind `#`"));
    }
    let built = SemanticBuilder::new().build(&parsed.program);
    let names = built.semantic.scoping().root_unresolved_references().keys();
    let names: BTreeSet<_> = names.map(|name| name.to_string()).collect();
    let code = rewrite::rewrite(text, &statement.expression, &|name| names.contains(name))?;
    Ok(Reading { code, names })
}

//! Reads a fenced `widget` block, and the keys that every type has.

use super::typed;
use crate::data::{self, Excerpt, Node, Value};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

pub const MAX_BLOCK_BYTES: usize = 64 << 10;
const MAX_NAME: usize = 100;
const COMMON_KEYS: [&str; 4] = ["type", "id", "title", "caption"];

/// The body of a `widget` fence in an article.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub source: &'a Source,
    /// The body as Markdown gives it: without the indentation of a list or a quote.
    pub text: &'a str,
    /// An offset in `source` on the body's first line.
    pub start: usize,
    /// The page's language, such as "de" or "pt-br".
    pub language: &'a str,
    /// Whether that differs from the site's default, so that an `id` needs it in its address.
    pub translation: bool,
    /// Files of the site that wait with a held-back page, and that the widget may not copy.
    pub withheld: &'a [String],
}

impl<'a> Block<'a> {
    pub fn new(source: &'a Source, text: &'a str, start: usize, language: &'a str) -> Self {
        Self { source, text, start, language, translation: false, withheld: &[] }
    }

    /// The block's keys and values, with their positions in the article.
    pub fn parse(&self) -> Result<Node, Diagnostic> {
        if self.text.len() > MAX_BLOCK_BYTES {
            let limit = MAX_BLOCK_BYTES >> 10;
            return Err(Diagnostic::error(format!(
                "this block is larger than the limit of {limit} KiB"
            ))
            .at(self.source, self.start..self.start));
        }
        // Markdown strips only the start of a line, so offsets agree when counted from its end.
        let first = self.source.line_around(self.start).start;
        let ends = |text: &str| -> Vec<usize> {
            let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
            ends.take(self.text.lines().count().max(1)).collect()
        };
        let (own, article) = (ends(self.text), ends(&self.source.text()[first..]));
        let locate = |offset: usize| {
            let line = own.partition_point(|&end| end < offset).min(own.len() - 1);
            let end = first + article[line.min(article.len() - 1)];
            end.saturating_sub(own[line].saturating_sub(offset))
        };
        // YAML reads a stand-in of the same length, so that all positions hold.
        let beyond = typed::beyond_yaml(self.text);
        let mut text = self.text.to_owned();
        if let Some(span) = beyond.clone() {
            text.replace_range(span.clone(), &"x".repeat(span.len()));
        }
        let mut node = data::yaml(&Excerpt { source: self.source, text: &text, locate: &locate })?;
        if let (Some(span), Value::Map(entries)) = (beyond, &mut node.value)
            && let Some(entry) =
                entries.iter_mut().find(|entry| entry.node.span.start == locate(span.start))
            && let Value::Text(input) = &mut entry.node.value
        {
            input.replace_range(..span.len(), &self.text[span]);
        }
        node.expect_keys(self.source)?;
        Ok(node)
    }
}

/// A parsed block and the errors found in it so far.
pub struct ParsedBlock<'a> {
    pub block: Block<'a>,
    pub node: Node,
    pub problems: Vec<Diagnostic>,
}

impl<'a> ParsedBlock<'a> {
    pub fn new(block: &Block<'a>) -> Result<Self, Diagnostic> {
        Ok(Self { block: *block, node: block.parse()?, problems: Vec::new() })
    }

    /// A key's value, unless it is missing or blank.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.node.entry(key).map(|entry| &entry.node).filter(|node| !node.is_blank())
    }

    /// Where a key's value is, or else the type's name, which stands for the whole block.
    pub fn span(&self, key: &str) -> Span {
        let node = self.get(key).or_else(|| self.get("type"));
        node.map_or(self.block.start..self.block.start, |node| node.span.clone())
    }

    pub fn error(&self, key: &str, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(message).at(self.block.source, self.span(key))
    }

    pub fn text(&mut self, key: &str) -> Option<String> {
        let text = self.get(key)?.text().map(|text| text.trim().to_owned());
        if text.is_none() {
            let problem = self.error(key, format!("`{key}` must be text"));
            self.problems.push(problem.help("put it in quotes"));
        }
        text
    }

    pub fn input(&self) -> Option<serde_json::Value> {
        typed::input(&self.node.entry("input")?.node, self.block.source)
    }

    /// The `id`, which becomes a file's name on any system.
    pub fn id(&mut self) -> Option<String> {
        let id = self.text("id")?;
        if !is_name(&id) {
            let problem = self.error("id", "this `id` cannot be the name of a file");
            self.problems
                .push(problem.help(format!("use up to {MAX_NAME} letters, digits, `-` and `_`")));
        }
        Some(id)
    }

    /// Refuses each key that is neither common nor among `own`.
    pub fn allow(&mut self, widget_type: &str, own: &[&str]) {
        let known = || own.iter().chain(&COMMON_KEYS).copied();
        for entry in self.node.entries() {
            if !known().any(|key| key.eq_ignore_ascii_case(&entry.key)) {
                let problem =
                    Diagnostic::error(format!("`{widget_type}` has no option `{}`", entry.key))
                        .at(self.block.source, entry.key_span.clone())
                        .suggest(&entry.key, known())
                        .help(format!(
                            "its options are {}",
                            known().collect::<Vec<_>>().join(", ")
                        ));
                self.problems.push(problem);
            }
        }
    }

    /// The value, if neither it nor anything before it has failed.
    pub fn finish<T>(&mut self, result: Result<T, Vec<Diagnostic>>) -> Result<T, Vec<Diagnostic>> {
        match result {
            Ok(value) if self.problems.is_empty() => return Ok(value),
            Ok(_) => {}
            Err(problems) => {
                let place =
                    |problem: Diagnostic| problem.or_at(self.block.source, self.span("type"));
                let placed: Vec<_> = problems.into_iter().map(place).collect();
                self.problems.extend(placed);
            }
        }
        Err(std::mem::take(&mut self.problems))
    }
}

pub fn is_name(name: &str) -> bool {
    (1..=MAX_NAME).contains(&name.len())
        && name.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'))
}

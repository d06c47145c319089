//! Highlights code with tree-sitter, in self-contained lines.
//!
//! It walks the syntax tree and uses no highlight queries: compiling one takes longer than
//! building a small course.

mod classes;
mod colours;
mod languages;
mod parse;

use arborium_tree_sitter::Tree;

use self::classes::{Class, Grammar, Rule};
pub use self::colours::Colours;
use self::parse::parse;
use crate::html::push_text;
use crate::source::Span;

/// Code with a longer error shows as plain text. Such code is what runs into the parser's time
/// limit, so this gives a fast machine the same result as a slow one.
const MAX_ERROR_PARTS: usize = 1_000;

/// The HTML of each line of `code`, without wrapper or line end.
/// `language` is a name or a file extension; an unknown one gives plain text.
pub fn lines(language: &str, code: &str) -> Vec<String> {
    let mut html = String::new();
    push_lines(&mut html, &tokens(language, code), code, |_, _| {}, "\n");
    html.split_terminator('\n').map(str::to_owned).collect()
}

/// Appends each line between what `open` writes for its index and `close`.
pub fn push_lines(
    html: &mut String,
    tokens: &[(Span, Class)],
    code: &str,
    open: impl Fn(&mut String, usize),
    close: &str,
) {
    let mut tokens = tokens.iter().peekable();
    let mut at = 0;
    for (index, line) in code.split_terminator('\n').enumerate() {
        let end = at + line.len();
        open(html, index);
        while let Some((span, class)) = tokens.peek().filter(|(span, _)| span.start < end) {
            let part = span.start.max(at)..span.end.min(end);
            if !part.is_empty() {
                push_text(html, &code[at..part.start]);
                html.push_str("<span class=\"");
                html.push(*class);
                html.push_str("\">");
                at = part.end;
                push_text(html, &code[part]);
                html.push_str("</span>");
            }
            if span.end > end {
                break;
            }
            tokens.next();
        }
        push_text(html, &code[at..end]);
        html.push_str(close);
        at = end + 1;
    }
}

/// The syntax tree of code in a known language.
pub fn tree(language: &str, code: &str) -> Option<Tree> {
    parse(&languages::find(language)?.language, code)
}

/// The coloured stretches of the code, in order and without overlap.
fn tokens(language: &str, code: &str) -> Vec<(Span, Class)> {
    let found = |grammar: &Grammar| Some(in_tree(grammar, &parse(&grammar.language, code)?, code));
    languages::find(language).and_then(found).unwrap_or_default()
}

fn in_tree(grammar: &Grammar, tree: &Tree, code: &str) -> Vec<(Span, Class)> {
    let mut tokens = Vec::with_capacity(code.len() / 8);
    let mut cursor = tree.walk();
    // For each ancestor: its rule, and the class that its place gives to a name inside it.
    let mut ancestors: Vec<(Rule, Option<Class>)> = Vec::new();
    loop {
        let node = cursor.node();
        if node.is_error() && node.child_count() > MAX_ERROR_PARTS {
            return Vec::new();
        }
        let rule = grammar.rule(node.kind_id());
        let (parent, inherited) = ancestors.last().copied().unwrap_or((Rule::Plain, None));
        let role = rule
            .takes_role()
            .then(|| grammar.role(parent, inherited, || cursor.field_id()))
            .flatten();
        let class = match rule {
            Rule::Token(class) => {
                Some(role.filter(|role| *role == classes::PROPERTY).unwrap_or(class))
            }
            Rule::Name(class) => role.or(class),
            _ if cursor.goto_first_child() => {
                ancestors.push((rule, role));
                continue;
            }
            _ => None,
        };
        if let Some(class) = class.filter(|_| code.get(node.byte_range()).is_some()) {
            tokens.push((node.byte_range(), class));
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return tokens;
            }
            ancestors.pop();
        }
    }
}

//! The LaTeX commands that KaTeX lacks, or reads more strictly than pasted notes need.

use std::sync::Arc;

use katex::macro_expander::MacroMap;
use katex::macros::{
    MacroContextInterface as Input, MacroDefinition, MacroExpansion, MacroExpansionResult,
};
use katex::types::{Mode, ParseErrorKind, Token};
use katex::{KatexContext, ParseError};

use super::Macros;

type Expanded = Result<MacroExpansionResult, ParseError>;

/// Each line holds a command and what it stands for.
const SIMPLE: &str = include_str!("commands.txt");
/// These would put an author's addresses or attributes into the page unchecked.
const REMOVED: [&str; 6] =
    ["\\url", "\\includegraphics", "\\htmlClass", "\\htmlId", "\\htmlStyle", "\\htmlData"];

/// KaTeX's `\href` becomes `\@mark`, which carries labels and tags into its tree.
pub fn adjust(katex: &mut KatexContext) {
    katex.functions.retain(|name, _| !REMOVED.contains(&name.as_str()));
    if let Some(href) = katex.functions.remove("\\href") {
        katex.functions.insert("\\@mark".into(), href);
    }
}

/// The commands that are made of other LaTeX, each with what it stands for.
pub fn simple() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = SIMPLE.lines().filter_map(|line| line.split_once(' '));
    lines.map(|(name, body)| (name, body.trim_start()))
}

/// The commands with which a page starts.
pub fn macros(own: &Macros) -> MacroMap {
    let simple = simple().map(|(name, body)| (name, MacroDefinition::StaticStr(body)));
    let functions = [
        ("\\newcommand", MacroDefinition::StaticFunction(|input| define(input, true))),
        ("\\renewcommand", MacroDefinition::StaticFunction(|input| define(input, true))),
        ("\\providecommand", MacroDefinition::StaticFunction(|input| define(input, false))),
        ("_", MacroDefinition::StaticFunction(underscore)),
    ];
    let own = own.iter().map(|(name, body)| (name.as_str(), MacroDefinition::String(body.clone())));
    simple.chain(functions).chain(own).map(|(name, body)| (name.to_owned(), body)).collect()
}

/// Notes that were written for MathJax have `\text{make_set}`, which can mean only one thing.
fn underscore(input: &mut dyn Input) -> Expanded {
    let mut token = Token::new(if input.mode() == Mode::Text { "\\_" } else { "_" }, None);
    token.noexpand = Some(true);
    Ok(MacroExpansionResult::Expansion(MacroExpansion {
        tokens: vec![token],
        ..Default::default()
    }))
}

/// Reads `{\name}[count][default]{body}`. Unlike LaTeX, KaTeX has `\N` and many more already, so a
/// new command may replace an old one.
fn define(input: &mut dyn Input, replaces: bool) -> Expanded {
    take(input, "*")?;
    let name = match &input.consume_arg(None)?.tokens[..] {
        [name] if name.text().starts_with('\\') => name.text().to_owned(),
        _ => return Err(ParseError::new(ParseErrorKind::ExpectedControlSequence)),
    };
    let num_args = match optional(input)? {
        Some(digits) => digits.iter().map(Token::text).collect::<String>().trim().parse().ok(),
        None => Some(0),
    };
    let num_args = num_args.filter(|count| *count <= 9);
    let num_args = num_args.ok_or(ParseErrorKind::InvalidNewcommandArgumentCount)?;
    let default = optional(input)?;
    let tokens = input.consume_arg(None)?.tokens;
    if replaces || !input.is_defined(&name) {
        let mut body =
            MacroDefinition::Expansion(MacroExpansion { tokens, num_args, ..Default::default() });
        if let Some(default) = default {
            let inner = format!("{name}@body");
            input.macros_mut().set(&inner, Some(body), false);
            body = MacroDefinition::Function(Arc::new(move |input| call(input, &inner, &default)));
        }
        input.macros_mut().set(&name, Some(body), false);
    }
    Ok(MacroExpansionResult::Empty)
}

/// Calls `command` with the optional argument that follows, or else with `default`.
fn call(input: &mut dyn Input, command: &str, default: &[Token]) -> Expanded {
    let token = |text: &str| Token::new(text.to_owned(), None);
    // KaTeX keeps tokens as a stack, with the last one first.
    let mut tokens = vec![token("}")];
    tokens.extend(optional(input)?.unwrap_or_else(|| default.to_vec()));
    tokens.extend([token("{"), token(command)]);
    Ok(MacroExpansionResult::Expansion(MacroExpansion { tokens, ..Default::default() }))
}

/// Takes an argument in square brackets, if one follows.
fn optional(input: &mut dyn Input) -> Result<Option<Vec<Token>>, ParseError> {
    if !take(input, "[")? {
        return Ok(None);
    }
    Ok(Some(input.consume_arg(Some(&vec!["]".into()]))?.tokens))
}

fn take(input: &mut dyn Input, text: &str) -> Result<bool, ParseError> {
    input.consume_spaces()?;
    let follows = input.future_mut()?.text() == text;
    if follows {
        input.pop_token()?;
    }
    Ok(follows)
}

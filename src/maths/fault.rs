//! Says where a formula is wrong, and what to write.

use katex::macros::builtins::BUILTIN_MACROS;
use katex::types::ParseErrorKind as Kind;
use katex::{ParseError, Settings};

use super::KATEX;
use crate::diagnostic::{Diagnostic, nearest};
use crate::source::Span;

/// KaTeX does not list its symbols, so these stand for them in suggestions.
const SYMBOLS: &str = "alpha beta gamma delta epsilon varepsilon zeta eta theta kappa lambda sigma \
    phi varphi psi omega Gamma Delta Theta Lambda Sigma Omega infty emptyset forall exists partial \
    leq geq approx equiv subset subseteq supseteq setminus times cdot ldots cdots oplus wedge gets \
    leftarrow rightarrow Leftarrow Rightarrow Leftrightarrow mapsto lfloor rfloor lceil rceil \
    langle rangle";
const MAX_TYPOS: usize = 2;

pub struct Fault {
    pub problem: Diagnostic,
    /// The place within the formula.
    pub span: Span,
}

impl Fault {
    pub(super) fn whole(tex: &str, message: impl std::fmt::Display, hint: &str) -> Self {
        Self { problem: unreadable(message).help(hint), span: trimmed(tex) }
    }

    pub(super) fn of(error: &ParseError, tex: &str, settings: &Settings) -> Self {
        if let Some(at) = unpaired_brace(tex) {
            let (message, hint) = match &tex[at..=at] {
                "{" => ("this `{` is never closed", "add its `}`; a brace that is shown is `\\{`"),
                _ => ("this `}` closes nothing", "remove it; a brace that is shown is `\\}`"),
            };
            return Self { problem: unreadable(message).help(hint), span: at..at + 1 };
        }
        let mut problem = explain(&error.kind, settings);
        let uses = error.macro_expansions().iter();
        let mut uses = uses.filter_map(|frame| Some((&frame.name, frame.invocation.as_ref()?)));
        let span = match uses.find(|(_, place)| place.input() == tex) {
            Some((name, place)) => {
                problem = problem.help(format!("this comes from the definition of `{name}`"));
                Some(place.start..place.end)
            }
            None => error.position().zip(error.length()).map(|(at, length)| at..at + length),
        };
        // A command that an earlier formula defined has its place there.
        let fits = |span: &Span| match (tex.get(span.clone()), &*error.kind) {
            (typed, Kind::UndefinedControlSequence { name })
                if error.macro_expansions().is_empty() =>
            {
                typed.is_some_and(|typed| typed.trim_end() == name)
            }
            (typed, _) => typed.is_some_and(|typed| !typed.trim().is_empty()),
        };
        Self { problem, span: span.filter(fits).unwrap_or_else(|| trimmed(tex)) }
    }
}

fn unreadable(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("this formula cannot be read: {cause}"))
}

fn trimmed(tex: &str) -> Span {
    let end = tex.trim_end().len();
    end - tex.trim().len()..end
}

fn explain(kind: &Kind, settings: &Settings) -> Diagnostic {
    let expected =
        |token: &str| matches!(kind, Kind::ExpectedToken { expected, .. } if expected == token);
    let found = |token: &str| matches!(kind, Kind::ExpectedToken { found, .. } if found == token);
    let (message, hint) = match kind {
        Kind::UndefinedControlSequence { name } => return unknown_command(name, settings),
        Kind::NoSuchEnvironment { name } => {
            let mut known: Vec<_> = KATEX.environments.keys().collect();
            known.sort();
            return unreadable(format!("there is no environment `{name}`")).suggest(name, known);
        }
        Kind::MismatchedEnvironmentEnd { begin, .. } => {
            return unreadable(kind).help(format!("end it with `\\end{{{begin}}}`"));
        }
        Kind::DoubleSuperscript | Kind::DoubleSubscript => {
            ("it has two scripts in one place", "group them with braces, as in `a^{b^c}`")
        }
        Kind::NestingLimitExceeded { limit } => {
            return unreadable(format!("it is nested deeper than the limit of {limit} levels"))
                .help("split it into several formulas");
        }
        Kind::MacroTooManyExpansions => {
            ("its commands expand without end", "look for a command that is defined by itself")
        }
        _ if expected("\\right") || found("\\right") => {
            ("`\\left` and `\\right` do not pair up", "`\\left.` and `\\right.` show no bracket")
        }
        _ if found("&") => {
            ("this `&` stands outside a table", "put the lines in `aligned`, or write `\\&`")
        }
        _ if found("#") => ("`#` stands for a command's argument", "write `\\#` for the sign"),
        _ if found("^") => {
            ("text has no scripts", "inside `\\text{…}`, put maths between `$` signs")
        }
        Kind::FunctionDisallowedInMode { func, .. } if func == "$" => {
            ("it holds another `$`", "close the formula before it, or write `\\$` for the sign")
        }
        Kind::FunctionDisallowedInMode { func, .. } => {
            return unreadable(format!("`{func}` cannot stand here"))
                .help("inside `\\text{…}`, put maths between `$` signs");
        }
        Kind::UnexpectedEndOfMacroArgument { .. } => {
            ("a command lacks an argument", "give each argument in braces, as in `\\frac{a}{b}`")
        }
        _ => {
            return unreadable(kind).help("if this is no formula, write the dollar sign as `\\$`");
        }
    };
    unreadable(message).help(hint)
}

fn unknown_command(name: &str, settings: &Settings) -> Diagnostic {
    let problem = unreadable(format!("there is no command `{name}`"));
    if KATEX.symbols.get_math(name).is_some() || BUILTIN_MACROS.contains_key(name) {
        return unreadable(format!("`{name}` cannot stand here"))
            .help("inside `\\text{…}`, put maths between `$` signs");
    }
    let own = settings.macros.borrow();
    let known = (KATEX.functions.keys().chain(own.keys()).cloned())
        .chain(BUILTIN_MACROS.keys().map(|name| name.to_string()))
        .chain(SYMBOLS.split(' ').map(|name| format!("\\{name}")));
    let is_near =
        |known: &String| strsim::osa_distance(known, name) <= MAX_TYPOS.min(name.len() / 4);
    let mut near: Vec<_> = known.filter(|known| is_near(known) && !known.contains('@')).collect();
    near.sort();
    let define =
        format!("define it with `\\newcommand{{{name}}}{{…}}`, or under `macros:` in kreide.yaml");
    match nearest(name, near) {
        Some(meant) => problem.help(format!("did you mean `{meant}`?")).help(define),
        None => problem.help(define),
    }
}

fn unpaired_brace(tex: &str) -> Option<usize> {
    let (mut open, mut letters) = (Vec::new(), tex.char_indices());
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => _ = letters.next(),
            '{' => open.push(at),
            '}' if open.pop().is_none() => return Some(at),
            _ => {}
        }
    }
    open.pop()
}

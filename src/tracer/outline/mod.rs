//! What the text of a listing tells about its run: its functions, conditions and subscripts.

mod condition;
mod index;
mod names;
mod syntax;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::Serialize;

use self::condition::Term;
use self::index::Access;
use super::languages::Language;

pub type Lines = RangeInclusive<usize>;

#[derive(Default, Serialize)]
pub struct Outline {
    /// Outer ones come before those inside them.
    pub functions: Vec<Function>,
    #[serde(skip)]
    class_heads: Vec<Lines>,
    statements: BTreeMap<usize, Statement>,
    /// For each further line of a statement that has several, its first.
    #[serde(skip)]
    continuations: BTreeMap<usize, usize>,
    /// By the first line of a function, or 0: each array, axis and variable that marks a place in it.
    markers: BTreeMap<usize, BTreeSet<Marker>>,
}

#[derive(Serialize)]
pub struct Function {
    pub name: String,
    pub class: String,
    /// These include any decorators and annotations.
    pub lines: Lines,
    /// The line that has its name.
    pub heading: usize,
    parameters: Vec<String>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Marker {
    array: String,
    axis: usize,
    variable: String,
    /// The line that shows this use of the variable.
    line: usize,
}

/// All that starts on one line.
#[derive(Default, Serialize)]
pub struct Statement {
    pub role: Role,
    pub test: Option<Test>,
    accesses: Vec<Access>,
    /// Each name and chain of fields, such as `node.next`, in the order of the text.
    names: Vec<String>,
    /// What each of the line's statements may change, in the order in which they run.
    targets: Vec<Vec<String>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// No statement, or one that only declares: a brace, `def`, `import`, `try`.
    #[default]
    Silent,
    Plain,
    Assert,
    Break,
    Continue,
    /// A `return` that has a value.
    Return,
    Yield,
}

/// The head of an `if` or a loop.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Test {
    /// A loop over items has none.
    condition: Option<String>,
    /// The plain variables and the subscripts in the condition.
    operands: Vec<Access>,
    /// The condition, where the body is on the same line.
    inline: Option<Term>,
    is_loop: bool,
    /// A `for` loop: its variable says all about a new round.
    counts: bool,
    /// The variables that the head of a `for` loop sets.
    counters: Vec<String>,
    /// A `do` loop, whose test follows its body.
    tests_last: bool,
    /// Whether the body stands on the line of the test.
    is_one_line: bool,
    /// The whole statement, with its body.
    lines: Lines,
    #[serde(skip)]
    branches: Branches,
}

/// Where a run can go from a test.
struct Branches {
    head: Lines,
    body: Option<Lines>,
    otherwise: Option<Lines>,
    /// The body is one `return`.
    returns: bool,
    /// The statement after an `if` whose body is one `break` or `continue`.
    fall_through: Option<Lines>,
    /// The body holds a `break` or `return`.
    escapes: bool,
}

impl Test {
    /// Whether the condition held, where the line that ran next shows that.
    /// `None` for that line means that the function returned from this one.
    pub fn verdict(&self, next: Option<usize>) -> Option<bool> {
        let Branches { head, body, otherwise, returns, fall_through, escapes } = &self.branches;
        let apart = |lines: &&Lines| !head.contains(lines.start());
        let reached = |lines: &Lines| next.is_some_and(|line| lines.contains(&line));
        if let Some(body) = body.as_ref().filter(apart) {
            Some(reached(body))
        } else if self.is_loop {
            let again = reached(head) || body.as_ref().is_some_and(reached);
            (again || !escapes).then_some(again)
        } else if let Some(otherwise) = otherwise.as_ref().filter(apart) {
            Some(!reached(otherwise))
        } else if let Some(following) = fall_through.as_ref().filter(apart) {
            Some(!reached(following))
        } else {
            let in_body = body.as_ref().is_some_and(reached);
            (*returns && next.is_some() && !in_body).then_some(false)
        }
    }
}

impl Outline {
    /// Code with syntax errors gets a partial outline; its runtime reports the errors.
    pub fn of(language: &Language, code: &str) -> Self {
        crate::highlight::tree(language.name, code)
            .map_or_else(Self::default, |tree| syntax::read(&tree, code))
    }

    /// The functions that `name`, `Class.name` or `Class` stands for.
    pub fn named(&self, name: &str) -> impl Iterator<Item = &Function> {
        self.functions.iter().filter(move |function| match name.split_once('.') {
            Some((class, method)) => function.class == class && function.name == method,
            None => function.name == name || function.class == name,
        })
    }

    /// Where Java puts the methods that nobody wrote, such as a default constructor.
    pub fn generated_lines(&self) -> impl Iterator<Item = usize> {
        self.class_heads.iter().cloned().flatten().filter(|line| self.function_at(*line).is_none())
    }

    pub fn function_at(&self, line: usize) -> Option<&Function> {
        self.functions.iter().rfind(|function| function.lines.contains(&line))
    }

    fn scope(&self, line: usize) -> usize {
        self.function_at(line).map_or(0, |function| *function.lines.start())
    }

    pub fn first_line(&self, line: usize) -> usize {
        self.continuations.get(&line).copied().unwrap_or(line)
    }

    pub fn statement(&self, line: usize) -> Option<&Statement> {
        self.statements.get(&self.first_line(line))
    }

    pub fn role(&self, line: usize) -> Role {
        self.statement(line).map_or(Role::Silent, |statement| statement.role)
    }
}

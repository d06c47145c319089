//! What a block of type `listing` asks for.

use serde::Serialize;

use super::languages::{self, Language};
use super::limits::{MAX_CALLS, MAX_SOURCE_BYTES};
use super::outline::Outline;
use super::snapshot::Snapshot;
use super::store;
use crate::data::{BlockOptions, Node, Value};
use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::source::{Source, Span};

const CALL_KEYS: [&str; 3] = ["call", "title", "stdin"];

pub struct Listing {
    pub article: Source,
    pub language: &'static Language,
    pub source: Source,
    pub outline: Outline,
    /// Further files that the listing needs. The reader does not step through them.
    pub uses: Vec<Source>,
    pub calls: Vec<Call>,
    pub hide: Vec<String>,
    /// `None` leaves the choice to Kreide.
    pub show: Option<Vec<Name>>,
    pub markers: Option<Vec<Name>>,
    pub call_tree: Option<bool>,
    /// Whether `assert` statements run.
    pub assertions: bool,
}

pub struct Call {
    /// Empty for the whole program.
    pub code: String,
    pub span: Span,
    pub title: Option<String>,
    pub stdin: String,
    /// The part of the block's `expect:` that is about this call.
    expect: Option<Node>,
}

impl Call {
    pub fn expects(&self, key: &str) -> Option<&Node> {
        Some(&self.expect.as_ref()?.entry(key)?.node)
    }
}

#[derive(Serialize)]
pub struct Name {
    text: String,
    /// Its place in the block's list, at which a script can point an error.
    item: usize,
    #[serde(skip)]
    span: Span,
}

impl Listing {
    pub fn read(options: &BlockOptions) -> Result<Self, Vec<Diagnostic>> {
        let (reader, article, block) = (Reader(options), options.source, options.block);
        let src = block.entry("src").map_or(block, |entry| &entry.node);
        let source = options.src()?;
        let language = reader.language(&source, src)?;
        let mut uses: Vec<Source> = Vec::new();
        for node in block.entry("uses").map_or(&[][..], |entry| entry.node.items()) {
            let file = options.files.source(&options.path(node)?);
            let file = file.map_err(|problem| problem.or_at(article, node.span.clone()))?;
            let name = paths::name(file.path());
            let taken = uses.iter().chain([&source]).any(|other| paths::name(other.path()) == name);
            if taken || reader.language(&file, node)?.name != language.name {
                let message = format!("`uses:` takes {} files of different names", language.name);
                return Err(reader.error(&message, node).into());
            }
            uses.push(file);
        }
        let outline = Outline::of(language, source.text());
        let hide = reader.names(block, "hide")?.unwrap_or_default();
        if let Some(name) = hide.iter().find(|name| outline.named(&name.text).next().is_none()) {
            let message = format!("{} has no method or class `{}`", source.path(), name.text);
            let known = outline.functions.iter().map(|function| &function.name);
            let problem = Diagnostic::error(message).at(article, name.span.clone());
            return Err(problem.suggest(&name.text, known).into());
        }
        let flag = |key| block.entry(key).map(|entry| entry.flag(article)).transpose();
        Ok(Self {
            article: article.clone(),
            calls: reader.calls(block, src)?,
            hide: hide.into_iter().map(|name| name.text).collect(),
            show: reader.names(block, "show")?,
            markers: reader.names(block, "markers")?,
            call_tree: flag("call_tree")?,
            assertions: flag("assertions")?.unwrap_or(language.has_assertions_on),
            language,
            source,
            outline,
            uses,
        })
    }

    /// The listing's own file comes first.
    pub fn files(&self) -> impl Iterator<Item = &Source> {
        std::iter::once(&self.source).chain(&self.uses)
    }

    /// The paths of the files that the block names, and of its recordings.
    pub fn inputs(&self) -> Vec<String> {
        let sources = self.files().map(|file| file.path().to_owned());
        sources.chain(self.calls.iter().map(|call| store::path(self, call))).collect()
    }

    pub fn hidden_lines(&self) -> impl Iterator<Item = usize> {
        let hidden = self.hide.iter().flat_map(|name| self.outline.named(name));
        hidden.flat_map(|function| function.lines.clone()).chain(self.outline.generated_lines())
    }

    /// Points at a line of the listing if one is known, and names the call that led there.
    pub fn blame(
        &self,
        problem: Diagnostic,
        call: &Call,
        line: Option<usize>,
        label: &str,
    ) -> Diagnostic {
        let Some(line) = line.map(|number| self.source.line(number)) else {
            return problem.at(&self.article, call.span.clone());
        };
        let start = line.end - self.source.text()[line.clone()].trim_start().len();
        let (number, _) = self.article.position(call.span.start);
        let origin = format!("the call is at {}:{number}", self.article.path());
        problem.at(&self.source, start..line.end).label(label).help(origin)
    }

    /// Refuses an exception that the block does not announce.
    pub fn check_ending(&self, call: &Call, last: &Snapshot) -> Result<(), Diagnostic> {
        let expected = call.expects("exception").is_some_and(|stated| !stated.is_blank());
        let Some((class, message)) = last.exception().filter(|_| !expected) else { return Ok(()) };
        let problem = Diagnostic::error(format!("this call ends with an uncaught {class}"));
        let problem = self.blame(problem, call, last.line, "").label(message);
        Err(problem.help(format!("if that is the point, add `expect: {{exception: {class}}}`")))
    }
}

struct Reader<'a>(&'a BlockOptions<'a>);

impl Reader<'_> {
    fn error(&self, message: &str, node: &Node) -> Diagnostic {
        Diagnostic::error(message).at(self.0.source, node.span.clone())
    }

    fn check_call_keys(&self, node: &Node) -> Result<(), Diagnostic> {
        let is_known = |key: &str| CALL_KEYS.iter().any(|known| known.eq_ignore_ascii_case(key));
        node.entries().iter().find(|entry| !is_known(&entry.key)).map_or(Ok(()), |entry| {
            Err(Diagnostic::error(format!("a call has no option `{}`", entry.key))
                .at(self.0.source, entry.key_span.clone())
                .help(format!(
                    "its options are {}; code that holds `: ` needs quotes",
                    CALL_KEYS.join(", ")
                )))
        })
    }

    fn text<'n>(&self, node: &'n Node) -> Result<&'n str, Diagnostic> {
        node.text().ok_or_else(|| {
            self.error("expected text here", node)
                .help("if it starts with a bracket or holds `: `, put it in quotes")
        })
    }

    fn option(&self, node: &Node, key: &str) -> Result<Option<String>, Diagnostic> {
        node.entry(key).map(|entry| self.text(&entry.node).map(str::to_owned)).transpose()
    }

    fn language(&self, source: &Source, node: &Node) -> Result<&'static Language, Diagnostic> {
        let path = source.path();
        if source.text().len() > MAX_SOURCE_BYTES {
            let message =
                format!("{path} is larger than the limit of {} KiB", MAX_SOURCE_BYTES >> 10);
            return Err(self.error(&message, node));
        }
        Language::of(path).ok_or_else(|| {
            let known = languages::ALL.map(|language| format!("a .{}", language.extension));
            self.error(&format!("a listing is {} file", known.join(" or ")), node)
        })
    }

    /// A list of names, also in the form `i, j`.
    fn names(&self, block: &Node, key: &str) -> Result<Option<Vec<Name>>, Diagnostic> {
        let Some(entry) = block.entry(key) else { return Ok(None) };
        let mut names = Vec::new();
        for (item, node) in entry.node.items().iter().enumerate() {
            let words = self.text(node)?.split([',', ' ']).filter(|word| !word.is_empty());
            names.extend(words.map(|word| Name {
                text: word.into(),
                item,
                span: node.span.clone(),
            }));
        }
        Ok(Some(names))
    }

    /// The block's `stdin` is for every call that has none of its own.
    fn calls(&self, block: &Node, src: &Node) -> Result<Vec<Call>, Vec<Diagnostic>> {
        let stdin = self.option(block, "stdin")?.unwrap_or_default();
        let nodes = block.entry("call").map_or(&[][..], |entry| entry.node.items());
        if let Some(node) = nodes.get(MAX_CALLS) {
            return Err(self
                .error(&format!("a listing takes at most {MAX_CALLS} calls"), node)
                .into());
        }
        let whole_program = Node { value: Value::Text(String::new()), span: src.span.clone() };
        let nodes = if nodes.is_empty() { std::slice::from_ref(&whole_program) } else { nodes };
        let mut calls = Vec::new();
        for node in nodes {
            let code = node.entry("call").map_or(node, |entry| &entry.node);
            self.check_call_keys(node)?;
            calls.push(Call {
                code: self.text(code)?.trim().to_owned(),
                span: code.span.clone(),
                title: self.option(node, "title")?,
                stdin: self.option(node, "stdin")?.unwrap_or_else(|| stdin.clone()),
                expect: block
                    .entry("expect")
                    .and_then(|entry| entry.node.items().get(calls.len()))
                    .cloned(),
            });
        }
        Ok(calls)
    }
}

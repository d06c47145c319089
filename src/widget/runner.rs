//! Calls a type's build-time script, and turns what goes wrong there into diagnostics.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::block::ParsedBlock;
use super::sandbox::{self, Cause, Failure, Sandbox, Script};
use crate::bundle::{self, Bundle};
use crate::data::Node;
use crate::diagnostic::Diagnostic;
use crate::files::{self, paths};
use crate::source::{Source, Span};

/// Makes steps of facts that Rust supplies, and so has no algorithm to run.
pub const REPLAY: &str = "replay.js";
/// A built-in replay always ends, and its tracer has limited its size. So it gets room for any run.
const REPLAY_ALLOWANCE: u8 = 16;

/// The folders in `widgets/` that serve every type. An error there is blamed on the caller.
const SHARED: [&str; 2] = ["runtime", "views"];

/// `Problem` of widgets/runtime/build/types.d.ts.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Problem {
    message: String,
    path: Vec<String>,
    label: String,
    hints: Vec<String>,
    typed: Option<String>,
    known: Vec<String>,
    stack: String,
}

/// Why a call gave no answer. It names no block, so blocks can share it.
#[derive(Clone)]
pub enum ScriptError {
    Problems(Vec<Problem>),
    Failed(Failure),
}

pub struct Runner {
    pub bundle: Bundle,
    /// A digest of the type's code, which keys the cache of laws.
    pub digest: u128,
    script: Script,
    sandbox: Arc<Sandbox>,
}

impl Runner {
    pub fn new(mut bundle: Bundle, sandbox: Arc<Sandbox>) -> Self {
        let digest = xxhash_rust::xxh3::xxh3_128(bundle.code.as_bytes());
        // Built-in scripts keep nothing between calls. The last module is the generated entry.
        let stateless =
            bundle.modules.iter().rev().skip(1).all(|(_, source)| files::is_built_in(source));
        let replays = bundle.modules.iter().any(|(_, source)| paths::name(source.path()) == REPLAY);
        let allowance = if stateless && replays { REPLAY_ALLOWANCE } else { 1 };
        let script = Script { code: std::mem::take(&mut bundle.code).into(), stateless, allowance };
        Self { bundle, digest, script, sandbox }
    }

    /// Whether the site has no part in the script.
    pub fn is_built_in(&self) -> bool {
        self.script.stateless
    }

    /// Does one of the jobs in widgets/runtime/build/index.js. It answers with a value and some long texts.
    pub fn call<T: DeserializeOwned>(
        &self,
        job: &'static str,
        request: &Value,
    ) -> Result<(T, Vec<String>), ScriptError> {
        self.call_with(self.script.allowance, job, request)
    }

    /// Likewise, with so many times the usual limits.
    pub fn call_with<T: DeserializeOwned>(
        &self,
        allowance: u8,
        job: &'static str,
        request: &Value,
    ) -> Result<(T, Vec<String>), ScriptError> {
        let script = Script { allowance, ..self.script.clone() };
        let reply = self.sandbox.call(&script, self.digest, job, request.to_string());
        let mut texts = reply.map_err(ScriptError::Failed)?;
        let head = texts.pop().unwrap_or_default();
        match serde_json::from_str::<Result<T, Vec<Problem>>>(&head) {
            Ok(answer) => answer.map(|value| (value, texts)).map_err(ScriptError::Problems),
            Err(cause) => {
                let message = format!("the type's exports are not as documented: {cause}");
                Err(ScriptError::Failed(Cause::Thrown(message).into()))
            }
        }
    }

    /// `path` leads from the top of the block to the value that the call was about.
    pub fn report(
        &self,
        fault: ScriptError,
        parsed: &ParsedBlock,
        path: &[String],
    ) -> Vec<Diagnostic> {
        match fault {
            ScriptError::Problems(problems) => {
                problems.into_iter().map(|problem| self.place(problem, parsed, path)).collect()
            }
            ScriptError::Failed(failure) => {
                let (source, span) = (parsed.block.source, span_at(parsed, path, false));
                let mut error = explain(&self.bundle, &failure);
                if error.place.is_some() {
                    let line = source.position(span.start).0;
                    error = error.help(format!("it ran for {}:{line}", source.path()));
                }
                vec![error.or_at(source, span)]
            }
        }
    }

    fn place(&self, problem: Problem, parsed: &ParsedBlock, path: &[String]) -> Diagnostic {
        let span = span_at(parsed, &[path, &problem.path].concat(), problem.typed.is_some());
        let mut error =
            Diagnostic::error(problem.message).at(parsed.block.source, span).label(problem.label);
        if let Some(typed) = &problem.typed {
            error = error.suggest(typed, &problem.known);
        }
        if let Some((source, line)) = culprit(&self.bundle, &sandbox::lines(&problem.stack)) {
            error = error.help(format!("the script stopped at {}:{line}", source.path()));
        }
        problem.hints.into_iter().fold(error, Diagnostic::help)
    }
}

/// Follows keys and list indices as far as they lead. `key` asks for the last key, not its value.
fn span_at(parsed: &ParsedBlock, path: &[String], key: bool) -> Span {
    let (mut node, mut span): (&Node, _) = (&parsed.node, parsed.span("type"));
    for part in path {
        let exact = node.entries().iter().find(|entry| entry.key == *part);
        (node, span) = if let Some(entry) = exact.or_else(|| node.entry(part)) {
            let by_key = key || entry.node.is_blank();
            (&entry.node, if by_key { entry.key_span.clone() } else { entry.node.span.clone() })
        } else if let Some(item) = part.parse().ok().and_then(|at: usize| node.items().get(at)) {
            (item, item.span.clone())
        } else {
            break;
        };
    }
    span
}

/// The innermost line on a stack that belongs to the type itself.
fn culprit<'b>(bundle: &'b Bundle, lines: &[usize]) -> Option<(&'b Source, usize)> {
    lines.iter().filter_map(|&line| bundle.origin(line)).find(|(source, _)| is_own(source.path()))
}

fn is_own(path: &str) -> bool {
    let folder = path.strip_prefix("widgets/").and_then(|inner| inner.split('/').next());
    !folder.is_some_and(|folder| SHARED.contains(&folder))
}

fn explain(bundle: &Bundle, failure: &Failure) -> Diagnostic {
    let mut error = match &failure.cause {
        Cause::Thrown(message) => Diagnostic::error(bundle::plain_names(message)),
        Cause::Endless => Diagnostic::error("the script does not end").help(format!(
            "look for an endless loop; the limit is {} million calls and loop rounds, or {} seconds",
            sandbox::MAX_OPERATIONS / 1_000_000,
            sandbox::MAX_TIME.as_secs()
        )),
        Cause::Memory => Diagnostic::error("the script ran out of memory")
            .help(format!("the limit is {} MiB", sandbox::MAX_MEMORY >> 20)),
        Cause::Stack => Diagnostic::error("the script's calls nest too deeply")
            .help("look for a recursion without an end"),
    };
    if let Some((source, line)) = culprit(bundle, &failure.lines) {
        let line = source.line(line);
        let indent = source.text()[line.clone()].find(|letter: char| !letter.is_whitespace());
        error = error.at(source, line.start + indent.unwrap_or(0)..line.end);
    } else if let Some(script) = bundle.inputs.iter().rfind(|path| is_own(path)) {
        error = error.in_file(script);
    }
    failure.doing.iter().fold(error, Diagnostic::help)
}

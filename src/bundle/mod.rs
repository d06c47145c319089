//! Flattens ES modules into one scope, so that the minifier can drop what nothing uses.

pub mod css;
mod emit;
mod minify;
mod module;
pub mod overlay;
mod reader;
pub mod references;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use base64::Engine;

pub use self::css::minify_css;
pub use self::emit::plain_names;
use self::module::{Edit, Module};
use crate::cache::Memo;
use crate::diagnostic::Diagnostic;
use crate::files::{self, Files, paths};
use crate::source::Source;

pub const MAX_SCRIPT_BYTES: usize = 256 << 10;
pub const MAX_MODULES: usize = 200;
const RECORDER: &str = "widgets/runtime/recorder/index.js";
const APP: &str = "widgets/runtime/frame/index.js";

/// A script and its style sheet, both minified.
#[derive(Clone, Debug, Default)]
pub struct Linked {
    pub code: String,
    pub css: String,
    /// The site's own files among those that were read.
    pub inputs: Vec<String>,
}

/// Links the script or style sheet at `entry` with all that it imports.
pub fn script(files: &Files, entry: &str) -> Result<Linked, Vec<Diagnostic>> {
    Bundle::new(files, files.source(&overlay::locate(files, entry))?, None)?.minified()
}

/// The modules that an entry needs, as one module with the entry's exports.
#[derive(Default)]
pub struct Bundle {
    pub code: String,
    /// Each module, with the line of `code` on which it starts. Linking adds no line to it.
    pub modules: Vec<(usize, Source)>,
    pub css: String,
    pub inputs: Vec<String>,
    /// Where the entry's export statement starts in `code`.
    exports: usize,
}

impl Bundle {
    /// In the module at the path `marked`, each call tells the recorder its line.
    pub fn new(
        files: &Files,
        entry: Source,
        marked: Option<&str>,
    ) -> Result<Self, Vec<Diagnostic>> {
        let mut graph = Graph {
            files,
            units: Vec::new(),
            order: Vec::new(),
            known: HashMap::new(),
            located: HashMap::new(),
            problems: Vec::new(),
        };
        // First, as a marked module calls it even if it does not import it.
        let recorder = marked.map(|_| graph.load(RECORDER)).transpose()?;
        let entry = graph.add(entry)?;
        if !graph.problems.is_empty() {
            return Err(graph.problems);
        }
        emit::bundle(&graph, entry, marked, recorder)
    }

    pub fn minified(self) -> Result<Linked, Vec<Diagnostic>> {
        let largest = self.modules.iter().map(|(_, source)| source.text().len()).max();
        let code = with_stack(largest.unwrap_or(0), || minify::minify(&self.code[..self.exports]))?
            .map_err(|cause| Diagnostic::error(format!("cannot link the script: {cause}")))?;
        Ok(Linked { code, css: css::minify_css(&self.css), inputs: self.inputs })
    }

    /// The module and its line behind a line of `code`.
    pub fn origin(&self, line: usize) -> Option<(&Source, usize)> {
        let (start, source) = self.modules.iter().rfind(|(start, _)| *start <= line)?;
        Some((source, line - start + 1))
    }
}

/// Runs `work` with enough stack for any script of this size: oxc recurses without a limit.
pub fn with_stack<T: Send>(bytes: usize, work: impl FnOnce() -> T + Send) -> Result<T, Diagnostic> {
    const STACK_PER_BYTE: usize = if cfg!(debug_assertions) { 4 << 10 } else { 2 << 10 };
    const LEAST_STACK: usize = 1 << 20;
    let size = LEAST_STACK + STACK_PER_BYTE * bytes.min(MAX_SCRIPT_BYTES);
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(size).spawn_scoped(scope, work);
        thread.ok().and_then(|thread| thread.join().ok())
    })
    .ok_or_else(|| Diagnostic::error("cannot read this script: it is too large or too odd"))
}

struct Unit {
    source: Source,
    module: Arc<Module>,
    /// The unit behind each of the module's requests.
    targets: Vec<usize>,
}

struct Graph<'f> {
    files: &'f Files,
    units: Vec<Unit>,
    /// Each unit after those that it imports.
    order: Vec<usize>,
    known: HashMap<String, usize>,
    /// The file behind each path that was imported.
    located: HashMap<String, String>,
    problems: Vec<Diagnostic>,
}

impl Graph<'_> {
    fn load(&mut self, path: &str) -> Result<usize, Diagnostic> {
        let located = self.located.entry(path.to_owned());
        let path = &located.or_insert_with(|| overlay::locate(self.files, path)).clone();
        if let Some(&unit) = self.known.get(path) {
            return Ok(unit);
        }
        if self.units.len() >= MAX_MODULES {
            return Err(Diagnostic::error(format!(
                "a widget can have {MAX_MODULES} modules at most"
            )));
        }
        if paths::extension(path) != "wasm" {
            return self.add(self.files.source(path)?);
        }
        let encoded = base64::engine::general_purpose::STANDARD.encode(self.files.bytes(path)?);
        self.add(Source::new(path, encoded))
    }

    fn add(&mut self, source: Source) -> Result<usize, Diagnostic> {
        let module = read_once(&source)?;
        let problems = module.problems.iter().cloned();
        self.problems
            .extend(problems.map(|(span, text)| Diagnostic::error(text).at(&source, span)));
        let (index, requests) = (self.units.len(), module.requests.clone());
        self.known.insert(source.path().to_owned(), index);
        self.units.push(Unit { source: source.clone(), module, targets: Vec::new() });
        for (specifier, span) in requests {
            match self.resolve(&source, &specifier).and_then(|path| self.load(&path)) {
                Ok(target) => self.units[index].targets.push(target),
                Err(problem) => self.problems.push(problem.or_at(&source, span)),
            }
        }
        self.order.push(index);
        Ok(index)
    }

    fn resolve(&self, from: &Source, specifier: &str) -> Result<String, Diagnostic> {
        match specifier {
            "kreide" => return Ok(RECORDER.to_owned()),
            "kreide/app" => return Ok(APP.to_owned()),
            _ => {}
        }
        if let Some(view) = specifier.strip_prefix("kreide/") {
            let path = |view: &str| format!("widgets/views/{view}/record.js");
            if self.files.exists(&path(view)) {
                return Ok(path(view));
            }
            let views = self.files.list("widgets/views").into_iter();
            return Err(Diagnostic::error(format!("there is no view `{view}`"))
                .suggest(view, views.filter(|view| self.files.exists(&path(view)))));
        }
        if !specifier.starts_with(['.', '/']) {
            return Err(Diagnostic::error(format!("cannot import `{specifier}`")).help(
                "a widget imports \"kreide\", \"kreide/VIEW\" and files such as \"./helper.js\"",
            ));
        }
        paths::resolve(from.folder(), specifier)
            .ok_or_else(|| Diagnostic::error(format!("{specifier} leads outside the site")))
    }
}

/// Most bundles share most of their modules. Only built-in ones are kept, as their number is fixed.
fn read_once(source: &Source) -> Result<Arc<Module>, Diagnostic> {
    type Read = Memo<u128, Result<Arc<Module>, Diagnostic>>;
    static BUILT_IN: LazyLock<Read> = LazyLock::new(Read::default);
    let read = || read(source).map(Arc::new);
    match files::is_built_in(source) {
        true => BUILT_IN.get(xxhash_rust::xxh3::xxh3_128(source.text().as_bytes()), read),
        false => read(),
    }
}

fn read(source: &Source) -> Result<Module, Diagnostic> {
    let (path, size) = (source.path(), source.text().len());
    match paths::extension(path) {
        "css" => Ok(Module { edits: vec![(0..size, Edit::Remove)], ..Module::default() }),
        "wasm" => Ok(Module {
            exports: [("default".to_owned(), module::DEFAULT.to_owned())].into(),
            edits: vec![
                (0..0, Edit::Default),
                (0..0, Edit::Text("\"")),
                (size..size, Edit::Text("\"")),
            ],
            ..Module::default()
        }),
        _ if size > MAX_SCRIPT_BYTES => Err(Diagnostic::error(format!(
            "{path} is larger than the limit of {} KiB for a script",
            MAX_SCRIPT_BYTES >> 10
        ))
        .in_file(path)
        .help("split it into modules")),
        _ => with_stack(size, || reader::read(source.text())),
    }
}

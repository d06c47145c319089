//! Turns `widget` blocks into self-contained files, and checks what they claim.

mod block;
mod catalogue;
mod checkers;
mod code;
mod demo;
mod derived;
mod exercise;
mod facts;
mod figure;
mod growth;
mod job;
mod law;
mod listing;
mod pack;
mod page;
mod parts;
mod pieces;
mod purpose;
mod results;
mod runner;
pub mod sandbox;
mod store;
mod templates;
mod typed;
mod widget_type;
mod withheld;

use std::sync::{Arc, Mutex, OnceLock};

use minijinja::context;
use serde_json::{Value, json};

pub use self::block::Block;
use self::block::ParsedBlock;
use self::catalogue::Catalogue;
pub use self::code::of_site as code_of_site;
use self::derived::{Derived, Readings};
pub use self::exercise::Exercise;
use self::job::Job;
pub use self::page::Widget;
use self::parts::Part;
use self::pieces::Pool;
use self::results::ResultCache;
use self::sandbox::Sandbox;
use self::store::Built;
pub use self::templates::Templates;
use self::widget_type::WidgetType;
use crate::bundle::{Linked, minify_css};
use crate::cache::Memo;
use crate::diagnostic::Diagnostic;
use crate::files::Files;

/// How much that the last build did not use is kept: for drafts, an undo or a block's next edit.
const SPARE_WIDGETS: usize = 64;
const SPARE_SAMPLES: usize = 8;
/// Laws and verdicts are small, and a build does not ask for those of an unchanged block.
const SPARE_LAWS: usize = 5000;

type Shared<T> = Result<Arc<T>, Vec<Diagnostic>>;

/// Builds widgets, and keeps whatever a later block can use again. Clones share all that.
#[derive(Clone)]
pub struct Widgets {
    files: Files,
    /// Those of the shared values that were asked for through this one.
    readings: Arc<Mutex<Readings>>,
    pub templates: Arc<Templates>,
    catalogue: Memo<(), Derived<Shared<Catalogue>>>,
    /// The language in which the site wants listings to start.
    code: Arc<OnceLock<Result<Option<String>, Diagnostic>>>,
    sandbox: Arc<Sandbox>,
    types: Memo<String, Derived<Shared<WidgetType>>>,
    /// The pages' scripts, by their entry. Types with the same views share one.
    scripts: Memo<String, Derived<Shared<Linked>>>,
    laws: Memo<String, Result<law::Reading, Diagnostic>>,
    results: ResultCache,
    pieces: Pool,
    built: Built,
}

impl Widgets {
    pub fn new(files: &Files) -> Self {
        Self {
            files: files.clone(),
            readings: Arc::default(),
            templates: Arc::new(Templates::new(files)),
            catalogue: Memo::default(),
            code: Arc::default(),
            sandbox: Arc::default(),
            types: Memo::default(),
            scripts: Memo::default(),
            laws: Memo::default(),
            results: ResultCache::default(),
            pieces: Pool::default(),
            built: Built::default(),
        }
    }

    /// With what earlier runs have left in `.kreide/`.
    pub fn load(files: &Files) -> Self {
        Self { results: ResultCache::load(files), built: store::load(files), ..Self::new(files) }
    }

    /// Leaves the widgets, the laws that held and what plots counted in `.kreide/`.
    pub fn save(&self) {
        self.results.save(&self.files);
        store::save(&self.files, &self.built);
    }

    /// Through which all widgets have read.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// Whether all files that were read are unchanged, so that the next build may use this again.
    pub fn is_current(&self) -> bool {
        self.files.agree_with(&self.files.journal())
    }

    /// For a build after files have changed, with all that those do not affect.
    pub fn renewed(&self, files: &Files) -> Self {
        let built = store::current(files, self.built.entries());
        Self { results: self.results.held(), built, ..Self::new(files) }
    }

    /// Ends a build: forgets what edits have left unused, so that a preview does not grow.
    pub fn sweep(&self) {
        self.built.sweep(SPARE_WIDGETS);
        self.laws.sweep(SPARE_LAWS);
        self.results.sweep(SPARE_LAWS);
        self.pieces.sweep(0);
        for widget_type in self.types.entries().into_iter().flat_map(|(_, made)| made.value) {
            widget_type.samples.sweep(SPARE_SAMPLES);
        }
    }

    pub fn build(&self, block: &Block) -> Shared<Widget> {
        let Block { text, language, translation, withheld, .. } = block;
        // Of the settings only this one counts, so that no other makes all widgets anew.
        let code = self.code().ok();
        let place = (block.source.folder(), language, translation, withheld, code);
        let key = xxhash_rust::xxh3::xxh3_128(format!("{place:?}{text}").as_bytes());
        let mut failed = None;
        let make = |apart: &Self| apart.make(block).map_err(|found| failed = Some(found)).ok();
        let known = self.built.get(key, || self.derive(make)).value;
        match (known, failed) {
            (Some(widget), _) => Ok(widget),
            (None, Some(problems)) => Err(problems),
            // It has failed in another place, and its errors must point at this one.
            (None, None) => self.make(block),
        }
    }

    /// What `kreide trace` prints for a block. `flags` is `TraceFlags` of widgets/runtime/build/types.d.ts.
    pub fn trace(&self, block: &Block, flags: Value) -> Result<String, Vec<Diagnostic>> {
        let mut parsed = ParsedBlock::new(block)?;
        let traced = self.traced(&mut parsed, flags);
        parsed.finish(traced)
    }

    fn make(&self, block: &Block) -> Shared<Widget> {
        let mut parsed = ParsedBlock::new(block)?;
        let made = page::build(self, &mut parsed);
        parsed.finish(made).map(Arc::new)
    }

    fn traced(&self, parsed: &mut ParsedBlock, flags: Value) -> Result<String, Vec<Diagnostic>> {
        let name = type_name(parsed)?;
        let widget_type = (name != demo::TYPE).then(|| self.widget_type(&name)).transpose()?;
        let Some(widget_type) = widget_type.filter(|widget_type| widget_type.recorded) else {
            let error = parsed.error("type", format!("`{name}` has no steps to trace"));
            return Err(error.help("`kreide widget` writes it as a page").into());
        };
        let mut job = Job::new(self, widget_type, parsed)?;
        let is_sheet = flags["exercise"] == true || flags["solution"] == true;
        job.request["flags"] = flags;
        job.request["title"] = parsed.text("title").into();
        if is_sheet {
            return exercise::traced(self, parsed, job);
        }
        let runner = job.widget_type.runner_for(self, "trace")?;
        job.request["css"] = minify_css(&runner.bundle.css).into();
        Ok(job.run::<()>(self, &runner, "trace", parsed)?.1.concat())
    }

    fn catalogue(&self) -> Shared<Catalogue> {
        self.shared(&self.catalogue, (), |apart| Catalogue::load(&apart.files).map(Arc::new))
    }

    fn code(&self) -> Result<Option<String>, Diagnostic> {
        self.code.get_or_init(|| code::of_site(&self.files)).clone()
    }

    /// A script with the words that it needs in front of its first line, in one language or in all.
    fn with_words(&self, script: &str, language: Option<&str>) -> Result<String, Vec<Diagnostic>> {
        let groups = self.catalogue()?.groups_in(script, language).to_string();
        let context = context!(groups => groups.replace('<', r"\u003c"));
        Ok(self.templates.render("catalogue.js", context)? + script)
    }

    fn widget_type(&self, name: &str) -> Shared<WidgetType> {
        self.kind_of(name, Vec::new())
    }

    /// `parts` are for a type that combines others.
    fn kind_of(&self, name: &str, parts: Vec<Part>) -> Shared<WidgetType> {
        let key = json!([name, parts.iter().map(Part::entry).collect::<Vec<_>>()]).to_string();
        self.shared(&self.types, key, |apart| WidgetType::load(apart, name, parts).map(Arc::new))
    }
}

fn type_name(parsed: &mut ParsedBlock) -> Result<String, Diagnostic> {
    parsed.text("type").ok_or_else(|| {
        parsed
            .error("type", "this widget needs a type")
            .help("add a line such as `type: insertion-sort`")
    })
}

//! A widget type: a folder in `widgets/`, linked once for all of its blocks.

use std::sync::Arc;

use minijinja::context;
use serde::Deserialize;
use serde_json::Value;

use super::block::{ParsedBlock, is_name};
use super::derived::Derived;
use super::figure::Style;
use super::listing::{self, Listing};
use super::parts::Part;
use super::runner::{REPLAY, Runner, ScriptError};
use super::{Shared, Widgets, demo};
use crate::bundle::overlay::{self, BUILT_IN_TYPES};
use crate::bundle::{Bundle, minify_css};
use crate::cache::Memo;
use crate::diagnostic::Diagnostic;
use crate::files::{Files, paths};

pub const ALGORITHM: &str = "algorithm.js";
const PREPARE: &str = "prepare.js";
/// Makes one algorithm of those that a block lists in `of:`.
pub const COMBINE: &str = "combine.js";

pub struct WidgetType {
    pub name: String,
    /// Whether it is an algorithm for the player, and not an app.
    pub recorded: bool,
    /// The path of its `algorithm.js` or `prepare.js`.
    pub script: String,
    /// The types that it combines.
    pub parts: Vec<Part>,
    pub runner: Runner,
    /// The views that its algorithm imports.
    pub views: Vec<String>,
    /// The style sheets that its algorithm imports, minified.
    pub css: String,
    /// What it exports; a failure here is reported at each block.
    pub description: Result<Description, ScriptError>,
    /// Runs of generated inputs for laws, and their rows, as JSON, by what they were made from.
    pub samples: Memo<String, Result<Arc<[String]>, ScriptError>>,
    /// Its algorithm, if that is shown for want of a listing file.
    pub marked: Option<String>,
    /// The style sheets of its pictures, by the digest of the script that draws them.
    pub styles: Memo<u128, Result<Arc<Style>, ScriptError>>,
    hosts: Memo<&'static str, Derived<Shared<Runner>>>,
    listings: Memo<String, Derived<Shared<Vec<Listing>>>>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    pub options: Vec<String>,
    /// The options for which laws make values of their own.
    pub generated: Vec<String>,
    /// Whether laws are tried on inputs of the same sort as the block's.
    pub follows_input: bool,
    /// Whether it only draws its input, and so is always a figure.
    pub still: bool,
    show_source: bool,
}

/// The folders that hold a type's files, the site's first.
fn folders(files: &Files, name: &str) -> Vec<String> {
    let built_in = (!overlay::is_own_type(files, name)).then(|| format!("{BUILT_IN_TYPES}/{name}"));
    [format!("widgets/{name}")].into_iter().chain(built_in).collect()
}

/// The script that makes a folder a type.
fn main_script(files: &Files, name: &str) -> Option<String> {
    let paths =
        [ALGORITHM, PREPARE, REPLAY, COMBINE].map(|script| format!("widgets/{name}/{script}"));
    let mut scripts = paths.iter().map(|path| overlay::locate(files, path));
    scripts.find(|path| is_name(name) && files.exists(path))
}

/// What the template type.js needs to define a type.
fn definition(script: &str, parts: &[Part]) -> minijinja::Value {
    let part = |part: &Part| {
        let (script, entry) = (part.widget_type.script.as_str(), part.entry().to_string());
        context!(script, entry)
    };
    context!(script, parts => parts.iter().map(part).collect::<Vec<_>>())
}

fn build_script(
    widgets: &Widgets,
    context: minijinja::Value,
    marked: Option<&str>,
) -> Result<Runner, Vec<Diagnostic>> {
    let mut bundle =
        Bundle::new(&widgets.files, widgets.templates.entry("runner.js", context)?, marked)?;
    bundle.code = widgets.with_words(&bundle.code, None)?;
    Ok(Runner::new(bundle, widgets.sandbox.clone()))
}

impl WidgetType {
    pub fn load(widgets: &Widgets, name: &str, parts: Vec<Part>) -> Result<Self, Vec<Diagnostic>> {
        let files = &widgets.files;
        // The listing keeps a file system that ignores letter case from accepting more than others.
        let names = [files.list("widgets"), files.list(BUILT_IN_TYPES)].concat();
        let listed = names.iter().any(|folder| folder == name);
        let Some(script) = main_script(files, name).filter(|_| listed) else {
            let types = names.iter().filter(|folder| main_script(files, folder).is_some());
            return Err(Diagnostic::error(format!("there is no widget type `{name}`"))
                .suggest(name, types.map(String::as_str).chain([demo::TYPE]))
                .help(format!("a type of your own is widgets/NAME/{ALGORITHM}; `kreide new --widget NAME` writes one"))
                .into());
        };
        let recorded = paths::name(&script) != PREPARE;
        let unlisted = ["de", "en"]
            .iter()
            .any(|language| listing::find(files, &folders(files, name), language).is_empty());
        let marked = (paths::name(&script) == ALGORITHM && unlisted).then(|| script.clone());
        let own = Bundle::new(files, files.source(&script)?, None)?;
        let mut views: Vec<_> = (own.modules.iter())
            .filter_map(|(_, module)| {
                let (view, file) = module.path().strip_prefix("widgets/views/")?.split_once('/')?;
                ["record.js", "state.js"].contains(&file).then_some(view)
            })
            .map(str::to_owned)
            .collect();
        let mut css = minify_css(&own.css);
        for Part { widget_type, .. } in &parts {
            let further: Vec<_> =
                widget_type.views.iter().filter(|view| !views.contains(view)).collect();
            views.extend(further.into_iter().cloned());
            css += &widget_type.css;
        }
        let jobs = if recorded { "recorded" } else { "app" };
        let context = context!(jobs, views => views.clone(), ..definition(&script, &parts));
        let runner = build_script(widgets, context, marked.as_deref())?;
        Ok(Self {
            name: name.to_owned(),
            recorded,
            description: runner.call("describe", &Value::Null).map(|(description, _)| description),
            runner,
            views,
            css,
            parts,
            marked,
            script,
            samples: Memo::default(),
            styles: Memo::default(),
            hosts: Memo::default(),
            listings: Memo::default(),
        })
    }

    pub fn definition(&self) -> minijinja::Value {
        definition(&self.script, &self.parts)
    }

    /// The path of the script that takes the player's place, which only a type without an algorithm has.
    pub fn app(&self, files: &Files) -> Option<String> {
        let path = self.path(files, "app.js");
        (paths::name(&self.script) != ALGORITHM && files.exists(&path)).then_some(path)
    }

    /// Whether it, or a type that it combines, is the site's own.
    pub fn is_own(&self) -> bool {
        crate::files::embedded(&self.script).is_none()
            || self.parts.iter().any(|part| part.widget_type.is_own())
    }

    pub fn path(&self, files: &Files, file: &str) -> String {
        overlay::locate(files, &format!("widgets/{}/{file}", self.name))
    }

    /// The path of the module that says what its exercises ask for, if it has one.
    pub fn exercise(&self, files: &Files) -> Option<String> {
        Some(self.path(files, "exercise.js")).filter(|path| files.exists(path))
    }

    /// The same script with the jobs of widgets/runtime/build/JOBS.js, which most builds do not need.
    pub fn runner_for(&self, widgets: &Widgets, jobs: &'static str) -> Shared<Runner> {
        widgets.shared(&self.hosts, jobs, |widgets| {
            let exercise = self.exercise(&widgets.files).filter(|_| jobs == "exercise");
            let context =
                context!(jobs, exercise, views => self.views.clone(), ..self.definition());
            build_script(widgets, context, self.marked.as_deref()).map(Arc::new)
        })
    }

    pub fn describe(&self, parsed: &ParsedBlock) -> Result<Description, Vec<Diagnostic>> {
        self.description.clone().map_err(|fault| self.runner.report(fault, parsed, &[]))
    }

    /// The listing files, or else the algorithm's own source, or none.
    pub fn listings(&self, widgets: &Widgets, language: &str) -> Shared<Vec<Listing>> {
        widgets.shared(&self.listings, language.to_owned(), |widgets| {
            let files = &widgets.files;
            let show_source = self.description.as_ref().is_ok_and(|found| found.show_source);
            let found = listing::find(files, &folders(files, &self.name), language);
            Ok(Arc::new(match (found.first(), &self.marked) {
                (Some(path), _) => {
                    let catalogue = widgets.catalogue()?;
                    let mut words = catalogue.code_words(&self.name, language);
                    // A site's own listing is shown as its author wrote it.
                    words.retain(|_| paths::below(path, BUILT_IN_TYPES).is_some());
                    let read = |path: &String| Listing::named(&files.source(path)?, &words);
                    found.iter().map(read).collect::<Result<_, _>>()?
                }
                (None, Some(path)) if show_source => vec![Listing::plain(&files.source(path)?)],
                _ => Vec::new(),
            }))
        })
    }
}

//! One block's work with its type: gathers the request, records, and checks the claims.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::block::ParsedBlock;
use super::facts::{FACT_READERS, Facts};
use super::law::{self, Law};
use super::listing::Listing;
use super::purpose::Purpose;
use super::runner::{Runner, ScriptError};
use super::widget_type::{COMBINE, Description, WidgetType};
use super::{Widgets, code, growth, parts};
use crate::data::BlockOptions;
use crate::diagnostic::Diagnostic;
use crate::files::paths;

const RECORDED_KEYS: [&str; 4] = ["input", "expect", "laws", code::KEY];
/// How many types a reader can follow at once.
const COMBINED: RangeInclusive<usize> = 2..=4;

pub struct Job {
    pub widget_type: Arc<WidgetType>,
    pub purpose: Purpose,
    pub language: String,
    pub listings: Vec<Listing>,
    /// The listing in other programming languages, to which the reader can switch.
    pub alternatives: Vec<Listing>,
    /// The site's files that its facts came from, and its settings if they matter.
    pub inputs: Vec<String>,
    /// `RunRequest` of widgets/runtime/build/types.d.ts.
    pub request: Value,
    laws: Vec<Law>,
}

/// What the job "page" answers, beside the page's data and fallback.
#[derive(Deserialize)]
pub struct Summary {
    pub title: String,
    pub height: f64,
    pub views: Vec<String>,
    /// Whether the reader can give an input, so that the page needs a worker.
    #[serde(default)]
    pub editable: bool,
    /// Whether it is a data structure, whose page needs the buttons for operations.
    #[serde(default)]
    pub operated: bool,
    /// The input and options as the type has read them, whatever their spelling.
    pub given: String,
}

impl Job {
    pub fn new(
        widgets: &Widgets,
        widget_type: Arc<WidgetType>,
        parsed: &mut ParsedBlock,
    ) -> Result<Self, Vec<Diagnostic>> {
        let files = &widgets.files;
        let language = &widgets.catalogue()?.language_for(parsed.block.language);
        let (is_combined, is_plot) =
            (paths::name(&widget_type.script) == COMBINE, widget_type.script == growth::SCRIPT);
        let widget_type = match is_combined {
            true => {
                widgets.kind_of(&widget_type.name, parts::read(widgets, parsed, COMBINED, &[])?)?
            }
            false => widget_type,
        };
        let description = widget_type.describe(parsed)?;
        let (purpose, keys) = match widget_type.recorded {
            true => Purpose::read(parsed, &description),
            false => (Purpose::Player, Map::new()),
        };
        if (is_combined || is_plot) && purpose == Purpose::Exercise {
            let problem =
                parsed.error("as", format!("`{}` cannot be an exercise", widget_type.name));
            return Err(problem.help("make one of each of its types").into());
        }
        let names = description.options;
        let own = RECORDED_KEYS.into_iter().chain(Purpose::keys()).filter(|_| widget_type.recorded);
        let own = own.chain(is_combined.then_some(parts::KEY));
        parsed.allow(
            &widget_type.name,
            &names.iter().map(String::as_str).chain(own).collect::<Vec<_>>(),
        );
        let read = |text: &str| widgets.laws.get(text.to_owned(), || law::read(text));
        let laws = if widget_type.recorded { law::all(parsed, read) } else { Vec::new() };

        let conditions = if keys.contains_key("where") {
            law::formulas(parsed, "where", read)
        } else {
            Vec::new()
        };

        let fact_reader = FACT_READERS.iter().find(|(name, _)| *name == widget_type.name);
        let options = BlockOptions { files, source: parsed.block.source, block: &parsed.node };
        let mut facts = fact_reader.map(|(_, read)| read(&options)).transpose()?;
        if is_plot {
            facts = Some(growth::supply(widgets, parsed)?);
        }
        let has_data = facts.is_some();
        let Facts { data, listings, mut inputs } = facts.unwrap_or_default();
        let is_supplied = !listings.is_empty();
        let mut listings = match is_supplied {
            true => listings.iter().map(Listing::plain).collect(),
            false => widget_type.listings(widgets, language)?.to_vec(),
        };
        if !is_supplied
            && listings.len() > 1
            && let Some(word) = widgets.code()?
        {
            code::start_with(&mut listings, &word);
            inputs.push(code::SETTINGS.to_owned());
        }
        if widget_type.recorded && !names.iter().any(|name| name == code::KEY) {
            code::follow_block(&mut listings, parsed);
        }
        let shown = if is_supplied { listings.len() } else { listings.len().min(1) };
        let alternatives = listings.split_off(shown);
        alternatives.iter().try_for_each(|other| other.covers(&listings[0]))?;
        let codes = listings.iter().chain(&alternatives).filter(|_| !alternatives.is_empty());
        let codes = codes.filter_map(|one| Some((code::language_of(&one.path)?.1, &one.names)));
        let given = names.into_iter().filter_map(|name| Some((parsed.get(&name)?.to_json(), name)));
        let mut request = json!({
            "type": widget_type.name,
            "language": language,
            "input": parsed.input(),
            "keys": keys,
            "where": conditions,
            "options": given.map(|(value, name)| (name, value)).collect::<Map<_, _>>(),
            "lines": listings.first().map(|listing| &listing.names),
            "codes": codes.collect::<Vec<_>>(),
            "listingLines": listings.first().map_or(0, |listing| listing.html.len()),
            "expect": parsed.node.entry("expect").map(|entry| json!({ "stated": entry.node.to_spelling() })),
        });
        if has_data {
            // `json!` would copy the data, which can be large.
            request["facts"]["data"] = data;
        }
        Ok(Self {
            widget_type,
            purpose,
            language: language.clone(),
            listings,
            alternatives,
            inputs,
            request,
            laws,
        })
    }

    /// The HTML of each listing's lines.
    pub fn listed(&self) -> Vec<Vec<String>> {
        self.listings.iter().map(|listing| listing.html.clone()).collect()
    }

    /// The site's files that the block and its type were made from, and those of `scripts`, sorted.
    pub fn files_read(
        &self,
        widgets: &Widgets,
        scripts: &[&Vec<String>],
    ) -> Result<Vec<String>, Vec<Diagnostic>> {
        let catalogue = widgets.catalogue()?;
        let listings = self.listings.iter().chain(&self.alternatives).map(|listing| &listing.path);
        let listed = listings.filter(|path| widgets.files.root().join(path).is_file());
        let own = [&self.widget_type.runner.bundle.inputs, &self.inputs, &catalogue.inputs];
        let all = own.iter().chain(scripts).copied().flatten().chain(listed);
        Ok(all.cloned().collect::<BTreeSet<_>>().into_iter().collect())
    }

    /// Tries the laws, then does `job`, which checks `expect`. False laws are noted in `parsed`.
    pub fn run<T: DeserializeOwned>(
        &mut self,
        widgets: &Widgets,
        runner: &Runner,
        job: &'static str,
        parsed: &mut ParsedBlock,
    ) -> Result<(T, Vec<String>), Vec<Diagnostic>> {
        let mut held = Vec::new();
        for law in &self.laws {
            match self.try_law(widgets, law) {
                Ok(verdict) => held.push(json!({ "law": law, "verdict": verdict })),
                Err(fault) => {
                    let problems = self.widget_type.runner.report(fault, parsed, &law.path);
                    parsed.problems.extend(problems);
                }
            }
        }
        self.request["held"] = held.into();
        runner.call(job, &self.request).map_err(|fault| runner.report(fault, parsed, &[]))
    }

    /// Tries a law on generated inputs. The language does not matter here, and the input seldom.
    fn try_law(&self, widgets: &Widgets, law: &Law) -> Result<Value, ScriptError> {
        let WidgetType { runner, samples, description, .. } = &*self.widget_type;
        let Description { generated, follows_input, .. } =
            description.as_ref().map_err(ScriptError::clone)?;
        let mut options = self.request["options"].as_object().cloned().unwrap_or_default();
        options.retain(|name, _| !generated.contains(name));
        let mut sampling = json!({
            "type": self.widget_type.name,
            "options": options,
            "arrangement": law.arrangement,
            "isBuiltIn": runner.is_built_in(),
            "like": follows_input.then(|| &self.request["input"]),
            "fixed": self.request["facts"].is_object(),
        });
        let case = format!("{} {sampling} {}", runner.digest, json!(law.reading));
        widgets.results.get(&case, || {
            // Runs with rows also serve the block's other laws.
            let mut alike = self.laws.iter().filter(|other| other.arrangement == law.arrangement);
            sampling["rows"] = alike.any(|other| other.uses("rows")).into();
            let sample = || runner.call::<()>("sample", &sampling).map(|(_, texts)| texts.into());
            let texts = samples.get(sampling.to_string(), sample)?;
            let needed = texts.iter().take(if law.uses("rows") { 2 } else { 1 });
            sampling["samples"] = needed.cloned().collect();
            sampling["law"] = json!(law);
            runner.call("law", &sampling).map(|(verdict, _)| verdict)
        })
    }
}

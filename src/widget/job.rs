//! One block's work with its type: gathers the request, records, and checks the claims.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::block::Form;
use super::host::{Host, Refusal};
use super::kind::{COMBINE, Description, Kind};
use super::law::{self, Law};
use super::listing::Listing;
use super::purpose::Purpose;
use super::supply::{SUPPLIERS, Supplied};
use super::{Widgets, code, growth, parts};
use crate::data::BlockOptions;
use crate::diagnostic::Diagnostic;
use crate::files::paths;

const RECORDED_KEYS: [&str; 4] = ["input", "expect", "laws", code::KEY];
/// How many types a reader can follow at once.
const COMBINED: RangeInclusive<usize> = 2..=4;

pub struct Job {
    pub kind: Arc<Kind>,
    pub purpose: Purpose,
    pub language: String,
    pub listings: Vec<Listing>,
    /// The listing in other programming languages, to which the reader can switch.
    pub alternatives: Vec<Listing>,
    /// The site's files that the supplier read, and its settings if they matter.
    pub inputs: Vec<String>,
    /// `Order` of widgets/runtime/build/types.d.ts.
    pub order: Value,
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
        kind: Arc<Kind>,
        form: &mut Form,
    ) -> Result<Self, Vec<Diagnostic>> {
        let files = &widgets.files;
        let language = &widgets.catalogue()?.language_for(form.block.language);
        let (is_combined, is_plot) =
            (paths::name(&kind.script) == COMBINE, kind.script == growth::SCRIPT);
        let kind = match is_combined {
            true => widgets.kind_of(&kind.name, parts::read(widgets, form, COMBINED, &[])?)?,
            false => kind,
        };
        let description = kind.describe(form)?;
        let (purpose, keys) = match kind.recorded {
            true => Purpose::read(form, &description),
            false => (Purpose::Player, Map::new()),
        };
        if (is_combined || is_plot) && purpose == Purpose::Exercise {
            let problem = form.error("as", format!("`{}` cannot be an exercise", kind.name));
            return Err(problem.help("make one of each of its types").into());
        }
        let names = description.options;
        let own = RECORDED_KEYS.into_iter().chain(Purpose::keys()).filter(|_| kind.recorded);
        let own = own.chain(is_combined.then_some(parts::KEY));
        form.allow(&kind.name, &names.iter().map(String::as_str).chain(own).collect::<Vec<_>>());
        let read = |text: &str| widgets.laws.get(text.to_owned(), || law::read(text));
        let laws = if kind.recorded { law::all(form, read) } else { Vec::new() };

        let conditions = if keys.contains_key("where") {
            law::formulas(form, "where", read)
        } else {
            Vec::new()
        };

        let supplier = SUPPLIERS.iter().find(|(name, _)| *name == kind.name);
        let options = BlockOptions { files, source: form.block.source, block: &form.node };
        let mut supplied = supplier.map(|(_, supply)| supply(&options)).transpose()?;
        if is_plot {
            supplied = Some(growth::supply(widgets, form)?);
        }
        let has_data = supplied.is_some();
        let Supplied { data, listings, mut inputs } = supplied.unwrap_or_default();
        let is_supplied = !listings.is_empty();
        let mut listings = match is_supplied {
            true => listings.iter().map(Listing::plain).collect(),
            false => kind.listings(widgets, language)?.to_vec(),
        };
        if !is_supplied
            && listings.len() > 1
            && let Some(word) = widgets.code.get_or_init(|| code::of_site(files)).clone()?
        {
            code::start_with(&mut listings, &word);
            inputs.push(code::SETTINGS.to_owned());
        }
        if kind.recorded && !names.iter().any(|name| name == code::KEY) {
            code::follow_block(&mut listings, form);
        }
        let shown = if is_supplied { listings.len() } else { listings.len().min(1) };
        let alternatives = listings.split_off(shown);
        alternatives.iter().try_for_each(|other| other.covers(&listings[0]))?;
        let codes = listings.iter().chain(&alternatives).filter(|_| !alternatives.is_empty());
        let codes = codes.filter_map(|one| Some((code::language_of(&one.path)?.1, &one.names)));
        let given = names.into_iter().filter_map(|name| Some((form.get(&name)?.to_json(), name)));
        let mut order = json!({
            "type": kind.name,
            "language": language,
            "input": form.input(),
            "form": keys,
            "where": conditions,
            "options": given.map(|(value, name)| (name, value)).collect::<Map<_, _>>(),
            "lines": listings.first().map(|it| &it.names),
            "codes": codes.collect::<Vec<_>>(),
            "listingLines": listings.first().map_or(0, |it| it.html.len()),
            "expect": form.node.entry("expect").map(|entry| json!({ "stated": entry.node.to_spelling() })),
        });
        if has_data {
            // `json!` would copy the data, which can be large.
            order["supplied"]["data"] = data;
        }
        Ok(Self {
            kind,
            purpose,
            language: language.clone(),
            listings,
            alternatives,
            inputs,
            order,
            laws,
        })
    }

    /// The HTML of each listing's lines.
    pub fn listed(&self) -> Vec<Vec<String>> {
        self.listings.iter().map(|it| it.html.clone()).collect()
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
        let own = [&self.kind.host.bundle.inputs, &self.inputs, &catalogue.inputs];
        let all = own.iter().chain(scripts).copied().flatten().chain(listed);
        Ok(all.cloned().collect::<BTreeSet<_>>().into_iter().collect())
    }

    /// Tries the laws, then does `job`, which checks `expect`. False laws are noted in `form`.
    pub fn run<T: DeserializeOwned>(
        &mut self,
        widgets: &Widgets,
        host: &Host,
        job: &'static str,
        form: &mut Form,
    ) -> Result<(T, Vec<String>), Vec<Diagnostic>> {
        let mut held = Vec::new();
        for law in &self.laws {
            match self.try_law(widgets, law) {
                Ok(verdict) => held.push(json!({ "law": law, "verdict": verdict })),
                Err(refusal) => {
                    let problems = self.kind.host.report(refusal, form, &law.path);
                    form.problems.extend(problems);
                }
            }
        }
        self.order["held"] = held.into();
        host.call(job, &self.order).map_err(|refusal| host.report(refusal, form, &[]))
    }

    /// Tries a law on generated inputs. The language does not matter here, and the input seldom.
    fn try_law(&self, widgets: &Widgets, law: &Law) -> Result<Value, Refusal> {
        let Kind { host, samples, description, .. } = &*self.kind;
        let Description { generated, follows_input, .. } =
            description.as_ref().map_err(Refusal::clone)?;
        let mut options = self.order["options"].as_object().cloned().unwrap_or_default();
        options.retain(|name, _| !generated.contains(name));
        let mut trial = json!({
            "type": self.kind.name,
            "options": options,
            "arrangement": law.arrangement,
            "rows": law.uses("rows"),
            "like": follows_input.then(|| &self.order["input"]),
            "fixed": self.order["supplied"].is_object(),
        });
        let key = trial.to_string();
        let case = format!("{} {key} {}", host.digest, json!(law.reading));
        widgets.verdicts.get(&widgets.files, &case, || {
            let sample =
                || host.call::<()>("sample", &trial).map(|(_, texts)| texts.concat().into());
            trial["samples"] = (*samples.get(key, sample)?).into();
            trial["law"] = json!(law);
            host.call("law", &trial).map(|(verdict, _)| verdict)
        })
    }
}

//! A block with `as: exercise`: a page on the site, and tasks for sheets.

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::{Value, context};
use serde::Deserialize;
use serde_json::json;

use super::block::ParsedBlock;
use super::figure::Style;
use super::job::{Job, Summary};
use super::purpose::Purpose;
use super::runner::Runner;
use super::{Block, Widgets, demo, type_name};
use crate::bundle::script;
use crate::diagnostic::Diagnostic;

/// The name of its jobs in widgets/runtime/build/.
const JOBS: &str = "exercise";
const MAX_POINTS: f64 = 1000.0;
/// How many steps one call of the script may have to search, and how many tasks it makes at most.
const STEPS_PER_CALL: usize = 20_000;
const TASKS_PER_CALL: usize = 25;

/// What the job "plan" answers.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Plan {
    title: String,
    survey: serde_json::Value,
    /// How many steps it took to find one input.
    effort: usize,
    varies: bool,
    shows_listing: bool,
    words: BTreeMap<String, String>,
}

/// A block that is ready to give a task for any seed.
pub struct Exercise {
    pub title: String,
    /// Its `id`, or else its type.
    pub name: String,
    pub points: Option<f64>,
    /// False if all students get the same input.
    pub varies: bool,
    /// The code, where no words say what to do.
    pub listing: Option<String>,
    /// What a sheet says around its tasks, in the page's language.
    pub words: BTreeMap<String, String>,
    pub style: Arc<Style>,
    effort: usize,
    runner: Arc<Runner>,
    request: serde_json::Value,
}

impl Exercise {
    /// One task for each seed, as `onPaper` of widgets/runtime/exercise/paper.js makes it.
    pub fn tasks(
        &self,
        block: &Block,
        seeds: &[u64],
        for_moodle: bool,
    ) -> Result<Vec<Value>, Vec<Diagnostic>> {
        let (mut request, mut tasks) = (self.request.clone(), Vec::new());
        request["forMoodle"] = for_moodle.into();
        for seeds in seeds.chunks((STEPS_PER_CALL / self.effort.max(1)).clamp(1, TASKS_PER_CALL)) {
            request["seeds"] = seeds.into();
            let (_, texts) = self.runner.call::<()>("variants", &request).map_err(|fault| {
                ParsedBlock::new(block)
                    .map_or_else(Into::into, |parsed| self.runner.report(fault, &parsed, &[]))
            })?;
            for text in texts {
                let task = serde_json::from_str(&text);
                tasks.push(task.map_err(|cause| Diagnostic::error(cause.to_string()))?);
            }
        }
        Ok(tasks)
    }
}

impl Widgets {
    /// `None` for a block that is no exercise.
    pub fn exercise(&self, block: &Block) -> Result<Option<Exercise>, Vec<Diagnostic>> {
        let mut parsed = ParsedBlock::new(block)?;
        let planned = self.planned(&mut parsed);
        parsed.finish(planned)
    }

    fn planned(&self, parsed: &mut ParsedBlock) -> Result<Option<Exercise>, Vec<Diagnostic>> {
        let name = type_name(parsed)?;
        let job = (name != demo::TYPE)
            .then(|| Job::new(self, self.widget_type(&name)?, parsed))
            .transpose()?;
        let Some(mut job) = job.filter(|job| job.purpose == Purpose::Exercise) else {
            return Ok(None);
        };
        let (runner, points) = (job.widget_type.runner_for(self, JOBS)?, points(parsed, &job));
        let (plan, _) = job.run::<Plan>(self, &runner, "plan", parsed)?;
        job.request["survey"] = plan.survey;
        Ok(Some(Exercise {
            title: parsed.text("title").unwrap_or(plan.title),
            name: parsed.id().unwrap_or(name),
            points,
            varies: plan.varies,
            listing: plan.shows_listing.then(|| self.listing_of(&job)).transpose()?,
            words: plan.words,
            style: Style::of(&job.widget_type, &runner, parsed)?,
            effort: plan.effort,
            runner,
            request: job.request,
        }))
    }

    fn listing_of(&self, job: &Job) -> Result<String, Diagnostic> {
        self.templates.render("fallback.html", context!(listings => job.listed()))
    }

    /// The rules for the page around the tasks of a sheet.
    pub fn sheet_css(&self) -> Result<String, Vec<Diagnostic>> {
        Ok(script(&self.files, "widgets/runtime/build/sheet.css")?.css)
    }
}

/// The block's `points`, with a decimal point or comma.
fn points(parsed: &mut ParsedBlock, job: &Job) -> Option<f64> {
    job.request["keys"].get("points")?;
    let number = parsed.text("points")?.replace(',', ".").parse().ok();
    let points = number.filter(|points| (0.0..=MAX_POINTS).contains(points));
    if points.is_none() {
        let problem =
            parsed.error("points", format!("`points` must be a number from 0 to {MAX_POINTS}"));
        parsed.problems.push(problem.help("write `points: 4` or `points: 2.5`"));
    }
    points
}

#[derive(Deserialize)]
struct Posed {
    summary: Summary,
    task: Value,
}

/// For the site: the summary, the page's data, no further picture, and the first task as printed.
pub fn posed(
    widgets: &Widgets,
    parsed: &mut ParsedBlock,
    job: &mut Job,
) -> Result<(Summary, [String; 3]), Vec<Diagnostic>> {
    let runner = job.widget_type.runner_for(widgets, JOBS)?;
    job.request["points"] = json!(points(parsed, job));
    job.inputs.extend(runner.bundle.inputs.iter().cloned());
    let (Posed { summary, task }, data) = job.run(widgets, &runner, "page", parsed)?;
    let style = Style::of(&job.widget_type, &runner, parsed)?;
    let context = context!(task, scope => style.scope.as_str(), css => style.in_article.as_str());
    Ok((summary, [data.concat(), String::new(), widgets.templates.render("task.html", context)?]))
}

#[derive(Deserialize)]
struct Traced {
    title: String,
    /// Each with its heading.
    tasks: Vec<(String, Value)>,
}

/// What `kreide trace` prints with `--exercise` or `--solution`.
pub fn traced(
    widgets: &Widgets,
    parsed: &mut ParsedBlock,
    mut job: Job,
) -> Result<String, Vec<Diagnostic>> {
    let runner = job.widget_type.runner_for(widgets, JOBS)?;
    let (page, texts) = job.run::<Option<Traced>>(widgets, &runner, "trace", parsed)?;
    let Some(Traced { title, tasks }) = page else { return Ok(texts.concat()) };
    let (style, solved) =
        (Style::of(&job.widget_type, &runner, parsed)?, job.request["flags"]["solution"] == true);
    let mut body = widgets.listing_of(&job)?;
    for (heading, task) in tasks {
        let context = context!(task, heading, solved, scope => style.scope.as_str());
        body += &widgets.templates.render("task.html", context)?;
    }
    let (css, catalogue) = (widgets.sheet_css()? + &style.light, widgets.catalogue()?);
    let context = context!(title, css, body, language => catalogue.nearest(&job.language));
    Ok(widgets.templates.render("sheet.html", context)?)
}

//! A block with `as: exercise`: a page on the site, and tasks for sheets.

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::{Value, context};
use serde::Deserialize;
use serde_json::json;

use super::block::Form;
use super::figure::Style;
use super::host::Host;
use super::job::{Job, Summary};
use super::purpose::Purpose;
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
    is_drawn: bool,
    shows_listing: bool,
    words: BTreeMap<String, String>,
}

/// A block that is ready to give a task for any seed.
pub struct Exercise {
    pub title: String,
    /// Its `id`, or else its type.
    pub name: String,
    pub points: Option<f64>,
    /// False if all students get the block's own input.
    pub is_drawn: bool,
    /// The code, where no words say what to do.
    pub listing: Option<String>,
    /// What a sheet says around its tasks, in the page's language.
    pub words: BTreeMap<String, String>,
    pub style: Arc<Style>,
    effort: usize,
    host: Arc<Host>,
    order: serde_json::Value,
}

impl Exercise {
    /// One task for each seed, as `onPaper` of widgets/runtime/exercise/paper.js makes it.
    pub fn tasks(
        &self,
        block: &Block,
        seeds: &[u64],
        as_images: bool,
    ) -> Result<Vec<Value>, Vec<Diagnostic>> {
        let (mut order, mut tasks) = (self.order.clone(), Vec::new());
        order["asImages"] = as_images.into();
        for seeds in seeds.chunks((STEPS_PER_CALL / self.effort.max(1)).clamp(1, TASKS_PER_CALL)) {
            order["seeds"] = seeds.into();
            let (_, texts) = self.host.call::<()>("variants", &order).map_err(|refusal| {
                Form::new(block)
                    .map_or_else(Into::into, |form| self.host.report(refusal, &form, &[]))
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
        let mut form = Form::new(block)?;
        let planned = self.planned(&mut form);
        form.finish(planned)
    }

    fn planned(&self, form: &mut Form) -> Result<Option<Exercise>, Vec<Diagnostic>> {
        let name = type_name(form)?;
        let job =
            (name != demo::TYPE).then(|| Job::new(self, self.kind(&name)?, form)).transpose()?;
        let Some(mut job) = job.filter(|job| job.purpose == Purpose::Exercise) else {
            return Ok(None);
        };
        let (host, points) = (job.kind.host_for(self, JOBS)?, points(form, &job));
        let (plan, _) = job.run::<Plan>(self, &host, "plan", form)?;
        job.order["survey"] = plan.survey;
        Ok(Some(Exercise {
            title: form.text("title").unwrap_or(plan.title),
            name: form.id().unwrap_or(name),
            points,
            is_drawn: plan.is_drawn,
            listing: plan.shows_listing.then(|| self.listing_of(&job)).transpose()?,
            words: plan.words,
            style: Style::of(&job.kind, &host, form)?,
            effort: plan.effort,
            host,
            order: job.order,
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
fn points(form: &mut Form, job: &Job) -> Option<f64> {
    job.order["form"].get("points")?;
    let number = form.text("points")?.replace(',', ".").parse().ok();
    let points = number.filter(|points| (0.0..=MAX_POINTS).contains(points));
    if points.is_none() {
        let problem =
            form.error("points", format!("`points` must be a number from 0 to {MAX_POINTS}"));
        form.problems.push(problem.help("write `points: 4` or `points: 2.5`"));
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
    form: &mut Form,
    job: &mut Job,
) -> Result<(Summary, [String; 3]), Vec<Diagnostic>> {
    let host = job.kind.host_for(widgets, JOBS)?;
    job.order["points"] = json!(points(form, job));
    job.inputs.extend(host.bundle.inputs.iter().cloned());
    let (Posed { summary, task }, data) = job.run(widgets, &host, "page", form)?;
    let style = Style::of(&job.kind, &host, form)?;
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
pub fn traced(widgets: &Widgets, form: &mut Form, mut job: Job) -> Result<String, Vec<Diagnostic>> {
    let host = job.kind.host_for(widgets, JOBS)?;
    let (page, texts) = job.run::<Option<Traced>>(widgets, &host, "trace", form)?;
    let Some(Traced { title, tasks }) = page else { return Ok(texts.concat()) };
    let (style, solved) =
        (Style::of(&job.kind, &host, form)?, job.order["wish"]["solution"] == true);
    let mut body = widgets.listing_of(&job)?;
    for (heading, task) in tasks {
        let context = context!(task, heading, solved, scope => style.scope.as_str());
        body += &widgets.templates.render("task.html", context)?;
    }
    let (css, catalogue) = (widgets.sheet_css()? + &style.light, widgets.catalogue()?);
    let context = context!(title, css, body, language => catalogue.nearest(&job.language));
    Ok(widgets.templates.render("sheet.html", context)?)
}

//! The type `growth`: has each of its types count its own runs, and keeps what they counted.

use std::ops::RangeInclusive;
use std::panic::resume_unwind;
use std::thread;

use serde_json::{Value, json};

use super::block::ParsedBlock;
use super::facts::Facts;
use super::parts::{self, Part};
use super::runner::{Runner, ScriptError};
use super::{Widgets, law};
use crate::diagnostic::Diagnostic;

pub const SCRIPT: &str = "widgets/types/growth/replay.js";
/// The name of its jobs in widgets/runtime/build/.
const JOBS: &str = "growth";
/// A long run comes after short ones that have ended, and its steps are limited.
const LONG_ALLOWANCE: u8 = 10;
const TYPES: RangeInclusive<usize> = 1..=8;
/// The keys that decide which runs are made. No other change to a block makes them again.
const MEASURED_BY: [&str; 4] = ["sizes", "arrangements", "counter", "runs"];

/// `Facts` of widgets/types/growth/replay.js.
pub fn supply(widgets: &Widgets, parsed: &mut ParsedBlock) -> Result<Facts, Vec<Diagnostic>> {
    let parts = parts::read(widgets, parsed, TYPES, &["sizes"])?;
    let curves = law::formulas(parsed, "curves", law::read);
    if !parsed.problems.is_empty() {
        return Err(Vec::new());
    }
    let parsed = &*parsed;
    let given = |key: &str| parsed.get(key).map_or(Value::Null, |node| node.to_json());

    // The short runs of all types come first, as they show which would take too long.
    let mut surveyed = Vec::new();
    for Part { widget_type, options, .. } in &parts {
        let runner = widget_type.runner_for(widgets, JOBS)?;
        let mut request = json!({ "type": widget_type.name, "options": options });
        for key in MEASURED_BY {
            request[key] = given(key);
        }
        let survey = call(widgets, &runner, 1, "survey", &request);
        let survey = survey.map_err(|fault| runner.report(fault, parsed, &[]))?;
        surveyed.push((runner, survey));
    }
    let results: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = (surveyed.iter())
            .map(|(runner, survey)| scope.spawn(move || complete(widgets, runner, survey.clone())))
            .collect();
        threads.into_iter().map(|one| one.join().unwrap_or_else(|why| resume_unwind(why))).collect()
    });
    let (mut measured, mut inputs) = (Vec::new(), Vec::new());
    for ((runner, _), result) in surveyed.iter().zip(results) {
        measured.push(result.map_err(|fault| runner.report(fault, parsed, &[]))?);
        inputs.extend(runner.bundle.inputs.iter().cloned());
    }
    let entries: Vec<_> = parts.iter().map(Part::entry).collect();
    let data = json!({ "entries": entries, "measured": measured, "curves": curves, "scale": given("scale") });
    Ok(Facts { data, inputs, listings: Vec::new() })
}

/// Makes the long runs, one to a call, so that each has the sandbox's limits to itself.
fn complete(widgets: &Widgets, runner: &Runner, mut measured: Value) -> Result<Value, ScriptError> {
    while measured["isComplete"] == false {
        measured = call(widgets, runner, LONG_ALLOWANCE, "measure", &measured)?;
    }
    Ok(measured)
}

fn call(
    widgets: &Widgets,
    runner: &Runner,
    allowance: u8,
    job: &'static str,
    request: &Value,
) -> Result<Value, ScriptError> {
    let case = format!("{} {job} {request}", runner.digest);
    widgets.results.get(&case, || runner.call_with(allowance, job, request).map(|(value, _)| value))
}

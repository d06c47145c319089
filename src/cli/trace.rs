//! `kreide trace`.

use clap::ValueEnum;
use serde::Serialize;

use super::widget::Choice;
use super::{Common, Failure, Outcome, print};
use crate::diagnostic::Diagnostic;

#[derive(clap::Args, Serialize)]
#[command(group = clap::ArgGroup::new("sheet").args(["exercise", "solution"]))]
pub struct Args {
    #[command(flatten)]
    #[serde(skip)]
    choice: Choice,
    /// [default: table; for a sheet, html]
    #[arg(long)]
    format: Option<Format>,
    /// With `--format svg`: draw the views at this step, counted from 0, in place of the table
    #[arg(long, value_name = "N", conflicts_with = "sheet")]
    step: Option<u32>,
    /// Print an exercise sheet with empty trace tables
    #[arg(long)]
    exercise: bool,
    /// Print the solution to the exercise sheet with the same options
    #[arg(long)]
    solution: bool,
    /// The seed for a sheet's inputs
    #[arg(long, value_name = "N", default_value_t = 1, requires = "sheet")]
    seed: u32,
    /// How many tasks a sheet has with generated inputs [default: 2]
    #[arg(long, value_name = "N", requires = "sheet", value_parser = clap::value_parser!(u32).range(1..=20))]
    tasks: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
enum Format {
    Table,
    Json,
    Markdown,
    Svg,
    Html,
}

pub fn run(mut args: Args, common: &Common) -> Outcome {
    let sheet = args.exercise || args.solution;
    let format = *args.format.get_or_insert(if sheet { Format::Html } else { Format::Table });
    let mismatch = match format {
        Format::Json | Format::Svg if sheet => Some("a sheet comes as html, markdown or table"),
        Format::Html if !sheet => Some("`--format html` needs `--exercise` or `--solution`"),
        _ if args.step.is_some() && format != Format::Svg => Some("`--step` needs `--format svg`"),
        _ => None,
    };
    if let Some(message) = mismatch {
        return Err(Failure::Call(Diagnostic::error(message).into()));
    }
    let flags = serde_json::json!(args);
    print(args.choice.with(common, |widgets, block| widgets.trace(block, flags))? + "\n")
}

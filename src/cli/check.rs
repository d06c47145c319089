//! `kreide check`.

use serde_json::json;

use super::build::SiteArgs;
use super::{Common, Failure, Outcome, print};
use crate::build::{Builder, Options, Summary};
use crate::diagnostic::{self, Diagnostic};
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// With json, the diagnostics and the summary are one object on stdout
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    site: SiteArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(args: Args, common: &Common) -> Outcome {
    let checked = check(common, &args.site.options());
    if let Format::Text = args.format {
        let (summary, warnings) = checked?;
        terminal::report(warnings);
        return print(format!("Checked {}: no errors\n{summary}", summary.totals()));
    }
    let (summary, mut diagnostics) = checked
        .map_or_else(|problems| (None, problems), |(summary, warnings)| (Some(summary), warnings));
    diagnostic::sort(&mut diagnostics);
    let diagnostics: Vec<_> = diagnostics.iter().map(Diagnostic::to_json).collect();
    print(format!(
        "{:#}\n",
        json!({ "ok": summary.is_some(), "diagnostics": diagnostics, "summary": summary })
    ))?;
    summary.map(drop).ok_or(Failure::Site(Vec::new()))
}

fn check(
    common: &Common,
    options: &Options,
) -> Result<(Summary, Vec<Diagnostic>), Vec<Diagnostic>> {
    let build = Builder::new(&common.files()?).build_and_save(common.clock().now(), options)?;
    build.try_all()?;
    Ok((build.summary(), build.warnings))
}

//! `kreide record`: runs Java and Python listings and stores their recordings.

use super::{Common, Outcome, print};
use crate::build;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, common: &Common) -> Outcome {
    let report = build::record(&common.files()?, common.clock().now());
    print(report.summary())?;
    if report.problems.is_empty() { Ok(()) } else { Err(report.problems.into()) }
}

//! `kreide record`: runs Java and Python listings and stores their recordings.

use super::{Common, Outcome, print};
use crate::tracer;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, common: &Common) -> Outcome {
    let report = tracer::update(&common.files()?, common.clock().now());
    print(report.summary())?;
    if report.problems.is_empty() { Ok(()) } else { Err(report.problems.into()) }
}

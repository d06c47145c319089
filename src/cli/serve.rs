//! `kreide serve`.

use super::{Common, Outcome, print};
use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::serve::Preview;
use crate::site::config::Config;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// The port on 127.0.0.1 [default: 1717, or the next free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Open the preview in the browser
    #[arg(long)]
    open: bool,
    /// Look for changes four times a second, where the file system does not report them
    #[arg(long)]
    poll: bool,
    /// Run changed Java and Python listings, as `kreide record` does
    #[arg(long)]
    record: bool,
}

pub fn run(args: Args, common: &Common) -> Outcome {
    let files = common.files()?;
    Config::expect(&files)?;
    let prepare = |files: &Files| if args.record { record(files, common) } else { Ok(()) };
    let preview = Preview::start(files, common.clock(), args.port, args.poll, &prepare)?;
    print(format!("Previewing at {} (Ctrl+C stops)\n", preview.url()))?;
    if let Some(Err(cause)) = args.open.then(|| open::that_detached(preview.url())) {
        terminal::report(Diagnostic::warning(format!("cannot open a browser: {cause}")).into());
    }
    Ok(preview.run()?)
}

fn record(files: &Files, common: &Common) -> Result<(), Vec<Diagnostic>> {
    let report = crate::build::record(files, common.clock().now());
    if !report.recorded.is_empty() {
        terminal::note(&report.summary());
    }
    if report.problems.is_empty() { Ok(()) } else { Err(report.problems) }
}

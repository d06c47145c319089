//! `kreide hugo`.

use super::{Common, Failure, Outcome, print};
use crate::clock::Clock;
use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::hugo::plugin::{self, Report, Site, Words};
use crate::terminal;
use crate::widget::Widgets;

#[derive(clap::Args)]
pub struct Args {
    /// Keep the component fresh, for use beside `hugo server`
    #[arg(long)]
    watch: bool,
    /// The flags that you build with, such as `--environment staging`
    #[arg(last = true, value_name = "HUGO FLAGS")]
    words: Vec<String>,
}

pub fn run(args: Args, common: &Common) -> Outcome {
    let words = Words::parse(&args.words).map_err(|problem| Failure::Call(problem.into()))?;
    let words = Words { is_watching: args.watch, ..words };
    let files = Files::open(&common.root.join(words.source.as_deref().unwrap_or_default()))?;
    let clock = Clock { fixed: words.clock.or(common.now) };
    if args.watch {
        return Ok(plugin::watch(&files, &words, clock, |report| {
            terminal::report(report.diagnostics);
            // With stdout gone, the component is still worth keeping fresh.
            _ = print(report.summary);
        })?);
    }
    let site = Site::open(&files, &words, clock.now())?;
    let widgets = Widgets::load(&files);
    let Report { summary, diagnostics } = site.update(&widgets);
    widgets.sweep();
    widgets.save();
    print(summary)?;
    if diagnostics.iter().any(Diagnostic::is_error) {
        return Err(diagnostics.into());
    }
    terminal::report(diagnostics);
    Ok(())
}

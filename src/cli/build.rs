//! `kreide build`.

use std::path::PathBuf;

use super::{Common, Outcome, print};
use crate::build::{self, Options, Target};
use crate::site::{Show, config};
use crate::terminal::{self, count};

#[derive(clap::Args)]
pub struct Args {
    /// Write only this target; the other is only brought up to date if it is there
    #[arg(long, value_name = "TARGET")]
    only: Option<Target>,
    /// The folder for html/ and hugo/ [default: dist in the site's folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    site: SiteArgs,
}

/// The options that `build` and `check` share.
#[derive(clap::Args)]
pub struct SiteArgs {
    /// The site's address, in place of base_url in kreide.yaml
    #[arg(long, value_name = "URL", value_parser = base_url)]
    base_url: Option<String>,
    /// Include drafts
    #[arg(long)]
    drafts: bool,
}

impl SiteArgs {
    pub fn options(self) -> Options {
        Options {
            show: if self.drafts { Show::Drafts } else { Show::Published },
            base_url: self.base_url,
        }
    }
}

pub fn base_url(text: &str) -> Result<String, String> {
    config::base_url(text)
        .map_err(|problem| format!("{}; {}", problem.message, problem.hints.join("; ")))
}

pub fn run(args: Args, common: &Common) -> Outcome {
    let out = args.out.unwrap_or_else(|| common.root.join("dist"));
    let targets = args.only.map_or(Target::ALL.to_vec(), |only| vec![only]);
    let (summary, changes, warnings) =
        build::write(&common.files()?, common.clock().now(), &args.site.options(), &out, &targets)?;
    terminal::report(warnings);

    let shown = out.strip_prefix(".").unwrap_or(&out);
    let folders: Vec<_> =
        targets.iter().map(|target| shown.join(target.folder()).display().to_string()).collect();
    let changes = match (changes.written, changes.removed) {
        (0, 0) => "nothing changed".into(),
        (written, 0) => format!("{} written", count(written, "file")),
        (written, removed) => format!("{} written, {removed} removed", count(written, "file")),
    };
    print(format!("Built {} in {}: {changes}\n{summary}", summary.totals(), folders.join(" and ")))
}

//! `kreide deploy`.

use super::build::base_url;
use super::{Common, Outcome, print};
use crate::author::deploy::{Deployment, Target};
use crate::build::{self, Builder, Options};
use crate::diagnostic::Diagnostic;
use crate::site::{self, Show};
use crate::terminal::{self, count};
use crate::write::Folder;

#[derive(clap::Args)]
pub struct Args {
    /// A remote's name, or a repository's address
    #[arg(long, default_value = "origin")]
    remote: String,
    /// The branch that holds the finished site
    #[arg(long, default_value = "gh-pages")]
    branch: String,
    /// The site's address, in place of base_url in kreide.yaml
    #[arg(long, value_name = "URL", value_parser = base_url)]
    base_url: Option<String>,
    /// Also delete files that Kreide did not write, and those of a static/ that is gone
    #[arg(long)]
    replace: bool,
    /// List what would change, and push nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(args: Args, common: &Common) -> Outcome {
    let Args { remote, branch, base_url, replace, dry_run } = args;
    let files = common.files()?;
    site::expect_sources(&files)?;
    // Not dist/, which may hold drafts and the user's own files.
    let scratch = tempfile::tempdir()
        .map_err(|cause| Diagnostic::io("create", "a temporary folder", cause))?;
    let options = Options { show: Show::Published, base_url };
    let built = Builder::new(&files).build_and_save(common.clock().now(), &options)?;
    let outputs = built.outputs(&[build::Target::Html])?;
    Folder::open(scratch.path())?.update(&built.files, &outputs)?;
    let summary = built.summary();
    terminal::report(built.warnings);
    print(format!("Built {}\n{summary}", summary.totals()))?;

    let target = Target { remote: &remote, branch: &branch, replace };
    let site = scratch.path().join(build::Target::Html.folder());
    let deployment = Deployment::prepare(&files, &site, scratch.path(), target)?;
    let changes = count(deployment.changes.len(), "changed file");
    if deployment.changes.is_empty() {
        print(format!("The branch {branch} of {remote} is up to date.\n"))
    } else if dry_run {
        let list = deployment.changes.join("\n");
        print(format!("{list}\nWould push {changes} to the branch {branch} of {remote}.\n"))
    } else {
        deployment.push()?;
        print(format!("Pushed {changes} to the branch {branch} of {remote}.\n"))
    }
}

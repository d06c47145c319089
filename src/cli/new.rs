//! `kreide new`.

use std::path::PathBuf;

use super::{Common, Failure, Outcome, print};
use crate::author::{article_path, config, starter};

/// What the command can write in place of an article.
const OTHERS: [&str; 2] = ["widget", "workflow"];

#[derive(clap::Args)]
pub struct Args {
    /// The article, such as `sorting/merge-sort` or `content/sorting/merge-sort.md`
    #[arg(required_unless_present_any = OTHERS, conflicts_with_all = OTHERS)]
    path: Option<PathBuf>,
    /// The article's title [default: from the file's name]
    #[arg(long, conflicts_with_all = OTHERS)]
    title: Option<String>,
    /// Write a working widget into widgets/NAME/
    #[arg(long, value_name = "NAME", value_parser = widget_name)]
    widget: Option<String>,
    /// Write a GitHub Pages workflow that installs Kreide from this git repository
    #[arg(long, value_name = "URL", value_parser = repository, requires = "rev")]
    #[arg(conflicts_with = "widget")]
    workflow: Option<String>,
    /// The commit of Kreide that the workflow installs
    #[arg(long, value_name = "COMMIT", value_parser = commit, requires = "workflow")]
    #[arg(conflicts_with_all = ["path", "widget"])]
    rev: Option<String>,
}

/// Without `@`, so that no password ends up in the workflow.
fn repository(address: &str) -> Result<String, &'static str> {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "/.-_~:%+".contains(letter);
    let rest = address.strip_prefix("https://").filter(|rest| rest.contains('/'));
    rest.is_some_and(|rest| rest.chars().all(is_allowed))
        .then(|| address.into())
        .ok_or("write a public address without a user name, as in `https://example.org/kreide.git`")
}

fn commit(id: &str) -> Result<String, &'static str> {
    let is_full = matches!(id.len(), 40 | 64) && id.bytes().all(|digit| digit.is_ascii_hexdigit());
    is_full
        .then(|| id.into())
        .ok_or("a branch or tag can move: write the full id, as `git rev-parse HEAD` prints it")
}

fn widget_name(name: &str) -> Result<String, &'static str> {
    let is_allowed = |letter: char| {
        letter.is_ascii_lowercase() || letter.is_ascii_digit() || "-_".contains(letter)
    };
    let is_name = name.starts_with(char::is_alphanumeric) && name.chars().all(is_allowed);
    is_name.then(|| name.into()).ok_or("use small letters, digits and hyphens, as in `gnome-sort`")
}

pub fn run(args: Args, common: &Common) -> Outcome {
    let files = common.files()?;
    // A Hugo site has widgets too, so this needs no kreide.yaml.
    if let Some(name) = args.widget {
        let written = starter::widget(&files, &name)?.join(", ");
        return print(format!(
            "Created {written}.\nTry it with `kreide trace {name}`, or with `type: {name}` in a widget block.\n"
        ));
    }
    let languages = config(&files)?.languages;
    if let Some((repository, commit)) = args.workflow.zip(args.rev) {
        let written = starter::workflow(&files, &repository, &commit)?.join(", ");
        return print(format!(
            "Created {written}.\nIn the repository's Settings > Pages, choose \"GitHub Actions\" as the source.\n"
        ));
    }
    let path = article_path(&files, &args.path.unwrap_or_default())
        .map_err(|problem| Failure::Call(problem.into()))?;
    let title = args.title.unwrap_or_else(|| starter::title_for(&path, &languages));
    starter::article(&files, &path, &title, &languages)?;
    print(format!(
        "Created the draft {path}.\n`kreide serve` shows it, and `kreide publish` ends the draft.\n"
    ))
}

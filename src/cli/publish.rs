//! `kreide publish`.

use std::path::PathBuf;

use super::{Common, Failure, Outcome, print};
use crate::author::publish::{Published, publish, schedule};
use crate::author::{article_path, config};
use crate::diagnostic::Diagnostic;
use crate::files::paths;
use crate::site::date;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// The article, such as `sorting/merge-sort` or `content/sorting/merge-sort.md`
    path: PathBuf,
}

pub fn run(args: Args, common: &Common) -> Outcome {
    let (files, now) = (common.files()?, common.clock().now());
    let zone = config(&files)?.zone;
    let named =
        article_path(&files, &args.path).map_err(|problem| Failure::Call(problem.into()))?;
    let folder = named.strip_suffix(".md").unwrap_or(&named);
    let path = [named.clone(), format!("{folder}/index.md"), format!("{folder}/_index.md")]
        .into_iter()
        .find(|path| files.exists(path))
        .unwrap_or(named);
    let Published { changed, time, hold } = publish(&files, &path, &zone, now)?;

    let folders =
        std::iter::successors(Some(paths::folder(&path)), |inner| Some(paths::folder(inner)));
    let sections =
        folders.take_while(|folder| !folder.is_empty()).map(|folder| format!("{folder}/_index.md"));
    let held_sections = sections.filter(|section| *section != path).filter_map(|section| {
        let hold = schedule(&files.source(&section).ok()?, &zone, now).ok()?.hold?;
        Some(Diagnostic::warning(format!("{section} still holds this page back ({hold})")))
    });
    terminal::report(held_sections.collect());

    let dated = time.map(|time| format!(", dated {}", date::format(&time))).unwrap_or_default();
    print(match (changed, hold) {
        (true, None) => format!("Published {path}{dated}.\n"),
        (true, Some(hold)) => format!("Updated {path}; it is {hold}.\n"),
        (false, None) => format!("{path} is published already{dated}. Nothing changed.\n"),
        (false, Some(hold)) => format!("{path} is {hold}. Nothing changed.\n"),
    })
}

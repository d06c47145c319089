//! `kreide init`.

use std::path::PathBuf;

use super::{Common, Outcome, print};
use crate::author::starter::{self, Course};
use crate::diagnostic::Diagnostic;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// The course's title [default: from the folder's name]
    #[arg(long)]
    title: Option<String>,
    /// The course's language
    #[arg(long, default_value = "en", value_parser = ["en", "de"])]
    lang: String,
}

pub fn run(args: Args, common: &Common) -> Outcome {
    let folder: PathBuf = common.root.join(&args.folder).components().collect();
    let title = args.title.unwrap_or_else(|| {
        let absolute = std::path::absolute(&folder).unwrap_or_default();
        starter::as_title(&absolute.file_name().unwrap_or("course".as_ref()).to_string_lossy())
    });
    let zone = jiff::tz::TimeZone::system();
    let time_zone = zone.iana_name().filter(|name| jiff::tz::db().get(name).is_ok());
    let course =
        Course { title: &title, language: &args.lang, time_zone: time_zone.unwrap_or("UTC") };
    let kept = starter::course(&folder, &course)?;

    let mut warnings: Vec<_> = kept
        .iter()
        .map(|path| Diagnostic::warning(format!("{path} exists already and stays as it is")))
        .collect();
    warnings.extend(time_zone.is_none().then(|| {
        Diagnostic::warning("this machine's time zone has no name, so the course uses UTC")
            .help("set `time_zone` in kreide.yaml, as in `time_zone: Europe/Berlin`")
    }));
    terminal::report(warnings);
    print(format!(
        "Created a course in {} (time zone {}).\nIn that folder, run `kreide serve --open`.\n",
        folder.strip_prefix(".").ok().filter(|inner| *inner != "").unwrap_or(&folder).display(),
        course.time_zone,
    ))
}

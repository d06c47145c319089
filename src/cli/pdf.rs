//! `kreide pdf`.

use std::path::{Path, PathBuf};

use super::build::base_url;
use super::{Common, Failure, Outcome, print};
use crate::author;
use crate::build::{Builder, Options};
use crate::diagnostic::Diagnostic;
use crate::files::{self, Files, Flush};
use crate::print::Browser;
use crate::terminal::{self, count};

#[derive(clap::Args)]
pub struct Args {
    /// A section or a page in content/ [default: the whole course]
    path: Option<PathBuf>,
    /// The PDF file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// One of the site's languages [default: that of the page, or the site's own]
    #[arg(long, value_name = "CODE")]
    lang: Option<String>,
    /// The site's address, in place of base_url in kreide.yaml
    #[arg(long, value_name = "URL", value_parser = base_url)]
    base_url: Option<String>,
}

pub fn run(args: Args, common: &Common) -> Outcome {
    let output = &args.output;
    // Two names in the wrong order would replace an article.
    if !output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf")) {
        let problem = Diagnostic::error(format!("{} is not the name of a PDF", output.display()));
        return Err(Failure::Call(problem.help("write `-o script.pdf`").into()));
    }
    let (files, now) = (common.files()?, common.clock().now());
    let (path, browser) = (source(&files, args.path.as_deref())?, Browser::find()?);
    let options = Options { base_url: args.base_url, ..Options::default() };
    let build = Builder::new(&files).build_and_save(now, &options)?;
    let page = build.page_to_print(&path, args.lang.as_deref())?;
    terminal::report(build.warnings.clone());
    let pdf = build.pdf(page, now, &browser)?;
    std::path::absolute(output)
        .and_then(|file| {
            std::fs::create_dir_all(file.parent().unwrap_or(&file))?;
            files::replace(&file, &pdf.bytes, Flush::Later)
        })
        .map_err(|cause| Diagnostic::io("write to", output, cause))?;

    let mut report = format!("Printed {} to {}\n", count(pdf.pages, "page"), output.display());
    for note in build.left_out_of_script(page) {
        report += &format!("  {note}\n");
    }
    print(report)
}

/// The file that stands for what the command line names.
fn source(files: &Files, typed: Option<&Path>) -> Result<String, Diagnostic> {
    let is_course = |typed: &&Path| {
        let tops = [files.root().to_owned(), files.root().join("content")];
        let places = [typed.to_path_buf(), files.root().join(typed)];
        places.iter().filter_map(|place| place.canonicalize().ok()).any(|real| tops.contains(&real))
    };
    match typed.filter(|typed| !is_course(typed)) {
        Some(typed) => author::article_path(files, typed),
        None => Ok("content/_index.md".into()),
    }
}

//! `kreide sheet`.

use std::path::PathBuf;

use super::{Common, Outcome, print};
use crate::author;
use crate::sheet::{self, Format, Sheet, students};
use crate::terminal::{self, count};

#[derive(clap::Args)]
pub struct Args {
    /// An article with `as: exercise` blocks, which may be a draft
    page: PathBuf,
    /// The folder to write or, for Moodle, the file
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    /// How many variants to make, without names
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=students::MAX as i64))]
    variants: u16,
    /// A CSV file of names and numbers: each student gets a variant
    #[arg(long, value_name = "FILE", conflicts_with = "variants")]
    students: Option<PathBuf>,
    /// Another seed gives everyone other tasks
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "html")]
    format: Format,
}

pub fn run(args: Args, common: &Common) -> Outcome {
    let files = common.files()?;
    sheet::keep_private(&files, &args.output, args.students.as_deref())?;
    let students = match &args.students {
        Some(file) => students::read(file)?,
        None => students::unnamed(args.variants.into()),
    };
    let page = author::article_path(&files, &args.page)?;
    let (sheet, warnings) = Sheet::read(&files, common.clock().now(), &page, args.seed)?;
    terminal::report(warnings);
    sheet.write(&students, args.format, &args.output)?;
    let (variants, exercises) =
        (count(students.len(), "variant"), count(sheet.exercises.len(), "exercise"));
    let of_list = args.students.and(students::note(&students)).map(String::from);
    let notes: String =
        of_list.into_iter().chain(sheet.notes()).map(|note| format!("  {note}\n")).collect();
    print(format!(
        "Wrote {variants} of {exercises}, with solutions, to {}\n{notes}",
        args.output.display()
    ))
}

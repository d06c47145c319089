//! An article's exercises in variants, one for each student, with their solutions.

mod moodle;
mod paper;
mod privacy;
pub mod students;
mod wording;

use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use minijinja::Value;
use rayon::prelude::*;

pub use self::privacy::keep_private;
use self::students::Student;
use crate::build;
use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::render::Renderer;
use crate::site::{Page, PageId};
use crate::widget::{Block, Exercise, Widget, Widgets};

/// How many students' tasks are asked of a script at once.
const BATCH: usize = 10;
/// JavaScript's numbers hold this many bits of a seed exactly.
const SEED_BITS: u32 = 53;

type Problems = Vec<Diagnostic>;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Html,
    Pdf,
    Moodle,
}

pub struct Sheet {
    files: Files,
    renderer: Arc<Renderer>,
    page: PageId,
    widgets: Widgets,
    /// Each with its index among the article's widgets.
    pub exercises: Vec<(usize, Exercise)>,
    /// The article's other widgets, likewise.
    others: Vec<(usize, Arc<Widget>)>,
    seed: u64,
}

impl Sheet {
    /// Gives the page's warnings too.
    pub fn read(
        files: &Files,
        now: Timestamp,
        path: &str,
        seed: u64,
    ) -> Result<(Self, Problems), Problems> {
        let (renderer, page, warnings) = build::one_page(files, now, path)?;
        let (files, widgets) = (files.clone(), Widgets::load(files));
        let mut sheet = Self {
            files,
            renderer,
            page,
            widgets,
            exercises: Vec::new(),
            others: Vec::new(),
            seed,
        };
        let read = |index| {
            let block = sheet.block(index);
            match sheet.widgets.exercise(&block)? {
                Some(exercise) => Ok(rayon::iter::Either::Left((index, exercise))),
                None => Ok(rayon::iter::Either::Right((index, sheet.widgets.build(&block)?))),
            }
        };
        let count = sheet.page().document.article().widgets.len();
        let read: Vec<Result<_, Problems>> = (0..count).into_par_iter().map(read).collect();
        let mut problems = sheet.unknown_callouts();
        problems.extend(read.iter().filter_map(|one| one.as_ref().err()).flatten().cloned());
        if !problems.is_empty() {
            return Err(problems);
        }
        (sheet.exercises, sheet.others) =
            read.into_par_iter().flatten().partition_map(|either| either);
        if sheet.exercises.is_empty() {
            let problem = Diagnostic::error("this page has no exercise").in_file(path);
            return Err(problem.help("add `as: exercise` to a widget block").into());
        }
        Ok((sheet, warnings))
    }

    pub fn write(
        &self,
        students: &[Student],
        format: Format,
        output: &Path,
    ) -> Result<(), Problems> {
        match format {
            Format::Moodle => moodle::write(self, students, output),
            _ => paper::write(self, students, format, output),
        }
    }

    /// What the lecturer might not expect.
    pub fn notes(&self) -> Vec<String> {
        let source = self.page().source();
        let place = |start| format!("{}:{}", source.path(), source.position(start).0);
        let alike =
            self.exercises.iter().filter(|(_, exercise)| !exercise.varies).map(|(index, _)| {
                format!(
                    "{}: its input does not vary, so variants share this task",
                    place(self.block(*index).start)
                )
            });
        let folded = self
            .folded()
            .map(|block| format!("{}: folded, so only in the solutions", place(block.span.start)));
        alike.chain(folded).collect()
    }

    fn page(&self) -> &Page {
        &self.renderer.site().pages[self.page]
    }

    fn language(&self) -> &str {
        &self.renderer.site().config.languages[self.page().language]
    }

    fn block(&self, index: usize) -> Block<'_> {
        let found = &self.page().document.article().widgets[index];
        Block::new(self.page().source(), &found.text, found.start, self.language())
    }

    /// One of the words around the tasks, with its one placeholder filled.
    fn word(&self, key: &str, value: impl ToString) -> String {
        let text = &self.exercises[0].1.words[key];
        let parts =
            text.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?.1)));
        parts.map_or_else(
            || text.clone(),
            |(before, after)| format!("{before}{}{after}", value.to_string()),
        )
    }

    fn points(&self, points: f64) -> String {
        let number =
            ((points * 1e6).round() / 1e6).to_string().replace('.', &self.word("decimalSign", ""));
        self.word(if points == 1.0 { "point" } else { "points" }, number)
    }

    /// What `make` gives for each student, in their order. It gets a task for each exercise.
    fn for_each<T: Send>(
        &self,
        students: &[Student],
        for_moodle: bool,
        make: impl Fn(&Student, &[&Value]) -> Result<T, Diagnostic> + Sync,
    ) -> Result<Vec<T>, Problems> {
        let batch = |students: &[Student]| {
            let of_exercise = |(number, (index, exercise)): (usize, &(usize, Exercise))| {
                let seeds: Vec<_> =
                    students.iter().map(|student| self.seed_of(number, student)).collect();
                exercise.tasks(&self.block(*index), &seeds, for_moodle)
            };
            let tasks = self
                .exercises
                .iter()
                .enumerate()
                .map(of_exercise)
                .collect::<Result<Vec<_>, _>>()?;
            let own = |place: usize| tasks.iter().map(|all| &all[place]).collect::<Vec<_>>();
            let made =
                students.iter().enumerate().map(|(place, student)| make(student, &own(place)));
            Ok(made.collect::<Result<Vec<_>, _>>()?)
        };
        let batches: Result<Vec<_>, Problems> =
            students.par_chunks(BATCH).with_max_len(1).map(batch).collect();
        Ok(batches?.into_iter().flatten().collect())
    }

    /// It depends on no other student, and on no exercise of another name. Translations share it.
    fn seed_of(&self, number: usize, student: &Student) -> u64 {
        let name = &self.exercises[number].1.name;
        let twins =
            self.exercises[..number].iter().filter(|(_, other)| other.name == *name).count();
        let parts = format!("{}\n{}\n{name}\n{twins}\n{}", self.seed, self.page().key, student.key);
        xxhash_rust::xxh3::xxh3_64(parts.as_bytes()) >> (u64::BITS - SEED_BITS)
    }
}

//! The languages that listings are written in. Each has a folder here, with its tracer and a
//! `mod.rs` that describes it; a new one also joins [`ALL`].

mod java;
mod python;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Serialize;

use crate::files::paths;

pub const ALL: [&Language; 2] = [&java::JAVA, &python::PYTHON];

pub struct Language {
    /// It also names the grammar in `src/highlight/`, from which the outline is read.
    pub name: &'static str,
    pub extension: &'static str,
    pub literals: Literals,
    /// If not, a function that returns nothing returns null.
    pub has_void: bool,
    /// Whether the runtime checks `assert` statements when it is started without options.
    pub has_assertions_on: bool,
    pub how_to_install: &'static str,
    /// How many calls one process of the tracer runs.
    pub jobs_per_tracer: usize,
    /// The tracer's files, by path and text.
    tracer: &'static [(&'static str, &'static str)],
    /// The programs that may start the tracer, the best first.
    programs: fn() -> Vec<PathBuf>,
    arguments: &'static [&'static str],
    /// The variables that change how a program behaves, and the value to pin each to, if any.
    environment: &'static [(&'static str, Option<&'static str>)],
}

/// How a language writes values.
#[derive(Serialize)]
pub struct Literals {
    pub null: &'static str,
    pub r#true: &'static str,
    pub r#false: &'static str,
    quote: char,
}

impl Language {
    pub fn of(path: &str) -> Option<&'static Self> {
        ALL.into_iter()
            .find(|language| paths::extension(path).eq_ignore_ascii_case(language.extension))
    }

    /// Writes the tracer's source into a folder.
    pub fn unpack(&self, folder: &Path) -> io::Result<()> {
        self.tracer.iter().try_for_each(|(path, text)| {
            std::fs::create_dir_all(folder.join(paths::folder(path)))?;
            std::fs::write(folder.join(path), text)
        })
    }

    /// The commands that may start the unpacked tracer, the best first.
    pub fn commands(&self) -> impl Iterator<Item = Command> {
        (self.programs)().into_iter().map(|program| {
            let mut command = Command::new(program);
            command.args(self.arguments);
            // In the locale of a bare container, Java cannot name a file or class with an umlaut.
            if cfg!(target_os = "linux") {
                command.env("LC_ALL", "C.UTF-8");
            }
            for (name, value) in self.environment {
                match value {
                    Some(value) => command.env(name, value),
                    None => command.env_remove(name),
                };
            }
            command
        })
    }
}

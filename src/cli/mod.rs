//! The command line: one thin module a command, each with `Args` and `run`.

mod build;
mod check;
mod completions;
mod deploy;
mod hugo;
mod init;
mod new;
mod pdf;
mod publish;
mod record;
mod serve;
mod sheet;
mod trace;
mod widget;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::clock::Clock;
use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::terminal;
use crate::widget::sandbox;

/// Builds course websites with steppable algorithms from Markdown.
#[derive(Parser)]
#[command(name = "kreide", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
pub struct Common {
    /// The site's folder
    #[arg(long, global = true, value_name = "DIR", default_value = ".")]
    pub root: PathBuf,
    /// Use this time (RFC 3339) in place of the clock
    #[arg(long, global = true, value_name = "TIME")]
    pub now: Option<jiff::Timestamp>,
}

impl Common {
    pub fn files(&self) -> Result<Files, Diagnostic> {
        Files::open(&self.root)
    }

    pub fn clock(&self) -> Clock {
        Clock { fixed: self.now }
    }
}

#[derive(Subcommand)]
enum Command {
    /// Write the finished site and the Hugo project
    Build(build::Args),
    /// Run every check of a build, and write nothing
    Check(check::Args),
    /// Preview the site with drafts, and reload on each change
    Serve(serve::Args),
    /// Start a course
    Init(init::Args),
    /// Write a draft article, or a widget to edit
    New(new::Args),
    /// End a draft, and date it from the clock
    Publish(publish::Args),
    /// Build the site and push it to a git branch
    Deploy(deploy::Args),
    /// Print the course, a section or a page as a PDF
    Pdf(pdf::Args),
    /// Print one recording, a figure of it, or an exercise sheet
    Trace(trace::Args),
    /// Write a page's exercises in variants, with their solutions
    Sheet(sheet::Args),
    /// Write one standalone widget file
    Widget(widget::Args),
    /// Add widgets to an existing Hugo site, and check its dates
    Hugo(hugo::Args),
    /// Run Java and Python listings and store their recordings
    Record(record::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

/// Why a command failed.
pub enum Failure {
    /// A problem in the site: exit code 1.
    Site(Vec<Diagnostic>),
    /// A wrong call: exit code 2.
    Call(Vec<Diagnostic>),
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Site(vec![diagnostic])
    }
}

impl From<Vec<Diagnostic>> for Failure {
    fn from(diagnostics: Vec<Diagnostic>) -> Self {
        Self::Site(diagnostics)
    }
}

pub type Outcome = Result<(), Failure>;

pub fn run() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|first| first == sandbox::WORKER_FLAG) {
        return sandbox::work();
    }
    let Cli { command, common } = Cli::parse();
    let outcome = match command {
        Command::Build(args) => build::run(args, &common),
        Command::Check(args) => check::run(args, &common),
        Command::Serve(args) => serve::run(args, &common),
        Command::Init(args) => init::run(args, &common),
        Command::New(args) => new::run(args, &common),
        Command::Publish(args) => publish::run(args, &common),
        Command::Deploy(args) => deploy::run(args, &common),
        Command::Pdf(args) => pdf::run(args, &common),
        Command::Trace(args) => trace::run(args, &common),
        Command::Sheet(args) => sheet::run(args, &common),
        Command::Widget(args) => widget::run(args, &common),
        Command::Hugo(args) => hugo::run(args, &common),
        Command::Record(args) => record::run(args, &common),
        Command::Completions(args) => completions::run(args, &common),
    };
    let (diagnostics, code) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Site(diagnostics)) => (diagnostics, 1),
        Err(Failure::Call(diagnostics)) => (diagnostics, 2),
    };
    terminal::report(diagnostics);
    ExitCode::from(code)
}

/// Writes a result to stdout. A reader that has left, as `head` does, is no failure.
pub fn print(result: impl AsRef<[u8]>) -> Outcome {
    match std::io::stdout().write_all(result.as_ref()) {
        Err(cause) if cause.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Diagnostic::io("write to", "stdout", cause).into())
        }
        _ => Ok(()),
    }
}

//! The user's own git, with the user's settings and credentials.

use std::fs::File;
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::diagnostic::Diagnostic;

/// These override the user's. A second split index, for one, would make git delete the shared
/// half of the user's own.
const SETTINGS: [&str; 6] = [
    "core.splitIndex=false",
    "core.sparseCheckout=false",
    "core.fsmonitor=",
    "core.quotePath=false",
    "fetch.recurseSubmodules=no",
    "push.recurseSubmodules=no",
];

pub struct Git {
    folder: PathBuf,
    environment: Vec<(&'static str, PathBuf)>,
}

impl Git {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), environment: Vec::new() }
    }

    pub fn with(mut self, variable: &'static str, path: impl Into<PathBuf>) -> Self {
        self.environment.push((variable, path.into()));
        self
    }

    /// The same repository, with another folder as its work tree.
    pub fn in_work_tree(&self, folder: &Path) -> Self {
        Self { folder: folder.to_owned(), environment: self.environment.clone() }
            .with("GIT_WORK_TREE", folder)
    }

    pub fn empty_tree(&self) -> Result<String, Diagnostic> {
        self.run(&["hash-object", "-t", "tree", "--stdin"])
    }

    /// What git printed, without the final line end.
    pub fn run(&self, words: &[&str]) -> Result<String, Diagnostic> {
        self.run_on(words, Stdio::null())
    }

    /// Like [`Self::run`], with this input. It goes through a file, since a pipe could fill up.
    pub fn feed(&self, words: &[&str], input: &str) -> Result<String, Diagnostic> {
        let spool = || -> io::Result<File> {
            let mut file = tempfile::tempfile()?;
            file.write_all(input.as_bytes())?;
            file.rewind()?;
            Ok(file)
        };
        let failed = |cause| Diagnostic::io("write to", std::env::temp_dir(), cause);
        self.run_on(words, spool().map_err(failed)?.into())
    }

    fn run_on(&self, words: &[&str], input: Stdio) -> Result<String, Diagnostic> {
        let mut command = Command::new("git");
        command.args(SETTINGS.iter().flat_map(|setting| ["-c", setting])).args(words);
        command.current_dir(&self.folder).envs(self.environment.iter().cloned()).stdin(input);
        let output = command.output().map_err(|cause| match cause.kind() {
            ErrorKind::NotFound => Diagnostic::error("git is not installed")
                .help("install it, or upload the folder dist/html/ that `kreide build` writes"),
            _ => Diagnostic::io("run", "git", cause),
        })?;
        let text = |bytes| String::from_utf8_lossy(bytes).trim_end().to_owned();
        if output.status.success() {
            return Ok(text(&output.stdout));
        }
        let verb = words.first().unwrap_or(&"");
        Err(Diagnostic::error(format!("`git {verb}` failed:\n{}", text(&output.stderr))))
    }
}

/// A path as git reads it from a line, whatever its name holds.
pub fn quoted(path: &str) -> String {
    format!("\"{}\"", path.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n"))
}

//! The real Hugos: the current one, and the system's, which may be as old as Kreide supports.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use crate::support::{NOW, Run};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hugo {
    Current,
    Old,
}

impl Hugo {
    pub fn program(self) -> OsString {
        match self {
            Self::Current => std::env::var_os("HUGO").unwrap_or("hugo".into()),
            Self::Old => std::env::var_os("HUGO_OLD").expect("HUGO_OLD must name an older Hugo"),
        }
    }

    /// 111 for Hugo 0.111.3.
    pub fn minor_version(self) -> u32 {
        let printed = Run::of(Command::new(self.program()).arg("version")).succeeds().stdout;
        printed.split('.').nth(1).unwrap().parse().unwrap()
    }

    /// Hugo in this folder, at [`NOW`].
    pub fn command(self, folder: &Path, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.program());
        command.args(arguments).args(["--clock", NOW]).current_dir(folder);
        command
    }

    /// Builds, and allows no warning.
    #[track_caller]
    pub fn build(self, folder: &Path, arguments: &[&str]) {
        let run = Run::of(&mut self.command(folder, arguments)).succeeds();
        let log = run.stdout + &run.stderr;
        assert!(!log.contains("WARN"), "{log}");
    }
}

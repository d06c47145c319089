//! The programs under test, each with a folder to work in.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

use crate::course::Shape;
use crate::table::Cost;
use crate::write;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Kreide,
    Release,
    Hugo,
    Quarto,
}

/// A path that the environment must name.
pub fn named(variable: &str) -> PathBuf {
    let path = std::env::var_os(variable);
    path.unwrap_or_else(|| panic!("set ${variable}, as docs/speed.md says")).into()
}

pub struct Project {
    pub tool: Tool,
    pub folder: PathBuf,
}

impl Project {
    pub fn generated(tool: Tool, shape: Shape, folder: PathBuf) -> Self {
        shape.write(&folder.join("content"));
        let files: &[(&str, &str)] = match tool {
            Tool::Kreide | Tool::Release => {
                &[("kreide.yaml", "title: Kurs\nbase_url: https://example.org/kurs/\n")]
            }
            Tool::Hugo => &[
                ("hugo.toml", include_str!("hugo/hugo.toml")),
                ("layouts/single.html", include_str!("hugo/layouts/single.html")),
                ("layouts/list.html", include_str!("hugo/layouts/list.html")),
            ],
            Tool::Quarto => &[],
        };
        files.iter().for_each(|(path, text)| write(&folder.join(path), text));
        Self { tool, folder }
    }

    /// A copy of the example course in a checkout of Kreide.
    pub fn example(tool: Tool, checkout: &Path, folder: PathBuf) -> Self {
        for source in ["content", "demos", "recordings", "kreide.yaml"] {
            for file in walkdir::WalkDir::new(checkout.join(source)).into_iter().flatten() {
                if let Ok(bytes) = std::fs::read(file.path()) {
                    write(&folder.join(file.path().strip_prefix(checkout).unwrap()), bytes);
                }
            }
        }
        Self { tool, folder }
    }

    pub fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(match self.tool {
            Tool::Kreide => env!("CARGO_BIN_EXE_kreide").into(),
            Tool::Release => named("RELEASE").join("target/release/kreide"),
            Tool::Hugo => named("HUGO"),
            Tool::Quarto => named("QUARTO"),
        });
        command.args(words).current_dir(&self.folder).stdout(Stdio::null());
        command
    }

    pub fn run(&self, words: &[&str]) -> Cost {
        let started = Instant::now();
        let used = self.command(words).spawn().and_then(|child| child.wait4()).unwrap();
        assert!(used.status.success(), "{words:?} failed in {}", self.folder.display());
        Cost { seconds: started.elapsed().as_secs_f64(), bytes: used.rusage.maxrss }
    }

    pub fn assert_has(&self, file: &str) {
        assert!(self.folder.join(file).exists(), "{file} is not in {}", self.folder.display());
    }

    /// Without output and caches. They are moved aside, as deleting them would slow the run on some
    /// file systems.
    pub fn cold(&self, words: &[&str]) -> Cost {
        let aside = tempfile::tempdir_in(self.folder.parent().unwrap()).unwrap().keep();
        for made in ["dist", "out", ".kreide", "public", "resources", "_site", ".quarto"] {
            _ = std::fs::rename(self.folder.join(made), aside.join(made));
        }
        self.run(words)
    }

    /// After the same command, and then a new sentence in one article.
    pub fn edited(&self, article: &str, words: &[&str]) -> Cost {
        self.run(words);
        let file = std::fs::File::options().append(true).open(self.folder.join(article));
        writeln!(file.unwrap(), "\nNoch ein Satz.").unwrap();
        self.run(words)
    }
}

//! The languages that listings are written in, and how their tracers are started.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::files::paths;

#[derive(rust_embed::Embed)]
#[folder = "src/tracer/languages"]
#[include = "*.java"]
#[include = "*.py"]
struct Tracers;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runtime {
    Java,
    Python,
}

impl Runtime {
    pub fn of(path: &str) -> Option<Self> {
        match paths::extension(path).to_ascii_lowercase().as_str() {
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Java => "Java",
            Self::Python => "Python",
        }
    }

    pub fn how_to_install(self) -> &'static str {
        match self {
            Self::Java => {
                "install a JDK, version 17 or later (a JRE is not enough), such as the package \
                 `default-jdk` or Eclipse Temurin, and put `java` on the PATH or set JAVA_HOME"
            }
            Self::Python => {
                "install Python, version 3.9 or later, such as the package `python3`, \
                 and put `python3` on the PATH"
            }
        }
    }

    /// Starting the Java tracer takes a second, so it runs all jobs, each in a fresh JVM.
    /// Python's runs its job in its own process.
    pub fn jobs_per_tracer(self) -> usize {
        match self {
            Self::Java => 500,
            Self::Python => 1,
        }
    }

    /// Writes the tracer's source into a folder.
    pub fn unpack(self, folder: &Path) -> io::Result<()> {
        for path in Tracers::iter() {
            if let (Some(name), Some(file)) =
                (paths::below(&path, &self.name().to_lowercase()), Tracers::get(&path))
            {
                std::fs::create_dir_all(folder.join(paths::folder(name)))?;
                std::fs::write(folder.join(name), file.data)?;
            }
        }
        Ok(())
    }

    /// The commands that may start the unpacked tracer, the best first.
    pub fn commands(self) -> Vec<Command> {
        // The tracer starts in another folder, where a relative path would lead elsewhere.
        let java_home = std::env::var_os("JAVA_HOME")
            .and_then(|home| std::path::absolute(Path::new(&home).join("bin/java")).ok());
        let (programs, arguments): (Vec<PathBuf>, &[&str]) = match self {
            Self::Java => (
                ["java".into()].into_iter().chain(java_home).collect(),
                &[
                    "-XX:+IgnoreUnrecognizedVMOptions",
                    "-XX:TieredStopAtLevel=1",
                    "-XX:-UsePerfData",
                    "-XX:+DisplayVMOutputToStderr",
                    "-Xlog:disable",
                    "-Xmx512m",
                    "Start.java",
                ],
            ),
            // On Windows, `python3` is often only a pointer to the app store.
            Self::Python if cfg!(windows) => {
                (vec!["py".into(), "python".into()], &["-B", "-Xutf8", "tracer.py"])
            }
            Self::Python => {
                (vec!["python3".into(), "python".into()], &["-B", "-Xutf8", "tracer.py"])
            }
        };
        let command = |program| {
            let mut command = Command::new(program);
            command.args(arguments).env("PYTHONHASHSEED", "0");
            // In the locale of a bare container, Java cannot name a file or class with an umlaut.
            if cfg!(target_os = "linux") {
                command.env("LC_ALL", "C.UTF-8");
            }
            for changes_behaviour in ["PYTHONOPTIMIZE", "PYTHONSAFEPATH", "CLASSPATH"] {
                command.env_remove(changes_behaviour);
            }
            command
        };
        programs.into_iter().map(command).collect()
    }
}

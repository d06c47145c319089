//! Asks the site's own Hugo, without letting it write to the site.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use jiff::Timestamp;

use super::modules::Modules;
use super::settings::Settings;
use super::words::Words;
use crate::diagnostic::Diagnostic;
use crate::hugo::component::NAME;

const LOCK_FILE: &str = ".hugo_build.lock";

pub struct Hugo<'a> {
    root: &'a Path,
    words: &'a Words,
    now: Timestamp,
    config: Option<String>,
    /// Takes what even a query writes.
    scratch: tempfile::TempDir,
}

/// A row of `hugo list`.
pub struct Listed {
    pub file: PathBuf,
    pub publish_time: Option<String>,
    pub expiry_time: Option<String>,
    pub draft: bool,
}

impl<'a> Hugo<'a> {
    /// `configs` are the configuration files that Hugo reads before its configuration folder.
    pub fn new(
        root: &'a Path,
        words: &'a Words,
        configs: &[String],
        now: Timestamp,
    ) -> Result<Self, Diagnostic> {
        let failed = |cause| Diagnostic::io("write to", std::env::temp_dir(), cause);
        let scratch = tempfile::tempdir().map_err(failed)?;
        let mut config = words.config.clone();
        // Queries have no `--theme`, and the environment cannot hold a list.
        if let Some(themes) = &words.themes {
            let file = scratch.path().join("themes.json");
            let setting = serde_json::json!({ "theme": themes.split(',').collect::<Vec<_>>() });
            std::fs::write(&file, setting.to_string()).map_err(failed)?;
            config = Some([configs, &[file.to_string_lossy().into_owned()]].concat().join(","));
        }
        Ok(Self { root, words, now, config, scratch })
    }

    pub fn settings(&self) -> Result<Settings, Diagnostic> {
        Ok(Settings::parse(&self.ask(&["config"])?))
    }

    /// Needs a Hugo that is not [`Settings::sparse`].
    pub fn settings_in(&self, language: &str) -> Result<Settings, Diagnostic> {
        Ok(Settings::parse(&self.ask(&["config", "--lang", language])?))
    }

    pub fn modules(&self) -> Result<Modules, Diagnostic> {
        Modules::parse(&self.ask(&["config", "mounts"])?)
    }

    /// The pages of `hugo list future` or `hugo list all`.
    pub fn list(&self, which: &str) -> Result<Vec<Listed>, Diagnostic> {
        let lock = self.root.join(LOCK_FILE);
        let had_lock = lock.exists();
        let printed = self.ask(&["list", which]);
        // Hugo 0.111 leaves this empty file whatever it is told.
        if !had_lock {
            _ = std::fs::remove_file(lock);
        }
        let printed = printed?;
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader.has_headers(false).flexible(true).from_reader(printed.as_bytes());
        let mut rows = reader.into_records().flatten().peekable();
        // Hugo 0.111 prints its future pages without a heading: path and time.
        let heading = rows.next_if(|row| row.get(0) == Some("path"));
        let column = |name| heading.as_ref()?.iter().position(|title| title == name);
        let (time, draft) = (column("publishDate").unwrap_or(1), column("draft"));
        let listed = rows.filter_map(|row| {
            Some(Listed {
                file: self
                    .root
                    .join(row.get(0)?)
                    .canonicalize()
                    .ok()
                    .filter(|path| path.is_file())?,
                publish_time: row.get(time).map(str::to_owned),
                expiry_time: column("expiryDate").and_then(|at| row.get(at)).map(str::to_owned),
                draft: draft.and_then(|draft| row.get(draft)) == Some("true"),
            })
        });
        Ok(listed.collect())
    }

    fn ask(&self, question: &[&str]) -> Result<String, Diagnostic> {
        let program = program();
        let words = self.words;
        // Told none, `hugo config` of 0.123 and 0.135 mixes the settings of all environments.
        let inherited = ["HUGO_ENVIRONMENT", "HUGO_ENV"].map(|name| std::env::var(name).ok());
        let mut named = words.environment.iter().chain(inherited.iter().flatten());
        let environment =
            named.find(|name| !name.is_empty()).cloned().or(Some("production".into()));
        let valued = [
            ("--config", &self.config),
            ("--configDir", &words.config_folder),
            ("--environment", &environment),
            ("--clock", &Some(self.now.to_string())),
        ];
        let output = Command::new(&program)
            .current_dir(plain(self.root))
            .args(question)
            .args(
                valued
                    .iter()
                    .filter_map(|(flag, value)| Some(format!("{flag}={}", value.as_ref()?))),
            )
            .args(&words.flags)
            .envs(words.variables.iter().cloned())
            .env("HUGO_NOBUILDLOCK", "true")
            .env("HUGO_PUBLISHDIR", self.scratch.path().join("public"))
            .env("HUGO_RESOURCEDIR", self.scratch.path().join("resources"))
            // A query would empty the site's hugo_stats.json.
            .env("HUGO_BUILD_WRITESTATS", "false")
            .env("HUGO_BUILD_BUILDSTATS_ENABLE", "false")
            .stdin(Stdio::null())
            .output()
            .map_err(|cause| {
                Diagnostic::io("run", &program, cause)
                    .help("install Hugo 0.111 or later, or set HUGO to the path of its program")
            })?;
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        if output.status.success() {
            return Ok(without_log(&text(&output.stdout)));
        }
        // Some versions, such as 0.123 and 0.135, complain on stdout.
        let complaint = complaint(&(text(&output.stderr) + &text(&output.stdout)));
        let message = format!("`hugo {}` failed ({})", question.join(" "), output.status);
        Err(Diagnostic::error(message).help(format!("Hugo says: {complaint}")))
    }
}

/// Systems disagree on which folder a relative path to a program starts in, so none is passed on.
fn program() -> PathBuf {
    let named = PathBuf::from(std::env::var_os("HUGO").unwrap_or("hugo".into()));
    let is_path = named.components().count() > 1;
    is_path.then(|| std::path::absolute(&named).ok()).flatten().unwrap_or(named)
}

/// The themes folder, if this failure is Hugo's complaint that the component is not in it.
pub fn lacks_component_in(failure: &Diagnostic) -> Option<String> {
    let (_, rest) = failure.hints.first()?.split_once(&format!("module \"{NAME}\" not found"))?;
    let (_, rest) = rest.split_once("store it in ")?;
    serde_json::Deserializer::from_str(rest).into_iter().next()?.ok()
}

/// Hugo's error, without the warnings before it and the usage or settings that it prints after it.
fn complaint(printed: &str) -> String {
    let printed = without_log(printed);
    let mut starts = std::iter::once(0).chain(printed.match_indices('\n').map(|(at, _)| at + 1));
    let is_error =
        |&at: &usize| ["ERROR", "Error"].iter().any(|word| printed[at..].starts_with(word));
    let error = &printed[starts.find(is_error).unwrap_or(0)..];
    let ends = ["\nUsage:", "; the current security configuration is", "\n[security]"];
    error[..ends.iter().filter_map(|end| error.find(end)).min().unwrap_or(error.len())]
        .trim()
        .into()
}

/// Older versions log to stdout, before their answer.
fn without_log(printed: &str) -> String {
    let is_log = |line: &&str| {
        ["WARN ", "INFO ", "DEBUG ", "hugo: "].iter().any(|level| line.starts_with(level))
    };
    printed.split_inclusive('\n').filter(|line| !is_log(line)).collect()
}

/// Without the prefix that Windows gives a canonical path, which Hugo does not expect.
fn plain(folder: &Path) -> &Path {
    let rest = folder.to_str().and_then(|text| text.strip_prefix(r"\\?\"));
    rest.filter(|rest| !rest.starts_with("UNC")).map_or(folder, Path::new)
}

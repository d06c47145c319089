//! Runs calls under their real runtime, within the limits. Nothing else in Kreide runs them.

use std::io;
use std::path::Path;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Instant;

use serde::Deserialize;

use super::block::{Call, Listing};
use super::languages::Language;
use super::limits::*;
use super::process::Tracer;
use super::snapshot::Snapshot;
use super::store::{self, Stored};
use crate::diagnostic::Diagnostic;
use crate::files::paths;

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub listing: &'a Listing,
    pub call: &'a Call,
}

/// The stored form of each step, or why there is no recording.
pub type Outcome = Result<Stored<String>, Vec<Diagnostic>>;

/// The events that are no snapshots.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Notice {
    /// Everything compiles, and the listing's own code is about to run.
    Start,
    /// No file means the call.
    Error { file: Option<String>, line: usize, column: usize, message: String },
    /// The job is over.
    Exit { status: i32, imports: Vec<String> },
}

/// Why a tracer cannot go on to the next job.
enum Abort {
    Job(Diagnostic),
    Runtime(Diagnostic),
}

/// Runs jobs of one language. An error means that none of the remaining ones can run.
pub fn all(
    site: &Path,
    language: &Language,
    jobs: &[Job],
    mut finished: impl FnMut(Job, Outcome),
) -> Result<(), Diagnostic> {
    if jobs.is_empty() {
        return Ok(());
    }
    let failed = |cause| Diagnostic::io("write to", std::env::temp_dir(), cause);
    let folder = tempfile::Builder::new().prefix("kreide-record-").tempdir().map_err(failed)?;
    language.unpack(folder.path()).map_err(failed)?;
    let names: Vec<_> = (0..jobs.len()).map(|index| format!("job{index}")).collect();
    for (job, name) in jobs.iter().zip(&names) {
        job.unpack(site, &folder.path().join(name)).map_err(failed)?;
    }
    let mut next = 0;
    while next < jobs.len() {
        let batch = next..jobs.len().min(next + language.jobs_per_tracer);
        let tracer = Tracer::start(language, folder.path(), &names[batch.clone()])
            .map_err(|cause| jobs[next].no_runtime(&cause.to_string()))?;
        for &job in &jobs[batch] {
            next += 1;
            match job.follow(&tracer, &folder.path().join(&names[next - 1])) {
                Ok(outcome) => finished(job, outcome),
                Err(Abort::Runtime(problem)) => return Err(problem),
                Err(Abort::Job(problem)) => {
                    finished(job, Err(vec![problem]));
                    break;
                }
            }
        }
    }
    Ok(())
}

impl Job<'_> {
    fn unpack(self, site: &Path, folder: &Path) -> io::Result<()> {
        let Self { listing, call } = self;
        std::fs::create_dir_all(folder.join("src"))?;
        for file in listing.files() {
            std::fs::write(folder.join("src").join(paths::name(file.path())), file.text())?;
        }
        let hidden: String = listing.hidden_lines().map(|line| format!("{line}\n")).collect();
        let name = paths::name(listing.source.path());
        [
            ("name", name),
            // Java cannot read the prefix of a canonical path on Windows.
            ("site", site.to_string_lossy().trim_start_matches(r"\\?\")),
            ("folder", paths::folder(listing.source.path())),
            ("call", &call.code),
            ("hidden", &hidden),
            ("stdin", &call.stdin),
            ("assertions", &listing.assertions.to_string()),
        ]
        .into_iter()
        .try_for_each(|(name, text)| std::fs::write(folder.join(name), text))
    }

    /// Reads this job's events.
    fn follow(self, tracer: &Tracer, folder: &Path) -> Result<Outcome, Abort> {
        let mut progress = Progress::default();
        let mut errors = Vec::new();
        let mut started: Option<Instant> = None;
        loop {
            let line = match tracer.next(if started.is_some() { MAX_PAUSE } else { MAX_TIME }) {
                Ok(line) if line.len() > MAX_SNAPSHOT_BYTES => {
                    let size = MAX_SNAPSHOT_BYTES >> 10;
                    let what = format!("holds or prints more than {size} KiB at once");
                    return Err(self.past_limit(&what, &progress.last));
                }
                Ok(line) => scrub(&String::from_utf8_lossy(&line), folder),
                Err(_) if started.is_none() => {
                    return Err(Abort::Runtime(self.no_runtime(&tracer.complaint())));
                }
                Err(RecvTimeoutError::Timeout) => {
                    let what = format!("reaches no further step in {} s", MAX_PAUSE.as_secs());
                    return Err(self.past_limit(&what, &progress.last));
                }
                Err(RecvTimeoutError::Disconnected) => return Err(self.crashed(tracer)),
            };
            if let Ok(snapshot) = serde_json::from_str(&line) {
                progress.push(snapshot);
                if let Some(what) = progress.excess(started.unwrap_or_else(Instant::now)) {
                    return Err(self.past_limit(&what, &progress.last));
                }
                continue;
            }
            match serde_json::from_str(&line).map_err(|_| self.crashed(tracer))? {
                Notice::Start => started = Some(Instant::now()),
                Notice::Error { file, line, column, message } => {
                    errors.push(self.compile_error(file, line, column, &message));
                }
                Notice::Exit { .. } if !errors.is_empty() => return Ok(Err(errors)),
                Notice::Exit { .. } if !progress.last.is_last() => return Err(self.crashed(tracer)),
                Notice::Exit { status: 0, imports } => {
                    let ending = self.listing.check_ending(self.call, &progress.last);
                    return Ok(ending
                        .map(|()| Stored { steps: progress.steps, imports })
                        .map_err(Vec::from));
                }
                Notice::Exit { status, .. } => {
                    let message = format!("this call ends the program with exit status {status}");
                    return Ok(Err(vec![self.at_call(Diagnostic::error(message))]));
                }
            }
        }
    }

    fn at_call(self, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.at(&self.listing.article, self.call.span.clone())
    }

    fn no_runtime(self, cause: &str) -> Diagnostic {
        let language = self.listing.language;
        let message =
            format!("recording this listing needs {}, which did not start", language.name);
        let problem = self.at_call(Diagnostic::error(message)).help(language.how_to_install);
        if cause.is_empty() { problem } else { problem.help(format!("the system said: {cause}")) }
    }

    fn crashed(self, tracer: &Tracer) -> Abort {
        let message = format!("{} stopped in the middle of this call", self.listing.language.name);
        let hint = format!("it may use {MAX_MEGABYTES} MiB of memory\n{}", tracer.complaint());
        Abort::Job(self.at_call(Diagnostic::error(message)).help(hint.trim_end()))
    }

    fn past_limit(self, what: &str, last: &Snapshot) -> Abort {
        let message = format!("this call {what}, which is the limit");
        let line = last.stack.last().map(|frame| frame.line);
        Abort::Job(self.listing.blame(Diagnostic::error(message), self.call, line, "stopped here").help(
            "if no loop or recursion is endless, use a smaller input, or name helper methods in `hide:`",
        ))
    }

    fn compile_error(
        self,
        file: Option<String>,
        line: usize,
        column: usize,
        text: &str,
    ) -> Diagnostic {
        let mut lines =
            text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        let problem = Diagnostic::error(lines.next().unwrap_or_default());
        let problem = lines.fold(problem, Diagnostic::help);
        match self
            .listing
            .files()
            .find(|source| Some(paths::name(source.path())) == file.as_deref())
        {
            Some(source) => {
                let line = source.line(line);
                let before = source.text()[line.clone()].chars().take(column.saturating_sub(1));
                let start = line.start + before.map(char::len_utf8).sum::<usize>();
                problem.at(source, start..line.end.min(start + 1))
            }
            None if file.is_some() => {
                let file = file.unwrap_or_default();
                self.at_call(problem).label(format!("in line {line} of {file}, which it imports"))
            }
            None if self.call.code.is_empty() => {
                self.at_call(problem).help("without `call:`, the listing needs a `main` method")
            }
            None => self.at_call(problem).label("in this call"),
        }
    }
}

#[derive(Default)]
struct Progress {
    steps: Vec<String>,
    last: Snapshot,
    bytes: usize,
    printed: usize,
}

impl Progress {
    fn push(&mut self, snapshot: Snapshot) {
        let step = store::step(&snapshot.since(&self.last));
        self.bytes += step.len();
        self.printed += snapshot.output.len();
        self.steps.push(step);
        self.last = snapshot;
    }

    /// The limit that the call has passed, if any.
    fn excess(&self, started: Instant) -> Option<String> {
        Some(if self.steps.len() > MAX_STEPS {
            format!("takes more than {MAX_STEPS} steps")
        } else if self.last.stack.len() > MAX_DEPTH {
            format!("nests more than {MAX_DEPTH} calls")
        } else if self.printed > MAX_OUTPUT_BYTES {
            format!("prints more than {} KiB", MAX_OUTPUT_BYTES >> 10)
        } else if self.bytes > MAX_RECORDING_BYTES {
            format!("makes a recording of more than {} MiB", MAX_RECORDING_BYTES >> 20)
        } else if started.elapsed() > MAX_TIME {
            format!("runs for more than {} s", MAX_TIME.as_secs())
        } else {
            return None;
        })
    }
}

/// Removes what differs from run to run: the job's folder, and the address in Python's
/// `<Node object at 0x7f…>`.
fn scrub(event: &str, folder: &Path) -> String {
    let folder = serde_json::Value::from(folder.to_string_lossy()).to_string();
    let event = event.replace(folder.trim_matches('"'), ".");
    let mut parts = event.split(" at 0x");
    let mut clean = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.trim_start_matches(|digit: char| digit.is_ascii_hexdigit()) {
            rest if rest.starts_with('>') => clean.push_str(rest),
            _ => clean.extend([" at 0x", part]),
        }
    }
    clean
}

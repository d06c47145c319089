//! A running tracer: its events as lines, and an end that leaves no process behind.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::languages::Language;
use super::limits::{MAX_MEGABYTES, MAX_SNAPSHOT_BYTES, MAX_TIME};

/// How long a tracer may take to end what it started, before it is killed.
const GRACE: Duration = Duration::from_secs(3);
const COMPLAINT_LINES: usize = 8;

pub struct Tracer {
    child: Child,
    lines: Receiver<Vec<u8>>,
    log: PathBuf,
}

impl Tracer {
    /// Starts the tracer that is unpacked in `folder` on the job folders of these names.
    pub fn start(language: &Language, folder: &Path, jobs: &[String]) -> io::Result<Self> {
        let log = folder.join("stderr");
        let mut started = Err(io::ErrorKind::NotFound.into());
        for mut command in language.commands() {
            started = command
                .args([(MAX_TIME + GRACE).as_secs().to_string(), MAX_MEGABYTES.to_string()])
                .args(jobs)
                .current_dir(folder)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(File::create(&log)?)
                .spawn();
            if started.is_ok() {
                break;
            }
        }
        let mut child = started?;
        let mut stdout = BufReader::new(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        let (sender, lines) = mpsc::sync_channel(16);
        std::thread::spawn(move || {
            loop {
                let mut line = Vec::new();
                let mut limited = stdout.by_ref().take(MAX_SNAPSHOT_BYTES as u64 + 1);
                if !matches!(limited.read_until(b'\n', &mut line), Ok(1..))
                    || sender.send(line).is_err()
                {
                    break;
                }
            }
        });
        Ok(Self { child, lines, log })
    }

    /// The next event. One that is too long is cut off just past the limit.
    pub fn next(&self, patience: Duration) -> Result<Vec<u8>, RecvTimeoutError> {
        self.lines.recv_timeout(patience)
    }

    /// The first things that the runtime wrote to stderr.
    pub fn complaint(&self) -> String {
        let mut bytes = Vec::new();
        _ = File::open(&self.log).and_then(|log| log.take(4096).read_to_end(&mut bytes));
        let text = String::from_utf8_lossy(&bytes);
        text.lines().take(COMPLAINT_LINES).collect::<Vec<_>>().join("\n")
    }
}

impl Drop for Tracer {
    fn drop(&mut self) {
        // A tracer ends the listing's processes when its input closes: also if Kreide is killed.
        drop(self.child.stdin.take());
        let start = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && start.elapsed() < GRACE {
            std::thread::sleep(Duration::from_millis(2));
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

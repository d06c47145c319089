//! Runs scripts in worker processes. Only a process can be ended while it is in native code.

mod engine;
mod worker;

use std::collections::{HashMap, HashSet};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_128;

pub use self::engine::{Cause, Failure, MAX_MEMORY, MAX_OPERATIONS, MAX_TIME, lines};
pub use self::worker::work;

/// As the first argument, this makes the program a worker.
pub const WORKER_FLAG: &str = "--script-worker";
/// The exit code of a worker that has given up on its script.
const STUCK: i32 = 3;

/// This program. A test or benchmark is another one, so Cargo names it there. It is looked up
/// once, as the system forgets the path when an upgrade replaces the file.
static EXECUTABLE: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let named = std::env::var_os("CARGO_BIN_EXE_kreide").map(PathBuf::from);
    named.or_else(|| std::env::current_exe().ok())
});

/// A linked module, whose default export takes a job's name and a value.
#[derive(Clone, Serialize, Deserialize)]
pub struct Script {
    pub code: Arc<str>,
    /// Whether it keeps nothing between calls, so that they can share an interpreter.
    pub stateless: bool,
    /// How many times the usual operations, time and memory it may use.
    pub allowance: u8,
}

/// A message on a worker's standard input. It answers with a [`Reply`].
#[derive(Serialize, Deserialize)]
struct Call {
    digest: u128,
    /// Only in the first call with this digest.
    script: Option<Script>,
    allowance: u8,
    job: String,
    /// As JSON.
    argument: String,
}

type Reply = Result<Vec<String>, Failure>;

/// Starts a worker for each thread that needs one, and ends them all when it is dropped.
#[derive(Default)]
pub struct Sandbox {
    idle: Mutex<Vec<Worker>>,
    /// The calls that did not end. A preview would otherwise run them again at each build.
    endless: Mutex<HashMap<u128, Failure>>,
}

impl Sandbox {
    /// `digest` is that of the script's code.
    pub fn call(&self, script: &Script, digest: u128, job: &str, argument: String) -> Reply {
        let key = xxh3_128(format!("{digest} {job} {argument}").as_bytes());
        if let Some(failure) = lock(&self.endless).get(&key) {
            return Err(failure.clone());
        }
        let idle = lock(&self.idle).pop();
        let mut worker = idle.map_or_else(Worker::start, Ok).map_err(|cause| {
            Cause::Thrown(format!("cannot start the process that runs scripts: {cause}"))
        })?;
        let allowance = script.allowance;
        let script = worker.known.insert(digest).then(|| script.clone());
        let reply =
            match worker.ask(&Call { digest, script, allowance, job: job.to_owned(), argument }) {
                Ok(reply) => {
                    lock(&self.idle).push(worker);
                    reply
                }
                Err(_) => Err(worker.end().into()),
            };
        if let Err(failure @ Failure { cause: Cause::Endless, .. }) = &reply {
            lock(&self.endless).insert(key, failure.clone());
        }
        reply
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Worker {
    process: Child,
    calls: ChildStdin,
    replies: ChildStdout,
    /// The digests of the scripts that it has been given.
    known: HashSet<u128>,
}

impl Worker {
    fn start() -> io::Result<Self> {
        let mut process = Command::new(EXECUTABLE.as_ref().ok_or(io::ErrorKind::NotFound)?)
            .arg(WORKER_FLAG)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (calls, replies) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Self { process, calls, replies, known: HashSet::new() })
    }

    fn ask(&mut self, call: &Call) -> io::Result<Reply> {
        send(&mut self.calls, call)?;
        receive(&mut self.replies)
    }

    /// Why it gave no answer.
    fn end(mut self) -> Cause {
        _ = self.process.kill();
        match self.process.wait() {
            Ok(status) if status.code() == Some(STUCK) => Cause::Endless,
            Ok(status) => Cause::Thrown(format!("the script's process ended with {status}")),
            Err(cause) => Cause::Thrown(cause.to_string()),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Writes a message after its length. Most of it is JSON, which a text format would escape again.
fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let bytes = postcard::to_stdvec(message).map_err(io::Error::other)?;
    pipe.write_all(&[&bytes.len().to_le_bytes(), &bytes[..]].concat())?;
    pipe.flush()
}

fn receive<T: DeserializeOwned>(pipe: &mut impl Read) -> io::Result<T> {
    let mut length = [0; size_of::<usize>()];
    pipe.read_exact(&mut length)?;
    let mut bytes = Vec::new();
    pipe.take(usize::from_le_bytes(length) as u64).read_to_end(&mut bytes)?;
    postcard::from_bytes(&bytes).map_err(io::Error::other)
}

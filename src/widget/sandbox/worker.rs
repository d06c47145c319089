//! The worker process: answers calls until its input closes, and ends itself if one is stuck.

use std::collections::HashMap;
use std::io;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use cpu_time::ProcessTime;

use super::engine::{MAX_STACK, MAX_TIME, Program};
use super::{Call, Reply, STUCK, receive, send};

const THREAD_STACK: usize = 4 * MAX_STACK;
/// How often a running script is looked at, and how long QuickJS gets to stop it first, which
/// tells the line.
const GRACE: Duration = Duration::from_millis(500);

pub fn work() -> ExitCode {
    let (calls, waiting) = mpsc::channel();
    let (replies, answered) = mpsc::channel();
    let run = move || {
        let mut programs = HashMap::new();
        for Call { digest, script, allowance, job, argument } in waiting {
            programs.extend(script.map(|script| (digest, Program::compile(&script))));
            let Some(program) = programs.get_mut(&digest) else { return };
            let program = program.as_mut().map_err(|failure| failure.clone());
            _ = replies.send(program.and_then(|program| program.call(&job, &argument, allowance)));
        }
    };
    let serve = || -> io::Result<()> {
        std::thread::Builder::new().stack_size(THREAD_STACK).spawn(run)?;
        while let Ok(call) = receive::<Call>(&mut io::stdin()) {
            let limit = MAX_TIME * u32::from(call.allowance);
            calls.send(call).map_err(io::Error::other)?;
            send(&mut io::stdout(), &watch(&answered, limit)?)?;
        }
        Ok(())
    };
    serve().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// Waits for the reply. The worker keeps this watch itself, so that it holds even if the command
/// that started it has been killed.
fn watch(answered: &Receiver<Reply>, limit: Duration) -> io::Result<Reply> {
    let started = ProcessTime::try_now()?;
    while started.try_elapsed()? < limit + GRACE {
        match answered.recv_timeout(GRACE) {
            Err(RecvTimeoutError::Timeout) => {}
            reply => return reply.map_err(io::Error::other),
        }
    }
    std::process::exit(STUCK)
}

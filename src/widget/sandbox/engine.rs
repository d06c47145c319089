//! Runs scripts in QuickJS: no files, no network, no clock, and limits on work, memory and stack.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use cpu_time::ThreadTime;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use rquickjs::context::intrinsic as with;
use rquickjs::module::WriteOptions;
use rquickjs::{Coerced, Context, Ctx, Function, Module, Object, Runtime};
use serde::{Deserialize, Serialize};

use super::Script;

/// Calls and loop rounds. Counting them gives the same verdict on every machine.
pub const MAX_OPERATIONS: u64 = 50_000_000;
/// For work that the count misses, such as a loop around a huge `sort`. It is the thread's
/// processor time, so that a busy machine fails no build.
pub const MAX_TIME: Duration = Duration::from_secs(8);
pub const MAX_MEMORY: usize = 128 << 20;
pub const MAX_STACK: usize = 2 << 20;
/// How often QuickJS asks whether to stop.
const OPERATIONS_PER_POLL: u64 = 10_000;
/// The file name of the linked script in stack traces.
const NAME: &str = "<widget>";
/// PCG's reference stream. A seed must give the same values in every release.
const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

type Intrinsics = (
    with::Date,
    with::Eval,
    with::RegExpCompiler,
    with::RegExp,
    with::Json,
    with::Proxy,
    with::MapSet,
    with::TypedArrays,
    with::Promise,
);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Cause {
    Thrown(String),
    Endless,
    Memory,
    Stack,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub cause: Cause,
    /// The linked script's lines on the stack, innermost first, counted from 1.
    pub lines: Vec<usize>,
    /// The global `doing`, in which a script notes what a failure would not tell.
    pub doing: Option<String>,
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self { cause, lines: Vec::new(), doing: None }
    }
}

/// A compiled module. Each call starts it afresh, so that no call can change another's result,
/// unless it is known to keep no state.
pub struct Program {
    bytecode: Vec<u8>,
    stateless: bool,
    /// For a stateless one: the context in which it is loaded.
    loaded: Option<Context>,
}

impl Program {
    pub fn compile(script: &Script) -> Result<Self, Failure> {
        let options = WriteOptions { strip_source: true, ..WriteOptions::default() };
        let (bytecode, _) = limited(None, 1, |ctx| {
            Module::declare(ctx.clone(), NAME, &*script.code)?.write(options)
        })?;
        Ok(Self { bytecode, stateless: script.stateless, loaded: None })
    }

    /// Calls the default export with a job's name and a value, given as JSON.
    pub fn call(
        &mut self,
        job: &str,
        argument: &str,
        allowance: u8,
    ) -> Result<Vec<String>, Failure> {
        let (texts, context) = limited(self.loaded.take(), allowance, |ctx| {
            if !ctx.globals().contains_key(NAME)? {
                // SAFETY: the bytes are what this process's QuickJS wrote in `compile`.
                #[allow(unsafe_code)]
                let module = unsafe { Module::load(ctx.clone(), &self.bytecode) }?;
                let (module, evaluated) = module.eval()?;
                evaluated.finish::<()>()?;
                ctx.globals().set(NAME, module.get::<_, Function>("default")?)?;
            }
            let function: Function = ctx.globals().get(NAME)?;
            function.call((job, ctx.json_parse(argument)?))
        })?;
        self.loaded = self.stateless.then_some(context);
        Ok(texts)
    }
}

fn thrown(error: impl ToString) -> Cause {
    Cause::Thrown(error.to_string())
}

fn new_context() -> rquickjs::Result<Context> {
    let runtime = Runtime::new()?;
    runtime.set_max_stack_size(MAX_STACK);
    let context = Context::custom::<Intrinsics>(&runtime)?;
    context.with(|ctx| provide_seeded(&ctx))?;
    Ok(context)
}

/// Does a job in this context or a new one, and gives the context back.
fn limited<T>(
    context: Option<Context>,
    allowance: u8,
    job: impl FnOnce(&Ctx) -> rquickjs::Result<T>,
) -> Result<(T, Context), Failure> {
    let context = context.map_or_else(new_context, Ok).map_err(thrown)?;
    let runtime = context.runtime();
    runtime.set_memory_limit(MAX_MEMORY * usize::from(allowance));
    // Counting references frees nearly all, so looking for cycles early is wasted work.
    runtime.set_gc_threshold(MAX_MEMORY / 8);
    let stopped = Arc::new(AtomicBool::new(false));
    let clock = || ThreadTime::try_now().map_or(Duration::ZERO, |time| time.as_duration());
    let (deadline, flag) = (clock() + MAX_TIME * u32::from(allowance), stopped.clone());
    let mut operations = 0;
    runtime.set_interrupt_handler(Some(Box::new(move || {
        operations += OPERATIONS_PER_POLL;
        let stop = operations > MAX_OPERATIONS * u64::from(allowance) || clock() > deadline;
        flag.store(stop, Ordering::Relaxed);
        stop
    })));
    let value = context.with(|ctx| {
        job(&ctx).map_err(|error| failure(&ctx, &error, stopped.load(Ordering::Relaxed)))
    })?;
    Ok((value, context))
}

/// Defines the global `seeded(seed)`, which returns a reproducible `Math.random`.
fn provide_seeded<'js>(ctx: &Ctx<'js>) -> rquickjs::Result<()> {
    let seeded = |ctx: Ctx<'js>, seed: f64| {
        let generator = RefCell::new(Pcg32::new(seed as u64, STREAM));
        Function::new(ctx, move || f64::from(generator.borrow_mut().next_u32()) / 2f64.powi(32))
    };
    ctx.globals().set("seeded", Function::new(ctx.clone(), seeded)?)
}

fn failure(ctx: &Ctx, error: &rquickjs::Error, stopped: bool) -> Failure {
    if !error.is_exception() {
        return thrown(error).into();
    }
    let value = ctx.catch();
    let text = |object: &Object, key| object.get::<_, Option<String>>(key).ok().flatten();
    let stack = value.as_object().and_then(|error| text(error, "stack"));
    let message = value.get::<Coerced<String>>().map(|text| text.0).unwrap_or_default();
    let cause = match message.as_str() {
        _ if stopped => Cause::Endless,
        // With no memory left for an error, QuickJS throws `null`.
        "" | "null" | "InternalError: out of memory" => Cause::Memory,
        "RangeError: Maximum call stack size exceeded" => Cause::Stack,
        _ => Cause::Thrown(message),
    };
    Failure {
        cause,
        lines: lines(&stack.unwrap_or_default()),
        doing: text(&ctx.globals(), "doing"),
    }
}

/// The linked script's lines in a stack trace, innermost first.
pub fn lines(stack: &str) -> Vec<usize> {
    let line = |frame: &str| frame.split_once(NAME)?.1.split([':', ')']).nth(1)?.parse().ok();
    stack.lines().filter_map(line).collect()
}

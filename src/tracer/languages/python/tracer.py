"""Runs one call of a Python listing and reports its frames and heap at every line.

The arguments are the limits in seconds and megabytes, and a job folder.
docs/listings.md describes the folder and the events.
"""

from __future__ import annotations

import ast
import contextlib
import dis
import faulthandler
import functools
import inspect
import json
import linecache
import os
import random
import signal
import sys
import threading
import traceback
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import TYPE_CHECKING, NoReturn

from kreide_heap import Heap, Json, is_data
from kreide_program import PACKAGE, Output, Site, read_input_from, version_hint

if TYPE_CHECKING:
    from _typeshed import TraceFunction

CALL_FILE = "<call>"
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
RESUMABLE = inspect.CO_GENERATOR | inspect.CO_COROUTINE

# The listing gets standard streams of its own, so it can disturb neither of these.
EVENTS = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
LIFELINE = os.dup(0)


def send(event: dict[str, Json]) -> None:
    """Writes one event for Kreide."""
    print(json.dumps(event, ensure_ascii=False), file=EVENTS, flush=True)


def stop() -> NoReturn:
    """Ends this process and all that the listing started."""
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


def confine(seconds: int, megabytes: int) -> None:
    """Makes sure that the listing neither outlives Kreide nor takes all memory."""

    def watch() -> None:
        os.read(LIFELINE, 1)
        stop()

    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1):
        os.dup2(nowhere, stream)
    if sys.platform != "win32":
        os.setpgid(0, 0)
    threading.Thread(target=watch, daemon=True).start()
    # A loop inside a built-in function starves that thread, but not this timer.
    faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):  # A lower limit is already in force.
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))


def is_suspended(frame: FrameType) -> bool:
    """Whether a frame that is being left has stopped at a `yield`."""
    code, at = frame.f_code.co_code, frame.f_lasti
    here, *following = (dis.opname[opcode] for opcode in code[at : at + 3 : 2])
    # Up to 3.10, a frame waits before its YIELD_FROM.
    return here.startswith(("YIELD", "RESUME")) or following == ["YIELD_FROM"]


class Tracer:
    """Turns CPython's trace calls for one file into events."""

    def __init__(
        self, name: str, tree: ast.Module, hidden: set[int], module: ModuleType, site: Site
    ) -> None:
        self.name = name
        self.hidden = hidden
        self.globals = vars(module)
        self.heap = Heap(functools.cache(lambda module: site.file_of(module) is not None))
        self.output = Output()
        self.functions = {node.name for node in ast.walk(tree) if isinstance(node, FUNCTIONS)}
        self.generators: dict[FrameType, int] = {}
        self.thrown: BaseException | None = None
        # From 3.12 on, every round of a comprehension is a line event. One is enough.
        self.comprehensions = {
            line: node.lineno
            for node in ast.walk(tree)
            if isinstance(node, COMPREHENSIONS)
            for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)
        }

    def shows(self, code: CodeType) -> bool:
        """Whether the reader steps through this code: the script, or a function that it writes.

        Python also makes frames for classes, comprehensions, type parameters and annotations.
        """
        is_written = code.co_name in self.functions or code.co_name == "<lambda>"
        is_function = is_written and bool(code.co_flags & inspect.CO_OPTIMIZED)
        return code.co_filename == self.name and (
            code.co_name == "<module>" or (is_function and code.co_firstlineno not in self.hidden)
        )

    def enter(self, frame: FrameType, _event: str, _argument: object) -> TraceFunction | None:
        """Gives each shown frame a trace function of its own."""
        comprehension: int | None = None
        unwinding = False

        def follow(frame: FrameType, event: str, argument: object) -> TraceFunction:
            nonlocal comprehension, unwinding
            if event == "line":
                previous, comprehension = comprehension, self.comprehensions.get(frame.f_lineno)
                unwinding = False
                if comprehension is None or comprehension != previous:
                    self.report("line", frame)
            elif event == "exception" and isinstance(argument, tuple):
                error = argument[1]
                unwinding = not isinstance(error, StopIteration)
                if unwinding and error is not self.thrown and not isinstance(error, GeneratorExit):
                    self.thrown = error
                    self.report("throw", frame, error)
            elif event == "return" and not unwinding:
                self.leave(frame, argument)
            return follow

        return follow if self.shows(frame.f_code) else None

    def leave(self, frame: FrameType, value: object) -> None:
        """Reports a `return` or `yield`. At any other instruction, an exception is passing."""
        if is_suspended(frame):
            self.report("return", frame, value)
        elif dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN"):
            is_exhausted = value is None and frame.f_code.co_flags & RESUMABLE
            self.report("return", frame, *([] if is_exhausted else [value]))

    def describe(self, frame: FrameType) -> Json:
        """One frame: its parameters first, then its other variables."""
        code = frame.f_code
        arguments = inspect.getargvalues(frame)
        parameters = [*arguments.args, *filter(None, (arguments.varargs, arguments.keywords))]
        values = {} if code.co_name == "<module>" else arguments.locals
        names = [*parameters, *code.co_varnames, *code.co_cellvars, *code.co_freevars]
        shown = [n for n in names if n in values and (n in parameters or is_data(values[n]))]
        described: dict[str, Json] = {
            "name": {"<lambda>": "λ", "<module>": self.name}.get(code.co_name, code.co_name),
            "line": frame.f_lineno,
            "args": len(parameters),
            "vars": {name: self.heap.value(values[name]) for name in shown},
        }
        if code.co_flags & RESUMABLE:
            described["generator"] = self.generators.setdefault(frame, len(self.generators) + 1)
        return described

    def report(self, kind: str, top: FrameType | None, *value: object, **more: Json) -> None:
        """Sends the whole state, and what was printed since the last event."""
        frames = [frame for frame, _ in traceback.walk_stack(top)] if top else []
        event: dict[str, Json] = {"kind": kind, **more}
        event["stack"] = [self.describe(f) for f in reversed(frames) if self.shows(f.f_code)]
        event["globals"] = {
            name: self.heap.value(item)
            for name, item in list(self.globals.items())
            if not name.startswith("__") and is_data(item)
        }
        if value:
            event["value"] = self.heap.value(value[0])
        event["heap"] = self.heap.reached()
        event["output"] = self.output.take()
        send(event)


def compile_call(call: str) -> tuple[CodeType, CodeType]:
    """The statements of a call, and the expression at its end that gives the result."""
    tree = ast.parse(call, CALL_FILE)
    last = tree.body[-1] if tree.body else None
    result = ast.parse("None", mode="eval")
    if isinstance(last, ast.Expr):
        tree.body.pop()
        result = ast.Expression(last.value)
    return compile(tree, CALL_FILE, "exec"), compile(result, CALL_FILE, "eval")


def send_error(error: BaseException, name: str) -> None:
    """Reports that a file does not compile or load, with the version of Python that tried."""
    if isinstance(error, SyntaxError):
        file, line, column = error.filename or name, error.lineno or 1, error.offset or 1
        text, message = error.text or "", error.msg
    else:
        file, line = name, last_line(error, name) or 1
        text, message = linecache.getline(name, line), f"{type(error).__name__}: {error}"
        message = message.replace(f"{PACKAGE}.", "")
        column = len(text) - len(text.lstrip()) + 1
    send(
        {
            "kind": "error",
            "file": None if file == CALL_FILE else Path(file).name,
            "line": line,
            "column": column,
            "message": f"{message}\n{version_hint(text, message)}",
        }
    )


def last_line(error: BaseException, name: str) -> int | None:
    """The innermost line of the listing that an exception has passed."""
    places = traceback.extract_tb(error.__traceback__)
    return next((place.lineno for place in reversed(places) if place.filename == name), None)


def run(job: Path) -> tuple[int, list[str]]:
    """Traces the job's call, or the whole file. Returns the exit status and the imported files."""
    name, root, folder, call, hidden, assertions = (
        (job / part).read_text(encoding="utf-8")
        for part in ("name", "site", "folder", "call", "hidden", "assertions")
    )
    read_input_from(job / "stdin")
    os.chdir(job / "src")
    try:
        tree = ast.parse(Path(name).read_text(encoding="utf-8"), name)
        optimize = int(assertions == "false")
        program = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
        statements, expression = compile_call(call)
    except SyntaxError as error:
        send_error(error, name)
        return 0, []

    site = Site(Path(root), folder, Path.cwd())
    module = site.new_module("listing" if call else "__main__", name)
    tracer = Tracer(name, tree, set(map(int, hidden.split())), module, site)
    sys.argv = [name]
    random.seed(1)
    send({"kind": "start"})
    status, is_loading = 0, bool(call)
    try:
        try:
            sys.settrace(None if call else tracer.enter)
            exec(program, vars(module))
            if call:
                tracer.output.take()
            scope, is_loading = dict(vars(module)), False
            sys.settrace(tracer.enter)
            exec(statements, scope)
            result = eval(expression, scope)
        finally:
            sys.settrace(None)
    except SystemExit as request:
        tracer.report("end", None)
        status = request.code if isinstance(request.code, int) else int(request.code is not None)
    except BaseException as error:
        is_new_hint = isinstance(error, TypeError) and "for |: 'type" in str(error)
        if is_loading or is_new_hint or isinstance(error, ImportError):
            send_error(error, name)
        else:
            tracer.report("uncaught", None, error, line=last_line(error, name))
    else:
        tracer.report("end", None, result)
    return status, site.imports(module)


if __name__ == "__main__":
    confine(seconds=int(sys.argv[1]), megabytes=int(sys.argv[2]))
    exit_status, imports = run(Path(sys.argv[3]))
    send({"kind": "exit", "status": exit_status, "imports": imports})
    stop()

"""Runs one call of a Python listing and reports its frames and heap at every line.

The arguments are the limits in seconds and megabytes, and a job folder.
docs/listings.md describes the folder and the events.
"""

from __future__ import annotations

import ast
import contextlib
import dis
import faulthandler
import inspect
import io
import json
import os
import random
import signal
import sys
import threading
import traceback
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import TYPE_CHECKING, NoReturn

from heap import Heap, Json, is_data

if TYPE_CHECKING:
    from _typeshed import TraceFunction

CALL_FILE = "<call>"
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
COMPREHENSION_FRAMES = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
# A frame that stops at any other instruction is being left by an exception.
RETURNING = ("RETURN", "YIELD", "RESUME")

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


class Tracer:
    """Turns CPython's trace calls for one file into events."""

    def __init__(self, name: str, tree: ast.Module, hidden: set[int], module: ModuleType) -> None:
        self.name = name
        self.hidden = hidden
        self.globals = vars(module)
        self.heap = Heap({module.__name__, *(path.stem for path in Path().glob("*.py"))})
        self.output = io.StringIO()
        self.thrown: BaseException | None = None
        # From 3.12 on, every round of a comprehension is a line event. One is enough.
        self.comprehensions = {
            line: node.lineno
            for node in ast.walk(tree)
            if isinstance(node, COMPREHENSIONS)
            for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)
        }

    def shows(self, code: CodeType) -> bool:
        """Whether the reader steps through this code. Class bodies only define things."""
        if code.co_filename != self.name or code.co_name in COMPREHENSION_FRAMES:
            return False
        is_function = bool(code.co_flags & inspect.CO_OPTIMIZED)
        return code.co_name == "<module>" or (
            is_function and code.co_firstlineno not in self.hidden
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
                instruction = dis.opname[frame.f_code.co_code[frame.f_lasti]]
                if instruction.startswith(RETURNING):
                    self.report("return", frame, argument)
            return follow

        return follow if self.shows(frame.f_code) else None

    def describe(self, frame: FrameType) -> Json:
        """One frame: its parameters first, then its other variables."""
        code = frame.f_code
        arguments = inspect.getargvalues(frame)
        parameters = [*arguments.args, *filter(None, (arguments.varargs, arguments.keywords))]
        values = {} if code.co_name == "<module>" else arguments.locals
        names = [*parameters, *code.co_varnames, *code.co_cellvars, *code.co_freevars]
        shown = [n for n in names if n in values and (n in parameters or is_data(values[n]))]
        return {
            "name": {"<lambda>": "λ", "<module>": self.name}.get(code.co_name, code.co_name),
            "line": frame.f_lineno,
            "args": len(parameters),
            "vars": {name: self.heap.value(values[name]) for name in shown},
        }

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
        event["output"] = self.take_output()
        send(event)

    def take_output(self) -> str:
        """What was printed since this was last asked."""
        text = self.output.getvalue()
        self.output.seek(0)
        self.output.truncate()
        return text


def compile_call(call: str) -> tuple[CodeType, CodeType]:
    """The statements of a call, and the expression at its end that gives the result."""
    tree = ast.parse(call, CALL_FILE)
    last = tree.body[-1] if tree.body else None
    result = ast.parse("None", mode="eval")
    if isinstance(last, ast.Expr):
        tree.body.pop()
        result = ast.Expression(last.value)
    return compile(tree, CALL_FILE, "exec"), compile(result, CALL_FILE, "eval")


def run(job: Path) -> int:
    """Traces the job's call, or the whole file if there is none. Returns the exit status."""
    name, call, hidden, stdin = (
        (job / part).read_text(encoding="utf-8") for part in ("name", "call", "hidden", "stdin")
    )
    os.chdir(job / "src")
    sys.path[0] = str(Path.cwd())
    del sys.modules["heap"]  # A lecture may well have a module of that name.
    try:
        tree = ast.parse(Path(name).read_text(encoding="utf-8"), name)
        program = compile(tree, name, "exec", dont_inherit=True)
        statements, expression = compile_call(call)
    except SyntaxError as error:
        file = None if error.filename == CALL_FILE else name
        line, column = error.lineno or 1, error.offset or 1
        send({"kind": "error", "file": file, "line": line, "column": column, "message": error.msg})
        return 0

    module = ModuleType("listing" if call else "__main__")
    sys.modules[module.__name__] = module
    tracer = Tracer(name, tree, set(map(int, hidden.split())), module)
    sys.argv, sys.stdin = [name], io.StringIO(stdin)
    sys.stdout = sys.stderr = tracer.output
    random.seed(1)
    send({"kind": "start"})
    try:
        try:
            sys.settrace(None if call else tracer.enter)
            exec(program, vars(module))
            if call:
                tracer.take_output()
            scope = dict(vars(module))
            sys.settrace(tracer.enter)
            exec(statements, scope)
            result = eval(expression, scope)
        finally:
            sys.settrace(None)
    except SystemExit as request:
        tracer.report("end", None)
        return request.code if isinstance(request.code, int) else int(request.code is not None)
    except BaseException as error:
        places = traceback.extract_tb(error.__traceback__)
        lines = [place.lineno for place in places if place.filename == name]
        tracer.report("uncaught", None, error, line=lines[-1] if lines else None)
    else:
        tracer.report("end", None, result)
    return 0


if __name__ == "__main__":
    confine(seconds=int(sys.argv[1]), megabytes=int(sys.argv[2]))
    send({"kind": "exit", "status": run(Path(sys.argv[3]))})
    stop()

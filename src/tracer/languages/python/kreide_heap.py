"""Describes Python values in the format that all tracers share, without running their code."""

from __future__ import annotations

import sys
from array import array
from collections import OrderedDict, deque
from collections.abc import Callable
from enum import Enum
from numbers import Number
from types import ModuleType

Json = object

LARGEST_EXACT = 2**53


def is_data(value: object) -> bool:
    """Functions, classes, modules and type hints are part of the program, not of its state."""
    is_hint = type(value).__module__ in ("typing", "__future__", "types")
    return not (callable(value) or isinstance(value, ModuleType) or is_hint)


def is_queue(value: object) -> bool:
    """Whether this is one of the standard library's queues, which keep their items in `queue`."""
    # Importing the module here would hide a lecture's own module of that name.
    queue = getattr(sys.modules.get("queue"), "Queue", None)
    return queue is not None and hasattr(queue, "task_done") and isinstance(value, queue)


def set_order(value: object) -> tuple[int, float, str]:
    """A fixed order for the members of a set, whose own order depends on hashes."""
    if isinstance(value, (int, float)):
        return (0, value, "")
    return (1, 0, repr(value) if type(value) in (str, tuple) else "")


class Heap:
    """Numbers objects in the order in which they first appear."""

    def __init__(self, is_own: Callable[[str], bool]) -> None:
        self.is_own = is_own
        # Holding each object keeps its id from being used again.
        self.known: dict[int, tuple[int, object]] = {}
        self.waiting: deque[tuple[int, object]] = deque()

    def value(self, value: object) -> Json:
        """A plain value as itself, anything else as a reference."""
        if isinstance(value, Enum):
            return {"text": value.name}
        if value is None or isinstance(value, (bool, str)):
            return value
        if isinstance(value, int) and abs(value) <= LARGEST_EXACT:
            return value
        is_own = self.is_own(type(value).__module__)
        containers = (list, tuple, deque, array, bytearray, set, frozenset, dict, BaseException)
        if is_own or isinstance(value, containers) or is_queue(value):
            entry = self.known.setdefault(id(value), (len(self.known) + 1, value))
            self.waiting.append(entry)
            return {"ref": entry[0]}
        if isinstance(value, (Number, range, bytes)):
            return {"text": str(value)}
        name = getattr(value, "__name__", type(value).__name__)
        return {"text": "λ" if name == "<lambda>" else name}

    def reached(self) -> dict[int, Json]:
        """Every object that the values described since the last call lead to."""
        objects: dict[int, Json] = {}
        while self.waiting:
            number, value = self.waiting.popleft()
            if number not in objects:
                objects[number] = {"type": type(value).__name__, **self.contents(value)}
        return objects

    def contents(self, value: object) -> dict[str, Json]:
        """The items, entries, fields or message of an object."""
        if isinstance(value, BaseException):
            return {"text": str(value)}
        if isinstance(value, dict):
            ordered = isinstance(value, OrderedDict) and OrderedDict.items(value)
            entries = ordered or dict.items(value)
            return {"entries": [[self.value(k), self.value(v)] for k, v in entries]}
        if is_queue(value):
            return {"items": [self.value(item) for item in vars(value).get("queue", ())]}
        if isinstance(value, (set, frozenset)):
            return {"items": [self.value(item) for item in sorted(value, key=set_order)]}
        if isinstance(value, tuple) and hasattr(value, "_fields"):
            return {"fields": {n: self.value(v) for n, v in zip(value._fields, value)}}
        if isinstance(value, (list, tuple, deque, array, bytearray)):
            return {"items": [self.value(item) for item in value]}
        fields: dict[str, object] = {}
        for owner in reversed(type(value).__mro__):
            for name, slot in vars(owner).items():
                if type(slot).__name__ == "member_descriptor":
                    try:
                        fields[name] = slot.__get__(value)
                    except AttributeError:
                        continue  # The constructor has not set it yet.
        if type(value).__dictoffset__:
            fields.update(object.__getattribute__(value, "__dict__"))
        fields.pop("__orig_class__", None)
        return {"fields": {name: self.value(item) for name, item in fields.items()}}

"""Gives a listing what it would find under plain `python`: its neighbours and its streams."""

from __future__ import annotations

import io
import os
import platform
import re
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

# The package that stands for the site's root.
PACKAGE = "kreide_site"
# Each pattern is looked for in the line and the message of an error.
NEW_SYNTAX = (
    (r"^\s*(match|case)\b.*:|operand type\(s\) for \|: '(type|types\.|NoneType)", (3, 10)),
    (r"\bexcept\s*\*|name 'Self' from 'typing'", (3, 11)),
    (r"^\s*((async )?def|class) \w+\[|^\s*type \w+.*=|f-string", (3, 12)),
    (r"\bt[\"']|must be parenthesized", (3, 14)),
)


def version_hint(line: str, message: str) -> str:
    """Names this Python's version and, if the line is too new for it, the one that it needs."""
    here = f"the runtime is Python {platform.python_version()}"
    for pattern, needed in NEW_SYNTAX:
        if sys.version_info < needed and re.search(pattern, f"{line}\n{message}"):
            return f"this looks like code for Python {needed[0]}.{needed[1]} or later, but {here}"
    return here


class Site:
    """The folders from the site's root down to the listing, from which it may import."""

    def __init__(self, root: Path, folder: str, sources: Path) -> None:
        self.root = root
        self.sources = sources
        parts = Path(folder).parts
        self.folders = [root.joinpath(*parts[:depth]) for depth in range(len(parts) + 1)]

    def new_module(self, name: str, file: str) -> ModuleType:
        """An empty module for the listing, inside a package for each folder around it."""
        # The site comes last, so that no file of a lecture hides the standard library by accident.
        sys.path[0] = str(self.sources)
        sys.path.extend(str(folder) for folder in reversed(self.folders))
        path = ""
        for folder in self.folders:
            path = f"{path}.{folder.name.replace('.', '_')}" if path else PACKAGE
            package = sys.modules[path] = ModuleType(path)
            package.__path__ = [str(folder)]
        package.__path__.insert(0, str(self.sources))
        module = sys.modules[name] = ModuleType(name)
        module.__package__, module.__spec__ = path, ModuleSpec(f"{path}.{name}", None)
        module.__file__ = str(self.folders[-1] / file)
        return module

    def file_of(self, module: str) -> Path | None:
        """A module's file, if it belongs to the site and not to an installed library."""
        name = getattr(sys.modules.get(module), "__dict__", {}).get("__file__")
        file = Path(os.path.normpath(name)) if isinstance(name, str) else Path()
        is_library = "site-packages" in file.parts or (
            file.is_relative_to(sys.base_prefix) and not self.root.is_relative_to(sys.base_prefix)
        )
        is_inside = file.is_relative_to(self.root) or file.is_relative_to(self.sources)
        return file if is_inside and not is_library else None

    def imports(self, listing: ModuleType) -> list[str]:
        """The paths of the site's files that have been imported, other than those of the job."""
        files = (self.file_of(name) for name, one in list(sys.modules.items()) if one != listing)
        found = {file for file in files if file and not file.is_relative_to(self.sources)}
        return sorted(file.relative_to(self.root).as_posix() for file in found)


class Output(io.BytesIO):
    """Standard output and standard error together."""

    def __init__(self) -> None:
        super().__init__()
        self.streams = [
            io.TextIOWrapper(self, "utf-8", "replace", newline="\n", write_through=True)
            for _ in range(2)
        ]
        sys.stdout, sys.stderr = self.streams

    def close(self) -> None:
        """A listing may close its streams, but what it has printed is still needed."""

    def take(self) -> str:
        """What was printed since this was last asked."""
        # The listing may have put a buffered stream of its own around this one.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.flush()
        text = self.getvalue().decode("utf-8", "replace")
        self.seek(0)
        self.truncate()
        return text


def read_input_from(file: Path) -> None:
    """Makes a file the standard input, also for `open(0)` and `sys.stdin.buffer`."""
    os.dup2(os.open(file, os.O_RDONLY), 0)
    sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)

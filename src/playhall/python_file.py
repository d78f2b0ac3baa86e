"""Running a user's Python file, and saying on which of its lines something went wrong."""

import sys
import traceback
from pathlib import Path
from types import ModuleType

from playhall.textfile import decode_text


def load_module(path: Path) -> ModuleType:
    """It may import the files beside it."""
    if (folder := str(path.resolve().parent)) not in sys.path[:1]:
        sys.path.insert(0, folder)
    module = sys.modules["playhall_bot"] = ModuleType("playhall_bot")
    module.__file__ = str(path.resolve())
    exec(compile(decode_text(path.read_bytes()).text, path, "exec"), vars(module))
    return module


def line_of(error: BaseException, path: Path) -> str | None:
    """The last line that led to the error and is in this file, or in one beside it."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or str(path), error.lineno))
    for file, line in reversed(places):
        if file == str(path):
            return f"line {line}"
        if Path(file).parent == path.resolve().parent:
            return f"{Path(file).name}, line {line}"
    return None


def error_text(error: BaseException, path: Path) -> str:
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{line}: {type(error).__name__}: {text}" if (line := line_of(error, path)) else text

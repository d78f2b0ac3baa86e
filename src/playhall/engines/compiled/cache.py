"""Where the compiled code is kept, and compiling it once."""

import shutil
import sys
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

_SOURCES = Path(__file__).parent


def is_installed() -> bool:
    return all(find_spec(name) for name in ("numba", "filelock"))


def cache_folder() -> Path:
    return user_cache_path("playhall", appauthor=False)


@cache
def code_folder() -> Path:
    """numba notices an edit only in a function's own file, so any change to any of them leads to a new folder."""
    sources = [(path, path.stat().st_mtime_ns, path.stat().st_size) for path in sorted(_SOURCES.rglob("*.py"))]
    return cache_folder() / "code" / _digest(sys.prefix, _SOURCES) / _digest(sys.version, version("numba"), sources)


def is_ready() -> bool:
    """Whether an engine can start without compiling."""
    return is_installed() and (code_folder() / "ready").exists()


def prepare() -> None:
    """Compiles every engine unless that has been done, or waits for the process that is doing it. Raises `OSError`."""
    if is_ready():
        return
    from filelock import FileLock

    folder = code_folder()
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.parent / "lock"):
        if is_ready():
            return
        from playhall.engines.compiled.engine import compile_engines

        compile_engines()
        (folder / "ready").touch()
        for outdated in set(folder.parent.glob("*/")) - {folder}:
            shutil.rmtree(outdated, ignore_errors=True)


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]

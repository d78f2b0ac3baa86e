"""Endgame tables for programs that may end at any moment. The process that builds one outlives them."""

import os
import subprocess
import sys
from contextlib import AbstractContextManager, suppress
from functools import cache
from threading import Thread

SWITCH = "PLAYHALL_BUILD_TABLES"


@cache
def start_building(game_id: str) -> None:
    """Returns at once, and starts nothing if the table is there or on its way. Level 6 plays well enough without."""
    if os.environ.get(SWITCH, "").lower() in ("false", "0"):
        return
    from playhall.engines.compiled import tables

    if tables.has_tables(game_id):
        return
    with suppress(OSError):
        with _claim(game_id):
            pass
        _start([sys.executable, "-P", "-m", __name__, game_id])


def _claim(game_id: str) -> AbstractContextManager[object]:
    """Entering raises `TimeoutError` if the game has a builder, so that a script's many calls queue no more of them."""
    from filelock import FileLock

    from playhall.engines.compiled import tables

    tables.tables_folder().mkdir(parents=True, exist_ok=True)
    return FileLock(tables.tables_folder() / f"{game_id}.lock", timeout=0)


def _start(command: list[str]) -> None:
    """It shares no pipe and no process group with this program, so nobody waits for it or kills it with this one."""
    nothing = subprocess.DEVNULL
    if sys.platform == "win32":
        flags = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
        process = subprocess.Popen(command, stdin=nothing, stdout=nothing, stderr=nothing, creationflags=flags)
    else:
        process = subprocess.Popen(command, stdin=nothing, stdout=nothing, stderr=nothing, process_group=0)
        os.setpriority(os.PRIO_PROCESS, process.pid, 19)
    Thread(target=process.wait, daemon=True).start()


def _build(game_id: str) -> None:
    from playhall.engines.compiled import tables

    with _claim(game_id):
        tables.build_tables(game_id)


if __name__ == "__main__":
    _build(sys.argv[1])

"""Where the endgame tables are kept, and how one comes to be there.

A table is an array of signed bytes, which only its game can read. `compiled/FAMILY/table_builder.py` makes it, with
`build(game)`. To build some at low priority, run `python -m playhall.engines.compiled.tables GAME...`.
"""

import mmap
import os
import shutil
import struct
import sys
import zlib
from argparse import ArgumentParser
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

from filelock import FileLock

from playhall import games
from playhall.engines.compiled import GAMES, cache_folder

FORMATS = {"draughts": 1, "oware": 1}
"""Raise a family's number when its tables change in layout or in value, as they do with its rules."""

MOST_BYTES = 150_000_000
"""For the tables of all games together."""
LARGEST_TABLE_BYTES = 50_000_000
"""No build begins with less free space."""

_TRAILER = struct.Struct("<QI")
"""The length and the CRC-32 of the bytes before it."""


class TableError(Exception):
    """Why a table could not be built."""


def tables_folder() -> Path:
    return cache_folder() / "tables"


def table_path(game_id: str) -> Path:
    return tables_folder() / f"{game_id}.{FORMATS[_family(game_id)]}.table"


def has_tables(game_id: str) -> bool:
    """Whether the whole file is there. This reads only its end; `map_table` checks the rest."""
    try:
        with table_path(game_id).open("rb") as file:
            length = file.seek(-_TRAILER.size, os.SEEK_END)
            return bool(_TRAILER.unpack(file.read())[0] == length)
    except OSError:
        return False


def map_table(game_id: str) -> memoryview | None:
    """The table, read-only and shared by every process, or None. A damaged one is deleted, to be built again.

    Its address, `numpy.frombuffer(table, numpy.int8).ctypes.data`, holds for as long as the caller keeps it.
    """
    if not has_tables(game_id):
        return None
    path = table_path(game_id)
    with suppress(OSError):
        with path.open("rb") as file:
            mapped = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        table = mapped[: -_TRAILER.size]
        if mapped[-_TRAILER.size :] == _trailer(table):
            return table
        del table, mapped  # Windows deletes no file that is mapped.
        path.unlink()
    return None


def build_tables(game_id: str) -> None:
    """Builds the game's table unless it is there. Builders take turns, so that tables never use more than one core."""
    folder = tables_folder()
    if map_table(game_id) is not None:
        return
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock"):
            if has_tables(game_id):
                return
            for stale in (*folder.glob("*.part"), *folder.glob(f"{game_id}.*.table")):
                stale.unlink()
            if shutil.disk_usage(folder).free < LARGEST_TABLE_BYTES:
                raise TableError(f"{folder} needs {LARGEST_TABLE_BYTES // 10**6} MB of free space for endgame tables.")
            _write(table_path(game_id), _computed(game_id))
    except OSError as error:
        raise TableError(f"An endgame table could not be written to {folder}: {error.strerror}.") from error


@cache
def _family(game_id: str) -> str:
    return games.load(game_id).family


def _computed(game_id: str) -> memoryview:
    game = games.load(game_id)
    return memoryview(import_module(f"playhall.engines.compiled.{game.family}.table_builder").build(game))


def _trailer(table: memoryview) -> bytes:
    return _TRAILER.pack(table.nbytes, zlib.crc32(table))


def _write(path: Path, table: memoryview) -> None:
    if sum(kept.stat().st_size for kept in path.parent.glob("*.table")) + table.nbytes + _TRAILER.size > MOST_BYTES:
        raise TableError(f"The endgame tables in {path.parent} would take more than {MOST_BYTES // 10**6} MB.")
    part = path.with_suffix(".part")
    try:
        with part.open("wb") as file:
            file.write(table)
            file.write(_trailer(table))
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def main() -> None:
    parser = ArgumentParser(description="Build endgame tables for level 6, at low priority.")
    parser.add_argument("games", nargs="+", choices=sorted(GAMES))
    game_ids = parser.parse_args().games
    if sys.platform != "win32":
        os.nice(19)
    try:
        for game_id in game_ids:
            build_tables(game_id)
    except TableError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

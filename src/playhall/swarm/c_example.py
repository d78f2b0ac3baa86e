"""The C headers and the example cell, copied out of the package."""

from pathlib import Path

from playhall.swarm import ArenaError

_SHIPPED = Path(__file__).with_name("c")


def write_example(folder: Path) -> list[str]:
    """Give the names of the files. Nothing is written if one of them is there already."""
    names = sorted(file.name for file in _SHIPPED.glob("*.[ch]"))
    try:
        if taken := [name for name in names if (folder / name).exists()]:
            raise ArenaError(f"{folder / taken[0]} is already there. Choose another folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for name in names:
            (folder / name).write_bytes((_SHIPPED / name).read_bytes())
    except OSError as error:
        raise ArenaError(f"The example cannot be written in {folder}: {error.strerror}.") from None
    return names

"""`playhall backup` and `playhall restore`."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, TyperException

from playhall.cli.options import Config, Data


@contextmanager
def _data_folder(data: str | None, config: str | None) -> Iterator[Path]:
    from playhall.server.settings import SettingsError, load_settings
    from playhall.store.database import StoreError

    try:
        yield Path(load_settings({"data": data}, os.environ, config).data)
    except (SettingsError, StoreError) as error:
        raise TyperException(str(error)) from None


def backup(
    file: Annotated[Path, Argument(help="The file to write, or a folder in which to write a dated one.")] = Path(),
    data: Data = None,
    config: Config = None,
) -> None:
    """Copy the hall's data to one file. The hall may be running."""
    from playhall.store.backup import back_up

    file = file.expanduser()
    target = file / time.strftime("playhall-%Y%m%d-%H%M%S.sqlite3") if file.is_dir() else file
    with _data_folder(data, config) as folder:
        back_up(folder, target)
    print(f"The hall is backed up in {target}")


def restore(
    file: Annotated[Path, Argument(help="A file from playhall backup.")], data: Data = None, config: Config = None
) -> None:
    """Put a backup in place of the hall's data, which is kept beside it. Stop the hall first."""
    from playhall.store import backup

    with _data_folder(data, config) as folder:
        former = backup.restore(file.expanduser(), folder)
    print(f"The hall in {folder} is restored from {file}")
    if former:
        print(f"What it held before is in {former}")

"""`playhall backup`, `restore` and `copy`."""

import os
import time
from pathlib import Path
from typing import Annotated

from typer import Argument, TyperException

from playhall.cli.options import Config, Data, Database, hall_settings


def backup(
    file: Annotated[str, Argument(help="The file to write, or a folder in which to write a dated one.")] = ".",
    data: Data = None,
    config: Config = None,
    database: Database = None,
) -> None:
    """Copy the hall's data to one file. The hall may be running."""
    from playhall.store import backup, transfer

    target = Path(file).expanduser()
    if target.is_dir():
        target /= time.strftime("playhall-%Y%m%d-%H%M%S.sqlite3")
    elif file.endswith(("/", os.sep)):
        raise TyperException(f"There is no folder {file}.")
    with hall_settings(data, config, database) as settings:
        if settings.database:
            transfer.back_up(settings.database, target)
        else:
            backup.back_up(Path(settings.data), target)
    print(f"The hall is backed up in {target}")


def restore(
    file: Annotated[Path, Argument(help="A backup's path, or just its name if the hall keeps it.")],
    data: Data = None,
    config: Config = None,
    database: Database = None,
) -> None:
    """Put a backup in place of the hall's data, which is kept in the data folder. Stop the hall first."""
    from playhall.server.admin.host import whereabouts
    from playhall.store import backup, transfer

    with hall_settings(data, config, database) as settings:
        folder, url = Path(settings.data), settings.database
        source = backup.find(file.expanduser(), folder)
        former = transfer.restore(source, url, folder) if url else backup.restore(source, folder)
    print(f"The hall in {whereabouts(settings)} is restored from {source}")
    if former:
        print(f"What it held before is in {former}")


def copy(data: Data = None, config: Config = None, database: Database = None) -> None:
    """Copy a stopped hall from its data folder into an empty PostgreSQL database, and verify the copy."""
    from playhall.server.admin.host import whereabouts
    from playhall.store.transfer import copy_folder

    with hall_settings(data, config, database) as settings:
        if not settings.database:
            raise TyperException("Name the PostgreSQL database to copy into with --database.")
        counts = copy_folder(Path(settings.data), settings.database)
    print(f"The hall in {settings.data} is copied to {whereabouts(settings)}")
    print(f"All {sum(counts.values()):,} rows of its {len(counts)} tables were read back, and are the same.")
    print("Serve it with the same --database. The folder is as it was.")

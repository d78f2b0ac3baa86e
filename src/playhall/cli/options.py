"""Options that several commands take."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Annotated

from typer import Option, TyperException

from playhall.cli.extras import require

if TYPE_CHECKING:
    from playhall.server.settings import Settings

Data = Annotated[
    str | None, Option(metavar="DIR", help="Where the hall keeps its data. [default: your user's data folder]")
]
Config = Annotated[str | None, Option(metavar="FILE", help="A TOML file of settings.")]
Database = Annotated[
    str | None, Option(metavar="URL", help="The hall's PostgreSQL database: postgresql://user:password@host/name.")
]


def settings_of(data: str | None, config: str | None, database: str | None) -> Settings:
    """For a command that acts on a hall's data."""
    from playhall.server.settings import SettingsError, load_settings

    try:
        settings = load_settings({"data": data, "database": database}, os.environ, config)
    except SettingsError as error:
        raise TyperException(str(error)) from None
    require(*["cluster"] if settings.database else [])
    return settings

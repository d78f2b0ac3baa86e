"""Options that several commands take."""

from typing import Annotated

from typer import Option

Data = Annotated[
    str | None, Option(metavar="DIR", help="Where the hall keeps its data. [default: your user's data folder]")
]
Config = Annotated[str | None, Option(metavar="FILE", help="A TOML file of settings.")]
Database = Annotated[
    str | None, Option(metavar="URL", help="Keep the hall in PostgreSQL, at postgresql://user:password@host/name.")
]

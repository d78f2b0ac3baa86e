"""How much room a hall's data takes, and how much is left."""

import shutil
from pathlib import Path

from msgspec import Struct
from sqlalchemy import Engine, text

from playhall.store.dialects import snapshot


class Space(Struct, frozen=True):
    data_bytes: int
    free_bytes: int | None
    """None for PostgreSQL, which does not tell how full its disk is."""


def space(engine: Engine) -> Space:
    with snapshot(engine) as connection:
        if engine.dialect.name == "postgresql":
            return Space(connection.scalar(text("SELECT pg_database_size(current_database())")), None)
        size = connection.scalar(text("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"))
        file = connection.scalar(text("SELECT file FROM pragma_database_list WHERE name = 'main'"))
    return Space(size, shutil.disk_usage(Path(file).parent).free)

"""What every command has."""

from msgspec import Struct


class Command(Struct, tag_field="t", kw_only=True, omit_defaults=True):
    id: int | None = None

"""What every command has."""

from msgspec import Struct


class Command(Struct, tag_field="t", kw_only=True, omit_defaults=True):
    id: int | None = None
    """Any integer, which the reply repeats. A command without one is answered only if it is refused."""

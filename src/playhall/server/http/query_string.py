"""Reading the query of a URL."""

from typing import Annotated, TypeVar

from aiohttp import web
from msgspec import DecodeError, Meta, Struct, ValidationError, convert, json

from playhall.protocol import Refused

T = TypeVar("T")

_NOT_TEXT = ("user", "first", "limit", "imported", "start", "step", "judge", "best")


class Paging(Struct):
    start: Annotated[int, Meta(ge=0, le=2**31)] = 0


def from_query(request: web.Request, kind: type[T]) -> T:
    """An empty field, as a form sends it, counts as left out."""
    given = {name: text for name, text in request.query.items() if text}
    # Lax conversion would read the name "null" as no name.
    typed = {name: _number_or_flag(text) if name in _NOT_TEXT else text for name, text in given.items()}
    try:
        return convert(typed, kind)
    except (ValidationError, UnicodeError) as error:
        raise Refused("bad_request", "malformed", f"{error}.") from None


def _number_or_flag(text: str) -> object:
    try:
        return json.decode(text, type=int | bool)
    except DecodeError:
        return text

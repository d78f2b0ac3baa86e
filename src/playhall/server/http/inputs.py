"""Reading what a request asks for: the game in its path, its query and its JSON."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, TypeVar

from aiohttp import web
from msgspec import DecodeError, Meta, Struct, ValidationError, convert, inspect, json

from playhall.protocol import Refused

T = TypeVar("T")
S = TypeVar("S", bound=Struct)


class Paging(Struct):
    start: Annotated[int, Meta(ge=0, le=2**31)] = 0


def game_in_path(request: web.Request, games: Mapping[str, T]) -> T:
    if (game := games.get(request.match_info["id"])) is None:
        raise Refused.because("not_found", "unknown_game")
    return game


def decoded(body: bytes, kind: type[T]) -> T:
    try:
        return json.decode(body, type=kind)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise Refused("bad_request", "malformed", f"{error}.") from None


def is_on(request: web.Request, name: str) -> bool:
    return request.query.get(name) in ("1", "true")


def from_query(request: web.Request, kind: type[S]) -> S:
    """An empty field, as a form sends it, counts as left out."""
    given, not_text = {name: text for name, text in request.query.items() if text}, _numbers_and_flags(kind)
    # Lax conversion would read the name "null" as no name.
    typed = {name: _number_or_flag(text) if name in not_text else text for name, text in given.items()}
    try:
        return convert(typed, kind)
    except (ValidationError, UnicodeError) as error:
        raise Refused("bad_request", "malformed", f"{error}.") from None


@cache
def _numbers_and_flags(kind: type) -> set[str]:
    struct = inspect.type_info(kind)
    assert isinstance(struct, inspect.StructType)
    return {field.encode_name for field in struct.fields if _is_number_or_flag(field.type)}


def _is_number_or_flag(kind: inspect.Type) -> bool:
    if isinstance(kind, inspect.UnionType):
        return any(map(_is_number_or_flag, kind.types))
    return isinstance(kind, inspect.IntType | inspect.BoolType)


def _number_or_flag(text: str) -> object:
    try:
        return json.decode(text, type=int | bool)
    except DecodeError:
        return text

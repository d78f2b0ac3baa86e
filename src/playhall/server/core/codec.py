"""Commands from text, and events as WebSocket frames."""

import re
from functools import lru_cache
from json import loads
from typing import get_args

from msgspec import DecodeError, Raw, ValidationError, json
from websockets.frames import Frame, Opcode

from playhall.locales import english
from playhall.protocol import Refused
from playhall.protocol.commands import AnyCommand, Command
from playhall.protocol.events import Error, Event

_COMMAND_NAMES = [command.__struct_config__.tag for command in get_args(AnyCommand)]
_NUMBER = re.compile(rb"-?[0-9]")
_decode_command = json.Decoder(AnyCommand).decode
_encode = json.Encoder().encode


def read_command(text: str, limit: int) -> Command | Error:
    """The command, or the reply that refuses it."""
    if len(text if text.isascii() else text.encode()) > limit:
        return _refuse(text, Refused.because("bad_request", "message_too_large", limit=limit))
    try:
        return _decode(text)
    except ValidationError as error:
        # msgspec may quote a value that it refuses, so its message is cut.
        return _refuse(text, Refused("bad_request", "malformed", f"{str(error)[:200]}."))
    except (DecodeError, RecursionError):
        return _refuse(text, Refused.because("bad_request", "malformed", "json"))


def _decode(text: str) -> Command:
    """A `think_ms` too large to be read, such as 1e999, counts as missing, so that its move is still played."""
    command: Command
    try:
        command = _decode_command(text)
    except ValidationError:
        fields = json.decode(text, type=dict[str, Raw]) if '"think_ms"' in text else {}
        if not _NUMBER.match(fields.pop("think_ms", b"")):
            raise
        command = _decode_command(_encode(fields))
    return command


def _refuse(text: str, refusal: Refused) -> Error:
    """Find the command's id if at all possible, as its sender waits for the reply. `loads` is the more lenient."""
    try:
        message = loads(text)
        name, id = message.get("t"), message.get("id")
    except (ValueError, RecursionError, AttributeError):
        return refusal.reply(None)
    if isinstance(name, str) and name not in _COMMAND_NAMES:
        refusal = Refused(
            "bad_request", "unknown_command", english("error.unknown_command", commands=", ".join(_COMMAND_NAMES))
        )
    return refusal.reply(id if type(id) is int else None)


def frame(event: Event) -> bytes:
    """A server's frames are not masked, so one serves every connection."""
    payload = _encode(event)
    return _frame_header(len(payload)) + payload


@lru_cache(4096)
def _frame_header(length: int) -> bytes:
    """It depends only on the length, and making one takes longer than encoding most events."""
    return Frame(Opcode.TEXT, bytes(length)).serialize(mask=False)[:-length]

"""What the wire formats share: bytes in, whole messages out, however the bytes were cut."""

import re
from collections.abc import Iterator
from typing import Protocol, TypeVar

Message_co = TypeVar("Message_co", covariant=True)

# A person at a prompt may type a tab, a backspace or an arrow key. Nobody types the other control bytes.
_UNTYPED = re.compile(rb"[\x00-\x07\x0b\x0c\x0e-\x1a\x1c-\x1f]")


class Garbled(Exception):
    """Input that is not this protocol. Nothing after it can be understood."""


class Parser(Protocol[Message_co]):
    def feed(self, data: bytes) -> Iterator[Message_co]:
        """The messages that these bytes complete. Raises `Garbled`, after giving those that came before."""


class Lines:
    """Lines that end in CRLF or LF, without their ends."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._rest = b""

    def feed(self, data: bytes) -> Iterator[str]:
        *lines, self._rest = (self._rest + data).split(b"\n")
        for line in lines:
            yield self._checked(line).decode(errors="replace")
        self._checked(self._rest)

    def _checked(self, line: bytes) -> bytes:
        line = line.removesuffix(b"\r")
        if len(line) > self._limit or _UNTYPED.search(line):
            raise Garbled
        return line

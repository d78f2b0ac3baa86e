"""Limiting how many costly requests one person has under way."""

from collections.abc import Iterator
from contextlib import contextmanager

from playhall.protocol import Refused


class AtOnce:
    """A person's request beyond `most` is refused with this code and reason."""

    def __init__(self, most: int, code: str, reason: str) -> None:
        self._most = most
        self._refusal = code, reason
        self._people: list[int] = []

    @property
    def crowd(self) -> int:
        """How many requests are under way in all."""
        return len(self._people)

    @contextmanager
    def counting(self, person: int) -> Iterator[None]:
        if self._people.count(person) >= self._most:
            raise Refused.because(*self._refusal)
        self._people.append(person)
        try:
            yield
        finally:
            self._people.remove(person)

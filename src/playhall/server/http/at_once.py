"""Limiting how many costly requests one person has under way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playhall.protocol import Refused


class AtOnce:
    """A person's request beyond `most` is refused with what `refusal` gives."""

    def __init__(self, most: int, refusal: Callable[[], Refused]) -> None:
        self._most = most
        self._refusal = refusal
        self._people: list[int] = []

    @property
    def crowd(self) -> int:
        """How many requests are under way in all."""
        return len(self._people)

    @contextmanager
    def counting(self, person: int) -> Iterator[None]:
        if self._people.count(person) >= self._most:
            raise self._refusal()
        self._people.append(person)
        try:
            yield
        finally:
            self._people.remove(person)

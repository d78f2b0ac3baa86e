"""A teacher's commands, and the real names that a class is told."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec import convert

from playhall.client.connection import Connection
from playhall.protocol import Refused, User, events
from playhall.protocol.classes import Card, Cards, ClassCreated, ClassList, ListedClass
from playhall.protocol.lessons import Paired


class ClassCommands(ABC):
    """`class_` is a class's id."""

    def __init__(self) -> None:
        super().__init__()
        self.followed_class: events.Class | None = None
        """A pupil's own class, or the one that a teacher follows."""

    @abstractmethod
    async def request(self, t: str, /, **fields: Any) -> dict[str, Any]: ...

    def name_of(self, user: User) -> str:
        """The real name of a pupil of `followed_class`, and anyone else's usual one."""
        pupils = self.followed_class.pupils if self.followed_class else []
        return next((pupil.name for pupil in pupils if pupil.user.id == user.id), user.name)

    async def create_class(self, name: str) -> str:
        return convert(await self.request("create_class", name=name), ClassCreated).class_

    async def classes(self) -> list[ListedClass]:
        return convert(await self.request("classes"), ClassList).classes

    async def follow_class(self, class_: str) -> None:
        """Its `class` and `lesson` events then come, across reconnections too."""
        await self._of_class("follow_class", class_)
        # The hall answers in order, so by this reply the class has arrived.
        await self.request("ping")

    async def add_pupils(self, class_: str, names: Sequence[str]) -> list[Card]:
        return convert(await self._of_class("add_pupils", class_, names=names), Cards).pupils

    async def new_cards(self, class_: str, users: Sequence[int] | None = None) -> list[Card]:
        """Replace these pupils' cards, or everyone's."""
        return convert(await self._of_class("new_cards", class_, users=users), Cards).pupils

    async def pair_class(
        self, class_: str, game: str, pairs: Sequence[tuple[int, int]] | None = None, **settings: Any
    ) -> list[str]:
        """Start the matches, and give their ids. Without `pairs`, those who are here are paired."""
        reply = await self._of_class("pair_class", class_, game=game, pairs=pairs, **settings)
        return convert(reply, Paired).matches

    async def run_lesson(self, class_: str, action: str, match: str | None = None) -> None:
        await self._of_class("run_lesson", class_, action=action, match=match)

    async def _of_class(self, t: str, class_: str, /, **fields: Any) -> dict[str, Any]:
        return await self.request(t, **{"class": class_}, **fields)

    async def _follow_class_again(self, connection: Connection) -> None:
        if followed := self.followed_class:
            with suppress(Refused):
                await connection.request({"t": "follow_class", "class": followed.class_})

    def _note_class(self, event: events.Event) -> None:
        if isinstance(event, events.Class):
            self.followed_class = event
        elif isinstance(event, events.ClassClosed):
            self.followed_class = None

"""Opening a match, a replay or a tournament, which begins by asking the hall for it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from playhall.client import Client, Match
from playhall.locales import say
from playhall.terminal.pages.guest_risk import warn_guest
from playhall.terminal.pages.replay import ReplayPage

if TYPE_CHECKING:
    from playhall.terminal.app import Terminal

_ADMISSION_SECONDS = 35


class Navigation:
    def __init__(self, app: Terminal) -> None:
        self._app = app

    @property
    def _client(self) -> Client:
        assert self._app.session
        return self._app.session.client

    def to(self, find: Callable[[], Awaitable[Match]], failed: Callable[[str], object] | None = None) -> None:
        async def go() -> None:
            self._app.open_match(await find())

        self._app.attempt(go, failed)

    def join(self, slow: bool = False, **table: str) -> None:
        sit_down = partial(self.to, partial(self._client.join, **table))
        if slow:
            warn_guest(self._app, sit_down)
        else:
            sit_down()

    def watch(self, id: str) -> None:
        self._app.tell(say("watch.asking"), _ADMISSION_SECONDS)
        self.to(partial(self._client.watch, id))

    def replay(self, id: str) -> None:
        client = self._client

        async def fetch() -> None:
            self._app.open(ReplayPage(await client.replay(id), client.user.id))

        self._app.attempt(fetch)

    def tournament(self, key: str, enter: bool = False) -> None:
        """`key` is its code, its id or its link. One that cannot be entered is still shown."""
        client = self._client

        async def follow() -> None:
            tournament = await client.follow_tournament(key)
            self._app.open_tournament(tournament)
            if enter and not tournament.over:
                await client.enter_tournament(tournament.id)

        self._app.attempt(follow)

    def by_code(self, text: str) -> None:
        """A table's four digits, a tournament's six, or a link."""
        code = re.sub(r"[\s.-]", "", unicodedata.normalize("NFKC", text))
        if re.fullmatch("[0-9]{4}", code):
            self.join(code=code)
        elif re.fullmatch("[0-9]{6}", code):
            self.tournament(code, enter=True)
        elif not self.by_link(text):
            self._app.tell(say("code.incomplete"))

    def by_link(self, link: str) -> bool:
        """Go where one of the browser's links leads. Returns whether it is one."""
        openers: dict[str, Callable[[str], None]] = {
            "join": lambda invite: self.join(slow="?days=" in link, invite=invite),
            "match": self.watch,
            "replay": self.replay,
            "tournament": self.tournament,
        }
        if found := re.search(rf"#/({'|'.join(openers)})/([\w-]+)", link):
            openers[found[1]](found[2])
        return found is not None

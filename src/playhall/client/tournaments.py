"""The commands that find, enter and create tournaments, as methods."""

from abc import ABC, abstractmethod
from typing import Any

from msgspec import convert

from playhall.client.connection import Connection
from playhall.client.tournament import Tournament, named_by
from playhall.protocol import Clock, Refused, events, replies
from playhall.protocol.tournaments import Format


class TournamentCommands(ABC):
    """A `key` is a tournament's code, its id or its link."""

    def __init__(self) -> None:
        super().__init__()
        self._tournaments: dict[str, Tournament] = {}
        self._followed: str | None = None

    @abstractmethod
    async def request(self, t: str, /, **fields: Any) -> dict[str, Any]: ...

    @property
    def tournaments(self) -> list[Tournament]:
        """The unfinished tournaments that this person is in."""
        return [each for each in self._tournaments.values() if each.entered and not each.over]

    async def list_tournaments(self, *, finished: bool = False, page: int = 0) -> replies.Tournaments:
        return convert(await self.request("tournaments", finished=finished, page=page), replies.Tournaments)

    async def create_tournament(
        self, name: str, game: str, format: Format | str, *, clock: Clock | None = None, **terms: Any
    ) -> Tournament:
        """`terms` are the other fields of the `create_tournament` command, such as `rounds` or `bots`."""
        return await self._tournament("create_tournament", name=name, game=game, format=format, clock=clock, **terms)

    async def enter_tournament(self, key: str) -> Tournament:
        """Entering again does no harm."""
        return await self._tournament("enter_tournament", **named_by(key))

    async def follow_tournament(self, key: str) -> Tournament:
        """Follow one without entering it, in place of any other that is followed so."""
        tournament = await self._tournament("follow_tournament", **named_by(key))
        self._followed = tournament.id
        return tournament

    async def unfollow_tournament(self) -> None:
        self._followed = None
        await self.request("unfollow_tournament")

    async def _tournament(self, t: str, **fields: Any) -> Tournament:
        id = (await self.request(t, **fields))["tournament"]
        # The hall answers in order, so by this reply the snapshot has arrived.
        await self.request("ping")
        if id not in self._tournaments:
            raise ConnectionError("The connection to the hall was lost.")
        return self._tournaments[id]

    async def _follow_again(self, connection: Connection) -> None:
        """After a reconnection. Looking at each one also finds those that have ended meanwhile."""
        others = [id for id, each in self._tournaments.items() if not each.over and id != self._followed]
        for id in filter(None, [*others, self._followed]):
            try:
                await connection.request({"t": "follow_tournament", "tournament": id})
                # By this reply the snapshot has been read, so large ones do not pile up at the hall.
                await connection.request({"t": "ping"})
            except Refused as refusal:
                if refusal.code != "not_found":
                    raise
        if others and not self._followed:
            await connection.request({"t": "unfollow_tournament"})

    def _tournament_changed(self, state: events.Tournament, client: Any) -> None:
        if state.tournament not in self._tournaments:
            self._tournaments[state.tournament] = Tournament(state, client)
        self._tournaments[state.tournament]._update(state)

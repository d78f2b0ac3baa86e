"""Keeping what players typed, such as a guess that is no word, out of finished matches that children play or read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from playhall.games import Game
from playhall.games.checked import CheckedGame
from playhall.games.interface import View
from playhall.hall.people.membership import NO_CLASSES, Membership
from playhall.protocol import User
from playhall.protocol.events import Played, Record


@dataclass(frozen=True, slots=True)
class FreeTextFilter:
    """Hides from one viewer what pupils, or else all others, typed in these games. A teacher reads their pupils'."""

    viewer: int = 0
    games: Mapping[str, Game[Any]] = field(default_factory=dict)
    membership: Membership = NO_CLASSES
    only_pupils: bool = False

    def hides(self, game: str, author: User | None, move: str) -> bool:
        return game in self.games and self._hides_author(author) and bool(self._rules(game).is_free_text(move))

    def record(self, record: Record) -> Record:
        authors = record.players
        moves = [
            Played(each.seat, None) if each.move and self.hides(record.game, authors[each.seat], each.move) else each
            for each in record.moves
        ]
        return replace(record, moves=moves)

    def applies_to(self, record: Record) -> bool:
        return record.game in self.games and any(map(self._hides_author, record.players))

    def view(self, record: Record, view: View) -> View:
        authors = [user.id if user else None for user in record.players]
        seat = authors.index(self.viewer) if self.viewer in authors else None
        shown: View = self._rules(record.game).without_free_text(view, seat)
        return shown

    def _hides_author(self, author: User | None) -> bool:
        if author is None or author.id == self.viewer or self.membership.teaches(self.viewer, author.id):
            return False
        return author.pupil or not self.only_pupils

    def _rules(self, game: str) -> CheckedGame:
        return CheckedGame.of(self.games[game])


SHOW_ALL = FreeTextFilter()

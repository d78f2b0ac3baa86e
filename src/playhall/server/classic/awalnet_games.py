"""The hall's matches as Awalnet knows them: by a small number, and with one of four endings."""

from itertools import count

from playhall.protocol.events import ListedMatch, Result
from playhall.protocol.values import Playable
from playhall.server.classic.awalnet_wire import Ending

PLAYS = Playable("oware-simple", clock=False, position=False)
NUMBERS_KEPT = 10_000


class GameNumbers:
    """One gateway's, so that its clients can tell each other a number. The least recently listed are forgotten."""

    def __init__(self) -> None:
        self._next = count(1)
        self._numbers: dict[str, int] = {}
        self._matches: dict[int, str] = {}

    def number_of(self, match: str) -> int:
        number = self._numbers[match] = self._numbers.pop(match, 0) or next(self._next)
        self._matches[number] = match
        if len(self._numbers) > NUMBERS_KEPT:
            del self._matches[self._numbers.pop(next(iter(self._numbers)))]
        return number

    def match_of(self, number: int) -> str | None:
        return self._matches.get(number)


def can_follow(match: ListedMatch) -> bool:
    """The client keeps its own board, from the moves alone."""
    return match.game == PLAYS.game and match.position is None


def game_line(number: int, match: ListedMatch) -> str:
    """The score is hidden from those who must ask to watch."""
    first, second = (player.id if player else 0 for player in match.players)
    return "Game {}: {} VS {} | {} - {}".format(number, first, second, *(match.score or "??"))


def ending(outcome: Result, seat: int) -> Ending:
    if not outcome.winners:
        return Ending.DRAWN
    if seat not in outcome.winners:
        return Ending.LOST
    return Ending.OPPONENT_LEFT if outcome.reason == "left" else Ending.WON

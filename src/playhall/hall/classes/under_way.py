"""The matches that pupils are playing now, which a report cannot find in the archive."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from playhall.hall.matches.referee import Referee
from playhall.hall.people.registry import People
from playhall.hall.slow.registry import SlowMatches


class MatchUnderWay(NamedTuple):
    """Of a slow match, which may be asleep, the hall knows no lesson and no date."""

    id: str
    game: str
    players: tuple[int | None, ...]
    lesson: str | None = None
    began_at: int | None = None


def matches_under_way(
    users: Iterable[int], people: People, referee: Referee, slow: SlowMatches
) -> Iterator[MatchUnderWay]:
    """A match comes once for each of these users who plays it."""
    for user in users:
        person = people.get(user)
        for id in person.matches if person else ():
            if (sheet := referee.matches[id].sheet).status == "playing":
                yield MatchUnderWay(id, sheet.setup.game, tuple(sheet.players), sheet.opened.lesson, sheet.started_at)
        yield from (
            MatchUnderWay(each.id, each.game, each.players) for each in slow.of(user) if None not in each.players
        )

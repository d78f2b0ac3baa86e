"""The part of an arena that each reader is sent: the top, their own line, and a few boards."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.people.person import Session
from playhall.hall.storage.tournaments import Standings
from playhall.hall.tournaments import snapshots
from playhall.protocol import events, tournaments

if TYPE_CHECKING:
    from playhall.hall.tournaments.formats.arena.format import Arena

TIE_BREAKS = ("performance",)
TOP_LINES, TOP_LINES_FOR_A_FOLLOWER = 10, 50
TOP_BOARDS, OWN_BOARDS = 10, 5


class ArenaExcerpts:
    def __init__(self, arena: "Arena") -> None:
        self._arena, self._tournament = arena, arena.tournament

    def for_sessions(self, sessions: Sequence[Session], now: Millis) -> list[events.Tournament]:
        tournament, leaderboard, top_boards = self._tournament, self._arena.leaderboard, self._top_boards()
        heading, line, position = self._heading(top_boards, now), cache(self._line), cache(leaderboard.position)
        excerpts = []
        for session in sessions:
            follows = session in tournament.followers
            shown = set(islice(leaderboard, TOP_LINES_FOR_A_FOLLOWER if follows else TOP_LINES))
            boards = set(top_boards if follows else ())
            if (own := tournament.entrant_of(session.person)) and own.number in leaderboard:
                shown.add(own.number)
                boards.update(leaderboard.latest_boards(own.number, OWN_BOARDS))
            shown.update(*(tournament.boards[board].entrants for board in boards))
            standings = [line(number) for number in sorted(shown, key=position)]
            excerpts.append(replace(heading, standings=standings, boards=self._boards(boards, now)))
        return excerpts

    def with_every_standing(self, now: Millis) -> events.Tournament:
        top_boards, standings = self._top_boards(), [self._line(number) for number in self._arena.leaderboard]
        return replace(self._heading(top_boards, now), standings=standings, boards=self._boards(top_boards, now))

    def _heading(self, top_boards: list[int], now: Millis) -> events.Tournament:
        tournament, waves = self._tournament, self._arena.pacing
        under_way = tournament.row.status in ("running", "paused")
        return replace(
            snapshots.heading(tournament, tournament.row.final or Standings(TIE_BREAKS, [], False), now),
            field_size=len(self._arena.leaderboard),
            ends_in=waves.countdown.left(now) if under_way else None,
            counting_down=under_way and waves.countdown.running,
            pairing_closes_in=waves.closes_in(now) if under_way else None,
            top_match=tournament.boards[top_boards[0]].match if top_boards else None,
        )

    def _top_boards(self) -> list[int]:
        """Those in play, the best-placed player's first."""
        leaderboard, found = self._arena.leaderboard, dict[int, None]()
        for board in () if self._tournament.over else map(leaderboard.last_board, leaderboard):
            if board and board.match and board.result is None:
                found[board.number] = None
                if len(found) == TOP_BOARDS:
                    break
        return list(found)

    def _line(self, number: int) -> tournaments.Standing:
        return snapshots.standing(self._tournament, self._arena.leaderboard.place(number), frozenset())

    def _boards(self, numbers: Iterable[int], now: Millis) -> list[tournaments.Board]:
        return [snapshots.board_now(self._tournament, board, now) for board in self._tournament.numbered(numbers)]

"""Changing a round's pairings by hand."""

from collections.abc import Iterable

from playhall.hall.core.clock import Millis
from playhall.hall.storage.tournaments import Board, Pair
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused

MOST_ANNULLED = 2_000


def swapped(pair: Pair, one: int, other: int) -> Pair:
    places, (first, second) = {one: other, other: one}, pair
    return places.get(first, first), None if second is None else places.get(second, second)


def rematches(tournament: Tournament, round: int, pairs: Iterable[Pair]) -> list[tuple[int, int]]:
    """Those of these pairs who have played each other before this round."""

    def have_played(one: int, other: int) -> bool:
        shared = tournament.numbered(tournament.index.boards_of(one) & tournament.index.boards_of(other))
        return any(board.played and board.round < round for board in shared)

    return [(first, second) for first, second in pairs if second is not None and have_played(first, second)]


def has_begun(tournament: Tournament, board: Board) -> bool:
    """Whether it has a result of its own, or both its players have moved in the hall."""
    match = tournament.format.arbiter.match_at(board)
    return board.contested or bool(board.drawn) or bool(match and not match.sheet.yet_to_move)


def annul(tournament: Tournament, boards: list[Board], now: Millis) -> None:
    """They leave their round, and keep their numbers, so that a late result for one cannot land on another."""
    if len(tournament.boards_where(lambda board: board.reason == "annulled")) + len(boards) > MOST_ANNULLED:
        raise Refused.because("busy", "too_many_annulled", limit=MOST_ANNULLED)
    for board in boards:
        tournament.format.arbiter.settle(
            tournament, board, now, round=0, result="neither", reason="annulled", match=None
        )

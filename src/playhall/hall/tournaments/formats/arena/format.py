"""Whoever is free is paired again in the next wave, until the time is up."""

from collections.abc import Iterator
from functools import cached_property

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.storage.tournaments import Board, Standings
from playhall.hall.tournaments.arbiter import Arbiter
from playhall.hall.tournaments.formats.arena.excerpts import TIE_BREAKS, ArenaExcerpts
from playhall.hall.tournaments.formats.arena.leaderboard import Leaderboard
from playhall.hall.tournaments.formats.arena.pairing import pair_wave
from playhall.hall.tournaments.formats.arena.waves import Waves
from playhall.hall.tournaments.formats.format import Format
from playhall.hall.tournaments.formats.pacing import too_late
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol.tournaments import Traits

SHORTEST_SCORING_DRAW = 20
"""In plies."""


class Arena(Format):
    traits = Traits(settings=("minutes", "late_entry"), rounds=False, rejoin=True, timed=True)
    keeps_apart = True
    takes_names = False
    reseeds = False
    paced_by = Waves
    pacing: Waves

    def __init__(self, tournament: Tournament, arbiter: Arbiter, context: Context) -> None:
        super().__init__(tournament, arbiter, context)
        self.excerpts = ArenaExcerpts(self)
        self._waves_missed: dict[int, int] = {}
        """How many waves running have found each entrant free, and given them no game."""
        self._tables = 0

    @cached_property
    def leaderboard(self) -> Leaderboard:
        return Leaderboard(self.tournament)

    def standings(self) -> Standings:
        places = [self.leaderboard.place(number) for number in self.leaderboard]
        return Standings(TIE_BREAKS, places, any(place.points for place in places))

    def size_limit(self) -> int:
        return self.context.policy.arena_size

    def start(self, seeded: list[int]) -> None:
        """From now on `absent` means paused, which a pupil who has yet to come is not."""
        for entrant in self.tournament.field():
            if entrant.status == "absent":
                self.tournament.change_entrant(entrant, status="in")

    def takes_latecomers(self) -> bool:
        return True

    def lets_entrants_pause(self) -> bool:
        return self.tournament.row.status in ("running", "paused")

    def next_wave(self) -> Iterator[tuple[int, int]]:
        free = list(filter(self._is_free, self.leaderboard))
        self._waves_missed = {number: self._waves_missed.get(number, 0) + 1 for number in free}
        self._tables = 0
        only_two = len(free) == 2 and not self._has_others_playing()
        last = {} if only_two else {number: self._last_opponent(number) for number in free}

        def fit(one: int, other: int) -> bool:
            return last.get(one) != other and last.get(other) != one and self._may_meet(one, other)

        return pair_wave(free, self._waves_missed, fit)

    def seat(self, one: int, other: int, now: Millis) -> None:
        """Begin a match, unless something has come between the two since their wave began."""
        if not (self._is_free(one) and self._is_free(other) and self._may_meet(one, other)):
            return
        tournament = self.tournament
        first, second = sorted((one, other), key=self._claim_to_first_move, reverse=True)
        del self._waves_missed[one], self._waves_missed[other]
        self._tables += 1
        tournament.add_board(0, self._tables, (first, second))
        self.arbiter.check_board(tournament, tournament.boards[len(tournament.boards)], now)

    def missed_board(self, number: int) -> None:
        if (entrant := self.tournament.entrants[number]).stays:
            self.tournament.change_entrant(entrant, status="absent")

    def no_winner(self, board: Board, drawn: bool, now: Millis) -> None:
        if drawn and self.arbiter.plies_at(board) < SHORTEST_SCORING_DRAW:
            board = self.tournament.change_board(board, short=True)
        super().no_winner(board, drawn, now)

    def cut_short(self, board: Board, now: Millis) -> None:
        """A match in which both have moved is played out."""
        if (match := self.arbiter.match_at(board)) and not match.sheet.yet_to_move:
            self.tournament.stop_waiting(board)
            self.tournament.change_board(board, result="neither", reason="unplayed", late=True)
        else:
            super().cut_short(board, now)

    def goes_on_after(self, board: Board, result: str) -> bool:
        if board.late:
            raise too_late()
        return False

    def decide(self, board: Board, result: str, reason: str, now: Millis) -> None:
        """The organiser's draw scores, however short the match was."""
        self.arbiter.settle(self.tournament, board, now, result=result, reason=reason, short=False)

    def _is_free(self, number: int) -> bool:
        tournament, last = self.tournament, self.leaderboard.last_board(number)
        if tournament.entrants[number].status != "in" or (last and last.result is None):
            return False
        return number in tournament.people and self.arbiter.can_sit(tournament, number)

    def _has_others_playing(self) -> bool:
        tournament = self.tournament
        playing = (number for board in tournament.index.undecided for number in tournament.boards[board].entrants)
        return any(tournament.entrants[number].status == "in" for number in playing)

    def _last_opponent(self, number: int) -> int | None:
        last = self.leaderboard.last_board(number)
        return last.opponent(number) if last else None

    def _may_meet(self, one: int, other: int) -> bool:
        first, second, apart = self.tournament.people[one], self.tournament.people[other], self.tournament.apart
        return not (first.either_blocks(second) or (first.id, second.id) in apart or (second.id, first.id) in apart)

    def _claim_to_first_move(self, number: int) -> tuple[int, int]:
        score = self.leaderboard.score(number)
        return score.owed_first_moves, score.last_seat

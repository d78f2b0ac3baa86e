"""Everyone plays everyone, a round at a time. Every round is paired at the start."""

from collections.abc import Sequence

from playhall.hall.core.clock import Millis
from playhall.hall.storage.tournaments import Board, Entrant, Pair
from playhall.hall.tournaments.arbiter import won_by
from playhall.hall.tournaments.formats.format import Format
from playhall.hall.tournaments.formats.pacing import Pacing, Rounds
from playhall.hall.tournaments.formats.round_robin_ranking import RoundRobinRanking
from playhall.protocol import Refused
from playhall.protocol.tournaments import Traits


class RoundRobin(Format):
    traits = Traits(
        settings=("double", "automatic", "rest", "late_entry", "points"), tie_breaks=RoundRobinRanking.offered
    )
    paced_by: type[Pacing] = Rounds
    ranked_by = RoundRobinRanking

    def most_entrants(self) -> int:
        return 64

    def start(self, seeded: list[int]) -> None:
        fixtures = round_robin(seeded, self.tournament.settings.double)
        for round, pairs in enumerate(fixtures, 1):
            for table, pair in enumerate(pairs, 1):
                self.tournament.add_board(round, table, pair, self.deadline(round), bye="neither")
        self.tournament.change(rounds=len(fixtures))

    def deadline(self, round: int) -> int | None:
        return None

    def pair(self, now: Millis) -> None:
        self.tournament.change(round=self.tournament.row.round + 1)

    def take_back(self, round: int, boards: list[Board], now: Millis) -> None:
        """The fixtures stand, unless the start itself is taken back."""
        if round == 1:
            super().take_back(round, boards, now)
            return
        for board in self.tournament.undecided():
            self.arbiter.reopen(self.tournament, board, now)

    def is_played_out(self) -> bool:
        return self.pacing.has_begun() and not self.tournament.index.undecided

    def takes_latecomers(self) -> bool:
        return len(self.tournament.field()) % 2 == 1

    def latecomer_has_missed(self, round: int) -> bool:
        return round <= self.tournament.row.round

    def add_latecomer(self, number: int) -> None:
        """They take over the byes."""
        tournament, ring_size = self.tournament, len(self.tournament.field()) - 1
        byes = tournament.boards_where(lambda board: board.reason == "bye")
        ring = [bye.players[0] for bye in byes[:ring_size]]
        for bye in byes:
            other, due = bye.players[0], self.pacing.renewed_deadline(bye)
            players = fixed_pair(other, number, ring.index(other), leg=(bye.round - 1) // ring_size)
            board = tournament.change_board(bye, players=players, result=None, reason=None, due=due)
            if not tournament.entrants[other].stays:
                tournament.change_board(board, result=won_by(board, [number]), reason="withdrawn")
            elif self.latecomer_has_missed(board.round):
                tournament.change_board(board, result=won_by(board, [other]), reason="no_show")

    def seat_latecomer(self, entrant: Entrant, now: Millis) -> None:
        """They play the board of the present round that they had lost by not being there."""
        tournament = self.tournament
        own = tournament.numbered(tournament.index.boards_of(entrant.number))
        board = next(each for each in own if each.round == tournament.row.round)
        if board.reason != "no_show" or board.winner == entrant.number:
            raise Refused.because("forbidden", "already_paired")
        if not all(tournament.entrants[number].stays for number in board.entrants):
            raise Refused.because("forbidden", "entrant_gone")
        self.replay(board, now)


def round_robin(seeded: Sequence[int], double: bool) -> list[list[Pair]]:
    """Every round, by the circle method: all but one move round a ring, and that one is the bye in an odd field."""
    ring = seeded if len(seeded) % 2 else seeded[:-1]
    fixed, size = None if len(seeded) % 2 else seeded[-1], len(ring)
    rounds: list[list[Pair]] = []
    for leg in range(1 + double):
        for turn in range(size):
            across = [(ring[(turn + step) % size], ring[turn - step]) for step in range(1, size // 2 + 1)]
            pairs: list[Pair] = [(a, b) if (table + leg) % 2 == 0 else (b, a) for table, (a, b) in enumerate(across)]
            rounds.append([*pairs, fixed_pair(ring[turn], fixed, turn, leg)])
    if double and size > 1:
        # Or someone would have the same seat three rounds running where the legs meet. FIDE swaps two rounds too.
        rounds[size], rounds[size + 1] = rounds[size + 1], rounds[size]
    return rounds


def fixed_pair(player: int, fixed: int | None, turn: int, leg: int) -> Pair:
    """The seats for the one who stays out of the ring, which a latecomer takes over from the bye."""
    return (player, fixed) if fixed is None or (turn + leg) % 2 == 0 else (fixed, player)

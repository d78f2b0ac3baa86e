"""Everyone plays every round, against someone on the same score."""

from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256

from msgspec import json

from playhall.hall.core.clock import Millis
from playhall.hall.core.outbox import PairRound
from playhall.hall.storage.tournaments import USUAL_POINTS, Board, Draft, Entrant, Pair, Points
from playhall.hall.tournaments.formats.format import Format
from playhall.hall.tournaments.formats.pacing import Rounds
from playhall.hall.tournaments.formats.swiss.field import Field, Meeting, Player
from playhall.hall.tournaments.formats.swiss.ranking import SwissRanking
from playhall.hall.tournaments.formats.swiss.unplayed import add_missed_rounds, add_requested_byes, seat_latecomer
from playhall.protocol.tournaments import Traits


class Swiss(Format):
    traits = Traits(
        settings=("rounds", "automatic", "rest", "late_entry", "points", "missed_rounds"),
        rejoin=True,
        tie_breaks=SwissRanking.offered,
        byes=True,
        drafts=True,
    )
    real_board_tie_breaks = ("buchholz_cut", "buchholz", "sonneborn_berger", "games_won")
    """Not `wins`, as FIDE has no tie-break that counts forfeits and leaves out byes."""
    keeps_apart = True
    paced_by = Rounds
    ranked_by = SwissRanking
    _asked: Field | None = None
    """What the pairing under way was asked about."""
    _digested: tuple[object, str] | None = None
    """The latest digest of the field, after all that it depends on."""

    def start(self, seeded: list[int]) -> None:
        self.tournament.change(rounds=self.tournament.settings.rounds or swiss_rounds(len(seeded)))

    def pair(self, now: Millis) -> None:
        if (pairs := self.drafted_pairs()) is None:
            self._ask()
        else:
            self._publish(pairs)

    def update_draft(self) -> None:
        draft = self.tournament.row.draft
        if draft and self.drafted_pairs() is None:
            if draft.pairs is not None:
                self.tournament.revise(draft=Draft(redrawn=True))
            self._ask()

    def drafted_pairs(self) -> list[Pair] | None:
        draft = self.tournament.row.draft
        if draft is None or draft.pairs is None or self.tournament.undecided():
            return None
        return draft.pairs if draft.basis == self._present_digest() else None

    def paired(self, request: PairRound, pairs: list[Pair]) -> None:
        """Take the pairing, unless the field has changed since it was asked for."""
        if self._asked != request.field:
            return
        tournament, row, self._asked = self.tournament, self.tournament.row, None
        if row.status != "running" or tournament.undecided() or request.field != self._field():
            return
        if self.pacing.is_pairing():
            self._publish(pairs)
        elif row.draft and row.draft.pairs is None:
            tournament.revise(draft=Draft(pairs, _digest(request.field), row.draft.redrawn))

    def is_played_out(self) -> bool:
        return sum(each.stays for each in self.tournament.field()) < 2

    def takes_latecomers(self) -> bool:
        return self.tournament.row.round < self.tournament.row.rounds

    def add_latecomer(self, number: int) -> None:
        add_missed_rounds(self.tournament, number)

    def seat_latecomer(self, entrant: Entrant, now: Millis) -> None:
        seat_latecomer(self.tournament, entrant)

    def missed_board(self, number: int) -> None:
        entrant = self.tournament.entrants[number]
        if entrant.status == "in" and not self.tournament.people[number].sessions:
            self.tournament.change_entrant(entrant, status="absent")

    def decide(self, board: Board, result: str, reason: str, now: Millis) -> None:
        """A result in their latest round shows that those who seemed away were there, unless it is their forfeit."""
        super().decide(board, result, reason, now)
        tournament, decided = self.tournament, self.tournament.boards[board.number]
        for number in board.entrants:
            was_there = not decided.forfeited or decided.winner == number
            latest = not any(each.round > board.round and number in each.players for each in tournament.boards.values())
            if was_there and latest and tournament.entrants[number].status == "absent":
                tournament.change_entrant(tournament.entrants[number], status="in")

    def _ask(self) -> None:
        if self._asked is None:
            self._asked = self._field()
            self.context.outbox.deliveries.append(
                PairRound(self.tournament.id, self._asked, self.tournament.row.rounds)
            )

    def _publish(self, pairs: list[Pair]) -> None:
        tournament = self.tournament
        if tournament.row.draft:
            tournament.revise(draft=None)
        tournament.change(round=tournament.row.round + 1)
        for table, pair in enumerate(pairs, 1):
            tournament.add_board(tournament.row.round, table, pair)
        add_requested_byes(tournament)

    def _present_digest(self) -> str:
        tournament, row = self.tournament, self.tournament.row
        basis = [*tournament.entrants.values()], tournament.index.version, row.round, row.settings, tournament.apart
        if self._digested is None or self._digested[0] != basis:
            self._digested = basis, _digest(self._field())
        return self._digested[1]

    def _field(self) -> Field:
        tournament, seeded = self.tournament, self.tournament.field()
        numbers = {each.user_id: each.number for each in seeded}
        apart = [
            (numbers[one], numbers[other]) for one, other in tournament.apart if one in numbers and other in numbers
        ]
        return swiss_field(
            seeded, list(tournament.boards.values()), tournament.row.round, apart, tournament.settings.points
        )


def _digest(field: Field) -> str:
    """Of the field as it would be read back, so that 1 and 1.0 are the same."""
    return sha256(json.encode(json.decode(json.encode(field), type=Field))).hexdigest()


def swiss_rounds(size: int) -> int:
    """One more than it takes to find a winner, if there are enough opponents."""
    return min((size - 1).bit_length() + 1, size - 1 + size % 2)


def swiss_field(
    seeded: Sequence[Entrant],
    boards: Sequence[Board],
    rounds: int,
    apart: Sequence[tuple[int, int]] = (),
    worth: Points = USUAL_POINTS,
) -> Field:
    apart_from: defaultdict[int, tuple[int, ...]] = defaultdict(tuple)
    for one, other in apart:
        apart_from[one] += (other,)
        apart_from[other] += (one,)
    meetings = {
        (number, board.round): Meeting(
            board.opponent(number), seat, board.points(number, worth), board.played, board.excused
        )
        for board in boards
        for seat, number in enumerate(board.entrants)
    }
    staying = [each for each in seeded if each.stays]
    willing = [each for each in staying if not each.bye_in(rounds + 1)]
    here = [each for each in willing if each.status == "in"]
    present = next((group for group in (here, willing) if len(group) > 1), staying)
    return tuple(
        Player(
            each.number,
            tuple(meetings.get((each.number, n)) for n in range(1, rounds + 1)),
            each in present,
            apart_from[each.number],
            worth,
        )
        for each in seeded
    )

"""What a format decides. The defaults suit one with no rounds, no deadlines and no late entry."""

from collections.abc import Sequence
from typing import Protocol

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.outbox import PairRound
from playhall.hall.people.person import Session
from playhall.hall.storage.tournaments import Board, Entrant, Pair, Standings
from playhall.hall.tournaments.arbiter import Arbiter
from playhall.hall.tournaments.formats.pacing import Pacing
from playhall.hall.tournaments.formats.standings import Ranking
from playhall.hall.tournaments.pairings import annul
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused, events
from playhall.protocol.tournaments import Traits


class Excerpts(Protocol):
    """The events of a tournament that is too large to be sent whole."""

    def for_sessions(self, sessions: Sequence[Session], now: Millis) -> list[events.Tournament]: ...

    def with_every_standing(self, now: Millis) -> events.Tournament: ...


class Format:
    """Each tournament in memory has its own. Only what it writes to the tournament outlasts a restart."""

    traits: Traits
    real_board_tie_breaks: tuple[str, ...] | None = None
    """For a new tournament on real boards whose organiser chooses none. None leaves the order to its ranking."""
    keeps_apart = False
    """Whether its draw avoids the pairs in `Tournament.apart`."""
    takes_names = True
    """Whether someone who does not play in the hall can be entered by name."""
    reseeds = True
    """Whether a latecomer is seeded by rating, and not last."""
    excerpts: Excerpts | None = None
    paced_by = Pacing
    ranked_by = Ranking
    slow_format: "type[Format] | None" = None
    """What stands in for it when its matches are slow, if they can be."""
    _ranked: tuple[object, Standings] | None = None
    """The latest standings, after all that they depend on."""

    def __init__(self, tournament: Tournament, arbiter: Arbiter, context: Context) -> None:
        self.tournament, self.arbiter, self.context = tournament, arbiter, context
        self.pacing = self.paced_by(self)

    def pair(self, now: Millis) -> None:
        """Add the boards that are due. To be asked again at a set time, set the tournament's `next_pairing_at`."""
        raise NotImplementedError

    def is_played_out(self) -> bool:
        raise NotImplementedError

    def standings(self) -> Standings:
        """As the boards give them now."""
        field, tournament = self.tournament.field(), self.tournament
        seeded, gone = [each.number for each in field], [each.number for each in field if not each.stays]
        scoring = tournament.settings.points, tournament.settings.tie_breaks
        basis = seeded, gone, tournament.row.round, tournament.index.version, scoring
        if self._ranked is None or self._ranked[0] != basis:
            ranking = self.ranked_by(seeded, tournament.index, tournament.row.round, gone, *scoring)
            places = ranking.standings()
            self._ranked = basis, Standings(ranking.tie_breaks, places, ranking.has_podium(places))
        return self._ranked[1]

    def start(self, seeded: list[int]) -> None:
        """The field has been seeded."""

    def paired(self, request: PairRound, pairs: list[Pair]) -> None:
        """Another process has made the pairing that `pair` asked for."""

    def size_limit(self) -> int:
        """The most entrants that the host allows it."""
        return self.context.policy.tournament_size

    def lets_entrants_pause(self) -> bool:
        """Whether someone who leaves now is only absent, and stays so until they enter again."""
        return False

    def update_draft(self) -> None:
        """See that the row's draft has pairs, and that they fit the field and the results."""

    def drafted_pairs(self) -> list[Pair] | None:
        """Those of the row's draft, unless they are stale."""

    def take_back(self, round: int, boards: list[Board], now: Millis) -> None:
        """Undo the pairing of a round that has no results. `boards` are its own, and those of any later round."""
        annul(self.tournament, boards, now)

    def most_entrants(self) -> int | None:
        """If the format has a limit of its own."""

    def slow_matches_for_newcomer(self) -> int:
        """How many someone who entered now would have at once."""
        return 0

    def takes_latecomers(self) -> bool:
        return False

    def add_latecomer(self, number: int) -> None:
        """This entrant has just been given a seed."""

    def seat_latecomer(self, entrant: Entrant, now: Millis) -> None:
        """Give them a part in the round that had begun without them, or refuse."""
        raise Refused.because("forbidden", "no_round_to_join")

    def missed_board(self, number: int) -> None:
        """This entrant has lost a board by not coming to it."""

    def no_winner(self, board: Board, drawn: bool, now: Millis) -> None:
        """The board's match was drawn, or else came to nothing."""
        result, reason = ("draw", "played") if drawn else ("neither", "void")
        self.arbiter.settle(self.tournament, board, now, result=result, reason=reason)

    def cut_short(self, board: Board, now: Millis) -> None:
        """The tournament is ending, and this board has no result."""
        self.arbiter.settle(self.tournament, board, now, result="neither", reason="unplayed")

    def goes_on_after(self, board: Board, result: str) -> bool:
        """Whether this correction would give a finished tournament more to play. It refuses one that cannot be made."""
        return False

    def replay(self, board: Board, now: Millis) -> None:
        """Take a board's result away, once the pacing has allowed that."""
        self.arbiter.reopen(self.tournament, board, now, due=self.pacing.renewed_deadline(board), came=())

    def decide(self, board: Board, result: str, reason: str, now: Millis) -> None:
        """Take the organiser's result."""
        self.arbiter.settle(self.tournament, board, now, result=result, reason=reason)

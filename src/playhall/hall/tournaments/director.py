"""A tournament's course: its start, who comes and goes, and its end. Its format does the rest."""

from functools import partial

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.outbox import PairRound
from playhall.hall.core.signal import Signal
from playhall.hall.storage.dates import DAY_MS
from playhall.hall.storage.tournaments import UNRATED, Entrant, Pair
from playhall.hall.tournaments.admission import starters, uses_check_in
from playhall.hall.tournaments.broadcast import TournamentBroadcast
from playhall.hall.tournaments.registry import TournamentRegistry
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused

UNSTARTED_MS = 90 * DAY_MS
"""How long after its latest entry, and after its set time, a tournament that has not begun is called off."""
FIRST_MOVE_CHECK_MS = 500
"""How often a match that lacks a first move is looked at, which spares every other move any work here."""


class Director:
    def __init__(self, context: Context, registry: TournamentRegistry) -> None:
        self._context = context
        self._registry = registry
        self.broadcast = TournamentBroadcast(context)
        self.round_began: Signal[[Tournament, Millis]] = Signal()
        """In a league, only the first does."""
        self.checking: Signal[[Tournament, Millis]] = Signal()
        """After every change to a tournament, and at each time that was scheduled for it."""

    def changed(self, tournament: Tournament, now: Millis) -> None:
        """Call after any change. What follows from it is left to a timer, as a match may be in the midst of ending."""
        self.schedule(tournament, now)
        self.broadcast.changed(tournament, now)

    def start(self, tournament: Tournament) -> None:
        if uses_check_in(tournament):
            for entrant in [each for each in tournament.field() if not each.checked_in]:
                tournament.change_entrant(entrant, status="withdrawn", withdrawn_by_desk=True)
        for entrant in tournament.field():
            tournament.change_entrant(entrant, rating=_rating(tournament, entrant))
        _seed(tournament, tournament.field())
        tournament.change(started_at=self._context.calendar())
        tournament.change(status="running", called=1, seen_at=self._context.deadlines.now())
        self._context.deadlines.note()
        tournament.format.start([each.number for each in tournament.field()])

    def call_round(self, tournament: Tournament, round: int) -> None:
        """Start a round by hand."""
        tournament.require_unfinished()
        if tournament.row.status == "paused":
            raise Refused.because("forbidden", "tournament_paused")
        if round > 1 or tournament.row.status != "open":
            tournament.format.pacing.call_round(round)
        elif len(starters(tournament)) < 2:
            raise Refused.because("forbidden", "too_few_entrants")
        else:
            self.start(tournament)

    def go_back_before(self, tournament: Tournament, round: int) -> None:
        """The round is to start again by hand. Before the first, the field is open and has no seeds."""
        tournament.change(round=round - 1, called=round - 1, taken_back=round, draft=None)
        tournament.announced, tournament.next_pairing_at = round - 1, None
        if round == 1:
            for entrant in tournament.field():
                tournament.change_entrant(entrant, seed=None)
            tournament.change(status="open", rounds=0, finishing=False, seen_at=self._context.calendar())

    def reseed(self, tournament: Tournament) -> None:
        """After a change of rating, if the seeds have been given and nobody has been paired by them."""
        if tournament.row.status in ("running", "paused") and not tournament.boards_where(lambda board: board.round):
            _seed(tournament, sorted(tournament.field(), key=lambda each: each.number))

    def admit(self, tournament: Tournament, entrant: Entrant, now: Millis) -> None:
        """Give a place to someone for whom there is room."""
        entrant = tournament.change_entrant(entrant, status="in", withdrawn_by_desk=False)
        if tournament.row.status == "open":
            tournament.change(seen_at=self._context.calendar())
        elif not entrant.seed:
            latecomer = tournament.change_entrant(entrant, rating=_rating(tournament, entrant))
            if tournament.format.reseeds:
                _seed(tournament, [*tournament.field(), latecomer])
            else:
                tournament.change_entrant(latecomer, seed=len(tournament.field()) + 1)
            tournament.format.add_latecomer(entrant.number)
        self.changed(tournament, now)

    def withdraw(
        self, tournament: Tournament, entrant: Entrant, status: str, now: Millis, by_desk: bool = False
    ) -> None:
        tournament.change_entrant(entrant, status=status, withdrawn_by_desk=by_desk)
        for board in tournament.numbered(tournament.index.undecided_of(entrant.number)):
            if tournament.format.arbiter.has_given_up(tournament, board, entrant.number):
                tournament.format.arbiter.forfeit(tournament, board, [entrant.number], "withdrawn", now)
        if person := tournament.people.get(entrant.number):
            self.broadcast.show(person.sessions, tournament, now)
        self.changed(tournament, now)

    def disqualify(self, tournament: Tournament, entrant: Entrant, now: Millis) -> None:
        """Remove someone, and take their place away. Their results stay on the boards."""
        self.withdraw(tournament, tournament.change_entrant(entrant, disqualified=True), "removed", now)

    def pause(self, tournament: Tournament, now: Millis) -> None:
        tournament.format.pacing.pause(now)
        tournament.change(status="paused", seen_at=self._context.deadlines.now())
        tournament.next_pairing_at = None
        tournament.format.arbiter.pause(tournament, now)

    def finish_after_matches(self, tournament: Tournament, now: Millis) -> None:
        if tournament.row.status == "running":
            self.pause(tournament, now)
        tournament.change(finishing=True)

    def finish(self, tournament: Tournament, now: Millis) -> None:
        for board in tournament.numbered(tournament.index.undecided):
            tournament.format.cut_short(board, now)
        tournament.next_pairing_at = None
        final = tournament.format.standings() if tournament.format.pacing.has_begun() else None
        status = "finished" if final else "cancelled"
        tournament.change(status=status, ended_at=self._context.calendar(), final=final, finishing=False, draft=None)
        self._registry.keep(tournament, now)

    def paired(self, request: PairRound, pairs: list[Pair], now: Millis) -> None:
        if tournament := self._registry.held.get(request.tournament):
            tournament.format.paired(request, pairs)
            if tournament.row.draft:
                self.broadcast.show_draft(tournament)
            self.changed(tournament, now)

    def schedule(self, tournament: Tournament, due: Millis) -> None:
        self._context.timers.no_later_than(due, (self, tournament), partial(self._step, tournament))

    def _step(self, tournament: Tournament, now: Millis) -> None:
        self.checking(tournament, now)
        if tournament.row.status == "open":
            self._await_start(tournament, now)
        if tournament.row.finishing and not any(map(tournament.format.arbiter.is_in_play, tournament.in_play())):
            self.finish(tournament, now)
            self.changed(tournament, now)
        if tournament.row.status != "running" or tournament.settings.setup.game not in self._context.games:
            return
        if self._context.is_paused(tournament.settings.class_id):
            return
        before = tournament.row, tournament.next_pairing_at, len(tournament.boards)
        next_check = tournament.format.pacing.check_deadlines(now)
        for board in tournament.format.pacing.boards_to_check():
            tournament.format.arbiter.check_board(tournament, board, now)
        if tournament.format.pacing.advance(now) and not tournament.settings.real_boards:
            self.finish(tournament, now)
        self._announce_round(tournament, now)
        if before != (tournament.row, tournament.next_pairing_at, len(tournament.boards)):
            self.changed(tournament, now)
        elif tournament.changed_boards:
            self.broadcast.changed(tournament, now)
        dues = next_check, *tournament.waits.values(), *tournament.rests.values(), tournament.next_pairing_at
        times = [due for due in dues if due and due > now]
        if tournament.awaited:
            times.append(now + FIRST_MOVE_CHECK_MS)
        if times:
            self.schedule(tournament, min(times))

    def _announce_round(self, tournament: Tournament, now: Millis) -> None:
        if not tournament.over and (round := tournament.format.pacing.latest_round_opened()) > tournament.announced:
            tournament.announced = round
            self.round_began(tournament, now)

    def _await_start(self, tournament: Tournament, now: Millis) -> None:
        """It is called off only if the hall sees its time run out. An outage or a wrong date starts that again."""
        today, since = self._context.calendar(), tournament.row.seen_at or tournament.row.created_at
        watched = tournament.checked_on is not None and today - tournament.checked_on < 2 * DAY_MS
        expired = today >= max(since, tournament.settings.starts_at or 0) + UNSTARTED_MS
        tournament.checked_on = today
        if expired and watched:
            self.finish(tournament, now)
            self.broadcast.changed(tournament, now)
            return
        if expired or today < since:
            tournament.change(seen_at=today)
        self.schedule(tournament, now + DAY_MS)


def _seed(tournament: Tournament, entrants: list[Entrant]) -> None:
    """By rating, and then in the order given. Where an entry list gave ratings, those with none come last."""
    unrated = 0 if any(each.rating and not each.user_id for each in entrants) else UNRATED
    for seed, entrant in enumerate(sorted(entrants, key=lambda each: -(each.rating or unrated)), 1):
        if entrant.seed != seed:
            tournament.change_entrant(entrant, seed=seed)


def _rating(tournament: Tournament, entrant: Entrant) -> int | None:
    """The one that the desk gave them, or else their account's."""
    if entrant.rating is not None:
        return entrant.rating
    person = tournament.people.get(entrant.number)
    rating = person.ratings.get(tournament.settings.setup.game) if person else None
    return round(rating.rating) if rating else None

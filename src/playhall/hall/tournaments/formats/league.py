"""A round robin in which every board is open from the start, and is played when it suits the pair."""

from playhall.hall.core.clock import Millis
from playhall.hall.deadlines.clock import DeadlineClock
from playhall.hall.storage.dates import DAY_MS, HOUR_MS, DeadlineTime
from playhall.hall.storage.tournaments import Board
from playhall.hall.tournaments.arbiter import won_by
from playhall.hall.tournaments.formats.pacing import AllBoardsOpen
from playhall.hall.tournaments.formats.round_robin import RoundRobin
from playhall.hall.tournaments.formats.round_robin_ranking import RoundRobinRanking
from playhall.hall.tournaments.formats.slow_league import SlowLeague
from playhall.hall.tournaments.schedule.local_time import later_on_the_wall_clock, next_day_and_hour
from playhall.protocol.tournaments import Traits

CHECK_MS = 300_000
"""How often a league looks for a board that has come near enough to its deadline to be claimed."""
SLIGHT_MS = HOUR_MS
"""A deadline that is over a day away does not move to the next week for want of so little time."""


class Deadlines(AllBoardsOpen):
    """They run on the hall's `DeadlineClock`, so that no outage decides a result."""

    def boards_to_check(self) -> list[Board]:
        """Those in play, those of anyone who has gone, and those at which someone waits for a player who is free."""
        tournament, index = self.tournament, self.tournament.index
        free = {number for number in tournament.people if self.format.arbiter.can_sit(tournament, number)}
        waited_at = set(tournament.ready).union(*(index.undecided_of(bot) for bot in free & self._bots_online()))
        playable = (number for number in waited_at if free.issuperset(tournament.boards[number].players))
        return tournament.numbered(index.in_play.union(playable, *self.boards_given_up()))

    def check_deadlines(self, now: Millis) -> Millis:
        tournament, clock = self.tournament, self._clock
        self._keep_day_and_hour()
        self._count_waiting(clock.now(), now)
        if any(due > tournament.row.seen_at and clock.has_passed(due) for due in tournament.index.by_deadline):
            tournament.change(seen_at=clock.now())
            clock.note()
        if tournament.settings.automatic and clock.has_passed(clock.now()):
            for board in self._unplayed(tournament.index.due_by(clock.now())):
                self.format.arbiter.settle(tournament, board, now, result=won_by(board, board.came), reason="no_show")
        waits = filter(None, map(clock.time_until, tournament.index.by_deadline))
        return min([now + min([CHECK_MS, *waits]), *tournament.claims_at.values()])

    def pause(self, now: Millis) -> None:
        """A deadline that is held back because the hall has just returned keeps that time through the pause."""
        self._await_claims({})
        for board in self.tournament.undecided():
            if board.due is not None and (due := self._clock.real_due(board.due)) != board.due:
                self.tournament.change_board(board, due=due)

    def resume(self) -> None:
        """Move every deadline on by as long as the league was paused."""
        tournament, paused_at, today = self.tournament, self.tournament.row.seen_at, self._clock.now()
        for board in list(tournament.boards.values()):
            if board.due is not None and board.due > paused_at:
                tournament.change_board(board, due=board.due + today - paused_at)
        tournament.change(seen_at=today)

    def renewed_deadline(self, board: Board) -> DeadlineTime:
        """Its own, or a round from now if that has passed."""
        today = self._clock.now()
        return board.due if board.due and board.due > today else today + self.tournament.settings.round_ms

    def on_day_and_hour(self, due: DeadlineTime) -> DeadlineTime:
        """The organiser's day and hour that comes next after this time, if they have set one."""
        settings, clock = self.tournament.settings, self._clock
        if settings.deadline_day is None:
            return due
        earliest = due - SLIGHT_MS if due - clock.now() > DAY_MS else due
        added = clock.date_without_grace(due) - due
        day, hour = settings.deadline_day, settings.deadline_hour
        return next_day_and_hour(day, hour, earliest + added, settings.time_zone) - added

    def _keep_day_and_hour(self) -> None:
        """A pause, an outage or a postponement may have moved deadlines off it."""
        tournament, clock = self.tournament, self._clock
        if tournament.settings.deadline_day is None:
            return
        for due, numbers in list(tournament.index.by_deadline.items()):
            real_due = clock.real_due(due)
            if real_due > clock.now() and (kept := self.on_day_and_hour(real_due)) != due:
                for board in tournament.numbered(numbers):
                    tournament.change_board(board, due=kept)

    def _count_waiting(self, today: DeadlineTime, now: Millis) -> None:
        """Waiting for `first_move` without a break, at a board that is due within a round, earns a claim to it."""
        tournament, settings, claims_at = self.tournament, self.tournament.settings, {}
        bots, due_soon = self._bots_online(), tournament.index.due_by(today + settings.round_ms)
        for board in self._unplayed(due_soon if bots else due_soon.intersection(tournament.ready)):
            waiting = bots.intersection(board.entrants).union(tournament.ready.get(board.number, ()))
            for number in sorted(waiting.difference(board.came)):
                earned_at = tournament.claims_at.get((board.number, number), now + settings.first_move_ms)
                if now < earned_at:
                    claims_at[board.number, number] = earned_at
                else:
                    board = tournament.change_board(board, came=(*board.came, number))
        self._await_claims(claims_at)

    def _await_claims(self, claims_at: dict[tuple[int, int], Millis]) -> None:
        tournament = self.tournament
        tournament.changed_boards.update(board for board, _ in claims_at.keys() ^ tournament.claims_at.keys())
        tournament.claims_at = claims_at

    def _unplayed(self, numbers: set[int]) -> list[Board]:
        """Those of these boards that are to be played in the hall, and have no match."""
        tournament = self.tournament
        return [board for board in tournament.numbered(numbers) if board.match is None and tournament.is_online(board)]

    def _bots_online(self) -> set[int]:
        return {number for number, person in self.tournament.people.items() if person.bot and person.sessions}

    @property
    def _clock(self) -> DeadlineClock:
        return self.format.context.deadlines


class League(RoundRobin):
    traits = Traits(
        settings=("double", "automatic", "round_time", "late_entry", "points"),
        tie_breaks=RoundRobinRanking.offered,
        deadlines=True,
    )
    paced_by = Deadlines
    pacing: Deadlines
    slow_format = SlowLeague

    def latecomer_has_missed(self, round: int) -> bool:
        return False

    def deadline(self, round: int) -> DeadlineTime:
        since, settings = self.tournament.row.seen_at, self.tournament.settings
        if settings.deadline_day is None:
            return since + round * settings.round_ms
        start = self.context.deadlines.date_without_grace(since)
        end = later_on_the_wall_clock(start, round * settings.round_ms, settings.time_zone)
        return self.pacing.on_day_and_hour(since + end - start)

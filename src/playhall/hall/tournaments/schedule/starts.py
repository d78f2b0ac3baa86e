"""Starting tournaments at their set times, and making the next of a weekly one."""

from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.signal import Signal
from playhall.hall.people.person import Person, Session
from playhall.hall.storage.dates import DAY_MS, HOUR_MS
from playhall.hall.tournaments.admission import starters
from playhall.hall.tournaments.director import Director
from playhall.hall.tournaments.log import TournamentLog
from playhall.hall.tournaments.registry import TournamentRegistry
from playhall.hall.tournaments.schedule.local_time import next_weekly
from playhall.hall.tournaments.schedule.settings import checked_date
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused, schedule

LATEST_START_MS = HOUR_MS
"""How long after its time a tournament still starts by itself, if it lacked entrants or the hall was off."""
MISSED_MS = DAY_MS
"""How long after its time a weekly tournament that has not begun is called off, to make way for the next."""
CHECK_MS = 600_000
"""The longest wait between looks at the calendar, from which a timer may drift."""


class Starts:
    def __init__(self, context: Context, registry: TournamentRegistry, log: TournamentLog, director: Director) -> None:
        self._context = context
        self._registry = registry
        self._log = log
        self._director = director
        self.repeated: Signal[[Tournament, Tournament, Millis]] = Signal()
        """With a weekly tournament, and the next that has just been made."""

    @handles(schedule.MoveStart)
    def move_start(self, session: Session, command: schedule.MoveStart, now: Millis) -> None:
        tournament = self._registry.managed(command.tournament, session.person, now)
        tournament.require_unfinished()
        if tournament.row.status != "open":
            raise Refused.because("forbidden", "fixed_at_start", setting="starts_at")
        starts_at = checked_date(command.starts_at, self._context.calendar())
        tournament.change(settings=replace(tournament.settings, starts_at=starts_at))
        self._log.add(tournament, session.person, "move_start")
        self._director.changed(tournament, now)

    @handles(schedule.StopRepeating)
    def stop_repeating(self, session: Session, command: schedule.StopRepeating, now: Millis) -> None:
        tournament = self._registry.managed(command.tournament, session.person, now)
        if tournament.settings.weekly:
            self._log.add(tournament, session.person, "stop_repeating")
            self._end_repeating(tournament, now)

    def check(self, tournament: Tournament, now: Millis) -> None:
        if (starts_at := tournament.settings.starts_at) is None:
            return
        if tournament.row.status == "open":
            self._await_time(tournament, self._context.calendar() - starts_at, now)
        elif tournament.settings.weekly:
            called_off_early = tournament.row.status == "cancelled" and (tournament.row.ended_at or 0) < starts_at
            if called_off_early or not self._may_organise(tournament.organiser):
                self._end_repeating(tournament, now)
            else:
                self._repeat(tournament, starts_at, now)

    def _await_time(self, tournament: Tournament, late_by: int, now: Millis) -> None:
        if 0 <= late_by < LATEST_START_MS and self._can_start(tournament):
            self._director.start(tournament)
            self._director.changed(tournament, now)
        elif late_by >= MISSED_MS and tournament.settings.weekly:
            self._director.finish(tournament, now)
            self._director.changed(tournament, now)
        elif late_by < MISSED_MS:
            self._director.schedule(tournament, now + (min(-late_by, CHECK_MS) if late_by < 0 else CHECK_MS))

    def _can_start(self, tournament: Tournament) -> bool:
        settings = tournament.settings
        enough = tournament.format.traits.timed or len(starters(tournament)) >= 2
        by_hand = settings.real_boards or tournament.row.taken_back > 0
        return enough and not by_hand and settings.setup.game in self._context.games

    def _may_organise(self, person: Person) -> bool:
        return not person.silenced and (person.moderates or not self._context.settings.children)

    def _repeat(self, tournament: Tournament, starts_at: int, now: Millis) -> None:
        """An organiser who has all the tournaments that they may have gets it once one of them has ended."""
        settings, zone = tournament.settings, tournament.settings.time_zone
        first = settings.series_start or starts_at
        if next_weekly(first, starts_at, zone) != starts_at:
            first = starts_at  # This one was moved, and the series moves with it.
        next_start = next_weekly(first, max(starts_at, self._context.calendar()) + 1, zone)
        try:
            following = self._registry.new(
                tournament.organiser, replace(settings, starts_at=next_start, series_start=first)
            )
        except Refused:
            self._director.schedule(tournament, now + CHECK_MS)
            return
        self._end_repeating(tournament, now)
        self.repeated(tournament, following, now)
        self._director.changed(following, now)

    def _end_repeating(self, tournament: Tournament, now: Millis) -> None:
        tournament.change(settings=replace(tournament.settings, weekly=False))
        self._director.broadcast.changed(tournament, now)

"""Changing a tournament's settings, for as long as that harms no result."""

from collections.abc import Callable, Collection
from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict, replace

from playhall.hall.club.club_events import require_club_rights
from playhall.hall.club.members import Members
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.matches.snapshots import clock_of
from playhall.hall.people.person import Person, Session
from playhall.hall.storage.dates import DAY_MS
from playhall.hall.storage.tournaments import Points, TournamentSettings
from playhall.hall.tournaments.director import Director
from playhall.hall.tournaments.log import TournamentLog
from playhall.hall.tournaments.registry import TournamentRegistry
from playhall.hall.tournaments.scoring_settings import POINTS
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused
from playhall.protocol.scoring import ChangeTournament
from playhall.protocol.tournament_commands import CreateTournament, TournamentCommand

EXTRA_ROUND_MS = DAY_MS
"""For how long after its end a tournament can be given more rounds."""

_SETTINGS = [name for name in ChangeTournament.__struct_fields__ if name not in TournamentCommand.__struct_fields__]
_STORED_AS = {"first_move": "first_move_ms", "rest": "rest_ms", "round_time": "round_ms", "clock": "clock_ms"}
_OF_THE_MATCHES = ("clock", "options", "spectators", "rated")
_FIXED_AT_THE_START = ("double", "minutes", "round_time", "real_boards", "options", "rated")
_FIXED_BY_A_WORD_LIST = ("rated", "spectators")
_TYPED = ("name", "season")
"""Their values stay out of the log, as they may name someone."""


class SettingChanges:
    def __init__(
        self,
        context: Context,
        registry: TournamentRegistry,
        director: Director,
        log: TournamentLog,
        members: Members,
        checked_settings: Callable[[CreateTournament, Person], TournamentSettings],
    ) -> None:
        self._context = context
        self._registry = registry
        self._director = director
        self._log = log
        self._members = members
        self._checked_settings = checked_settings

    @handles(ChangeTournament)
    def change(self, session: Session, command: ChangeTournament, now: Millis) -> None:
        """All of the changes are made, or none."""
        tournament = self._registry.managed(command.tournament, session.person, now)
        asked = {name: value for name, value in asdict(command).items() if name in _SETTINGS and value is not UNSET}
        new = self._settings_with(tournament, asked, session.person)
        old = replace(tournament.settings, rounds=tournament.row.rounds or tournament.settings.rounds)
        changed = {name: value for name, value in asked.items() if _stored(new, name) != _stored(old, name)}
        if not changed:
            return
        if changed.keys() & _TYPED:
            session.person.require_voice()
        require_club_rights(self._members, session.person, new, old)
        reopens = tournament.over and list(changed) != ["season"]
        if reopens:
            self._require_extra_round(tournament, new, changed)
        _require_harmless(tournament, new, changed)
        if reopens:
            self._registry.reopen(tournament)
        tournament.change(settings=new)
        if "rounds" in changed and new.rounds:
            _set_rounds(tournament, new.rounds)
        if changed.get("real_boards"):
            _count_absent_as_in(tournament)
        logged = {name: None if name in _TYPED else value for name, value in changed.items()}
        self._log.add(tournament, session.person, "change_tournament", settings=logged)
        self._director.changed(tournament, now)

    def _settings_with(self, tournament: Tournament, asked: dict[str, Any], person: Person) -> TournamentSettings:
        """Checked as a new tournament's are. Being rated shuts guests out, and real boards stop the timer."""
        old = tournament.settings
        implied: dict[str, Any] = {"guests": False} if asked.get("rated") else {}
        if asked.get("real_boards"):
            implied["automatic"] = False
        asked = implied | asked
        checked = self._checked_settings(replace(_as_command(old), **asked), person)
        values = {name: _stored(checked, name) for name in asked}
        of_matches = {_STORED_AS.get(name, name): values.pop(name) for name in _OF_THE_MATCHES if name in values}
        own = {_STORED_AS.get(name, name): value for name, value in values.items()}
        return replace(old, setup=replace(old.setup, **of_matches), **own)

    def _require_extra_round(self, tournament: Tournament, new: TournamentSettings, changed: Collection[str]) -> None:
        """A finished tournament takes more rounds, if it was played to its end a short while ago."""
        row = tournament.row
        if list(changed) != ["rounds"] or (new.rounds or 0) <= row.rounds or row.status != "finished":
            tournament.require_unfinished()
        if row.round < row.rounds or +tournament.index.unplayed or tournament.format.is_played_out():
            raise Refused.because("forbidden", "finished_early")
        if self._context.calendar() > (row.ended_at or 0) + EXTRA_ROUND_MS:
            raise Refused.because("forbidden", "finished_long_ago")


def _stored(settings: TournamentSettings, name: str) -> object:
    return getattr(settings.setup if name in _OF_THE_MATCHES else settings, _STORED_AS.get(name, name))


def _as_command(settings: TournamentSettings) -> CreateTournament:
    """With those of its settings that the checks of others depend on."""
    setup = settings.setup
    return CreateTournament(
        settings.name,
        setup.game,
        settings.format,
        clock=clock_of(setup),
        options=setup.options,
        position=setup.position,
        days=setup.days,
        rated=setup.rated,
        guests=settings.guests and not setup.rated,
        minutes=settings.minutes,
        real_boards=settings.real_boards,
        points=next(name for name, points in POINTS.items() if points == settings.points),
    )


def _require_harmless(tournament: Tournament, new: TournamentSettings, changed: Collection[str]) -> None:
    row, old = tournament.row, tournament.settings
    for name in changed:
        if (old.class_id and name == "listed") or (old.setup.words and name in _FIXED_BY_A_WORD_LIST):
            raise Refused.because("bad_request", "setting_not_taken", setting=name)
        if row.status != "open" and name in _FIXED_AT_THE_START:
            raise Refused.because("forbidden", "fixed_at_start", setting=name)
    paired = max(row.round + bool(row.draft), row.called)
    if "rounds" in changed and (new.rounds or 0) < paired:
        raise Refused.because("forbidden", "round_is_paired", round=paired)
    if +tournament.index.contested and not _in_proportion(old.points, new.points):
        raise Refused.because("forbidden", "points_in_use")
    if "missed_rounds" in changed and tournament.boards_where(lambda board: board.reason == "missed"):
        raise Refused.because("forbidden", "missed_rounds_in_use")
    people = (tournament.people[each.number] for each in tournament.field() if each.number in tournament.people)
    if "rated" in changed and new.setup.rated and not all(person.registered or person.bot for person in people):
        raise Refused.because("forbidden", "guests_entered")
    if "double" in changed and new.setup.days and tournament.field():
        # Each entrant's room for slow matches was counted as they entered.
        raise Refused.because("forbidden", "double_in_use")


def _in_proportion(one: Points, other: Points) -> bool:
    """If so, they put any field in the same order."""
    return one.win * other.draw == other.win * one.draw


def _set_rounds(tournament: Tournament, rounds: int) -> None:
    if tournament.row.rounds:
        tournament.change(rounds=rounds)
    for entrant in tournament.field():
        if (byes := tuple(bye for bye in entrant.byes if bye[0] <= rounds)) != entrant.byes:
            tournament.change_entrant(entrant, byes=byes)


def _count_absent_as_in(tournament: Tournament) -> None:
    """On real boards it does not matter that a pupil is not connected."""
    for entrant in tournament.field():
        if entrant.status == "absent":
            tournament.change_entrant(entrant, status="in")

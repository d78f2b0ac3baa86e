"""What an organiser can do: create a tournament and run it."""

from msgspec.structs import replace

from playhall.hall.club.club_events import require_club_rights
from playhall.hall.club.members import Members
from playhall.hall.core.clock import Millis, millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.signal import Signal
from playhall.hall.matches.setups import bad_setup, checked_setup
from playhall.hall.people.names import checked_name, require_ordinary
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.people.texts import checked_line
from playhall.hall.storage.name_key import name_key
from playhall.hall.storage.tournaments import Entrant, TournamentSettings
from playhall.hall.tournaments.admission import looks_like_any, require_room, require_takes_names
from playhall.hall.tournaments.director import Director
from playhall.hall.tournaments.for_classes import ClassTournaments
from playhall.hall.tournaments.formats.by_name import FORMATS
from playhall.hall.tournaments.log import TournamentLog
from playhall.hall.tournaments.registry import TournamentRegistry
from playhall.hall.tournaments.rulings import Rulings
from playhall.hall.tournaments.schedule.settings import with_schedule
from playhall.hall.tournaments.scoring_settings import POINTS, require_suitable_scoring
from playhall.hall.tournaments.tournament import Tournament
from playhall.locales import english
from playhall.protocol import Refused, commands, replies, tournament_commands

_NAME_LENGTH = 60
_USUAL_MINUTES = 60


def _title(text: str) -> str:
    title = " ".join(checked_line(text, _NAME_LENGTH, "name").split())
    if not name_key(title):
        raise Refused.because("bad_request", "name_empty", "tournament")
    return title


def _tie_breaks(command: tournament_commands.CreateTournament) -> tuple[str, ...] | None:
    if command.tie_breaks is None and command.real_boards:
        return FORMATS[command.format].real_board_tie_breaks
    return command.tie_breaks


class Organiser:
    def __init__(
        self,
        context: Context,
        people: People,
        registry: TournamentRegistry,
        director: Director,
        rulings: Rulings,
        log: TournamentLog,
        of_classes: ClassTournaments,
        members: Members,
    ) -> None:
        self._context = context
        self._people = people
        self._registry = registry
        self._director = director
        self._rulings = rulings
        self._of_classes = of_classes
        self._log = log
        self._members = members
        self.muting_changed: Signal[[Person, Millis]] = Signal()

    @handles(tournament_commands.CreateTournament)
    def create(
        self, session: Session, command: tournament_commands.CreateTournament, now: Millis
    ) -> replies.InTournament:
        if command.format not in FORMATS:
            raise Refused("bad_request", "malformed", f"Invalid enum value {command.format[:60]!r} - at `$.format`.")
        person = session.person
        person.require_voice()
        if command.days and not session.slow:
            raise Refused.because("bad_request", "slow_not_asked")
        if self._context.settings.children and not person.moderates and command.class_ is None:
            raise Refused.because("forbidden", "moderators_only", "tournament")
        settings = self.checked_settings(command, person)
        settings = with_schedule(settings, command, self._context.calendar())
        require_club_rights(self._members, person, settings)
        if settings.class_id is None:
            tournament = self._registry.new(person, settings)
        else:
            tournament = self._of_classes.create(person, settings, now)
        self._director.schedule(tournament, now)
        self._director.broadcast.show(person.sessions, tournament, now)
        if tournament.apart and not tournament.format.keeps_apart:
            return replies.TournamentIgnoringApart(tournament.id, list(tournament.apart))
        return replies.InTournament(tournament.id)

    @handles(tournament_commands.Organise)
    def organise(self, session: Session, command: tournament_commands.Organise, now: Millis) -> None:
        person = session.person
        tournament = self._registry.managed(command.tournament, person, now)
        if command.action in ("start", "pause", "resume", "finish"):
            before = tournament.row
            self._change_status(tournament, command, now)
            if tournament.row != before:
                self._log.add(tournament, person, command.action, round=tournament.row.called)
        elif command.action in ("decide", "replay", "postpone"):
            self._rulings.rule(tournament, person, command, now)
        elif command.action in ("mute", "unmute"):
            added = (self._people.require(command.user).id,) if command.action == "mute" else ()
            tournament.change(muted=(*(id for id in tournament.row.muted if id != command.user), *added))
            if speaker := self._people.get(command.user or 0):
                self.muting_changed(speaker, now)
            self._log.add(tournament, person, command.action, user=speaker.id if speaker else None)
        elif command.action == "rename" and command.entrant is None:
            person.require_voice()
            tournament.change(settings=replace(tournament.settings, name=_title(command.name or "")))
            self._log.add(tournament, person, "rename")
        else:
            self._change_entrants(tournament, person, command, now)
        self._of_classes.attend(tournament, now)
        self._director.changed(tournament, now)

    def checked_settings(self, command: tournament_commands.CreateTournament, organiser: Person) -> TournamentSettings:
        name, taken = _title(command.name), FORMATS[command.format].traits.settings
        if command.rounds is not None and "rounds" not in taken:
            raise bad_setup(english("error.bad_setup.rounds"))
        if command.double and "double" not in taken:
            raise bad_setup(english("error.bad_setup.double"))
        if command.minutes is not None and "minutes" not in taken:
            raise bad_setup(english("error.bad_setup.minutes"))
        if command.days and not FORMATS[command.format].slow_format:
            raise bad_setup(english("error.bad_setup.days"))
        if command.real_boards and (command.days or not FORMATS[command.format].traits.rounds):
            raise bad_setup(english("error.bad_setup.real_boards"))
        if command.rated and command.guests:
            raise bad_setup(english("error.bad_setup.guests"))
        require_suitable_scoring(command, FORMATS[command.format].traits)
        match = commands.Create(
            command.game,
            command.clock,
            seats=2,
            position=command.position,
            options=command.options,
            spectators=command.spectators,
            rated=command.rated,
            days=command.days,
            words=command.words,
        )
        return TournamentSettings(
            name=name,
            format=command.format,
            setup=checked_setup(self._context, match, organiser),
            rounds=command.rounds,
            minutes=(command.minutes or _USUAL_MINUTES) if "minutes" in taken else None,
            double=command.double,
            first_move_ms=millis(command.first_move),
            automatic=command.automatic and not command.real_boards,
            rest_ms=millis(command.rest),
            round_ms=millis(command.round_time),
            guests=not command.rated if command.guests is None else command.guests,
            bots=command.bots,
            late_entry=command.late_entry,
            listed=command.listed and command.class_ is None,
            class_id=command.class_,
            points=POINTS[command.points],
            tie_breaks=_tie_breaks(command),
            missed_rounds=command.missed_rounds,
            real_boards=command.real_boards,
            season=" ".join(checked_line(command.season, _NAME_LENGTH, "season").split()),
        )

    def _change_status(self, tournament: Tournament, command: tournament_commands.Organise, now: Millis) -> None:
        """Each of these does nothing the second time."""
        status = tournament.row.status
        if command.action == "finish":
            if command.wait and status in ("running", "paused"):
                self._director.finish_after_matches(tournament, now)
            elif not tournament.over:
                self._director.finish(tournament, now)
        elif command.action == "start":
            if command.round > tournament.row.called:
                self._director.call_round(tournament, command.round)
        elif status not in ("running", "paused"):
            tournament.require_unfinished()
            raise Refused.because("forbidden", "not_running")
        elif (command.action, status) == ("pause", "running"):
            self._director.pause(tournament, now)
        elif (command.action, status) == ("resume", "paused"):
            tournament.change(status="running", finishing=False)
            tournament.format.pacing.resume()

    def _change_entrants(
        self, tournament: Tournament, actor: Person, command: tournament_commands.Organise, now: Millis
    ) -> None:
        if command.action == "add":
            name = self._free_name(tournament, actor, command.name, None)
            require_takes_names(tournament)
            require_room(tournament, tournament.format.size_limit())
            added = tournament.add_entrant(None, name)
            self._director.admit(tournament, added, now)
            self._log.add(tournament, actor, "add", entrant=added.number)
            return
        entrant = tournament.entrants.get(command.entrant or 0)
        if entrant is None or (command.action == "rename" and entrant.user_id):
            raise Refused.because("not_found", "unknown_entrant")
        if command.action == "rename":
            tournament.change_entrant(entrant, name=self._free_name(tournament, actor, command.name, entrant))
        elif command.action == "disqualify" or tournament.over:
            self._director.disqualify(tournament, entrant, now)
        else:
            self._director.withdraw(tournament, entrant, "removed", now)
        self._log.add(tournament, actor, command.action, entrant=entrant.number)

    def _free_name(self, tournament: Tournament, actor: Person, text: str | None, wanted_by: Entrant | None) -> str:
        actor.require_voice()
        name = checked_name(text or "", self._context.policy.name_length)
        require_ordinary(name)
        others = (tournament.name_of(each.number) for each in tournament.field() if each != wanted_by)
        if looks_like_any(name, frozenset(others)):
            raise Refused.because("name_taken", "name_taken", "entrant")
        return name

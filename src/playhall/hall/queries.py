"""What the server may read from the hall. Show it only once the outbox so far is on disk."""

from typing import Any

from playhall.games.checked import CheckedGame
from playhall.hall.classes.under_way import MatchUnderWay, matches_under_way
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.outbox import ComputerTurn
from playhall.hall.homework.service import homework_request
from playhall.hall.matches import snapshots
from playhall.hall.matches.access import STRANGER, Access, access
from playhall.hall.matches.free_text import SHOW_ALL, FreeTextFilter
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.people.person import Person, token_digest
from playhall.hall.ratings.current import shown_at
from playhall.hall.services import Services
from playhall.hall.storage.classes import PupilRow
from playhall.hall.storage.members import Member
from playhall.hall.storage.read_requests import ArchivedMatch, HomeworkOf
from playhall.hall.storage.tournaments import TournamentRow
from playhall.hall.tournaments.entrants import listed_entrants
from playhall.hall.tournaments.registry import unknown_tournament
from playhall.hall.tournaments.schedule.coming import coming_for
from playhall.hall.tournaments.snapshots import snapshot
from playhall.protocol import Refused
from playhall.protocol.commands import Abort, Accept, Claim, Command, Decline, Move, Offer, Resign
from playhall.protocol.events import Class, Lobby, Record, Tournament
from playhall.protocol.values import HallInfo
from playhall.sheets.entry_list import KnownPerson


class Queries:
    def __init__(self, context: Context, services: Services) -> None:
        self._context = context
        self._services = services
        self.fair_play = services.fair_play
        self.puzzles = services.puzzles.catalogue
        self.membership = context.membership

    @property
    def owner_key(self) -> str | None:
        return self._services.moderation.owner_key

    def user_of(self, connection: int) -> int | None:
        session = self._services.people.sessions.get(connection)
        return session.person.id if session else None

    def is_seated(self, connection: int, with_clock: bool) -> bool:
        """Whether its person has an unfinished match: any, or else one with a clock."""
        session, matches = self._services.people.sessions.get(connection), self._services.referee.matches
        if session is None or not session.person.matches:
            return False
        return not with_clock or any(matches[id].sheet.setup.clock_ms for id in session.person.matches)

    def is_playable(self, connection: int, command: Command) -> bool:
        """Whether this is a new, legal move on turn."""
        session = self._services.people.sessions.get(connection)
        return session is not None and isinstance(command, Move) and self._services.play.is_playable(session, command)

    def concerns_result(self, connection: int, command: Command) -> bool:
        """Whether this is a resignation, an abort, a claim or a word about a draw, in a match that its sender plays."""
        match command:
            case Resign() | Abort() | Claim() | Offer(kind="draw") | Accept(kind="draw") | Decline(kind="draw"):
                session = self._services.people.sessions.get(connection)
                return session is not None and command.match in session.person.matches
        return False

    def pupils_names(self, class_id: str, teacher: Person) -> list[str]:
        return [pupil.name for pupil in self._services.classes.taught(class_id, teacher).pupils.values()]

    def is_in_memory(self, match: str) -> bool:
        return match in self._services.referee.matches

    def awaits(self, turn: ComputerTurn) -> bool:
        match = self._services.referee.matches.get(turn.match)
        return match is not None and turn.seat in match.to_move and match.sheet.played[turn.seat] == turn.n

    def is_on_clock(self, turn: ComputerTurn) -> bool:
        """Whether the computer's clock runs. It does not before its first move, nor just after a restart."""
        match = self._services.referee.matches.get(turn.match)
        return match is not None and turn.seat in match.time.running

    def games_against(self, level: int) -> set[str]:
        """The games of the unfinished matches that this level plays."""
        sheets = (match.sheet for match in self._services.referee.matches.values())
        return {sheet.setup.game for sheet in sheets if sheet.status != "over" and -level in sheet.players}

    def hall_info(self) -> HallInfo:
        return self._context.hall_info()

    def caller(self, token: str) -> Person:
        """The token's owner, if `hello` would let them in."""
        person = self._services.sign_in.token_owner(token)
        self._services.sign_in.check_welcome(person)
        return person

    @property
    def open_to_strangers(self) -> bool:
        settings = self._context.settings
        return settings.guests and not settings.entry_code and not settings.children

    def limited_to(self, viewer: int) -> int | None:
        """Whose right to see limits a search of the archive for this viewer. None if they see every match."""
        return None if viewer in self._context.supervisors else viewer

    def free_text_filter(self, viewer: int) -> FreeTextFilter:
        membership, children = self.membership, self._context.settings.children
        if viewer in self._context.supervisors:
            return SHOW_ALL
        games = {id: CheckedGame.of(game) for id, game in self._context.games.items()}
        typed = {id: game for id, game in games.items() if game.has_free_text}
        return FreeTextFilter(viewer, typed, membership, only_pupils=not (children or membership.class_of(viewer)))

    def lobby(self) -> Lobby | None:
        return self._services.lobby.glimpse() if self.open_to_strangers else None

    def is_going_on(self, id: str, viewer: int, now: Millis) -> bool:
        """Whether this is an unfinished match that the viewer may know of."""
        self._services.slow.wake(id, now)
        match = self._services.referee.matches.get(id)
        return match is not None and match.sheet.status != "over" and match.access(viewer) is Access.YES

    def people_online(self) -> int:
        return len(self._services.people.online)

    def matches_that_are(self, status: str) -> int:
        live = (match.sheet for match in self._services.referee.matches.values() if not match.slow)
        return sum(sheet.status == status for sheet in live)

    def record(self, id: str, caller: Person | None, now: Millis) -> Record:
        """A match that is in memory, asleep or in the archive, as the caller may see it."""
        viewer = caller.id if caller else STRANGER
        if caller or self.open_to_strangers:
            self._services.slow.wake(id, now)
            if match := self._services.referee.matches.get(id):
                if match.access(viewer) is Access.YES:
                    if match.sheet.ended:
                        return self._finished(
                            id, match.sheet, {each.id: each for each in match.people.values()}, viewer
                        )
                    return snapshots.record(match, match.seat_of(viewer))
            elif stored := self._context.read(ArchivedMatch(id)):
                sheet, people = Scoresheet.of(stored.entries), self._services.people.load(stored.users)
                players = [each for each in people.values() if each.id in sheet.players]
                if viewer in self._context.supervisors or access(sheet, players, viewer, self.membership) is Access.YES:
                    return self._finished(id, sheet, people, viewer)
        raise Refused.because("not_found", "unknown_match")

    def _finished(self, id: str, sheet: Scoresheet, people: dict[int, Person], viewer: int) -> Record:
        return self.free_text_filter(viewer).record(snapshots.archived_record(id, sheet, people))

    def tournament(self, id: str, caller: Person | None, now: Millis, boards: bool = True) -> Tournament:
        if not (caller or self.open_to_strangers):
            raise unknown_tournament()
        return snapshot(self._services.tournaments.registry.get(id, caller, now), now, None if boards else ())

    def calendar(self, id: str | None, caller: Person | None, now: Millis) -> list[TournamentRow]:
        """This tournament, or else those with a set time that are listed for the caller."""
        registry = self._services.tournaments.registry
        if not (caller or self.open_to_strangers):
            raise unknown_tournament()
        if id is None:
            return coming_for(caller, registry, self._context)
        row = registry.get(id, caller, now).row
        if row.settings.starts_at is None:
            raise Refused.because("not_found", "no_start_time")
        return [row]

    def known_to_desk(self, id: str, caller: Person, now: Millis) -> tuple[list[Member], list[KnownPerson]]:
        """For whoever runs a tournament: the club's members if they keep that list, and those who have entered."""
        tournament, members = self._services.tournaments.registry.managed(id, caller, now), self._services.members
        entered = [
            KnownPerson(each.member, tournament.name_of(each.number), club=each.club, federation_id=each.federation_id)
            for each in listed_entrants(tournament)
        ]
        return list(members) if members.may_keep(caller) else [], entered

    def members(self, caller: Person) -> list[Member]:
        self._services.members.require_keeper(caller)
        return self._services.members.search("")

    def class_as_taught(self, id: str, teacher: Person) -> Class:
        """Refuses anyone but its teachers."""
        return self._services.classes.taught(id, teacher).event()

    def class_at_play(self, id: str, teacher: Person) -> tuple[Class, list[MatchUnderWay]]:
        """A class and its pupils' unfinished matches. Refuses anyone but its teachers."""
        services = self._services
        taught = services.classes.taught(id, teacher)
        return taught.event(), [*matches_under_way(taught.pupils, services.people, services.referee, services.slow)]

    def class_homework(self, id: str, teacher: Person) -> tuple[HomeworkOf, list[PupilRow], int]:
        """What to ask the store, a class's pupils, and the date. Refuses anyone but its teachers."""
        taught = self._services.classes.taught(id, teacher)
        pupils = [row for _, row in sorted(taught.pupils.items())]
        return homework_request(taught, taught.pupils), pupils, self._context.calendar()

    def about(self, person: Person, token: str, now: Millis) -> dict[str, Any]:
        """The part of a person's export that is in memory."""
        services = self._services
        slow = sorted(each.id for each in services.slow.of(person.id) if services.slow.wake(each.id, now))
        relations = services.profiles.relations_of(person)
        return {
            "user": person.user,
            "account": person.registered,
            "role": person.account.role,
            "bio": person.account.bio,
            "spectators": person.account.spectators,
            "preferences": person.preferences,
            "muted": person.account.muted,
            "friends": [each.user for each in relations.friends],
            "blocked": [each.user for each in relations.blocked],
            "ratings": {game: shown_at(rating, self._context.calendar()) for game, rating in person.ratings.items()},
            "bots": list(person.bots),
            "tokens": services.accounts.list_tokens(person, token_digest(token)),
            "matches": [self.record(id, person, now) for id in person.matches + slow],
        }

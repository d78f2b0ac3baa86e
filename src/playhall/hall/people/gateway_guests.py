"""Guests for one connection only, whom a gateway brings in."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import LATER, handles
from playhall.hall.core.outbox import Send
from playhall.hall.matches.referee import Referee
from playhall.hall.people.accounts import Accounts
from playhall.hall.people.gateway_messages import BioWanted, LookUp
from playhall.hall.people.person import Person, Session
from playhall.hall.people.profiles import Profiles
from playhall.hall.people.registry import People
from playhall.protocol import commands, replies

BIO_MS = 1_000
"""How long a profile waits for a bio that its owner's client keeps."""


class GatewayGuests:
    def __init__(
        self, context: Context, people: People, referee: Referee, accounts: Accounts, profiles: Profiles
    ) -> None:
        self._context = context
        self._people = people
        self._referee = referee
        self._accounts = accounts
        self._profiles = profiles
        self._waiting: dict[Person, list[tuple[Session, replies.Profile]]] = {}
        """The profiles that wait for each person's bio, and who asked for them."""

    @handles(LookUp)
    def look_up(self, session: Session, command: LookUp, now: Millis) -> None:
        self._people.target_of(command)

    @handles(commands.Profile)
    def profile(self, session: Session, command: commands.Profile, now: Millis) -> replies.Ok:
        """If its owner's client keeps the bio, ask for that, and send the profile once it has come."""
        profile = self._profiles.profile(session, command, now)
        owner = self._people.online.get(profile.user.id)
        keeper = next((each for each in owner.sessions if each.keeps_bio), None) if owner else None
        if owner is None or keeper is None or command.id is None or self._is_hidden(owner) or session.person.pupil:
            return profile
        if owner not in self._waiting:
            self._context.outbox.deliveries.append(Send(keeper.connection, BioWanted(session.person.id)))
            waiting = self._waiting[owner] = []
            self._context.timers.no_later_than(now + BIO_MS, object(), partial(self._give_up, owner, waiting))
        self._waiting[owner].append((session, replace(profile, id=command.id)))
        return LATER

    @handles(commands.SetBio)
    def set_bio(self, session: Session, command: commands.SetBio, now: Millis) -> None:
        try:
            if not (session.keeps_bio and command.bio == session.person.account.bio):
                self._accounts.set_bio(session, command, now)
        finally:
            self._answer(session.person)

    def left(self, session: Session, now: Millis) -> None:
        person = session.person
        if not session.visiting or person.sessions:
            return
        self._answer(person)
        self._depart(person, now)

    def after_crash(self, connected: Iterable[Person], now: Millis) -> None:
        """Of those who were connected, gateways' guests have left. If both sides of a match have, nobody wins it."""
        gateway_guests = [person for person in connected if not (person.tokens or person.registered)]
        for person in gateway_guests:
            for match in list(map(self._referee.get, person.matches)):
                if len(match.people) > 1 and all(player in gateway_guests for player in match.people.values()):
                    self._referee.abandon(match, now)
            self._depart(person, now)

    def _depart(self, person: Person, now: Millis) -> None:
        for match in list(map(self._referee.get, person.matches)):
            seat = match.own_seat(person.id)
            if match.sheet.status == "waiting":
                self._referee.end(match, "cancelled", now)
            else:
                self._referee.forfeit(match, [seat], "left", now)
        # Someone who was sent out must not be able to come straight back under the same name.
        if not (person.banned or self._context.kick_left(person.account.barred_until)):
            self._people.change(person, now, left_at=0)

    def _is_hidden(self, owner: Person) -> bool:
        return self._context.settings.children or owner.silenced

    def _give_up(self, owner: Person, waiting: list[tuple[Session, replies.Profile]], now: Millis) -> None:
        if self._waiting.get(owner) is waiting:
            self._answer(owner)

    def _answer(self, owner: Person) -> None:
        for session, profile in self._waiting.pop(owner, ()):
            bio = "" if self._is_hidden(owner) else owner.account.bio
            self._context.outbox.deliveries.append(Send(session.connection, replace(profile, bio=bio)))

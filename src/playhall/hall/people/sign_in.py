"""Who may come in: `hello`, and the token of an HTTP request."""

import math
from hmac import compare_digest

from msgspec import UNSET

from playhall.hall.classes.registry import Classes
from playhall.hall.classes.sign_ins import token_is_live
from playhall.hall.core.clock import Millis, millis
from playhall.hall.core.computations import PasswordFits, PasswordHash
from playhall.hall.core.context import Context
from playhall.hall.deadlines.holidays import Holidays
from playhall.hall.people.abilities import known_here
from playhall.hall.people.gateway_messages import GatewayHello
from playhall.hall.people.person import Person, Session, token_digest
from playhall.hall.people.presence import Presence
from playhall.hall.people.registry import People
from playhall.hall.people.texts import check_password
from playhall.hall.slow.registry import SlowMatches
from playhall.hall.storage.name_key import name_key
from playhall.locales import english
from playhall.protocol import VERSION, Refused
from playhall.protocol.commands import Hello
from playhall.protocol.replies import Greeted


def require_password(context: Context, person: Person | None, password: str | None) -> Person:
    if not (person and _password_fits(context, person, password)):
        raise Refused.because("unauthorized", "wrong_password")
    return person


def _password_fits(context: Context, person: Person, password: str | None) -> bool:
    hashed = person.account.password
    return bool(hashed and password is not None and context.read(PasswordFits(person.id, hashed, password)))


def new_hash(context: Context, password: str | None) -> str:
    check_password(password or "")
    return context.read(PasswordHash(password or ""))


class SignIn:
    def __init__(
        self,
        context: Context,
        people: People,
        presence: Presence,
        holidays: Holidays,
        slow: SlowMatches,
        classes: Classes,
    ) -> None:
        self._classes = classes
        self._slow = slow
        self._context = context
        self._people = people
        self._presence = presence
        self._holidays = holidays

    def hello(self, connection: int, command: Hello, now: Millis) -> Greeted:
        if command.protocol != VERSION:
            raise Refused(
                "unsupported_protocol", "unsupported_protocol", english("error.unsupported_protocol", version=VERSION)
            )
        if connection in self._people.sessions:
            raise Refused.because("bad_request", "already_greeted")
        if command.token is not None and command.card is not None:
            raise Refused.because("bad_request", "card_and_token")
        person, name = self._known_person(command), ""
        if person is None:
            self._check_entry_code(command.entry_code)
            name = self._people.free_name(command.name or "")
        registering = command.register and not (person and person.registered)
        password = new_hash(self._context, command.password) if registering else None
        self.check_welcome(person, registering)

        person = person or self._people.new(name, now)
        if password:
            self._people.change(person, now, password=password)
        if command.token is None and person.account.former_key:
            self._people.change(person, now, former_key=None)
        for each in person.with_maker:
            # A kick that was dated by a wrong calendar, and would otherwise come back on that date.
            if each.account.barred_until > self._context.calendar():
                self._people.change(each, now, barred_until=0)
        if isinstance(command, GatewayHello):
            # It is never stored, which is how a restart tells a gateway's guest from one who may come back.
            token = self._context.unguessable(32)
        else:
            token = command.token or self._presence.issue_token(person, command.device, now)
        session = Session(connection, person, token_digest(token))
        session.own_boards, session.slow = command.own_boards, command.slow
        session.device_id = command.device_id if person.pupil else None
        if command.plays is not None:
            session.plays = known_here(self._context, command.plays)
        if isinstance(command, GatewayHello):
            session.visiting, session.keeps_bio = True, command.keeps_bio
        self._presence.connect(session, now)
        matches = person.matches + [each.id for each in self._slow.of(person.id) if session.slow]
        return Greeted(
            person.user,
            token,
            matches,
            person.me(),
            self._context.hall_info(),
            person.preferences,
            holiday=self._holidays.status(person.id) if command.slow else UNSET,
        )

    def token_owner(self, token: str) -> Person:
        person = self._people.with_token(digest := token_digest(token))
        held = person.tokens.get(digest) if person else None
        if person is None or held is None or not token_is_live(self._context, person, held):
            raise Refused.because("unauthorized", "unknown_token")
        return person

    def check_welcome(self, person: Person | None, registering: bool = False) -> None:
        """Refuse someone, or a newcomer, whom the hall keeps out."""
        if person and person.banned:
            raise Refused.because("forbidden", "banned")
        if person and (left := max(self._context.kick_left(each.account.barred_until) for each in person.with_maker)):
            seconds = math.ceil(left / millis(1))
            raise Refused.because("forbidden", "kicked", seconds=seconds)
        if not (self._context.settings.guests or registering or (person and person.registered)):
            raise Refused.because("forbidden", "accounts_only")

    def _known_person(self, command: Hello) -> Person | None:
        """None for a newcomer."""
        if command.token is not None:
            return self.token_owner(command.token)
        if command.card is not None:
            return self._classes.card_holder(command.card)
        if command.password is not None and not command.register:
            return self._account_holder(command.name or "", command.password)
        return None

    def _account_holder(self, name: str, password: str) -> Person:
        """Someone whom a moderator has renamed, and who gives their old name, is told the new one."""
        person = self._people.named(name)
        if person and _password_fits(self._context, person, password):
            return person
        for renamed in self._people.formerly_named(name):
            if renamed is not person and _password_fits(self._context, renamed, password):
                raise Refused.because("unauthorized", "renamed", name=renamed.account.name)
        raise Refused.because("unauthorized", "wrong_password")

    def _check_entry_code(self, given: str | None) -> None:
        code = self._context.settings.entry_code
        if code and not given:
            raise Refused.because("unauthorized", "entry_code_needed")
        if code and not compare_digest(name_key(given or "").encode(), name_key(code).encode()):
            raise Refused.because("unauthorized", "wrong_entry_code")

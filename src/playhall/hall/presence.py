"""Arriving and leaving."""

from playhall.hall.audience import Audience
from playhall.hall.clock import Millis
from playhall.hall.context import Context
from playhall.hall.outbox import Subscribe, user_topic
from playhall.hall.people import People, Session
from playhall.hall.referee import Referee
from playhall.hall.stored import StoredUser
from playhall.protocol import VERSION, Refused
from playhall.protocol.commands import Hello
from playhall.protocol.events import Greeted


class Presence:
    def __init__(self, context: Context, people: People, referee: Referee, audience: Audience) -> None:
        self._outbox = context.outbox
        self._people = people
        self._referee = referee
        self._audience = audience

    def hello(self, connection: int, command: Hello, holder: StoredUser | None, now: Millis) -> Greeted:
        """`holder` is whose the command's token is, if anyone's."""
        if command.protocol != VERSION:
            raise Refused("unsupported_protocol", "unsupported_protocol", f"This hall speaks protocol {VERSION}.")
        if connection in self._people.sessions:
            raise Refused("bad_request", "already_greeted", "This connection has already said hello.")
        if command.token is None:
            person, token = self._people.new_guest(command.name or "")
        elif holder is None:
            raise Refused("unauthorized", "unknown_token", "This hall does not know that token. Give a name.")
        else:
            person, token = self._people.returning(holder), command.token
        session = self._people.connect(connection, person)
        for id in list(person.matches):
            match = self._referee.get(id)
            if match.away.pop(match.own_seat(person.user.id), None) is not None:
                self._referee.changed(match, now)
            self._audience.show(session, match, now)
        # Last, so that this connection gets no `state` ahead of its `match`.
        self._outbox.deliveries.append(Subscribe(connection, user_topic(person.user.id)))
        return Greeted(person.user, token, list(person.matches))

    def leave(self, session: Session, now: Millis) -> None:
        person = session.person
        self._people.disconnect(session, now)
        if person.connections:
            return
        self._referee.drop_rematch_offers(person, now)
        for id in list(person.matches):
            match = self._referee.get(id)
            match.away[match.own_seat(person.user.id)] = now
            self._referee.changed(match, now)

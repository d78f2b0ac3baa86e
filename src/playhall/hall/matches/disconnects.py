"""What it means for their matches when a player comes, goes, or is no longer who they were."""

from playhall.hall.core.clock import Millis
from playhall.hall.matches.broadcast import MatchBroadcast
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.people.person import Person, Session


class Disconnects:
    def __init__(self, referee: Referee, broadcast: MatchBroadcast) -> None:
        self._referee = referee
        self._broadcast = broadcast

    def arriving(self, session: Session, now: Millis) -> None:
        for match, seat in self._seats(session.person):
            if match.player_returned(seat):
                self._referee.changed(match, now)
            self._broadcast.show(session, match, now)
            self._referee.abort_if_failed(match, now)

    def left(self, session: Session, now: Millis) -> None:
        self._broadcast.unwatch(session)
        if not session.person.sessions:
            self._referee.drop_rematch_offers(session.person, now)
            for match, seat in self._seats(session.person):
                match.player_left(seat, now)
                self._referee.changed(match, now)

    def renamed(self, person: Person, now: Millis) -> None:
        for match, _ in self._seats(person):
            self._referee.changed(match, now, introduce=True)

    def removed(self, person: Person, now: Millis) -> None:
        for match, seat in self._seats(person):
            if person.deleted:
                match.player_deleted(seat)
            self.remove_from(match, seat, now)

    def remove_from(self, match: Match, seat: int, now: Millis) -> None:
        """They will not be back, so nobody should wait for them. A seat that has finished keeps its result."""
        if match.sheet.status == "waiting":
            self._referee.end(match, "cancelled", now)
        elif seat not in match.situation.finished:
            self._referee.forfeit(match, [seat], "left", now)

    def _seats(self, person: Person) -> list[tuple[Match, int]]:
        return [(match, match.own_seat(person.id)) for match in self._referee.unfinished(person)]

"""One challenge, and all that differs between its kinds."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from playhall.hall.core.clock import Millis
from playhall.hall.matches.setups import Seating
from playhall.hall.matches.snapshots import clock_of
from playhall.hall.people.person import Person, Session
from playhall.hall.storage.entries import Setup
from playhall.protocol import events


@dataclass(frozen=True, slots=True, eq=False)
class Challenge:
    id: str
    kind: ChallengeKind
    sender: Person
    receiver: Person
    setup: Setup
    seating: Seating
    seats_chosen: bool
    expires: int
    """In its kind's own time."""

    @property
    def people(self) -> tuple[Person, Person]:
        return self.sender, self.receiver

    def event_for(self, person: Person, now: Millis) -> events.Challenged:
        sent, setup = person is self.sender, self.setup
        event, other = (events.ChallengeSent, self.receiver) if sent else (events.Challenged, self.sender)
        same_owner = setup.rated and person.owner_id == other.owner_id
        return event(
            challenge=self.id,
            user=other.user,
            game=setup.game,
            clock=clock_of(setup),
            position=setup.position,
            options=setup.options,
            seat=self.seating.index(person) if self.seats_chosen else None,
            expires_in=self.kind.time_left(self, now),
            rated=setup.rated and not same_owner,
            same_owner=same_owner,
            days=setup.days,
        )


class ChallengeKind(Protocol):
    """Live or stored. `sent` are the sender's open challenges of this kind, and `received` the receiver's."""

    needs_presence: bool
    """Whether a challenge closes once either person goes offline, or sits down elsewhere."""

    def topic(self, user: int) -> str:
        """Where a person is told of these challenges."""

    def is_shown_to(self, session: Session) -> bool: ...

    def require_available(self, sender: Person, receiver: Person, sent: Collection[Challenge]) -> None:
        """Refuses unless the two could begin a match."""

    def require_playable(self, receiver: Person, setup: Setup) -> None: ...

    def require_room(self, new: Challenge, sent: Collection[Challenge], received: Collection[Challenge]) -> None:
        """For one more challenge. It is not asked for one that crosses another."""

    def expiry(self, now: Millis) -> int:
        """Of a challenge that is made now."""

    def time_left(self, challenge: Challenge, now: Millis) -> Millis: ...

    def require_may_begin(self, challenge: Challenge) -> None: ...

    def make_way(self, challenge: Challenge, now: Millis) -> None:
        """For its match, which is about to begin."""

    def keep(self, challenge: Challenge) -> None: ...

    def drop(self, challenge: Challenge) -> None: ...

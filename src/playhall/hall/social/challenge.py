"""One challenge."""

from dataclasses import dataclass

from playhall.hall.core.clock import Millis
from playhall.hall.matches.setups import Seating
from playhall.hall.matches.snapshots import clock_of
from playhall.hall.people.person import Person
from playhall.hall.storage.entries import Setup
from playhall.protocol import events


@dataclass(frozen=True, slots=True, eq=False)
class Challenge:
    id: str
    sender: Person
    receiver: Person
    setup: Setup
    seating: Seating
    seats_chosen: bool
    expires: Millis

    def event_for(self, person: Person, now: Millis) -> events.Challenged:
        sent, setup = person is self.sender, self.setup
        kind, other = (events.ChallengeSent, self.receiver) if sent else (events.Challenged, self.sender)
        seat = self.seating.index(person) if self.seats_chosen else None
        clock, left = clock_of(setup), self.expires - now
        same_owner = setup.rated and person.owner_id == other.owner_id
        rated = setup.rated and not same_owner
        return kind(
            self.id, other.user, setup.game, clock, setup.position, setup.options, seat, left, rated, same_owner
        )

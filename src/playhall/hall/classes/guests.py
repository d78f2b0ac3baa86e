"""Making a guest's matches a pupil's."""

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.signal import Signal
from playhall.hall.people.accounts import Accounts
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.people.sign_in import SignIn
from playhall.hall.slow.registry import SlowMatches
from playhall.hall.storage.classes import ReassignMatches
from playhall.hall.storage.puzzles import ReassignAttempts
from playhall.protocol import Refused
from playhall.protocol.classes import MergeGuest


class GuestMerging:
    def __init__(
        self, context: Context, people: People, sign_in: SignIn, accounts: Accounts, slow: SlowMatches
    ) -> None:
        self._context = context
        self._people = people
        self._sign_in = sign_in
        self._accounts = accounts
        self._slow = slow
        self.merged: Signal[[Person, Person, Millis]] = Signal()
        """The guest and the pupil, before the guest is erased."""

    @handles(MergeGuest)
    def merge(self, session: Session, command: MergeGuest, now: Millis) -> None:
        """Whoever has a guest's token could delete the guest anyway, so it is proof enough."""
        if not session.person.pupil:
            raise Refused.because("forbidden", "pupils_only")
        guest = self._sign_in.token_owner(command.token)
        if guest.registered or guest.banned:
            raise Refused.because("forbidden", "not_a_guest")
        if guest.matches or self._slow.count(guest.id):
            raise Refused.because("busy", "guest_is_playing")
        # Their bots go with them, and by then it is too late to read.
        self._people.fetch(guest.bots)
        self._context.outbox.writes.append(ReassignAttempts(guest.id, session.person.id))
        self._context.outbox.writes.append(ReassignMatches(guest.id, session.person.id))
        self.merged(guest, session.person, now)
        self._accounts.erase(guest, now)

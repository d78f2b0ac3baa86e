"""Challenges to a slow match. They are stored, and nobody has to be online or free."""

from collections.abc import Collection

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context, named_game
from playhall.hall.core.outbox import slow_topic
from playhall.hall.matches.setups import Seating
from playhall.hall.people.abilities import require_playable
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.slow.registry import SlowMatches
from playhall.hall.social.challenge import Challenge
from playhall.hall.storage.challenges import ChallengeRow, DropChallenge
from playhall.hall.storage.dates import DAY_MS
from playhall.hall.storage.entries import Setup
from playhall.hall.storage.read_requests import OpenChallenges
from playhall.protocol import Refused

LASTS_MS = 14 * DAY_MS
MOST_SENT = 20
MOST_TO_ONE = 3
MOST_FROM_STRANGERS = 20
"""Those from the receiver's friends neither count towards this nor are refused for it."""


class StoredChallenges:
    needs_presence = False

    def __init__(self, context: Context, people: People, slow: SlowMatches) -> None:
        self._context = context
        self._people = people
        self._slow = slow

    def read_all(self) -> list[Challenge]:
        rows = self._context.read(OpenChallenges())
        people = self._people.fetch(id for row in rows for id in (row.sender_id, row.receiver_id))
        return [self._from_row(row, people[row.sender_id], people[row.receiver_id]) for row in rows]

    def topic(self, user: int) -> str:
        return slow_topic(user)

    def is_shown_to(self, session: Session) -> bool:
        return session.slow

    def require_available(self, sender: Person, receiver: Person, sent: Collection[Challenge]) -> None:
        """A gateway's guest has neither a token nor an account, and so can never come back."""
        self._slow.require_room(sender)
        if receiver.banned or not (receiver.registered or receiver.tokens):
            raise Refused.because("forbidden", "cannot_play_slow")

    def require_playable(self, receiver: Person, setup: Setup) -> None:
        """A person can answer from any client later, but a bot has only its program."""
        if receiver.bot:
            program = next((session for session in receiver.sessions if session.slow), None)
            if program is None:
                raise Refused.because("forbidden", "cannot_play_slow")
            require_playable(program.plays, setup, challenged=True)

    def require_room(self, new: Challenge, sent: Collection[Challenge], received: Collection[Challenge]) -> None:
        if len(sent) >= MOST_SENT:
            raise Refused.because("busy", "too_many_challenges", limit=MOST_SENT)
        if sum(each.receiver is new.receiver for each in sent) >= MOST_TO_ONE:
            raise Refused.because("busy", "already_challenged", limit=MOST_TO_ONE)
        friends = new.receiver.friends
        from_strangers = sum(each.sender.id not in friends for each in received)
        if new.sender.id not in friends and from_strangers >= MOST_FROM_STRANGERS:
            raise Refused.because("busy", "challenges_full")

    def expiry(self, now: Millis) -> int:
        return self._context.deadlines.now() + LASTS_MS

    def time_left(self, challenge: Challenge, now: Millis) -> Millis:
        return self._context.deadlines.time_until(challenge.expires)

    def require_may_begin(self, challenge: Challenge) -> None:
        """Its game may have been removed from the hall since it was made."""
        named_game(self._context.games, challenge.setup.game)
        self._slow.require_room(challenge.receiver)
        if not self._slow.has_room(challenge.sender):
            raise Refused.because("busy", "challenger_has_no_room")

    def make_way(self, challenge: Challenge, now: Millis) -> None:
        """A slow match is played beside any other."""

    def keep(self, challenge: Challenge) -> None:
        row = ChallengeRow(
            id=challenge.id,
            sender_id=challenge.sender.id,
            receiver_id=challenge.receiver.id,
            setup=challenge.setup,
            sender_seat=challenge.seating.index(challenge.sender),
            seats_chosen=challenge.seats_chosen,
            expires=challenge.expires,
        )
        self._context.outbox.writes.append(row)

    def drop(self, challenge: Challenge) -> None:
        self._context.outbox.writes.append(DropChallenge(challenge.id))

    def _from_row(self, row: ChallengeRow, sender: Person, receiver: Person) -> Challenge:
        seating: Seating = [receiver, sender] if row.sender_seat else [sender, receiver]
        return Challenge(row.id, self, sender, receiver, row.setup, seating, row.seats_chosen, row.expires)

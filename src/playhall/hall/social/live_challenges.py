"""Challenges to a live match. Each is open only while both people are online and could still begin it."""

from collections.abc import Collection

from playhall.hall.core.clock import Millis, millis
from playhall.hall.core.outbox import user_topic
from playhall.hall.core.policy import Policy
from playhall.hall.matches.referee import Referee
from playhall.hall.people.abilities import require_playable
from playhall.hall.people.person import Person, Session
from playhall.hall.social.challenge import Challenge
from playhall.hall.storage.entries import Setup
from playhall.protocol import Refused


class LiveChallenges:
    needs_presence = True

    def __init__(self, policy: Policy, referee: Referee) -> None:
        self._policy = policy
        self._referee = referee

    def topic(self, user: int) -> str:
        return user_topic(user)

    def is_shown_to(self, session: Session) -> bool:
        return True

    def require_available(self, sender: Person, receiver: Person, sent: Collection[Challenge]) -> None:
        sender.require_free()
        if sent:
            raise Refused.because("busy", "challenge_pending")
        if receiver.playing:
            raise Refused.because("busy", "opponent_busy", "challenge")
        if not receiver.sessions:
            raise Refused.because("busy", "user_offline")

    def require_playable(self, receiver: Person, setup: Setup) -> None:
        require_playable(receiver.plays, setup, challenged=True)

    def require_room(self, new: Challenge, sent: Collection[Challenge], received: Collection[Challenge]) -> None:
        """Each person has only one out, so there is no limit on those received."""

    def expiry(self, now: Millis) -> int:
        return now + millis(self._policy.challenge_expiry)

    def time_left(self, challenge: Challenge, now: Millis) -> Millis:
        return challenge.expires - now

    def require_may_begin(self, challenge: Challenge) -> None:
        """One that could not begin has been closed."""

    def make_way(self, challenge: Challenge, now: Millis) -> None:
        for table in list(map(self._referee.get, challenge.receiver.matches)):
            if table.sheet.status == "waiting" and not challenge.receiver.free:
                self._referee.end(table, "cancelled", now)

    def keep(self, challenge: Challenge) -> None:
        """Nothing is stored."""

    def drop(self, challenge: Challenge) -> None:
        """Nothing was stored."""

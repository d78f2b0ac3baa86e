"""The news of challenges. One to a live match is over in a minute, and so is only an alert."""

from playhall.hall.core.clock import Millis
from playhall.hall.matches.match import Match
from playhall.hall.news.alerts import Alert
from playhall.hall.news.service import News
from playhall.hall.social.challenge import Challenge
from playhall.hall.storage.news import NewsRow

_SENDER_HEARS = {"declined": "challenge_declined", "expired": "challenge_expired"}


class ChallengeNews:
    def __init__(self, news: News) -> None:
        self._news = news

    def made(self, challenge: Challenge, now: Millis) -> None:
        setup, sender, receiver = challenge.setup, challenge.sender, challenge.receiver
        if setup.days:
            self._news.add(NewsRow(receiver.id, "challenged", challenge.id, setup.game, sender.id))
        self._news.alerted(receiver.id, Alert("challenge", challenge.id, "/", setup.game, sender.user, setup.days), now)

    def closed(self, challenge: Challenge, reason: str, now: Millis) -> None:
        setup, sender, receiver = challenge.setup, challenge.sender, challenge.receiver
        if setup.days:
            self._news.drop(receiver.id, "challenged", challenge.id)
            if reason in _SENDER_HEARS:
                self._news.add(NewsRow(sender.id, _SENDER_HEARS[reason], challenge.id, setup.game, receiver.id))

    def began(self, challenge: Challenge, match: Match, now: Millis) -> None:
        """The sender hears of the acceptance in place of the match's beginning, which is no news to the receiver."""
        setup, sender, receiver = challenge.setup, challenge.sender, challenge.receiver
        if setup.days:
            self._news.mark_read(receiver.id, match.id)
            self._news.drop(sender.id, "match_began", match.id)
            self._news.add(NewsRow(sender.id, "challenge_accepted", match.id, setup.game, receiver.id))

"""What became of a person's latest challenges."""

from playhall.client.match import Match
from playhall.protocol import Refused, events

_KEPT = 64


class Challenges:
    def __init__(self) -> None:
        self.pending: dict[str, events.Challenged] = {}
        """Each challenge that has neither a match nor a refusal yet."""
        self._unlisted: set[str] = set()
        """Those of them that were accepted, or that the hall has not mentioned since the connection broke."""
        self._answers: dict[str, Match | str] = {}

    def opened(self, event: events.Challenged) -> None:
        self.pending[event.challenge] = event
        self._unlisted.discard(event.challenge)

    def closed(self, event: events.ChallengeClosed) -> None:
        if event.reason == "accepted":
            self._unlisted.add(event.challenge)
        else:
            self._settle(event.challenge, event.reason)

    def seated(self, match: Match) -> None:
        players = {player.id for player in match.info.players if player}
        for id, challenge in self.pending.items():
            same_terms = (challenge.game, challenge.days) == (match.info.game, match.days)
            if id in self._unlisted and challenge.user.id in players and same_terms:
                self._settle(id, match)
                return

    def reconnecting(self) -> None:
        self._unlisted.update(self.pending)

    def reconnected(self) -> None:
        for id in list(self._unlisted):
            self._settle(id, "cancelled")

    def match_of(self, id: str) -> Match:
        answer = self._answers.get(id)
        if answer is None:
            raise Refused("not_found", "unknown_challenge", "There is no such challenge.")
        if isinstance(answer, str):
            raise Refused("forbidden", answer, f"The challenge has ended with no match: {answer}.")
        return answer

    def _settle(self, id: str, answer: Match | str) -> None:
        self.pending.pop(id, None)
        self._unlisted.discard(id)
        self._answers[id] = answer
        if len(self._answers) > _KEPT:
            del self._answers[next(iter(self._answers))]

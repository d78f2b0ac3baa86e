"""A tournament's JSON and CSV, each made once for all who ask until the tournament changes."""

from collections.abc import Callable
from hashlib import sha256
from typing import NamedTuple

from playhall.hall.core.recently_used import RecentlyUsed
from playhall.protocol.events import Tournament

MOST_KEPT = 16


class Answer(NamedTuple):
    tournament: Tournament
    body: bytes
    etag: str


class TournamentAnswers:
    """The latest answer for each of the tournaments that were last asked for."""

    def __init__(self, encode: Callable[[Tournament], bytes]) -> None:
        self._encode = encode
        self._kept = RecentlyUsed[str, Answer](MOST_KEPT)

    def answer(self, tournament: Tournament) -> Answer:
        """Comparing two snapshots is quick, as a board that has not changed is the same object in both."""
        answer = self._kept.get(tournament.tournament)
        if answer is None or answer.tournament != tournament:
            body = self._encode(tournament)
            answer = Answer(tournament, body, sha256(body).hexdigest()[:32])
        self._kept.put(tournament.tournament, answer._replace(tournament=tournament))
        return answer

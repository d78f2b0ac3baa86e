"""Clients that ask for slow matches, and keep the latest `match` and `state` of each."""

from datetime import datetime

from tests.hall.rig import Visitor

HOUR = 3_600
DAY = 24 * HOUR


class SlowVisitor(Visitor):
    def come_back(self):
        return self.connect().send("hello", protocol=1, token=self.token, slow=True)

    def latest(self, t, match):
        return next(each for each in reversed(self.received) if each["t"] == t and each["match"] == match)

    def play(self, match, move=None):
        state, seat = self.latest("state", match), self.latest("match", match)["seat"]
        return self.send("move", match=match, n=state["played"][seat], move=move or state["legal"][0])

    def due(self, match):
        """In milliseconds since 1970, as the rig's calendar is."""
        return round(datetime.fromisoformat(self.latest("state", match)["due"]).timestamp() * 1000)

    def outcome(self, match):
        outcome = self.latest("state", match).get("outcome")
        return outcome and (outcome["winners"], outcome["reason"])


def slow_guest(rig, name):
    rig.visitors.append(visitor := SlowVisitor(rig))
    visitor.connect().ok("hello", protocol=1, name=name, slow=True)
    return visitor


def begin(first, second, game="oware", days=3, moves=0, **settings):
    """The id of a new slow match, in which so many moves have been played."""
    invite = first.ok("create", game=game, days=days, seat=0, **settings)["invite"]
    match = second.ok("join", invite=invite)["match"]
    for ply in range(moves):
        assert (first, second)[ply % 2].play(match)["t"] == "ok"
    return match

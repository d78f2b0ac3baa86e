"""Games that have no board of their own in the browser."""

from types import MappingProxyType

from playhall.games import IllegalMove, Option
from tests.games.nim import Nim


class Sticks(Nim):
    name = "Pick-up sticks"
    seats = (2, 3)
    options = MappingProxyType({"pile": Option(7, (3, 7))})

    def start(self, *, position=None, seed=0, seats=2, options=None):
        return self.checked_options(seats, options)["pile"], 0, seats


class SpokenSticks(Nim):
    name = "Spoken sticks"

    def legal(self, state, seat):
        return None if seat in self.to_move(state) else []

    def play(self, state, seat, move):
        if move not in ("1", "2"):
            raise IllegalMove("bad_count", "Say 1 or 2.")
        return Nim().play(state, seat, move)

"""The least that a game can be: take one or two sticks, and whoever takes the last one wins."""

from playhall.games import Game, IllegalMove, Outcome


class Nim(Game):
    def __init__(self, sticks=7):
        self.sticks = sticks

    def start(self, *, position=None, seed=0, seats=2, options=None):
        self.checked_options(seats, options)
        if position is not None:
            raise ValueError("Nim has no positions.")
        return self.sticks, 0, seats

    def to_move(self, state):
        sticks, turn, _ = state
        return (turn,) if sticks else ()

    def legal(self, state, seat):
        return ["1", "2"][: state[0]] if seat == state[1] else []

    def play(self, state, seat, move):
        if move not in self.legal(state, seat):
            raise IllegalMove("not_a_move")
        sticks, turn, seats = state
        return sticks - int(move), (turn + 1) % seats, seats

    def outcome(self, state):
        sticks, turn, seats = state
        return None if sticks else Outcome(((turn - 1) % seats,), "last_stick")

    def view(self, state, seat):
        return {"text": "|" * state[0]}


class SpokenNim(Nim):
    """Moves are free text."""

    def legal(self, state, seat):
        return None if seat in self.to_move(state) else []

    def play(self, state, seat, move):
        return Nim().play(state, seat, move)

"""What a draughts position is worth."""

from collections.abc import Hashable
from functools import cache, partial
from math import dist

from playhall.games.draughts import DraughtsGame, DraughtsState
from playhall.games.draughts.board import bits

MAN = 100
KING = 140
FLYING_KING = 300
BACK_ROW = 8
CENTRE = 4
ADVANCE = 3
"""For each row that a man has gone past its own half."""
TRADING = 300
"""Scaled by the lead's share of all material, so that the side ahead likes exchanges."""
CHASE = 4
"""For each step between a king of the side ahead and its nearest prey."""
REFUGE = 16
"""For a hunted piece in a double corner, where it is hardest to trap."""


class DraughtsEvaluation:
    piece = MAN
    unit = "men"
    clear_lead = 100

    def __init__(self, game: DraughtsGame) -> None:
        rules = game.rules
        board = rules.board
        self._king = FLYING_KING if rules.kings_fly else KING
        self._kings_chase = not rules.kings_fly
        places = {bit: board.cells[square] for square, bit in board.bit.items()}
        self._places = places
        self._all_men = 2 * rules.men
        last = board.size - 1
        self._centre = sum(bit for bit, place in places.items() if all(2 <= at <= last - 2 for at in place))
        light_corners = [(0, last), (last, 0)] if board.mirrored else [(0, 0), (last, last)]
        self._refuges = sum(bit for bit, place in places.items() for at in light_corners if dist(place, at) == 1)
        self._back_row = [rules.crowning_row(1 - seat) for seat in (0, 1)]
        self._far_rows = [
            [board.rows(row if seat == rules.top else last - row) for row in range(board.per_row, last)]
            for seat in (0, 1)
        ]
        # A search meets the same few formations again and again.
        self._sides = [cache(partial(self._side, seat)) for seat in (0, 1)]
        self._hunts = cache(self._chase_bonus)

    def captures(self, state: DraughtsState) -> list[str]:
        return [move.text for move in state.moves if move.victims] if state.routes else []

    def key(self, state: DraughtsState) -> Hashable:
        return state[:3]

    def is_opening(self, state: DraughtsState) -> bool:
        return sum(state.pieces).bit_count() == self._all_men

    def score(self, state: DraughtsState) -> int:
        seat, kings = state.turn, state.kings
        own, other = state.pieces[seat], state.pieces[1 - seat]
        ours, our_shape = self._sides[seat](own, own & kings)
        theirs, their_shape = self._sides[1 - seat](other, other & kings)
        if ours == theirs:
            return our_shape - their_shape
        score = ours - theirs + int(TRADING * (ours - theirs) / (ours + theirs)) + our_shape - their_shape
        if kings and self._kings_chase:
            score += self._hunts(own & kings, other) if ours > theirs else -self._hunts(other & kings, own)
        return score

    def _side(self, seat: int, pieces: int, kings: int) -> tuple[int, int]:
        """What one side's material is worth, and its shape."""
        men = pieces ^ kings
        shape = CENTRE * (pieces & self._centre).bit_count()
        if men.bit_count() > 4:
            shape += BACK_ROW * (men & self._back_row[seat]).bit_count()
        for gone, row in enumerate(self._far_rows[seat], 1):
            shape += ADVANCE * gone * (men & row).bit_count()
        return MAN * men.bit_count() + self._king * kings.bit_count(), shape

    def _chase_bonus(self, hunters: int, prey: int) -> int:
        if not hunters:
            return 0
        targets, distance = [self._places[bit] for bit in bits(prey)], 0
        for king in bits(hunters):
            row, column = self._places[king]
            distance += min([max(abs(row - r), abs(column - c)) for r, c in targets])
        return -CHASE * distance - REFUGE * (prey & self._refuges).bit_count()

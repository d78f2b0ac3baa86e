"""What a draughts position is worth."""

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
"""For a hunted king in a double corner, where it is hardest to trap."""


class DraughtsEvaluation:
    def __init__(self, game: DraughtsGame) -> None:
        rules = game.rules
        board = rules.board
        self._king = FLYING_KING if rules.kings_fly else KING
        self._kings_chase = not rules.kings_fly
        places = {bit: _place(square, board.per_row) for square, bit in board.bit.items()}
        self._steps = {
            bit: {other: max(abs(row - r), abs(column - c)) for other, (r, c) in places.items()}
            for bit, (row, column) in places.items()
        }
        last = board.size - 1
        self._centre = sum(bit for bit, place in places.items() if all(2 <= at <= last - 2 for at in place))
        self._refuges = sum(bit for bit, place in places.items() if sum(place) in (1, 2 * last - 1))
        self._back_row = [rules.crowning_row(1 - seat) for seat in (0, 1)]
        self._far_rows = [
            [board.rows(row if seat == rules.top else last - row) for row in range(board.per_row, last)]
            for seat in (0, 1)
        ]

    def captures(self, state: DraughtsState) -> list[str]:
        return [move.text for move in state.moves if move.victims] if state.routes else []

    def score(self, state: DraughtsState) -> int:
        seat, kings = state.turn, state.kings
        own, other = state.pieces[seat], state.pieces[1 - seat]
        ours, theirs = self._material(own, kings), self._material(other, kings)
        score = ours - theirs + int(TRADING * (ours - theirs) / (ours + theirs))
        score += self._shape(own, kings, seat) - self._shape(other, kings, 1 - seat)
        if self._kings_chase and kings and ours != theirs:
            score += self._hunt(own, other, kings) if ours > theirs else -self._hunt(other, own, kings)
        return score

    def _material(self, pieces: int, kings: int) -> int:
        return MAN * (pieces & ~kings).bit_count() + self._king * (pieces & kings).bit_count()

    def _shape(self, pieces: int, kings: int, seat: int) -> int:
        men = pieces & ~kings
        score = CENTRE * (pieces & self._centre).bit_count()
        if men.bit_count() > 4:
            score += BACK_ROW * (men & self._back_row[seat]).bit_count()
        for gone, row in enumerate(self._far_rows[seat], 1):
            score += ADVANCE * gone * (men & row).bit_count()
        return score

    def _hunt(self, hunters: int, prey: int, kings: int) -> int:
        targets = tuple(bits(prey))
        distance = sum(min(map(self._steps[king].__getitem__, targets), default=0) for king in bits(hunters & kings))
        return -CHASE * distance - REFUGE * (prey & kings & self._refuges).bit_count()


def _place(square: int, per_row: int) -> tuple[int, int]:
    row, index = divmod(square - 1, per_row)
    return row, 2 * index + 1 - row % 2

"""Two games that describe their boards: one with moves from a cell to another, and one with placed cells."""

from playhall.games import Board, Cell, Clicks, Counter, Game, IllegalMove, Outcome, Piece, grid

NAMES = [f"{column}{row}" for row in "4321" for column in "abcd"]
NEIGHBOURS = (0, 1), (0, 2), (1, 2), (1, 3), (1, 4), (2, 4), (2, 5), (3, 4), (4, 5)


class Placing(Game):
    """A state is a character for each cell, and the number of moves made."""

    opening = ""

    def start(self, *, position=None, seed=0, seats=2, options=None):
        self.checked_options(seats, options)
        if position is not None:
            raise ValueError("No positions.")
        return self.opening, 0

    def to_move(self, state):
        return () if self.outcome(state) else (state[1] % 2,)

    def legal(self, state, seat):
        return list(self.results(state)) if seat in self.to_move(state) else []

    def play(self, state, seat, move):
        if move not in self.legal(state, seat):
            raise IllegalMove("no_such_move")
        return self.results(state)[move], state[1] + 1

    def outcome(self, state):
        return Outcome((), "enough") if state[1] == 6 else None


class Pawns(Placing):
    """A pawn steps forward, or a seat passes. The pawn on a1 may also go on to a3, and the one on d1 may be crowned."""

    name = "Pawns"
    opening = "1111........0000"
    pieces = {"0": Piece("triangle", "white"), "1": Piece("triangle", "black"), "K": Piece("crown", "white", "K")}  # noqa: RUF012

    def results(self, state):
        cells, seat = state[0], state[1] % 2
        step, found = 4 if seat else -4, {"pass": cells}

        def add(move, start, end, piece):
            after = list(cells)
            after[start], after[end] = ".", piece
            found[move] = "".join(after)

        for start, piece in enumerate(cells):
            if piece == str(seat) and 0 <= start + step < 16 and cells[start + step] == ".":
                add(f"{NAMES[start]}-{NAMES[start + step]}", start, start + step, piece)
        if "a1-a2" in found and cells[4] == ".":
            add("a1-a2-a3", 12, 4, "0")
        if "d1-d2" in found:
            add("d1-d2=K", 15, 11, "K")
        return found

    def view(self, state, seat):
        rows = [[self.pieces.get(each) for each in state[0][top : top + 4]] for top in (0, 4, 8, 12)]
        clicks = [Clicks(move, move.removesuffix("=K").split("-")) for move in self.results(state) if move != "pass"]
        return Board(
            grid(rows, {"b3": "danger", "c3": "blocked"}),
            clicks,
            "checkered",
            sides=[self.pieces["0"], self.pieces["1"]],
            counters=[Counter("<b>Moves</b>", state[1]), Counter("Pawns", state[0].count("0"), 0)],
            columns=list("abcd"),
            rows=list("4321"),
            flipped_for=[1],
        ).view()


class Pyramid(Placing):
    """Seats fill six points, in rows of one, two and three."""

    name = "Pyramid"
    opening = "......"
    places = (2, 0), (1, 1.5), (3, 1.5), (0, 3), (2, 3), (4, 3)
    pieces = {"0": Piece("star", "blue"), "1": Piece("disc", "green", "12")}  # noqa: RUF012

    def results(self, state):
        cells, piece = state[0], str(state[1] % 2)
        return {f"p{at}": cells[:at] + piece + cells[at + 1 :] for at, each in enumerate(cells) if each == "."}

    def view(self, state, seat):
        cells = [Cell(f"p{at}", x, y, self.pieces.get(state[0][at])) for at, (x, y) in enumerate(self.places)]
        clicks = [Clicks(move, [move]) for move in self.results(state)]
        return Board(cells, clicks, "points", lines=[(f"p{a}", f"p{b}") for a, b in NEIGHBOURS]).view()

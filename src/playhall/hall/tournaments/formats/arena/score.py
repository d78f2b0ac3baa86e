"""What one entrant's games in an arena add up to."""

from dataclasses import dataclass

from playhall.hall.storage.tournaments import Board, Place

WIN, DRAW = 2, 1
WINS_FOR_A_STREAK = 2
RUN_SHOWN = 20
PERFORMANCE_STEP = 500


def counts(board: Board) -> bool:
    """A match that came to nothing is no game, so it neither scores nor ends a streak."""
    return not board.unfinished and board.reason != "void"


@dataclass(slots=True)
class Score:
    number: int
    points: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    wins_running: int = 0
    run: tuple[int, ...] = ()
    opponents_ratings: int = 0
    owed_first_moves: int = 0
    """How many more times they have moved second than first."""
    last_seat: int = 0
    last_board: int = 0

    @property
    def on_streak(self) -> bool:
        return self.wins_running >= WINS_FOR_A_STREAK

    @property
    def performance(self) -> int | None:
        games = self.won + self.drawn + self.lost
        return round((self.opponents_ratings + PERFORMANCE_STEP * (self.won - self.lost)) / games) if games else None

    def add(self, board: Board, opponents_rating: int) -> None:
        """Boards must come in the order in which they were paired."""
        won, drawn = board.winner == self.number, board.result == "draw"
        worth = WIN if won else DRAW if drawn and not board.short else 0
        scored = 2 * worth if self.on_streak else worth
        self.points += scored
        self.run = (*self.run, scored)[-RUN_SHOWN:]
        self.wins_running = self.wins_running + 1 if won else 0
        self.won += won
        self.drawn += drawn
        self.lost += not (won or drawn)
        self.opponents_ratings += opponents_rating
        self.last_seat, self.last_board = board.players.index(self.number), board.number
        self.owed_first_moves += 1 if self.last_seat else -1

    def place(self) -> Place:
        """With no rank yet."""
        performance = self.performance
        return Place(
            self.number,
            0,
            float(self.points),
            self.won,
            self.drawn,
            self.lost,
            [performance or 0],
            run=self.run,
            streak=self.on_streak,
            performance=performance,
        )

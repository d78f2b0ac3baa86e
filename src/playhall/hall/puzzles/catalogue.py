"""The puzzles that a hall has, their ratings, and who may see each."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from playhall.hall.core.context import Context
from playhall.hall.people.person import Person
from playhall.hall.storage.puzzle_requests import PuzzlesMadeBy, PuzzlesOfGame, PuzzlesWithIds
from playhall.hall.storage.puzzles import DropPuzzle, PuzzleRating, PuzzleRow
from playhall.protocol import Refused
from playhall.puzzles import GAMES, Puzzle, puzzle_id, shipped

MOST_FOUND = 2_000
"""For each game."""
MOST_MADE = 500
"""For each teacher."""


@cache
def shipped_rows() -> dict[str, PuzzleRow]:
    return {row.id: row for game in GAMES for row in (PuzzleRow(each.id, each) for each in shipped(game))}


@dataclass(slots=True)
class GameCatalogue:
    """Once in memory it stays, and is ahead of the store."""

    public: dict[str, PuzzleRow]
    found_in: set[str]
    """The matches that have given a puzzle."""
    ratings: dict[str, PuzzleRating]

    def rating(self, row: PuzzleRow) -> PuzzleRating:
        return self.ratings.get(row.id) or PuzzleRating(row.game, row.id, row.puzzle.rating)


class Catalogue:
    """Any of its methods may read the store. A game's puzzles are read when they are first wanted."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._games: dict[str, GameCatalogue] = {}

    def of_game(self, game: str) -> GameCatalogue:
        if game not in GAMES or game not in self._context.games:
            raise Refused.because("bad_request", "no_puzzles")
        if game not in self._games:
            stored = self._context.read(PuzzlesOfGame(game))
            self._games[game] = GameCatalogue(
                {row.id: row for row in (*stored.found, *shipped_rows().values()) if row.game == game},
                {row.match for row in stored.found if row.match},
                {each.puzzle_id: each for each in stored.ratings},
            )
        return self._games[game]

    def visible(self, ids: Collection[str], person: Person) -> dict[str, PuzzleRow]:
        """Those of these puzzles that exist, and that the person may see."""
        known = shipped_rows()
        others = tuple(sorted(id for id in ids if id not in known))
        stored = self._context.read(PuzzlesWithIds(others)) if others else []
        rows = *(known[id] for id in ids if id in known), *stored
        return {row.id: row for row in rows if row.game in self._context.games and self._may_see(row, person)}

    def require(self, id: str, person: Person) -> PuzzleRow:
        if (row := self.visible([id], person).get(id)) is None:
            raise Refused.because("not_found", "unknown_puzzle")
        return row

    def rate(self, rating: PuzzleRating) -> None:
        self.of_game(rating.game).ratings[rating.puzzle_id] = rating
        self._context.outbox.writes.append(rating)

    def has_room(self, game: str) -> bool:
        return len(self.of_game(game).found_in) < MOST_FOUND

    def add_found(self, puzzle: Puzzle, match: str) -> bool:
        """Returns False, and adds nothing, if the position or the match has a puzzle already or there is no room."""
        of_game = self.of_game(puzzle.game)
        if puzzle.id in of_game.public or match in of_game.found_in or not self.has_room(puzzle.game):
            return False
        row = of_game.public[puzzle.id] = PuzzleRow(puzzle.id, puzzle, self._context.calendar(), match=match)
        of_game.found_in.add(match)
        self._context.outbox.writes.append(row)
        return True

    def require_may_make(self, maker: Person, game: str) -> None:
        if not maker.may_teach:
            raise Refused.because("forbidden", "teachers_only", "puzzles")
        self.of_game(game)
        if len(self._context.read(PuzzlesMadeBy(maker.id))) >= MOST_MADE:
            raise Refused.because("forbidden", "too_many_puzzles", limit=MOST_MADE)

    def add_made(self, puzzle: Puzzle, maker: Person) -> PuzzleRow:
        """A teacher has one puzzle of a position, and its solution never changes under those who attempted it."""
        id = puzzle_id(puzzle.game, f"{puzzle.position} {maker.id}")
        self.require_may_make(maker, puzzle.game)
        if (row := self.visible([id], maker).get(id)) is None:
            row = PuzzleRow(id, puzzle, self._context.calendar(), maker.id)
            self._context.outbox.writes.append(row)
        return row

    def delete(self, id: str, maker: Person) -> None:
        row = self.require(id, maker)
        if row.maker_id != maker.id:
            raise Refused.because("forbidden", "not_your_puzzle")
        self.of_game(row.game).ratings.pop(id, None)
        self._context.outbox.writes.append(DropPuzzle(id, row.game))

    def _may_see(self, row: PuzzleRow, person: Person) -> bool:
        if row.maker_id is None or row.maker_id == person.id:
            return True
        membership = self._context.membership
        return any(person.id in membership.roll(id) for id in membership.taught_by(row.maker_id))

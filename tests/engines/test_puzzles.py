import pytest
from msgspec.structs import replace

from playhall.engines.analysis import STEEPNESS, Analyst, analyst_for
from playhall.engines.line import Line
from playhall.engines.puzzles.choices import CHOSEN, FOUND, Interrupted, Searcher
from playhall.engines.puzzles.finder import Finder, NoPuzzle
from playhall.engines.puzzles.story import Story
from tests.games.playing import loaded

CHECKERS = loaded("checkers")
BEFORE_SHOT, MISTAKE = "B:W16,20,21,25,26,31,32:B2,3,7,10,13,14,18", "13-17"
SHOT = "W:W16,20,21,25,26,31,32:B2,3,7,10,14,17,18"


@pytest.fixture
def finder(compiled_engines):
    return Finder(analyst_for(CHECKERS, 6))


def made(finder, position):
    return finder.from_position(CHECKERS.start(position=position))


def test_a_shot_ends_on_the_sacrifice_and_its_forced_captures_follow(finder):
    start = CHECKERS.start(position=BEFORE_SHOT)
    puzzle = finder.in_match(start, [MISTAKE])
    assert (puzzle.before, puzzle.last_move, puzzle.position) == (BEFORE_SHOT, MISTAKE, SHOT)
    assert (puzzle.solution, puzzle.follow_up, puzzle.themes) == (("26-22",), ("17x26", "31x22x15x6"), ("sacrifice",))
    assert finder.in_match(start, [MISTAKE], known={puzzle.id}) is None


def test_a_sound_opening_has_no_puzzle(finder):
    assert finder.in_match(CHECKERS.start(), ["11-15", "23-19", "8-11", "22-17"]) is None


def test_a_wrong_solution_does_not_hold(finder):
    puzzle = made(finder, SHOT)
    assert finder.holds(puzzle)
    assert not finder.holds(replace(puzzle, solution=("32-28",)))


class Scripted(Analyst):
    """It gives the opening's first moves these scores, and the rest none."""

    def __init__(self, scores):
        super().__init__(CHECKERS, *[100 / STEEPNESS["draughts"]] * 2)
        self.scores = dict(zip(CHECKERS.legal(CHECKERS.start(), 0), scores, strict=False))

    def forget(self):
        pass

    def _search(self, state, moves, *limits):
        best = max(moves, key=lambda move: self.scores.get(move, 0))
        return Line((best,), self.scores.get(best, 0), 1, 1)


@pytest.mark.parametrize("scores", [[120, 110], [900, 150]])
def test_a_move_that_wins_as_well_is_listed_or_else_there_is_no_puzzle(scores):
    search = Searcher(analyst := Scripted(scores), 1)
    choice = search.choice(CHECKERS.start(), CHOSEN)
    assert [*choice.line.moves, *choice.equals] == list(analyst.scores)
    assert search.choice(CHECKERS.start(), FOUND) == "unclear"


@pytest.mark.parametrize(
    ("position", "reason"),
    [(None, "unclear"), ("B:W18,27:B14", "forced"), ("B:W21,22,23,24,25,26:B1,2", "losing"), ("B:W18:B", "over")],
)
def test_a_position_that_is_no_puzzle_has_a_reason(finder, position, reason):
    with pytest.raises(NoPuzzle, match=reason):
        made(finder, position)


def test_a_search_that_is_stopped_gives_no_verdict():
    with pytest.raises(Interrupted):
        made(Finder(analyst_for(CHECKERS, 5), late=lambda: True), SHOT)


def test_an_even_exchange_pays_nothing_and_a_shot_is_harder_than_its_last_capture():
    assert Story(CHECKERS, CHECKERS.start(), ["11-15", "22-18", "15x22", "25x18", "8-11"]).payoff() is None
    state = CHECKERS.start(position=SHOT)
    shot = Story(CHECKERS, state, ["26-22", "17x26", "31x22x15x6"])
    for move in "26-22", "17x26":
        state = CHECKERS.play(state, state.turn, move)
    capture = Story(CHECKERS, state, ["31x22x15x6"])
    assert capture.themes(saves=False) == ("capture",)
    assert capture.rating() < shot.rating()

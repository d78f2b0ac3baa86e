"""Tables of three pieces, which take a moment to build, judged by the rules in `playhall.games`."""

from functools import partial
from random import Random

import pytest

pytest.importorskip("numba")

from playhall.engines.compiled import tables
from playhall.engines.compiled.board import KNOWN_WIN, UNKNOWN, WIN
from playhall.engines.compiled.draughts import table, table_builder
from playhall.engines.compiled.draughts.board import DraughtsBoard
from playhall.engines.compiled.engine import Engine
from playhall.games import load
from playhall.games.draughts import fen

GAMES = ["checkers", "checkers-casual", "draughts", "russian", "brazilian", "italian"]
TWO_KINGS_AGAINST_ONE = "W:WK29,K30:BK1"


@pytest.fixture(scope="module", autouse=True)
def small_tables(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tables, "tables_folder", lambda: folder)
        patch.setattr(table_builder, "build", partial(table_builder.build, pieces=3))
        for game_id in GAMES:
            tables.build_tables(game_id)
        yield


def scorer(game):
    board = DraughtsBoard(game)
    board.open_table()
    return lambda state: table.look_up(board.record, board.load(state))


def endings(game, pieces, count, random):
    """Positions in play. In half of them, the counts towards a draw have run for a while."""
    while count:
        squares, own = random.sample(list(game.rules.board.square), pieces), random.randrange(1, pieces)
        sides = sum(squares[:own]), sum(squares[own:])
        kings = sum(bit for bit in squares if random.random() < 0.6)
        kings |= sides[0] & game.rules.crowning_row(0) | sides[1] & game.rules.crowning_row(1)
        state = game.start(position=fen.write(game.rules, sides, kings, random.randrange(2)))
        if count % 2:
            state = with_plies_left(game, state, random.randint(1, 30))
            state = state._replace(plies_left=tuple(left and random.randint(1, left) for left in state.plies_left))
        if state.moves:
            count -= 1
            yield state


def with_plies_left(game, state, plies):
    return state._replace(history=tuple((0, ply) for ply in range(game.rules.draws.quiet_plies - plies)))


def children(game, state):
    return [game.play(state, state.turn, move.text) for move in state.moves]


def searched(game, state, plies):
    """1 or -1 if the mover can force a win or must lose within so many plies, or else 0."""
    if state.outcome:
        return -1 if state.outcome.winners else 0
    return max(-searched(game, child, plies - 1) for child in children(game, state)) if plies else 0


def is_decided(game, score, state, winner, open_plies):
    """Whether following the scores wins: against every defence for some plies, and then against the longest."""
    if state.outcome:
        return state.outcome.winners == (winner,)
    after = children(game, state)
    if state.turn == winner or open_plies <= 0:
        after = [min(after, key=lambda child: score(child) if child.moves else WIN * searched(game, child, 0))]
    return all(is_decided(game, score, child, winner, open_plies - 1) for child in after)


def check_samples(game, pieces, count, plies):
    """Returns the scores."""
    score, scores = scorer(game), []
    for state in endings(game, pieces, count, Random(pieces)):
        found, truth = score(state), searched(game, state, plies)
        if found == UNKNOWN:
            assert state.history or state.plies_left or not truth, game.position(state)
        elif found == 0:
            assert truth == 0, game.position(state)
        else:
            assert truth * found >= 0, game.position(state)
            winner = state.turn if found > 0 else 1 - state.turn
            assert is_decided(game, score, state, winner, plies), game.position(state)
        scores.append(found)
    return scores


@pytest.mark.parametrize("game_id", GAMES)
def test_values_agree_with_an_exhaustive_search(game_id):
    scores = check_samples(load(game_id), pieces=3, count=40, plies=3)
    known = [score for score in scores if score != UNKNOWN]
    assert len(known) > 30
    assert min(known) < -KNOWN_WIN
    assert 0 in known
    assert max(known) > KNOWN_WIN


def test_the_engine_wins_a_long_ending_against_itself_with_no_ply_to_spare():
    game = load("checkers")
    score, engine, start = scorer(game), Engine(game), game.start(position=TWO_KINGS_AGAINST_ONE)
    needed = next(plies for plies in range(1, 80) if score(with_plies_left(game, start, plies)) != UNKNOWN)
    assert needed > 15
    state = with_plies_left(game, start, needed)
    while not state.outcome:
        state = game.play(state, state.turn, engine.search(state, depth=1).moves[0])
    assert (state.outcome.winners, state.outcome.reason) == ((start.turn,), "no_pieces")


def test_a_win_is_unsure_when_the_way_to_it_has_been_repeated():
    game = load("checkers")
    score, state = scorer(game), game.start(position=TWO_KINGS_AGAINST_ONE)
    scores = []
    for move in ["29-25", "1-5", "25-29", "5-1", "29-25", "1-5", "25-29"]:
        state = game.play(state, state.turn, move)
        scores.append(score(state))
    assert scores[2] < -KNOWN_WIN
    assert scores[6] == UNKNOWN


def test_more_pieces_than_the_table_has_are_unknown():
    game = load("checkers")
    assert scorer(game)(game.start(position="W:WK29,K30,K31:BK1")) == UNKNOWN


@pytest.mark.parametrize("game_id", GAMES)
def test_the_full_table_is_within_the_limit(game_id):
    game = load(game_id)
    assert table.lay_out(DraughtsBoard(game).record, game.rules, table.MOST_PIECES) < tables.LARGEST_TABLE_BYTES

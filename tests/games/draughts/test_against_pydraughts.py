from functools import cache
from itertools import islice
from random import Random

import pytest

from tests.games.playing import loaded, mover
from tests.needs import needs_module

pydraughts = needs_module("draughts")
compare_match = needs_module("bench.draughts_rules").compare_match


@pytest.fixture(autouse=True)
def remembered_notation(monkeypatch):
    """pydraughts spends a third of its time rewriting the same texts, in functions of nothing but their arguments."""
    for name in "_rotate_move", "_change_fen_from_variant":
        monkeypatch.setattr(pydraughts.convert, name, cache(getattr(pydraughts.convert, name)))


def played(game, rng):
    """Every third position of random matches, from the opening to the end."""
    while True:
        state = game.start()
        while game.outcome(state) is None:
            seat = mover(game, state)
            state = game.play(state, seat, rng.choice(game.legal(state, seat)))
            if rng.random() < 1 / 3:
                yield game.position(state)


def scattered(game, rng):
    """Endgames and crowded boards, with more kings than play gives."""
    view = game.view(game.start(), None)
    count, row = len(view["squares"]), view["size"] // 2
    while True:
        most, share = rng.choice([2, 4, 10]), rng.choice([0.2, 0.5, 1])
        squares = rng.sample(range(1, count + 1), 2 * most)
        white, black = (
            ",".join(
                f"K{square}" if crowned(square) or rng.random() < share else str(square)
                for square in own[: rng.randint(1, most)]
            )
            for own, crowned in [(squares[:most], lambda at: at <= row), (squares[most:], lambda at: at > count - row)]
        )
        yield f"{rng.choice('BW')}:W{white}:B{black}"


@pytest.mark.slow
@pytest.mark.parametrize("source", [played, scattered])
@pytest.mark.parametrize(("id", "variant"), [("checkers", "english"), ("draughts", "standard")])
def test_1000_positions_have_the_moves_and_results_of_pydraughts(id, variant, source):
    game, rng = loaded(id), Random(2)
    for position in islice(source(game, rng), 1000):
        ours, theirs = game.start(position=position), pydraughts.Board(variant, position)
        their_moves = theirs.legal_moves()
        legal = game.legal(ours, ours.turn)
        ways = [(way["path"], sorted(way["captured"])) for way in game.view(ours, None)["routes"]]
        ways = ways or [([int(square) for square in move.split("-")], []) for move in legal]
        assert sorted(ways) == sorted((move.steps_move, sorted(move.captures)) for move in their_moves), position
        assert len(legal) == len({(path[0], path[-1], *captured) for path, captured in ways}), position
        if not their_moves:
            assert game.outcome(ours).winners == (1 - ours.turn,), position
            continue
        move = rng.choice(their_moves)
        text = ("x" if move.captures else "-").join(map(str, move.steps_move))
        expected = game.position(game.start(position=theirs.push(move).fen))
        assert game.position(game.play(ours, ours.turn, text)) == expected, (position, text)


@pytest.mark.parametrize("id", ["russian", "brazilian", "italian"])
def test_random_matches_have_the_moves_of_pydraughts(id):
    for seed in range(3):
        positions, difference = compare_match(loaded(id), Random(seed))
        assert difference is None
        assert positions > 20

from collections import Counter
from random import Random

from tests.games.playing import legal, loaded
from tests.needs import needs_module

pyspiel = needs_module("pyspiel")


def numbers(theirs):
    _, stores, pits = ([int(word) for word in part.split()] for part in theirs.observation_string(0).split("|"))
    return stores, pits


def test_1000_random_matches_go_as_in_openspiel():
    game, oracle, rng = loaded("oware"), pyspiel.load_game("oware"), Random(1)
    reasons = Counter()
    for _ in range(1000):
        ours, theirs = game.start(), oracle.new_initial_state()
        while not theirs.is_terminal():
            seat, view = theirs.current_player(), game.view(ours, None)
            actions = {theirs.action_to_string(action): action for action in theirs.legal_actions()}
            assert (game.to_move(ours), legal(game, ours)) == ((seat,), sorted(actions)), view["position"]
            assert (view["stores"], view["pits"]) == numbers(theirs)
            move = rng.choice(sorted(actions))
            ours = game.play(ours, seat, move)
            theirs.apply_action(actions[move])
        view, outcome = game.view(ours, None), game.outcome(ours)
        assert outcome.winners == tuple(seat for seat in (0, 1) if theirs.returns()[seat] > 0)
        # OpenSpiel sweeps the board at every ending, even after 25 seeds.
        unswept = [0] * 12 if view["swept"] else view["pits"]
        assert [view["score"][0] + sum(unswept[:6]), view["score"][1] + sum(unswept[6:])] == numbers(theirs)[0]
        reasons[outcome.reason] += 1
    assert reasons.keys() == {"majority", "no_seeds", "repetition"}

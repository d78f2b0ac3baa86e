import pytest

from playhall.games import Outcome
from tests.games.playing import after, legal, loaded, refusal

oware, simple = loaded("oware"), loaded("oware-simple")

WHOLE_ROW = "1-0-0-0-0-2-1-2-0-0-0-0-21-21-S"
HUNGRY = "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S"
CIRCLING = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"
LAP = "F f A a B b C c D d E e"

RULES = {
    "a capture of the whole row takes nothing": (oware, WHOLE_ROW, "AF", "F", "1-0-0-0-0-0-2-3-0-0-0-0-21-21-N"),
    "simple Oware captures a whole row": (simple, WHOLE_ROW, "AF", "F", "1-0-0-0-0-0-0-0-0-0-0-0-26-21-N"),
    "a move that would take the whole row is legal when it is the only one": (
        oware, "0-0-0-0-2-0-1-0-0-0-0-0-23-22-S", "E", "E", "0-0-0-0-0-1-2-0-0-0-0-0-23-22-N",
    ),
    "sowing skips its own pit": (
        oware, "12-0-0-0-0-0-0-0-0-0-0-1-18-17-S", "A", "A", "0-2-1-1-1-1-1-1-1-1-1-2-18-17-N",
    ),
    "sowing skips its own pit on every lap": (
        oware, "48-0-0-0-0-0-0-0-0-0-0-0-0-0-S", "A", "A", "0-5-5-5-5-4-4-4-4-4-4-4-0-0-N",
    ),
    "a capture may follow a full lap": (
        oware, "0-0-0-0-0-12-0-0-0-0-0-1-18-17-S", "F", "F", "1-1-1-1-1-0-0-1-1-1-1-2-20-17-N",
    ),
    "a run of captures stops at the mover's own row": (
        oware, "1-2-0-0-0-5-0-0-0-0-3-1-18-18-N", "ef", "e", "0-0-0-0-0-5-0-0-0-0-0-2-18-23-S",
    ),
    "an empty row must be fed": (oware, HUNGRY, "F", "F", "1-0-0-0-0-0-1-0-0-0-0-0-23-23-N"),
    "simple Oware has no duty to feed": (simple, HUNGRY, "AF", "A", "0-1-0-0-0-1-0-0-0-0-0-0-23-23-N"),
}  # fmt: skip


@pytest.mark.parametrize(("game", "position", "moves", "move", "then"), RULES.values(), ids=RULES)
def test_rule(game, position, moves, move, then):
    assert legal(game, game.start(position=position)) == list(moves)
    assert game.position(after(game, position, move)) == then


ENDINGS = {
    "feeding is impossible": (oware, "1-1-0-0-0-0-0-0-0-0-0-0-22-24-S", "", (), "no_seeds", [24, 24]),
    "who cannot feed takes what is left": (oware, "2-1-0-0-0-0-0-0-0-0-0-0-22-23-S", "", (0,), "no_seeds", [25, 23]),
    "the mover has no seeds": (simple, "0-0-0-0-0-0-1-0-0-0-0-3-23-21-N", "a", (1,), "no_seeds", [23, 25]),
    "25 seeds win at once": (oware, "0-0-0-0-0-1-1-0-0-0-0-9-23-14-S", "F", (0,), "majority", [25, 14]),
    "24 each is a draw": (simple, "0-0-0-0-0-1-1-0-0-0-0-0-22-24-S", "F", (), "even", [24, 24]),
    "a position comes up a second time": (oware, CIRCLING, LAP, (), "repetition", [24, 24]),
    "a repetition may have a winner": (oware, "0-0-0-0-0-1-0-0-0-0-0-1-22-24-S", LAP, (1,), "repetition", [23, 25]),
}


@pytest.mark.parametrize(("game", "position", "moves", "winners", "reason", "score"), ENDINGS.values(), ids=ENDINGS)
def test_ending(game, position, moves, winners, reason, score):
    state = after(game, position, moves)
    view = game.view(state, None)
    assert (game.outcome(state), legal(game, state)) == (Outcome(winners, reason), [])
    assert (view["score"], view["swept"]) == (score, reason in {"no_seeds", "repetition"})
    assert game.view(game.end(after(game, position, moves, by="replay"), game.outcome(state)), None) == view


def test_24_seeds_do_not_win():
    assert oware.outcome(after(oware, "0-0-0-0-0-1-1-0-0-0-0-9-22-15-S", "F")) is None


def test_the_sweep_leaves_the_position_as_it_was():
    view = oware.view(after(oware, CIRCLING, LAP), 0)
    assert (view["position"], view["stores"], sum(view["pits"])) == (CIRCLING, [23, 23], 2)


def test_a_resignation_sweeps_nothing():
    view = oware.view(oware.forfeit(oware.start(), 0, "resignation"), 0)
    assert (view["score"], view["swept"]) == ([0, 0], False)


def test_replay_goes_on_through_repetitions_at_any_length():
    assert legal(oware, after(oware, CIRCLING, LAP.split() * 200, by="replay")) == ["F"]


def test_a_replayed_match_remembers_its_positions():
    state = after(oware, CIRCLING, LAP.split()[:-1], by="replay")
    assert oware.outcome(oware.play(state, 1, "e")).reason == "repetition"


@pytest.mark.parametrize(
    ("move", "reason"),
    [("G", "not_a_move"), ("", "not_a_move"), ("AB", "not_a_move"), ("f", "not_your_pit"), ("B", "empty_pit"),
     ("A", "must_feed")],
)  # fmt: skip
def test_a_refusal_gives_its_reason(move, reason):
    error = refusal(oware, HUNGRY, move)
    assert (error.code, error.reason) == ("illegal_move", reason)


def test_spaces_around_a_move_do_not_matter():
    assert oware.parse(oware.start(), 0, " E\n") == "E"


def test_the_view_shows_the_sowing_and_the_captures_in_order():
    assert oware.view(oware.start(), 0)["last"] is None
    assert oware.view(after(oware, "0-0-0-0-3-0-1-2-4-0-0-0-18-20-S", "E"), 1) == {
        "board": "oware",
        "position": "0-0-0-0-0-1-0-0-4-0-0-0-23-20-N",
        "pits": [0, 0, 0, 0, 0, 1, 0, 0, 4, 0, 0, 0],
        "stores": [23, 20],
        "score": [23, 20],
        "swept": False,
        "last": {"pit": 4, "sown": [5, 6, 7], "captured": [7, 6]},
    }

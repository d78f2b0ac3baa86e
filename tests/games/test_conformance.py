from itertools import count

import pytest

from playhall.games import IllegalMove, Option, Outcome, available, load
from playhall.games.conformance import check_game
from playhall.games.oware import Oware
from tests.games.nim import Nim, SpokenNim
from tests.games.spelling.answers import any_answer
from tests.games.swarm.battles import any_order
from tests.games.words.duels import any_word


@pytest.mark.parametrize("id", available())
def test_every_registered_game_obeys_the_laws(id):
    game = load(id)
    check_game(game, playouts=4, moves={"swarm": any_order, "spelling": any_answer}.get(id) or any_word(game))


def test_a_game_with_only_the_abstract_methods_obeys_the_laws():
    check_game(Nim())


def test_free_text_moves_come_from_the_author():
    check_game(SpokenNim(), moves=lambda state, seat, rng: str(rng.randint(1, min(2, state[0]))))
    with pytest.raises(TypeError, match="needs `moves`"):
        check_game(SpokenNim())


def changed(base, **members):
    return type("Faulty", (base,), members)()


def plain(state, seat, move):
    return Nim().play(state, seat, move)


class Cell:
    """Hashable, and yet it can change."""

    def __init__(self, value):
        self.value = value

    def __getitem__(self, index):
        return self.value[index]

    def __iter__(self):
        return iter(self.value)

    def __eq__(self, other):
        return self.value == other.value

    def __hash__(self):
        return 0


class PlaysInPlace(Nim):
    def start(self, **settings):
        return Cell(super().start(**settings))

    def play(self, state, seat, move):
        state.value = super().play(state, seat, move)
        return state


class RefusesWhatItLists(Nim):
    def play(self, state, seat, move):
        if move == "2":
            raise IllegalMove("not_a_move")
        return super().play(state, seat, move)


class IgnoresTurns(Oware):
    def play(self, state, seat, move):
        return super().play(state, state.turn, move)


class ReadsNumbersCarelessly(Nim):
    def play(self, state, seat, move):
        return super().play(state, seat, str(int(move)))


ticks = count(3)
FAULTS = [
    ("the seed decides the start", changed(Nim, start=lambda self, **_: (next(ticks), 0, 2))),
    ("a bad setup is refused", changed(Nim, start=lambda self, **_: (7, 0, 2))),
    ("states are hashable and picklable", changed(Nim, play=lambda self, *move: list(plain(*move)))),
    ("states are immutable", PlaysInPlace()),
    ("views are json", changed(Nim, view=lambda self, state, seat: {"state": state})),
    ("to move legal and outcome agree", changed(Nim, to_move=lambda self, state: (state[1],))),
    ("to move legal and outcome agree", changed(Nim, outcome=lambda self, s: None if s[0] else Outcome((2,), "won"))),
    ("a move out of turn is refused", IgnoresTurns()),
    ("rubbish is refused", ReadsNumbersCarelessly()),
    ("rubbish is refused", changed(Nim, play=lambda self, s, seat, move: plain(s, seat, move or "1"))),
    ("listed moves are canonical", changed(Nim, parse=lambda self, state, seat, text: "1")),
    ("listed moves can be played", RefusesWhatItLists()),
    ("a position reads back", changed(Oware, position=lambda self, s: Oware.position(self, s)[:-1] + "S")),
    ("moves are visible unless secret", changed(Nim, visible=lambda self, state, index, viewer: False)),
    ("end stops a match", changed(Nim, end=lambda self, state, outcome: state)),
    ("a seat that forfeits is out", changed(Nim, forfeit=lambda self, s, seat, why: self.end(s, Outcome((), why)))),
    ("a seat that forfeits is out", changed(Nim, seats=(2, 3))),
    ("a deadline has a default move", changed(Nim, deadline_ms=lambda *_: 500, default_move=lambda *_: "3")),
    ("replay recovers a match", changed(Nim, replay=lambda self, state, seat, move: plain(state, seat, "1"))),
    ("replay recovers the ending", changed(Nim, replay=lambda self, s, *move: plain(s, *move) if s[0] > 2 else s)),
    ("a played move can be replayed", changed(Nim, replay=lambda self, state, seat, move: plain(state, seat, ""))),
    ("play is deterministic", changed(Nim, play=lambda self, *move: (*plain(*move)[:2], next(ticks)))),
    ("resources are optional keywords", changed(Nim, resources="sticks")),
    ("resources are optional keywords", changed(Nim, resources=("stones",))),
    ("the reference is constant json", changed(Nim, reference=lambda *_: {"takes": (1, 2)})),
    ("the reference is constant json", changed(Nim, reference=lambda *_: {"tick": next(ticks)})),
    ("a finished seat moves no more", changed(Nim, finished=lambda *_: True)),
    ("a finished seat moves no more", changed(Nim, finished=lambda self, state, seat: seat != state[1])),
    ("a match ends", Nim(sticks=1000)),
]


@pytest.mark.parametrize(("law", "game"), FAULTS, ids=[law for law, _ in FAULTS])
def test_a_fault_is_reported_by_its_law_and_moves(law, game):
    with pytest.raises(AssertionError, match=rf"(?s)breaks the law that {law}:.*Moves, as \(seat, move\): \["):
        check_game(game, max_plies=100)


def test_parse_must_keep_the_meaning_of_free_text():
    with pytest.raises(AssertionError, match="parse keeps the meaning"):
        check_game(changed(SpokenNim, parse=lambda *_: "1"), moves=lambda *_: "2")


def test_a_fault_under_one_option_is_found():
    def start(self, *, options, **settings):
        state = Nim.start(self, options=options, **settings)
        return list(state) if options.get("misere") else state

    with pytest.raises(AssertionError, match=r"options=\{'misere': True\}"):
        check_game(changed(Nim, options={"misere": Option(False, (False, True))}, start=start))

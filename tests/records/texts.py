"""Reading and writing records held in strings, and making some."""

from io import BytesIO

from playhall import records
from playhall.games import Outcome
from playhall.records import Move, Player, Record
from playhall.records.record import rules_of


def games(text, **options):
    return list(records.read(BytesIO(text.encode() if isinstance(text, str) else text), **options))


def only(text, **options):
    (record,) = games(text, **options)
    if isinstance(record, Exception):
        raise record
    return record


def moves(text, **options):
    return " ".join(move.move for move in only(text, **options).moves)


def last_position(record):
    return rules_of(record.game).position(record.last_state())


def pieces(fen):
    turn, *sides = fen.split(":")
    return turn, {side[0]: set(side[1:].split(",")) for side in sides}


def random_line(game, state, rng, plies, depth):
    line = []
    while len(line) < plies and game.outcome(state) is None:
        (seat,) = game.to_move(state)
        move = Move(seat, rng.choice(game.legal(state, seat)))
        if depth and rng.random() < 0.2:
            move.marks, move.comment = rng.choice([["!"], ["?!", "$14"], []]), rng.choice(["é [1-0] (x", "a\nb", ""])
            move.variations = [random_line(game, state, rng, 4, depth - 1) for _ in range(rng.randrange(3))]
        line.append(move)
        state = game.replay(state, seat, move.move)
    return line


def random_record(id, rng, plies=200, depth=0, position=None):
    game = rules_of(id)
    line = random_line(game, game.start(position=position), rng, plies, depth)
    record = Record(id, line, [Player("Ama"), Player("Kofi")], position=position)
    record.outcome = game.outcome(record.last_state()) or Outcome((rng.randrange(2),), "resignation")
    return record

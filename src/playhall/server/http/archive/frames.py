"""Running the rules for clients, which hold none: over a finished match, or over moves that someone tries."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from msgspec.structs import replace

from playhall.games import Game, IllegalMove, Outcome
from playhall.hall.matches.checkpoints import latest_stored
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.matches.word_lists import rules_with
from playhall.hall.storage.entries import Ended, Forfeited, Moved
from playhall.protocol import Refused
from playhall.protocol.archive import Explored, Frame, Line
from playhall.protocol.events import Result
from playhall.server.core.giving_way import give_way


def frames_of(game: Game[Any], sheet: Scoresheet, ended: Ended, first: int = 0) -> Iterator[Frame]:
    """The start, then a frame for each move; or for each round, in a game whose rounds do not wait.

    They begin at number `first`, and are worked out from the nearest checkpoint before it.
    """
    game = rules_with(game, sheet.setup.words)
    nearest = max((done for done, _ in sheet.checkpoints if _rounds_in(sheet, done) <= first), default=0)
    done, state = latest_stored(game, sheet, nearest)
    return islice(_frames_after(game, sheet, ended, done, state), first - _rounds_in(sheet, done), None)


def count_frames(game: Game[Any], sheet: Scoresheet, ended: Ended) -> int:
    game = rules_with(game, sheet.setup.words)
    done, state = latest_stored(game, sheet, len(sheet.steps))
    return _rounds_in(sheet, done) + sum(1 for _ in _frames_after(game, sheet, ended, done, state))


def _rounds_in(sheet: Scoresheet, steps: int) -> int:
    """Up to a checkpoint, which follows the move of a seat that has moved in every round."""
    return last.n + 1 if steps and isinstance(last := sheet.steps[steps - 1], Moved) else 0


def _frames_after(game: Game[Any], sheet: Scoresheet, ended: Ended, done: int, state: Any) -> Iterator[Frame]:
    setup, outcome = sheet.setup, Outcome(ended.winners, ended.reason)
    comments = sheet.imported.comments if sheet.imported else {}
    clocks = (setup.clock_ms[0],) * setup.seats if setup.clock_ms else None
    out = tuple(step.seat for step in sheet.steps[:done] if isinstance(step, Forfeited))
    ply, due = done - len(out), True

    def frame() -> Frame:
        # A game shows its secrets once it is over, and this match is.
        seen = game.end(state, outcome) if game.has_secrets and game.outcome(state) is None else state
        return replace(_frame(game, state, ply, seen), clocks=clocks, out=out, comment=comments.get(ply))

    for step in sheet.steps[done:]:
        give_way()
        in_rounds, waiting = game.deadline_ms(state) is not None, set(game.to_move(state)) - {step.seat}
        if isinstance(step, Moved):
            if due:
                yield frame()
            state, ply, due = game.replay(state, step.seat, step.move), ply + 1, not in_rounds
        else:
            after = game.forfeit(state, step.seat, step.reason)
            if due and in_rounds and game.outcome(after) is None:
                yield frame()
                due = False
            state, out = after, (*out, step.seat)
        # Someone who was not still awaited is to move, so a new round has begun.
        due = due or not set(game.to_move(state)) <= waiting
        clocks = step.clocks
    if game.outcome(state) is None:
        state = game.end(state, outcome)
    clocks = ended.clocks
    yield frame()


def states_along(game: Game[Any], line: Line) -> Iterator[tuple[str | None, Any]]:
    """The first state, then each move as the hall writes it with the state after it.

    Only the last move can end the line by a draw that a record may have played on through.
    """
    seats = game.seats[0] if line.seats is None else line.seats
    try:
        options = game.checked_options(seats, line.options)
        state = game.start(position=line.position, seed=line.seed, seats=seats, options=options)
    except ValueError as error:
        raise Refused("bad_request", "bad_setup", str(error)) from None
    if _position(game, state) is None:
        raise Refused.because("bad_request", "no_positions")
    yield None, state
    for index, text in enumerate(line.moves):
        give_way()
        seat = next(iter(game.to_move(state)), 0)
        try:
            game.check_turn(state, seat)
            move = game.parse(state, seat, text)
            state = (game.play if index + 1 == len(line.moves) else game.replay)(state, seat, move)
        except IllegalMove as error:
            raise Refused(error.code, error.reason, error.message, error.params | {"index": index}) from None
        yield move, state


def explore(game: Game[Any], line: Line) -> Explored:
    moves, state = [], None
    for move, after in states_along(game, line):
        state = after
        if move is not None:
            moves.append(move)
    outcome = game.outcome(state)
    result = Result(outcome.winners, outcome.reason) if outcome else None
    return Explored(moves, _frame(game, state, len(moves), state), result)


def _frame(game: Game[Any], state: Any, ply: int, seen: Any) -> Frame:
    to_move, position = game.to_move(state), _position(game, state)
    legal = game.legal(state, to_move[0]) if to_move and position is not None else None
    return Frame(ply, to_move, legal or [], position, game.view(seen, None))


def _position(game: Game[Any], state: Any) -> str | None:
    return None if game.has_secrets else game.position(state)

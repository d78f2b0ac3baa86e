"""Finding and playing moves. `record.py` says how a move is written as a number."""

from typing import Any

from playhall.engines.compiled.board import MOST_MOVES
from playhall.engines.compiled.draughts.record import INDEX, KING_SHIFT, TARGET_SHIFT, VICTIMS_SHIFT
from playhall.engines.compiled.jit import compiled, inlined, lowest_bit, popcount

_KING = 1 << KING_SHIFT
_TARGET = INDEX << TARGET_SHIFT


@inlined
def capturers(board: Any, own: int, other: int, kings: int, turn: int) -> int:
    """Those of `own`, the pieces of the seat `turn`, that can capture."""
    short = board.short
    long = short + 1
    empty = board.squares ^ own ^ other
    prey = other & ~(kings & board.kings_safe_from_men)
    down = (empty >> short & prey) >> short | (empty >> long & prey) >> long
    up = (empty << short & prey) << short | (empty << long & prey) << long
    found: int = own & (down & board.men_capture_down[turn] | up & board.men_capture_up[turn])
    if own & kings:
        found |= own & kings & _king_capturers(board, other, empty)
    return found


@inlined
def _king_capturers(board: Any, prey: int, empty: int) -> int:
    """The squares from which a king could capture."""
    short = board.short
    long = short + 1
    down_short = (empty >> short & prey) >> short
    down_long = (empty >> long & prey) >> long
    up_short = (empty << short & prey) << short
    up_long = (empty << long & prey) << long
    front: int = down_short | down_long | up_short | up_long
    found = front
    while board.kings_fly and front & empty:
        down_short = (down_short & empty) >> short
        down_long = (down_long & empty) >> long
        up_short = (up_short & empty) << short
        up_long = (up_long & empty) << long
        front = down_short | down_long | up_short | up_long
        found |= front
    return found


@inlined
def can_move(board: Any, at: int) -> bool:
    position = board.positions[at]
    own, other, kings, short = position.own, position.other, position.kings, board.short
    down = board.men_move_down[position.turn]
    going_down, going_up = own & (kings | down), own & (kings | ~down)
    targets = (going_down | going_down << 1) << short | (going_up | going_up >> 1) >> short
    return targets & (board.squares ^ own ^ other) != 0 or capturers(board, own, other, kings, position.turn) != 0


@inlined
def list_captures(board: Any, at: int, moves: Any) -> int:
    position = board.positions[at]
    origins = capturers(board, position.own, position.other, position.kings, position.turn)
    return _follow_routes(board, at, origins, moves) if origins else 0


@compiled
def list_moves(board: Any, at: int, moves: Any) -> int:
    count = list_captures(board, at, moves)
    if count and board.must_capture:
        return count
    position = board.positions[at]
    empty = board.squares ^ position.own ^ position.other
    men, kings = position.own & ~position.kings, position.own & position.kings
    down = board.men_move_down[position.turn]
    for shift in (board.short, board.short + 1):
        targets = ((men & down) << shift | (men & ~down) >> shift) & empty
        count = _add_steps(targets, shift if down else -shift, moves, count)
    if kings:
        for shift in (board.short, board.short + 1):
            going_down, going_up, distance = kings, kings, 0
            while going_down | going_up and (board.kings_fly or not distance):
                going_down, going_up = going_down << shift & empty, going_up >> shift & empty
                distance += shift
                count = _add_steps(going_down, distance, moves, count)
                count = _add_steps(going_up, -distance, moves, count)
    return count


@inlined
def _add_steps(targets: int, distance: int, moves: Any, count: int) -> int:
    """At most four steps end on each square, so they cannot overrun `MOST_MOVES`."""
    while targets:
        target = lowest_bit(targets)
        targets &= targets - 1
        moves[count] = target - distance | target << TARGET_SHIFT
        count += 1
    return count


@compiled
def _follow_routes(board: Any, at: int, origins: int, moves: Any) -> int:
    """The legal captures by these pieces. An unfinished route waits in `board.routes`, written as a move."""
    position = board.positions[at]
    crowning_row = board.crowning_rows[position.turn]
    count = best = 0
    while origins:
        origin = lowest_bit(origins)
        origins &= origins - 1
        is_king = position.kings >> origin & 1
        # Victims never join `empty`: they stay in the way until the move is over.
        empty = board.squares ^ position.own ^ position.other | 1 << origin
        prey = position.other if is_king else position.other & ~(position.kings & board.kings_safe_from_men)
        board.routes[0] = origin | origin << TARGET_SHIFT | is_king << KING_SHIFT
        board.ranks[0] = is_king * board.rank_of_king_capturing
        waiting = 1
        while waiting:
            waiting -= 1
            route, rank, before = board.routes[waiting], board.ranks[waiting], waiting
            victims = route >> VICTIMS_SHIFT
            crowns = crowning_row >> (route >> TARGET_SHIFT & INDEX) & 1 and not route & _KING
            goes_on = board.captures_chain or not victims
            if crowns and board.crowned_at_once:
                route |= _KING
                goes_on = board.crowned_goes_on
            if goes_on and route & _KING and board.kings_fly:
                waiting = _fly_on(board, position, route, rank, prey ^ victims, empty, waiting)
            elif goes_on:
                waiting = _jump_on(board, position, route, rank, prey ^ victims, empty, waiting)
            if waiting == before and rank >= best:
                count = _add_capture(route | _KING if crowns else route, moves, 0 if rank > best else count)
                best = rank
    return count


@inlined
def _jump_on(board: Any, position: Any, route: int, rank: int, prey: int, empty: int, waiting: int) -> int:
    """Add each route that is longer by a jump over a neighbour."""
    short = board.short
    long = short + 1
    here = route >> TARGET_SHIFT & INDEX
    bit = 1 << here
    down = (bit << short & prey) << short | (bit << long & prey) << long
    up = (bit >> short & prey) >> short | (bit >> long & prey) >> long
    if not route & _KING:
        down &= board.men_capture_down[position.turn]
        up &= board.men_capture_up[position.turn]
    landings = (down | up) & empty
    while landings:
        landing = lowest_bit(landings)
        landings &= landings - 1
        _add_route(board, position, route, rank, here + landing >> 1, landing, waiting)
        waiting += 1
    return waiting


@inlined
def _fly_on(board: Any, position: Any, route: int, rank: int, prey: int, empty: int, waiting: int) -> int:
    """Add each route that is longer by one jump of a flying king. An index below 0 wraps to a bit that is no square."""
    for step in (board.short, board.short + 1, -board.short, -board.short - 1):
        victim = (route >> TARGET_SHIFT) + step & INDEX
        while empty >> victim & 1:
            victim = victim + step & INDEX
        if not prey >> victim & 1:
            continue
        landings, landing = 0, victim + step & INDEX
        while empty >> landing & 1:
            landings |= 1 << landing
            landing = landing + step & INDEX
        if board.lands_to_go_on:
            landings = landings & _king_capturers(board, prey ^ 1 << victim, empty) or landings
        while landings:
            _add_route(board, position, route, rank, victim, lowest_bit(landings), waiting)
            landings &= landings - 1
            waiting += 1
    return waiting


@inlined
def _add_route(board: Any, position: Any, route: int, rank: int, victim: int, landing: int, waiting: int) -> None:
    rank += board.rank_of_victim
    if position.kings >> victim & 1:
        rank += board.rank_of_king_taken + (board.rank_of_king_taken_first >> popcount(route >> VICTIMS_SHIFT))
    board.routes[waiting] = route & ~_TARGET | landing << TARGET_SHIFT | 1 << victim + VICTIMS_SHIFT
    board.ranks[waiting] = rank


@inlined
def _add_capture(move: int, moves: Any, count: int) -> int:
    """Routes with the same ends and victims are one move."""
    for index in range(count):
        if moves[index] == move:
            return count
    if count == MOST_MOVES:
        return count
    moves[count] = move
    return count + 1


@inlined
def move_pieces(board: Any, at: int, move: int) -> None:
    """Write the pieces and the turn of `positions[at + 1]`, but not its counts towards a draw."""
    before, after = board.positions[at], board.positions[at + 1]
    own, other, kings, turn = before.own, before.other, before.kings, before.turn
    origin, target, victims = 1 << (move & INDEX), 1 << (move >> TARGET_SHIFT & INDEX), move >> VICTIMS_SHIFT
    king = target if kings & origin | move & _KING else target & board.crowning_rows[turn]
    after.own = other ^ victims
    after.other = own ^ origin | target
    after.kings = kings & ~(origin | victims) | king
    after.turn = turn ^ 1

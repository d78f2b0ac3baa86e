"""Iterative deepening and principal variation search, for every game that implements the hooks of `board`."""

from playhall.engines.compiled.board import (
    MOST_PLIES,
    MOVE_NAME,
    UNKNOWN,
    WIN,
    Record,
    capture_size,
    evaluate,
    generate,
    generate_captures,
    is_threatened,
    key,
    look_up,
    outcome,
    outcome_without_moves,
    play,
)
from playhall.engines.compiled.jit import compiled, inlined
from playhall.engines.compiled.memory import (
    AT_LEAST,
    AT_MOST,
    CERTAIN,
    NO_MOVE,
    entry_for,
    further,
    is_stopped,
    lead_line,
    learn,
    next_move,
    store,
)
from playhall.engines.line import DECIDED

_ENDLESS = WIN + 1
_WINDOW = 20
"""How far from the last depth's score the next one is first looked for."""


@inlined
def _enter(board: Record, memory: Record, at: int) -> int:
    """Counts the position, and gives its score if that needs no search."""
    ply = at - board.root
    memory.nodes += 1
    memory.by_ply[ply].length = 0
    score: int = outcome(board, at)
    if score == UNKNOWN:
        score = look_up(board, at)
    if score == UNKNOWN and ply == MOST_PLIES - 1:
        return 0
    return score if score == UNKNOWN else further(score, ply)


@compiled
def _settle(board: Record, memory: Record, at: int, alpha: int, beta: int, patience: int) -> int:
    """Quiescence: plays out captures, and answers up to `patience` threats."""
    best = _enter(board, memory, at)
    if best != UNKNOWN:
        return best
    ply = at - board.root
    moves = memory.moves[ply]
    count, best = generate_captures(board, at, moves), -_ENDLESS
    if count == 0 and patience > 0 and is_threatened(board, at):
        count, patience = generate(board, at, moves), patience - 1
        if count == 0:
            return further(outcome_without_moves(board, at), ply)
    elif count == 0 or not board.must_capture:
        best = evaluate(board, at)
    for index in range(count):
        if best >= beta:
            break
        play(board, at, moves[index])
        score = -_settle(board, memory, at + 1, -beta, -max(alpha, best), patience)
        if score > best:
            best = score
            if alpha < score < beta:
                lead_line(memory.by_ply[ply], moves[index], memory.by_ply[ply + 1])
    return best


@inlined
def _rank(board: Record, memory: Record, at: int, count: int, favourite: int) -> None:
    """The move that was best before, then captures, then the moves that have done well elsewhere."""
    ply = at - board.root
    for index in range(count):
        move = memory.moves[ply, index]
        merit = memory.history[at & 1, move & MOVE_NAME] + CERTAIN * capture_size(board, at, move)
        memory.merits[ply, index] = 1 << 30 if move & MOVE_NAME == favourite else merit


@inlined
def _reduction(memory: Record, depth: int, tried: int, in_main_line: bool) -> int:
    tried -= 2 * in_main_line
    if depth < 2 or tried < memory.reduce_from:
        return 0
    return 2 if depth > 2 and tried >= memory.reduce_more_from and not in_main_line else 1


@compiled
def _search(board: Record, memory: Record, at: int, alpha: int, beta: int, depth: int, left_out: int) -> int:  # noqa: C901
    """The position's score without the move named `left_out`. It is whole, as numba caches no mutual recursion."""
    if depth <= 0:
        return _settle(board, memory, at, alpha, beta, depth + 1)
    best = _enter(board, memory, at)
    if best != UNKNOWN:
        return best
    ply, in_main_line = at - board.root, beta - alpha > 1
    uses_table = depth >= memory.table_from and left_out == NO_MOVE
    position, favourite, proven = 0, NO_MOVE, -_ENDLESS
    if uses_table:
        position = key(board, at)
        entry = entry_for(memory, position)
        if entry.key == position:
            favourite, known = entry.move, further(entry.score, ply)
            refutes = (entry.bound & AT_LEAST and known >= beta) or (entry.bound & AT_MOST and known <= alpha)
            if refutes and entry.depth >= depth and not in_main_line:
                return known
            if entry.bound & AT_LEAST and entry.depth >= depth - 4:
                proven = known

    if not in_main_line and abs(beta) < DECIDED and left_out == NO_MOVE:
        if depth > 2 and memory.probe_margin:
            bar = beta + memory.probe_margin * depth
            score = _search(board, memory, at, bar - 1, bar, depth * 2 // 5, left_out)
            if score >= bar:
                return score if score > DECIDED else score - bar + beta
            if favourite == NO_MOVE and uses_table and entry_for(memory, position).key == position:
                favourite = entry_for(memory, position).move
        elif depth <= 2 and memory.static_margin and not is_threatened(board, at):
            score = evaluate(board, at) - memory.static_margin * depth
            if score >= beta and not (board.must_capture and generate_captures(board, at, memory.moves[ply])):
                return int(score)

    singular = False
    if in_main_line and depth >= 8 and memory.singular_margin and favourite != NO_MOVE and abs(proven) < DECIDED:
        bar = proven - memory.singular_margin
        singular = _search(board, memory, at, bar, bar + 1, depth - 4, favourite) <= bar

    count = generate(board, at, memory.moves[ply])
    if count == 0:
        return further(outcome_without_moves(board, at), ply)
    _rank(board, memory, at, count, favourite)
    best, best_index, floor, everything = -_ENDLESS, NO_MOVE, alpha, min(left_out, NO_MOVE)
    for tried in range(count):
        move = next_move(memory, ply, tried, count)
        if move & MOVE_NAME == left_out:
            continue
        rest = depth if (count == 1 and memory.extends_forced) or (singular and tried == 0) else depth - 1
        cut = 0 if capture_size(board, at, move) else _reduction(memory, depth, tried, in_main_line)
        play(board, at, move)
        score = _ENDLESS
        if cut or (tried and in_main_line):
            score = -_search(board, memory, at + 1, -floor - 1, -floor, rest - cut, everything)
        if score > floor:
            score = -_search(board, memory, at + 1, -beta, -floor, rest, everything)
        if is_stopped(memory):
            return 0
        best = max(best, score)
        if score > floor:
            floor, best_index = score, tried
            if score >= beta:
                break
            lead_line(memory.by_ply[ply], move, memory.by_ply[ply + 1])

    if best_index != NO_MOVE and count > 1:
        learn(memory, ply, at & 1, best_index)
    if uses_table:
        name = NO_MOVE if best_index == NO_MOVE else memory.moves[ply, best_index] & MOVE_NAME
        store(memory, position, depth, further(best, -ply), AT_LEAST * (best > alpha) + AT_MOST * (best < beta), name)
    return best


@inlined
def _search_root(board: Record, memory: Record, count: int, alpha: int, beta: int, depth: int) -> int:
    """The best move so far is kept in front and its line is noted, so a depth that is cut short still counts."""
    at, moves, best, everything = board.root, memory.moves[0], -_ENDLESS, min(count, NO_MOVE)
    for tried in range(count):
        move, floor = moves[tried], max(alpha, best)
        cut = 0 if capture_size(board, at, move) else _reduction(memory, depth - 2, tried, count > 0)
        play(board, at, move)
        score = -_search(board, memory, at + 1, -floor - 1, -floor, depth - 1 - cut, everything) if tried else _ENDLESS
        if score > floor:
            score = -_search(board, memory, at + 1, -beta, -floor, depth - 1, everything)
        if is_stopped(memory):
            break
        best = max(best, score)
        if score > floor:
            for index in range(tried, 0, -1):
                moves[index] = moves[index - 1]
            moves[0] = move
            line = memory.by_depth[depth]
            lead_line(line, move, memory.by_ply[1])
            line.score, line.nodes, memory.reached = score, memory.nodes, depth
            if score >= beta:
                break
    return best


@compiled
def deepen(board: Record, memory: Record, count: int, deepest: int) -> None:
    """Chooses among the first `count` of `memory.moves[0]` at `board.root`, and leaves its lines in `by_depth`."""
    memory.nodes = memory.finished = memory.reached = 0
    memory.age = (memory.age + 1) & 0x7FFF
    score = 0
    for depth in range(1, deepest + 1):
        below = above = _WINDOW if depth > 3 and abs(score) < DECIDED else 2 * _ENDLESS
        while True:
            alpha, beta = max(score - below, -_ENDLESS), min(score + above, _ENDLESS)
            found = _search_root(board, memory, count, alpha, beta, depth)
            if is_stopped(memory):
                return
            if alpha < found < beta:
                break
            below, above = (4 * below, above) if found <= alpha else (below, 4 * above)
        score, memory.finished = found, depth
        if abs(score) >= WIN - depth:
            return

"""Portable Draughts Notation: reading a game under given rules, and writing one."""

from collections.abc import Iterable
from typing import NamedTuple

from playhall.games import Outcome
from playhall.games.quoting import quoted
from playhall.locales import Message, message_of
from playhall.records import results
from playhall.records import tags as common
from playhall.records.dialects import DIALECTS, declared
from playhall.records.drafts import Draft
from playhall.records.lines import Unplayable, play
from playhall.records.movetext import movetext
from playhall.records.record import Record, RecordError
from playhall.records.squares import Squares, is_lettered
from playhall.records.tags import tag

GAMES = tuple(DIALECTS)


class Reading(NamedTuple):
    """A game as one set of rules plays it out."""

    record: Record
    position: str
    """After the last move."""
    warnings: list[Message]


def read(draft: Draft, games: Iterable[str]) -> Reading:
    """Under the first of these games that fits. Raises `RecordError`."""
    faults = []
    for game in games:
        for squares in notations(game, draft):
            try:
                return read_as(draft, squares)
            except Unplayable as fault:
                faults.append(fault)
    raise refusal(draft, faults)


def refusal(draft: Draft, faults: list[Unplayable]) -> RecordError:
    """The error of the reading that got furthest."""
    furthest = max(faults, key=lambda fault: fault.plies)
    if not draft.tags and not draft.numbered and not furthest.plies:
        first = draft.main.moves[0]
        return RecordError("malformed", Message("record.stray_move", text=quoted(first.text)), first.line)
    return furthest.error


def notations(game: str, draft: Draft) -> list[Squares]:
    """Where Black moves first, programs differ on which side has the first rank."""
    lettered = any(move.text[0].isalpha() for move in draft.main.moves[:1])
    turnable = lettered and DIALECTS[game].sides[0] == "Black" and not is_lettered(draft.fen())
    return [Squares.of(game, turned) for turned in ((True, False) if turnable else (False,))]


def read_as(draft: Draft, squares: Squares) -> Reading:
    """Raises `Unplayable`."""
    game, line = squares.game, draft.tag_lines.get("fen")
    dialect, tags = DIALECTS[game.id], draft.joined_tags()
    usual = start = game.start()
    warnings = []
    if fen := draft.fen():
        try:
            position, crowned = squares.position(fen)
            start = game.start(position=position)
        except ValueError as error:
            # The larger board's complaint is the one to show, as it has the squares of both.
            rank = -1 if game.rules.board.size > 8 else -2
            raise Unplayable(
                RecordError("bad_position", Message("record.bad_fen", cause=message_of(error)), line), rank
            ) from None
        warnings = [Message("record.crowned", line=line, square=squares.label(each)) for each in crowned]
    moves, last = play(squares, start, draft.main, warnings, may_guess_last=start == usual)
    if draft.is_bare_position and not moves:
        warnings.append(Message("record.bare_position", line=line, game=game.id))
    record = Record(
        game.id,
        moves,
        [common.player(tags, *dialect.tag_names(side), f"P{seat + 1}") for seat, side in enumerate(dialect.sides)],
        _outcome(draft, tag(tags, *dialect.tag_names("Result")), last.outcome, warnings),
        None if start == usual else game.position(start),
    )
    return Reading(record, game.position(last), warnings)


def _outcome(draft: Draft, result: str, by_the_rules: Outcome | None, warnings: list[Message]) -> Outcome | None:
    winners = _winners(draft, result, by_the_rules, warnings)
    outcome = results.outcome(tag(draft.joined_tags(), "Termination"), winners, by_the_rules)
    if outcome is None and any(map(results.is_double_forfeit, (result, draft.result or ""))):
        return Outcome((), results.DOUBLE_FORFEIT)
    return outcome


def _winners(
    draft: Draft, result: str, by_the_rules: Outcome | None, warnings: list[Message]
) -> tuple[int, ...] | None:
    line = draft.tag_lines.get("result", draft.line)
    tagged, closing = results.winners_of(result), results.winners_of(draft.result or "")
    if tagged is None:
        result, tagged = draft.result or "", closing
    elif closing not in (None, tagged):
        warnings.append(Message("record.two_results", line=line, result=result, closing=draft.result))
    if tagged and by_the_rules and by_the_rules.winners not in ((), tagged) and draft.main.moves:
        warnings.append(Message("record.unlikely_result", line=line, result=result))
    return tagged


def _result(record: Record) -> str:
    """The record's own Result, unless it contradicts the outcome."""
    own, winners = tag(record.tags, "Result"), results.stated_winners(record)
    if results.both_lost(record):
        return "0-0"
    if own and (results.winners_of(own) == winners or (record.outcome is None and results.is_uneven_draw(own))):
        return own
    return "*" if winners is None else DIALECTS[record.game].scores[winners[0] if len(winners) == 1 else 2]


def _rules_tags(record: Record) -> dict[str, str | None]:
    """The tags that name the rules, where the record's own will not do. None drops a tag."""
    dialect, game_type = DIALECTS[record.game], tag(record.tags, "GameType")
    try:
        keeps_rules = declared(record.tags, {}) in (record.game, None)
    except RecordError:
        keeps_rules = False
    fixed: dict[str, str | None] = {} if keeps_rules else {"Variant": None}
    if not keeps_rules or not dialect.is_written_as(game_type):
        fixed["GameType"] = dialect.game_type or None
    if dialect.written_variant:
        fixed["Variant"] = dialect.written_variant
    return fixed


def write(record: Record) -> str:
    squares, by_seat = Squares.of(record.game), DIALECTS[record.game].sides
    sides = {side: by_seat.index(side) for side in ("White", "Black")}
    fixed = {"Result": _result(record), **_rules_tags(record)}
    if record.position:
        fixed["SetUp"] = "1"
    fixed["FEN"] = record.position and squares.labelled(record.position)
    # After a FEN, "1..." is a move of Black's in every game. Other readers rely on that.
    leader = sides["White"] if record.position else 0
    return f"{common.header(record, sides, fixed)}\n{movetext(record, squares.spelled, leader, '*')}\n\n"

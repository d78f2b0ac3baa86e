"""Oware Game Notation, as Auale writes it."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from playhall.games import IllegalMove
from playhall.games.oware.board import PITS, ROWS
from playhall.games.oware.game import OwareState
from playhall.games.quoting import quoted
from playhall.locales import Message, message_of
from playhall.records import results
from playhall.records import tags as common
from playhall.records.dialects import lacking
from playhall.records.drafts import Draft
from playhall.records.lines import Notation, Unplayable, play
from playhall.records.movetext import movetext
from playhall.records.record import Move, Record, RecordError, rules_of
from playhall.records.tags import tag
from playhall.records.written import Line

GAMES = {"oware": "Oware Abapa", "oware-simple": "Oware Simple"}

_VARIANTS = {"oware": "(oware|awale|awalé|abapa|standard| )*", "oware-simple": "oware simple|simple oware"}
OPENING_COMMENT = "OpeningComment"
"""The tag for a comment before the first move, which Auale cannot read in its place."""

_SIDES = {"South": 0, "North": 1}
_WINNERS = {"South": (0,), "North": (1,), "Draw": ()}


class _Pits(Notation):
    def __init__(self, game: str) -> None:
        self.game = rules_of(game)

    def meanings(self, state: OwareState, text: str) -> Sequence[tuple[str, bool]]:
        pit, _, claimed = text.partition("+")
        move = self.game.parse(state, state.turn, pit)
        if claimed:
            after = self.game.replay(state, state.turn, move)
            gain = _gain(state, after)
            # A last move may also count the seeds that its player sweeps up.
            if int(claimed) not in (gain, gain + sum(after.pits[ROWS[state.turn]]), gain + sum(after.pits)):
                raise IllegalMove("wrong_gain", Message("record.wrong_gain", rules=GAMES[self.game.id], gain=gain))
        return ((move, True),)


def read(draft: Draft, tags: dict[str, str], fen: str, game: str | None) -> Record:
    """Raises `Unplayable` for an illegal move, and otherwise `RecordError`."""
    game = game or _declared(tags)
    if game is None:
        raise lacking(Message("record.other_variant", variant=quoted(tag(tags, "Variant"))), draft.tag_lines["variant"])
    pits = _Pits(game)
    try:
        start = pits.game.start(position=fen or None)
    except ValueError as error:
        raise RecordError(
            "bad_position", Message("record.bad_fen", cause=message_of(error)), draft.tag_lines["fen"]
        ) from None
    try:
        moves, last = play(pits, start, draft.main, draft.warnings)
        winners = None
    except Unplayable as fault:
        moves, last = _up_to_the_win(pits, start, draft, fault)
        winners = last.outcome and last.outcome.winners
    if draft.result and not tag(tags, "Result").strip("*") and results.winners_of(draft.result) is not None:
        # The count of seeds is kept nowhere else.
        tags["Result"] = draft.result
    return Record(
        game,
        moves,
        [common.player(tags, side, f"P{seat + 1}") for side, seat in _SIDES.items()],
        results.outcome(tag(tags, "Termination"), winners or _winners(tags), last.outcome),
        None if start == pits.game.start() else pits.game.position(start),
        comment=tags.pop(OPENING_COMMENT, ""),
    )


def _up_to_the_win(pits: _Pits, start: OwareState, draft: Draft, fault: Unplayable) -> tuple[list[Move], OwareState]:
    """Some play on after 25 seeds have won. Those moves become a comment. Any other fault is raised again."""
    played, rest = draft.main.moves[: fault.plies], Line(draft.main.moves[fault.plies :], draft.main.loose)
    moves, last = play(pits, start, Line(played), draft.warnings)
    if not moves or last.outcome is None or last.outcome.reason != "majority":
        raise fault
    draft.warnings.append(Message("record.past_the_win", line=rest.moves[0].line))
    moves[-1].comment = f"{moves[-1].comment} ({rest.as_text()})".strip()
    return moves, last


def _declared(tags: dict[str, str]) -> str | None:
    variant = re.sub(r"\W+", " ", tag(tags, "Variant").lower()).strip()
    return next((game for game, pattern in _VARIANTS.items() if re.fullmatch(pattern, variant)), None)


def _winners(tags: dict[str, str]) -> tuple[int, ...] | None:
    return _WINNERS.get(tag(tags, "Winner").title(), results.winners_of(tag(tags, "Result")))


def _gain(before: OwareState, after: OwareState) -> int:
    return sum(after.stores) - sum(before.stores)


def _spelled(before: OwareState, after: OwareState) -> str:
    assert after.last
    gain = _gain(before, after)
    return f"{PITS[after.last.pit]}+{gain}" if gain else PITS[after.last.pit]


def write(record: Record) -> str:
    winners = results.stated_winners(record)
    fixed: dict[str, str | None] = {"FEN": record.position}
    if not tag(record.tags, "Variant") or _declared(record.tags) != record.game:
        fixed["Variant"] = GAMES[record.game]
    result = tag(record.tags, "Result")
    if not result or _winners(record.tags) != winners:
        fixed["Result"] = result = _count(record)
        # A count cannot say who resigned or ran out of time.
        undecided = [name for name, seats in _WINNERS.items() if result == "*" and seats == winners]
        fixed["Winner"] = undecided[0] if undecided else None
    opening = " ".join(filter(None, [record.comment, *(move.before for move in record.moves[:1])]))
    record = replace(
        record,
        tags=record.tags | ({OPENING_COMMENT: opening} if opening else {}),
        comment="",
        moves=[*(replace(move, before="") for move in record.moves[:1]), *record.moves[1:]],
    )
    lines = common.header(record, _SIDES, fixed).splitlines(keepends=True)
    header = "".join(sorted(lines, key=lambda line: not line.startswith("[Variant ")))
    ending = result if re.fullmatch("[0-9]{1,2}-[0-9]{1,2}", result) else "*"
    # Auale ends a variation at the first ")", even one in a comment or of a variation within it.
    return f"{header}\n{movetext(record, _spelled, 0, ending, inner_brackets='（）')}\n\n"


def _count(record: Record) -> str:
    """The seeds of each side, if they are what decided the match."""
    game, last, outcome = rules_of(record.game), record.last_state(), record.outcome
    if outcome is None or (last.outcome is None and outcome.reason != "repetition"):
        return "*"
    count = "{}-{}".format(*game.view(game.end(last, last.outcome or outcome), None)["score"])
    return count if results.winners_of(count) == outcome.winners else "*"

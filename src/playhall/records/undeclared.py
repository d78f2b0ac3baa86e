"""Choosing the rules of a PDN game that declares none, by its notation, its moves and the rest of its file."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import cached_property

from playhall.locales import Message, either
from playhall.records import dialects, pdn
from playhall.records.czech import CZECH, fits_czech
from playhall.records.drafts import Draft
from playhall.records.lines import AMBIGUOUS, Unplayable
from playhall.records.pdn import Reading
from playhall.records.record import RecordError
from playhall.records.squares import Squares, is_lettered
from playhall.records.tags import tag

USUAL = ("checkers", "draughts")
"""A game in numbers is one of these if it can be, unless White begins it on 8x8."""
_LETTERED = ("russian", "brazilian", "italian")
WHITE_FIRST = ("italian", "russian", "brazilian")
"""The 8x8 games that White begins. Here and in `_LETTERED`, the commonest in that notation comes first."""
_BEYOND_8X8 = re.compile("[ij]|[a-h](9|10)", re.IGNORECASE)
_MARGIN = 3
"""A file rules out a game when another fits more than so many times as many of the records that tell them apart."""


class FileEvidence:
    """Which rules a file's games fit. The file is gone through once more for that, when a game first needs it."""

    def __init__(self, drafts: Callable[[], Iterable[Draft]]) -> None:
        self._drafts = drafts

    @cached_property
    def _fits(self) -> Counter[frozenset[str]]:
        fits: Counter[frozenset[str]] = Counter()
        for draft in self._drafts():
            with suppress(RecordError):
                if draft.main.moves and not draft.oware and (games := _games_that_fit(draft)):
                    fits[frozenset(games)] += 1
        return fits

    def rules_out(self, game: str, rivals: Iterable[str]) -> bool:
        return any(self._only(rival, game) > _MARGIN * self._only(game, rival) for rival in rivals)

    def is_czech(self) -> bool:
        """One missed capture does not make a Russian file Czech, so this takes several games."""
        return self._only(CZECH, "russian") > _MARGIN * max(1, self._only("russian", CZECH))

    def has_only(self, games: Collection[str]) -> bool:
        return bool(self._fits) and not self.is_czech() and all(fit <= {*games, CZECH} for fit in self._fits)

    def _only(self, game: str, other: str) -> int:
        return sum(count for fit, count in self._fits.items() if game in fit and other not in fit)


def read(draft: Draft, evidence: FileEvidence) -> Reading:
    """Raises `RecordError` if no rules fit, or if several do with different outcomes."""
    games = _by_notation(draft)
    return _read_usual(draft, games, evidence) if games[0] in USUAL else _read_white_first(draft, games, evidence)


def likely_games(draft: Draft, evidence: FileEvidence) -> list[str]:
    """For a game that no rules fit to its end. The likeliest comes first."""
    games = _by_notation(draft)
    if games[0] in USUAL:
        return [*games]
    left = [game for game in games if not evidence.rules_out(game, games)] or [*games]
    return [*dialects.mentioned(tag(draft.joined_tags(), "Event"), left), *left]


def _read_white_first(draft: Draft, games: tuple[str, ...], evidence: FileEvidence) -> Reading:
    readings, faults = _readings(draft, games)
    if games == _LETTERED and (not readings or fits_czech(draft)) and evidence.is_czech():
        raise dialects.lacking(Message("record.czech"), draft.line)
    fitting = [each.record.game for each in readings]
    for game, fault in faults.items():
        # That another game's rules allow only one of two captures is no reason to take it for that game.
        if _is_ambiguous(fault.error) and all(evidence.rules_out(other, [game]) for other in fitting):
            raise fault.error
    if not readings:
        raise pdn.refusal(draft, [_naming_rules(fault, games) for fault in faults.values()])
    chosen = _chosen(draft, readings, evidence)
    if len(readings) == 1 and fitting[0] != games[0] and evidence.rules_out(fitting[0], games):
        chosen.warnings.append(Message("record.only_rules", line=draft.line, game=_name(fitting[0])))
    return chosen


def _read_usual(draft: Draft, games: tuple[str, ...], evidence: FileEvidence) -> Reading:
    if not draft.main.moves and evidence.has_only(WHITE_FIRST) and (readings := _readings(draft, WHITE_FIRST)[0]):
        return _chosen(draft, readings, evidence)
    try:
        return pdn.read(draft, games)
    except RecordError as error:
        # From a set-up position, nothing but the moves tells the 8x8 games apart.
        readings = _readings(draft, WHITE_FIRST)[0] if draft.fen() and not _is_ambiguous(error) else []
        readings = [each for each in readings if not evidence.rules_out(each.record.game, USUAL)]
        if not readings:
            raise
    chosen = _chosen(draft, readings, evidence)
    if len(readings) == 1:
        chosen.warnings.append(Message("record.only_rules", line=draft.line, game=_name(chosen.record.game)))
    return chosen


def _chosen(draft: Draft, readings: list[Reading], evidence: FileEvidence) -> Reading:
    if len(readings) == 1:
        return readings[0]
    by_game = {each.record.game: each for each in readings}
    games = [game for game in by_game if not evidence.rules_out(game, by_game)] or [*by_game]
    if len(games) == 1:
        return by_game[games[0]]
    names = either([_name(game) for game in games])
    likeliest = dialects.mentioned(tag(draft.joined_tags(), "Event"), games) or games
    if len({by_game[game].position for game in likeliest}) > 1:
        options = either([f"--game {game}" for game in games])
        raise RecordError("ambiguous_rules", Message("record.which_rules", games=names, options=options), draft.line)
    chosen = by_game[likeliest[0]]
    chosen.warnings.append(Message("record.likeliest_rules", line=draft.line, games=names, game=_name(likeliest[0])))
    return chosen


def _games_that_fit(draft: Draft) -> list[str]:
    if game := dialects.declared(draft.joined_tags(), draft.tag_lines):
        return [game]
    games = _by_notation(draft)
    if games[0] in USUAL:
        if not draft.fen():
            return [games[0]]
        with suppress(RecordError):
            return [pdn.read(draft, games).record.game]
        games = WHITE_FIRST
    readings, faults = _readings(draft, games)
    fitting = [each.record.game for each in readings]
    fitting += [game for game, fault in faults.items() if _is_ambiguous(fault.error)]
    return [*fitting, CZECH] if games == _LETTERED and fits_czech(draft) else fitting


def _is_ambiguous(error: RecordError) -> bool:
    cause = error.message.params["cause"]
    return isinstance(cause, Message) and cause.key == AMBIGUOUS


def _readings(draft: Draft, games: Iterable[str]) -> tuple[list[Reading], dict[str, Unplayable]]:
    readings, faults = [], {}
    for game in games:
        try:
            readings.append(pdn.read_as(draft, Squares.of(game)))
        except Unplayable as fault:
            faults[game] = fault
    return readings, faults


def _by_notation(draft: Draft) -> tuple[str, ...]:
    """The games that are written as this one is, the likeliest first."""
    moves, fen = draft.main.moves, draft.fen()
    first = moves[0].text if moves else ""
    if first[:1].isalpha() or is_lettered(fen):
        return ("draughts",) if any(_BEYOND_8X8.search(move.text) for move in moves) else _LETTERED
    if _white_begins_8x8(fen) if fen else re.fullmatch(r"2[1-4]\D+(1[7-9]|20)", first):
        return WHITE_FIRST
    international = (tag(draft.joined_tags(), "Result") or draft.result) in dialects.DIALECTS["draughts"].scores
    return USUAL[::-1] if international or (not fen and re.match("3[1-5]", first)) else USUAL


def _white_begins_8x8(fen: str) -> bool:
    squares = Squares.of("checkers")
    try:
        start = squares.game.start(position=squares.position(fen)[0])
    except ValueError:
        return False
    return start.turn == 1 and start.pieces == squares.game.start().pieces


def _naming_rules(fault: Unplayable, games: Iterable[str]) -> Unplayable:
    """The fault, told along with the rules that were tried, as the game may be under some that Playhall lacks."""
    error, names = fault.error, either([_name(game) for game in games])
    cause = Message("record.no_rules_fit", cause=error.message.params["cause"], games=names)
    return Unplayable(RecordError(error.reason, cause, error.line, error.move), fault.plies)


def _name(game: str) -> Message:
    return Message(f"game.{game}")

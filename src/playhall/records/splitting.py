"""Splitting PDN or OGN into games. What follows a stray character is never taken for a game of its own."""

import re
from collections.abc import Iterator

from playhall.locales import Message
from playhall.records import tokens
from playhall.records.drafts import Draft
from playhall.records.record import RecordError
from playhall.records.window import Window

MOST_CHARACTERS = 1_000_000
"""In one game. It bounds the memory that reading takes."""

_OWARE_MOVES = re.compile(
    r"(?:\s|\{[^{}]{0,2000}\}){0,200}+(?:[0-9]+[. ]+[A-Fa-f]|[A-F] [a-f])(?:\+[0-9]+)?(?![\w-]|[:×]\w[1-8])"
)


def drafts(window: Window, max_depth: int, oware: bool | None) -> Iterator[Draft]:
    """`oware` says whether the moves are Oware's. With None, each game's tags and first move tell."""
    game: Draft | None = None
    for piece in _pieces(window, max_depth, oware):
        if game and _is_rest_of(game, piece):
            _leave_out(game, piece)
        elif piece.is_game:
            if game:
                yield game
            piece.finish()
            game = piece
    if game:
        yield game


def _is_rest_of(game: Draft, piece: Draft) -> bool:
    """Whether a piece with no tags goes on with the game before it, which only seemed to have ended."""
    if piece.tags or piece.first is None or (piece.first_number == 1 and piece.has_play):
        return False
    if piece.first_number and game.main.number and 0 <= piece.first_number - int(game.main.number) <= 1:
        return True
    if piece.first.after_gap:
        return piece.is_game and not piece.has_moves and piece.first.kind != "open_comment"
    is_listed = not game.tags and not game.numbered and game.result != "*"
    return not is_listed and (piece.is_game or (piece.has_moves and piece.result is not None))


def _leave_out(game: Draft, piece: Draft) -> None:
    """The game is refused if its own result is still to come, as it would be stored cut short."""
    if piece.has_moves and piece.result and game.result:
        game.fail(RecordError("malformed", Message("record.moves_after_result", result=game.result), piece.line))
    else:
        game.warnings.append(Message("record.text_after_result", line=piece.line))


def _pieces(window: Window, max_depth: int, oware: bool | None) -> Iterator[Draft]:
    """The games, and what stands between them."""
    draft, start = Draft(max_depth), 0
    while True:
        if not draft.has_body:
            draft.oware = _is_oware(draft, window) if oware is None else oware
        token = tokens.next_token(window, tokens.OGN if draft.oware else tokens.PDN)
        if token is None or draft.ends_before(token, window):
            yield draft
            if token is None:
                return
            was_oware = draft.oware
            draft, start = Draft(max_depth), window.offset()
            draft.oware = was_oware
        if window.offset() - start > MOST_CHARACTERS and not draft.error:
            draft.fail(RecordError("too_large", Message("record.too_long", limit=MOST_CHARACTERS), draft.line))
        draft.add(token)


def _is_oware(draft: Draft, window: Window) -> bool:
    tags = draft.tag_lines
    if "south" in tags or "north" in tags or "oware" in "".join(draft.tags.get("Variant", ())[-1:]).lower():
        return True
    if "".join(draft.tags.get("FEN", ())[-1:]).rstrip().upper().endswith(("-S", "-N")):
        return True
    return _OWARE_MOVES.match(window.text, window.at) is not None

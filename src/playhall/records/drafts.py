"""A game of PDN or OGN, as a tree of moves as they were written. No rules are consulted."""

import re

from playhall.games.quoting import quoted
from playhall.locales import Message
from playhall.records import tokens
from playhall.records.headers import begins_another, is_play
from playhall.records.record import RecordError
from playhall.records.tokens import MOVES, TAGS, Token
from playhall.records.window import REACH, Window, too_deep
from playhall.records.written import Line, Written

MOST_MOVES = 10_000
"""In one game, variations included. Replaying moves that capture nothing takes time by the square of their number."""

_MISTYPED = re.compile(
    rf"[a-j{tokens.CYRILLIC_FILES}]?[0-9]{{1,3}}{tokens.SEPARATOR}(?![a-z]{{3}})"
    rf"|\w?{tokens.SEPARATOR}[0-9]|[0-9]+[_=/+>][0-9]"
    rf"|[0-9lIoO]{{2}}{tokens.SEPARATOR}[0-9]{{1,2}}\b"
)
_OPENING = re.compile(rf"[\sA-Za-z{tokens.CYRILLIC_FILES}{{]|(?:0?9|1[0-2]|2[1-4]|3[1-5])\D")
"""What may follow the "1." of a game from the usual start."""
_MOST_BETWEEN_TAGS = 200
_ASIDES = ("comment", "lopsided_comment", "nothing")


class Draft:
    """One game, built a token at a time."""

    def __init__(self, max_depth: int) -> None:
        self.line = 0
        self.tags: dict[str, list[str]] = {}
        self.tag_lines: dict[str, int] = {}
        self.main = Line()
        self.result: str | None = None
        self.error: RecordError | None = None
        self.unread: list[Token] = []
        """A mistyped move and all that follows it, unless that is too much to keep."""
        self.warnings: list[Message] = []
        self.oware = False
        self.has_body = False
        self.has_moves = False
        self.has_play = False
        """Whether it has got beyond what could be a remark on a tag."""
        self.is_bare_position = False
        self.first: Token | None = None
        self.first_number = 0
        self.numbered = False
        self.opens_with_prose = False
        self._open = [self.main]
        self._opened_at = 0
        self._max_depth = max_depth
        self._previous = ""
        self._has_prose = False
        self._moves = 0
        self._since_number = 0
        self._since_tag: list[Token] = []
        self._tag_line = 0
        self._tag_error: RecordError | None = None
        self._remarks = 0
        self._header_comments = self.main.loose
        self._strays: set[str] = set()

    @property
    def is_game(self) -> bool:
        """Not so a title or a note between games, even one like "Games 1-20"."""
        if self.tags or (self.error and self.error.reason != "illegal_move"):
            return True
        if self.opens_with_prose:
            return self.numbered and bool(self.main.moves)
        return bool(self.main.moves or self.error)

    def joined_tags(self) -> dict[str, str]:
        """All but FEN. A repeated tag has a line for each of its values."""
        return {name: "\n".join(values) for name, values in self.tags.items() if name.upper() != "FEN"}

    def fen(self) -> str:
        """The start position as it was written, or nothing. Raises `RecordError` if there are two."""
        fens = {fen.strip() for name, values in self.tags.items() if name.upper() == "FEN" for fen in values} - {""}
        if len(fens) > 1:
            raise RecordError("bad_position", Message("record.two_fens"), self.tag_lines["fen"])
        return "".join(fens)

    def ends_before(self, token: Token, window: Window) -> bool:
        if token.kind in TAGS:
            if self.has_play or self.is_bare_position or (self.has_body and not self._tag_line):
                return not self._is_remark(token)
            return begins_another(self.tags, self._since_tag, token, window)
        if token.kind == "position" and (self.is_bare_position or (self.has_play and token.after_gap)):
            return True
        if token.kind == "number" and token.text == "1." and self._restarts(token, window):
            return True
        return self.result is not None and token.kind not in (*_ASIDES, "result") and not self._plays_on(token)

    def _restarts(self, token: Token, window: Window) -> bool:
        """Whether a "1." begins another game, and is not a piece of a number or a move that something split."""
        if len(self._open) > 1 or not self.numbered or not _OPENING.match(window.text, window.at):
            return False
        if token.after_gap and len(self.main.moves) > 1:
            return True
        before = window.text[max(0, window.at - 22) : window.at - 2]
        is_split = self._previous not in MOVES and re.search(r"(?<![\w-])[0-9]\D*\Z", before)
        return not self.tags and self.main.number not in ("", "1") and not is_split

    def _is_remark(self, token: Token) -> bool:
        among_moves = self.main.moves and self.is_game and self.result is None and not token.after_gap
        return bool(token.as_prose and among_moves) and token.name not in self.tags

    def _plays_on(self, token: Token) -> bool:
        """Whether what was taken for the result has more of the same game after it."""
        if self._tag_line and not self.has_play:
            is_remark = not any(each.stands_alone and each.line > self._tag_line for each in self._since_tag)
            return is_remark or (token.kind in ("number", *MOVES) and not token.after_gap)
        if token.after_gap or not self.main.number or not self.main.moves:
            return False
        if token.kind == "number":
            return token.text != "1." and _number_in(token) - int(self.main.number) in (0, 1)
        return self.result == "*" and token.kind in ("move", "forced_move", "mark")

    def fail(self, error: RecordError) -> None:
        self.error = self.error or error

    def add(self, token: Token) -> None:
        if token.kind == "position":
            token = self._as_tag_or_word(token)
        kind = token.kind
        self.line = self.line or token.line
        self.first = self.first or token
        self.has_moves |= kind in MOVES
        if kind == "number" and not self.first_number:
            self.first_number = _number_in(token)
        if not self.has_play:
            self._add_to_header(token)
        if kind not in (*TAGS, *_ASIDES):
            self.opens_with_prose |= kind == "word" and not self.has_body
            self.has_body = True
        if self.result is not None and kind not in (*_ASIDES, "result"):
            self._resume(token)
        if self.unread:
            self.unread.append(token)
            if len(self.unread) > 5 * MOST_MOVES:
                self.unread = []
        if self.error is None or (kind == "tag" and not self.has_play and len(self.tags) < _MOST_BETWEEN_TAGS):
            getattr(self, f"_{kind}")(token)
        elif kind == "result" and not self.tags:
            self.result = token.text
        self._previous = kind

    def _as_tag_or_word(self, position: Token) -> Token:
        if self.has_moves or "fen" in self.tag_lines:
            return position._replace(kind="word")
        self.is_bare_position = not self.tags
        return position._replace(kind="tag", name="FEN")

    def _add_to_header(self, token: Token) -> None:
        if token.kind not in TAGS:
            self._since_tag.append(token)
            self.has_play = is_play(self._since_tag, self._tag_line) or len(self._since_tag) > _MOST_BETWEEN_TAGS
        elif not self._is_remark(token):
            if self.has_body:
                self._take_back_body()
            self._since_tag, self._tag_line, self._remarks = [], token.line, len(self.main.loose)

    def _take_back_body(self) -> None:
        """Another tag shows that what came since the last was no play. Words stay as a comment, and the rest goes."""
        text = " ".join(each.text for each in self._since_tag).replace("( ", "(").replace(" )", ")")
        self.warnings = [each for each in self.warnings if each.key == "record.text_among_tags"] or [
            Message("record.text_among_tags", line=self._since_tag[0].line, text=quoted(text))
        ]
        del self._header_comments[self._remarks :]
        if re.search(r"[^\W\d_]{2}", text):
            self._header_comments.append(text)
        else:
            self._strays.add(text)
        self.main = Line(loose=self._header_comments)
        self._open, self.result, self.error, self.unread = [self.main], None, self._tag_error, []
        self.has_body = self.has_moves = self.numbered = self.opens_with_prose = self._has_prose = False

    def finish(self) -> None:
        if len(self._open) > 1:
            self.fail(RecordError("malformed", Message("record.open_variation"), self._opened_at))

    def _resume(self, token: Token) -> None:
        if self.result != "*" and self.main.moves:
            self.fail(RecordError("malformed", Message("record.moves_after_result", result=self.result), token.line))
        elif self.main.moves:
            self.main.moves[-1].marks.append("$7")
        self.result = None

    def _tag(self, token: Token) -> None:
        if self._is_remark(token):
            self._open[-1].say(token.as_prose)
            return
        self.tags.setdefault(token.name, []).append(token.text)
        self.tag_lines[token.name.lower()] = token.line

    def _broken_tag(self, token: Token) -> None:
        self.fail(RecordError("malformed", Message("record.broken_tag", tag=quoted(token.text)), token.line))
        self._tag_error = self.error

    def _setup(self, token: Token) -> None:
        if self.main.moves or len(self._open) > 1:
            self.fail(RecordError("malformed", Message("record.new_position"), token.line))
        self._tag(token._replace(name="FEN"))

    def _number(self, token: Token) -> None:
        line, number = self._open[-1], _number_in(token)
        if line is self.main:
            if line.number and self._since_number <= 2 and number > int(line.number) + 1:
                self.warnings.append(
                    Message("record.skipped_number", line=token.line, number=number, previous=line.number)
                )
            self._since_number = 0
        line.number = str(number)
        self.numbered = True

    def _move(self, token: Token) -> None:
        line = self._open[-1]
        if line is self.main:
            if self._since_number == 2 and line.number and self._previous == "word" and _ends_in_prose(line):
                cause = Message("record.move_or_remark")
                self.fail(RecordError("malformed", cause, token.line, f"{line.number} ({token.text[:60]})"))
            self._since_number += 1
        line.moves.append(Written(" ".join(token.text.split()), token.line, line.number, line.loose))
        line.loose = []
        self._moves += 1
        if self._moves > MOST_MOVES:
            self.fail(too_long(token.line))

    def _forced_move(self, token: Token) -> None:
        self._move(token)
        self._mark(token._replace(text="$7"))

    def _mark(self, token: Token) -> None:
        if moves := self._open[-1].moves:
            moves[-1].marks.append(token.text.strip("()"))
        else:
            self._comment(token)

    def _comment(self, token: Token) -> None:
        if text := token.text.strip():
            self._open[-1].say(text.replace("）", ")") if self.oware and len(self._open) > 1 else text)

    def _lopsided_comment(self, token: Token) -> None:
        self.warnings.append(Message("record.second_brace", line=token.line))
        self._comment(token)

    def _open_comment(self, token: Token) -> None:
        cause = Message("record.open_comment", limit=REACH)
        self.fail(RecordError("malformed", cause, token.line))

    def _word(self, token: Token) -> None:
        """Prose outside braces is a comment, unless it may be a mistyped move."""
        text, line = token.text, self._open[-1]
        if text in self._strays:
            return
        if len(self._open) == 1:
            is_prose = len(text) > 2 and not any(map(str.isdigit, text)) and bool(line.moves)
            in_place_of_move = self._previous == "number" and not is_prose
            like_a_move = re.fullmatch(r"\w{1,2}(\+.*)?|[A-Fa-f]+", text) if self.oware else _MISTYPED.match(text)
            if in_place_of_move or (like_a_move and (self.numbered or line.moves)):
                cause = Message("record.not_a_move", text=quoted(text))
                self.fail(RecordError("illegal_move", cause, token.line, line.number))
                self.unread = [token]
                return
            if not self._has_prose:
                self.warnings.append(Message("record.prose", line=token.line, text=quoted(text)))
                self._has_prose = True
        line.say(text)

    def _result(self, token: Token) -> None:
        if len(self._open) > 1:
            self._comment(token)
        elif self.result in (None, "*"):
            self.result = token.text

    def _open_variation(self, token: Token) -> None:
        if len(self._open) > self._max_depth:
            self.fail(too_deep(self._max_depth, token.line))
        if len(self._open) == 1:
            self._opened_at = token.line
        self._open.append(Line(number=self._open[-1].number))

    def _close_variation(self, token: Token) -> None:
        if len(self._open) == 1:
            if self.tags or self.has_moves:
                self.fail(RecordError("malformed", Message("record.stray_bracket"), token.line))
            return
        inner, outer = self._open.pop(), self._open[-1]
        if inner.moves and outer.moves:
            outer.moves[-1].variations.append(inner)
        elif text := inner.as_text():
            outer.say(f"({text})")

    def _nothing(self, token: Token) -> None:
        pass


def _number_in(token: Token) -> int:
    return int(token.text.rstrip(".… "))


def _ends_in_prose(line: Line) -> bool:
    last = "".join((line.loose or line.moves[-1].after)[-1:])
    return len(last) > 1 and last.isalpha() and last.islower()


def too_long(line: int) -> RecordError:
    return RecordError("too_large", Message("record.too_many_moves", limit=MOST_MOVES), line)

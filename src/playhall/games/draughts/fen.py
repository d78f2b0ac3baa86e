"""Position text: PDN's FEN, such as `B:W21,22,K30:B1,2`. The squares of an algebraic board are read by label too."""

from playhall.games.draughts.board import bits
from playhall.games.draughts.rules import Rules
from playhall.games.quoting import quoted
from playhall.locales import Message


def write(rules: Rules, pieces: tuple[int, int], kings: int, turn: int) -> str:
    numeral = rules.board.numeral
    white, black = (
        ",".join([f"K{numeral[bit]}" if bit & kings else numeral[bit] for bit in bits(pieces[seat])])
        for seat in (1 - rules.top, rules.top)
    )
    return f"{'B' if turn == rules.top else 'W'}:W{white}:B{black}"


def read(rules: Rules, text: str) -> tuple[tuple[int, int], int, int]:
    """Each seat's pieces, the kings and the seat to move. Raises `ValueError` with the cause."""
    fields = [field.strip() for field in text.strip().removesuffix(".").upper().split(":")]
    if len(fields) != 3:
        raise ValueError(Message("position.three_parts", parts=len(fields)))
    seats = {"B": rules.top, "W": 1 - rules.top}
    side, *lists = fields
    if side not in seats:
        raise ValueError(Message("position.black_or_white", text=quoted(side)))
    if {listed[:1] for listed in lists} != seats.keys():
        raise ValueError(Message("position.two_lists"))
    pieces, kings = [0, 0], 0
    for listed in lists:
        seat = seats[listed[0]]
        pieces[seat], crowned = _side(rules, seat, listed, taken=pieces[1 - seat])
        kings |= crowned
    if not any(pieces):
        raise ValueError(Message("position.no_pieces"))
    return (pieces[0], pieces[1]), kings, seats[side]


def _side(rules: Rules, seat: int, listed: str, taken: int) -> tuple[int, int]:
    """One list's pieces, and the kings among them."""
    pieces = kings = 0
    for item in map(str.strip, listed[1:].split(",")) if listed[1:] else ():
        for square in _squares(rules, item.removeprefix("K")):
            bit = rules.board.bit[square]
            if bit & (pieces | taken):
                raise ValueError(Message("position.square_twice", square=rules.board.labels[square]))
            pieces |= bit
            if item.startswith("K"):
                kings |= bit
            elif bit & rules.crowning_row(seat):
                raise ValueError(Message("position.uncrowned", square=rules.board.labels[square]))
    if pieces.bit_count() > rules.men:
        raise ValueError(
            Message("position.too_many_pieces", limit=rules.men, side=listed[0], pieces=pieces.bit_count())
        )
    return pieces, kings


def _squares(rules: Rules, item: str) -> range:
    first, dash, last = item.partition("-")
    squares = range(_square(rules, first), _square(rules, last if dash else first) + 1)
    if not squares:
        raise ValueError(Message("position.backwards", text=quoted(item)))
    return squares


def _square(rules: Rules, text: str) -> int:
    text = text.strip()
    if square := rules.board.labelled.get(text.lower()):
        return square
    if not (text.isascii() and text.isdigit()):
        if rules.board.algebraic:
            raise ValueError(Message("position.square_label", text=quoted(text)))
        raise ValueError(Message("position.square_digits", text=quoted(text)))
    digits = text.lstrip("0")
    if not 1 <= len(digits) <= 2 or int(digits) > rules.board.count:
        raise ValueError(Message("position.no_such_square", last=rules.board.count, text=quoted(text)))
    return int(digits)

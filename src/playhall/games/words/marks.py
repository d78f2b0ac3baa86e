"""What a guess reveals about a secret."""

RIGHT, ELSEWHERE, ABSENT = "2", "1", "0"


def mark(secret: str, guess: str) -> str:
    """A digit for each letter of a guess. Exact matches claim their letters first, then the rest from left to right."""
    pairs = list(zip(secret, guess, strict=True))
    unclaimed = [hidden for hidden, letter in pairs if hidden != letter]
    marks = ""
    for hidden, letter in pairs:
        if hidden == letter:
            marks += RIGHT
        elif letter in unclaimed:
            unclaimed.remove(letter)
            marks += ELSEWHERE
        else:
            marks += ABSENT
    return marks

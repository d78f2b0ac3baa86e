"""Someone's text, made fit to repeat in an error message."""

LONGEST = 24


def quoted(text: str) -> str:
    """The text in quotes, cut short, with control characters escaped."""
    return repr(text if len(text) <= LONGEST else text[:LONGEST] + "...")

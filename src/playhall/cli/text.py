"""Other people's text, on its way from the command line or to a terminal."""


def printable(text: str, keep: str = "") -> str:
    """With nothing in it that a terminal would obey, but for the characters to `keep`."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in keep else repr(char)[1:-1] for char in text)


def encodable(argument: str) -> str:
    """With `?` for each byte that the system could not decode, as those can be neither sent nor stored."""
    return argument.encode("utf-8", "replace").decode()

"""How long work on a thread lets the event loop run."""

import time


def give_way() -> None:
    """Hand over the interpreter, which the event loop would otherwise wait 5 ms for after each of its system calls."""
    time.sleep(0)

"""Commands that are printed for someone to type."""

import shlex
import sys
from subprocess import list2cmdline


def shell_word(text: str) -> str:
    return list2cmdline([text]) if sys.platform == "win32" else shlex.quote(text)

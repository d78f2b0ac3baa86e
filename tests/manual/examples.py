"""Finds the examples in the README and the manual."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

_FENCED = re.compile(r"^(?P<indent> *)```(?P<language>\w*)\n(?P<text>.*?)^ *```$", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Example:
    page: str
    line: int
    language: str
    """That of the fence, or "inline" for code within a sentence."""
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"

    def commands(self):
        """The words of each command in it, with lists and pipes taken apart, and without redirections."""
        lines = self.text.replace("\\\n", " ").splitlines()
        if self.language == "console":
            lines = [line.removeprefix("$ ") for line in lines if line.startswith("$ ")]
        for line in lines:
            words = shlex.shlex(line.replace("\\", "/"), posix=True, punctuation_chars=True)
            words.whitespace_split = True
            words.commenters = ""
            command = []
            for word in words:
                if word == "#":
                    break
                if set(word) <= set(words.punctuation_chars):
                    yield command
                    command = []
                else:
                    command.append(word)
            yield command


def _examples_of(path):
    page, text = path.relative_to(ROOT).as_posix().removeprefix("docs/"), path.read_text("utf-8")
    for found in _FENCED.finditer(text):
        code = re.sub(f"(?m)^{found['indent']}", "", found["text"])
        yield Example(page, text.count("\n", 0, found.start()) + 1, found["language"], code)
    prose = _FENCED.sub(lambda found: "\n" * found[0].count("\n"), text)
    for found in re.finditer(r"`([^`]+)`", prose):
        if re.match(r"(playhall|python -m|make)\s", found[1]):
            yield Example(page, prose.count("\n", 0, found.start()) + 1, "inline", " ".join(found[1].split()))


EXAMPLES = [example for path in PAGES for example in _examples_of(path)]


def written_in(*languages):
    found = [example for example in EXAMPLES if example.language in languages]
    assert found
    return found


def saved_as(example):
    """The file's name, where the paragraph before an example says "Save this as `NAME`"."""
    lines = (ROOT / "docs" / example.page).read_text("utf-8").splitlines()
    paragraph = "\n".join(lines[: example.line - 1]).strip().rpartition("\n\n")[2]
    return (found := re.search(r"Save\sthis\sas\s`(.+?)`", paragraph)) and found[1]


def write_files_of(page, folder):
    """Those that the page has its reader save, and the records that the manual supposes them to have."""
    for example in written_in("python"):
        if example.page == page and (name := saved_as(example)):
            (folder / name).write_text(example.text, "utf-8")
    games = "".join(f'[GameType "21"]\n\n1. 11-15 {reply} *\n\n' for reply in ("22-18", "23-19", "24-20"))
    (folder / "games.pdn").write_text(games)
    (folder / "old.pdn").write_text(games)
    (folder / "more.ogn").write_text('[Variant "Oware Abapa"]\n\n1. E *\n')

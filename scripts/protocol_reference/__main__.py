"""Writes docs/programmer/reference again: `python -m scripts.protocol_reference`."""

from scripts.protocol_reference.pages import FOLDER, pages

for name, text in pages().items():
    (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")

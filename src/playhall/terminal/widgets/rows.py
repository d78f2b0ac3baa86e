"""A list whose rows do something when chosen."""

import textwrap
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.text import Text
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from playhall.terminal.drawing import styled


class Row(NamedTuple):
    key: str
    text: Text
    choose: Callable[[], object]


class Rows(OptionList):
    def __init__(self, *, id: str) -> None:
        super().__init__(id=id, markup=False, compact=True)
        self._rows: dict[str, Row] = {}
        self._empty = ""
        self._shown: object = None

    def show(self, rows: Sequence[Row], empty: str = "") -> None:
        """The highlight stays on its row, wherever that has moved."""
        self._rows = {row.key: row for row in rows}
        self._empty, lines = empty, [] if rows else textwrap.wrap(empty, max(20, self.size.width))
        shown = [(row.key, row.text) for row in rows], lines
        if shown == self._shown:
            return
        was, scrolled, self._shown = self.highlighted_option, self.scroll_y, shown
        options = [Option(row.text, row.key) for row in self._rows.values()]
        self.set_options(options or [Option(styled(line), disabled=True) for line in lines])
        if rows:
            self.highlighted = list(self._rows).index(was.id) if was and was.id in self._rows else 0
        self.scroll_to(y=scrolled, animate=False)

    def on_resize(self) -> None:
        self.show(list(self._rows.values()), self._empty)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if row := self._rows.get(event.option_id or ""):
            row.choose()

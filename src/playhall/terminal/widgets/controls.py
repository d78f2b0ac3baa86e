"""Labels, buttons, choices and fields: one line high, and told apart without colour."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from rich.text import Text
from textual import events
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.widget import Widget
from textual.widgets import Input, Static

from playhall.terminal.drawing import fit, printable, styled


class Label(Static):
    def __init__(self, *parts: str | tuple[str, str], id: str | None = None, classes: str | None = None) -> None:
        self._text = styled(*parts)
        super().__init__(self._text, id=id, classes=classes, markup=False)

    def show(self, *parts: str | tuple[str, str]) -> None:
        if (text := styled(*parts)) != self._text:
            self._text = text
            self.update(text)


class Button(Label, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("enter,space", "press"),
        ("left", "app.focus_previous"),
        ("right", "app.focus_next"),
    ]

    def __init__(self, label: str, press: Callable[[], object], *, id: str | None = None) -> None:
        super().__init__(f"[{label}]", id=id)
        self._press = press

    def relabel(self, label: str) -> None:
        self.show(f"[{label}]")

    def action_press(self) -> None:
        # A key or a click may have been on its way while the button, or its page, went out of sight.
        if all(each.display for each in self.ancestors_with_self):
            self._press()

    def on_click(self) -> None:
        self.action_press()


class Choice(Widget, can_focus=True):
    """One of a few values, which the arrow keys or a click go through."""

    BINDINGS: ClassVar[list[BindingType]] = [("left", "turn(-1)"), ("right,space,enter", "turn(1)")]

    def __init__(
        self, labels: Mapping[Any, str], value: object, changed: Callable[[Any], object] | None = None, *, id: str
    ) -> None:
        super().__init__(id=id)
        self.value: Any = value if value in labels else next(iter(labels))
        self._labels = labels
        self._changed = changed

    def offer(self, labels: Mapping[Any, str]) -> None:
        """Other values. If the chosen one is not among them, the last is chosen."""
        self._labels = labels
        self.select(self.value if self.value in labels else [*labels][-1])

    def select(self, value: object) -> None:
        if value in self._labels and value != self.value:
            self.value = value
            self.refresh()

    def render(self) -> Text:
        return styled(f"‹ {fit(self._labels[self.value], self.size.width - 4)} ›")

    def action_turn(self, step: int) -> None:
        values = list(self._labels)
        self.select(values[(values.index(self.value) + step) % len(values)])
        if self._changed:
            self._changed(self.value)

    def on_click(self, event: events.Click) -> None:
        self.action_turn(-1 if event.x < 2 else 1)


class Field(Input):
    def __init__(
        self, submit: Callable[[str], object], *, id: str, value: str = "", hint: str = "", password: bool = False
    ) -> None:
        super().__init__(printable(value), hint, password=password, id=id, compact=True, select_on_focus=False)
        self.cursor_blink = False
        self._submit = submit

    async def on_key(self, event: events.Key) -> None:
        # Left to Textual, bindings would be overtaken by letters that arrive along with them, as over a slow link.
        bindings = self._bindings.key_to_bindings.get(event.key)
        steering = not self.value and event.key in ("left", "right")
        if bindings and not steering and await self.app.run_action(bindings[0].action, self):
            event.stop()
            event.prevent_default()

    async def action_submit(self) -> None:
        self._submit(self.value)

    def on_paste(self, event: events.Paste) -> None:
        event.text = " ".join(event.text.splitlines())

    def replace(self, text: str, start: int, end: int) -> None:
        super().replace(printable(text.replace("\t", " ")), start, end)

    def fill(self, text: str) -> None:
        if text != self.value:
            self.value = printable(text)
            self.cursor_position = len(text)


def labelled(label: str, *controls: Widget, id: str | None = None) -> HorizontalGroup:
    return HorizontalGroup(Label(label, classes="label"), *controls, id=id, classes="labelled")


def buttons(*row: Widget) -> HorizontalGroup:
    return HorizontalGroup(*row, classes="buttons")

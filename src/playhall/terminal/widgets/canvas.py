"""A widget that shows a `Drawing`."""

from collections.abc import Callable, Hashable

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.strip import Strip
from textual.widget import Widget

from playhall.terminal.drawing import Drawing

_LEAST_WIDTH, _LEAST_HEIGHT = 20, 2
"""In a terminal that leaves less, a drawing is cut off."""


class Canvas(Widget):
    """`draw` is given the width and the height. `pick` hears of a press on a spot, and of a drag's end on another."""

    def __init__(
        self,
        draw: Callable[[int, int], Drawing],
        pick: Callable[[Hashable], None] | None = None,
        *,
        id: str,
        centred: bool = False,
        drag: Callable[[Hashable], None] | None = None,
    ) -> None:
        super().__init__(id=id)
        self.drawing = Drawing()
        self.corner = 0, 0
        self._draw = draw
        self._pick = pick
        self._drag = drag
        self._centred = centred
        self._pressed: Hashable = None

    def redraw(self) -> None:
        width, height = self.size
        if not width:
            return
        drawing = self._draw(max(width, _LEAST_WIDTH), max(height, _LEAST_HEIGHT))
        spare = (width - drawing.width, height - len(drawing.lines)) if self._centred else (0, 0)
        corner = max(0, spare[0] // 2), max(0, spare[1] // 2)
        if (drawing.lines, corner) != (self.drawing.lines, self.corner):
            self.drawing, self.corner = drawing, corner
            self.refresh()

    def on_resize(self) -> None:
        self.redraw()

    def render_line(self, y: int) -> Strip:
        (left, top), lines, base = self.corner, self.drawing.lines, self.rich_style
        strokes = lines[y - top] if 0 <= y - top < len(lines) else []
        segments = [Segment(stroke.text, base + Style.parse(stroke.style)) for stroke in strokes]
        return Strip([Segment(" " * left, base), *segments]).adjust_cell_length(self.size.width, base)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = self._spot(event) if event.button == 1 else None
        if self._pick and self._pressed is not None:
            self._pick(self._pressed)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        pressed, self._pressed = self._pressed, None
        if self._drag and pressed is not None and self._spot(event) not in (None, pressed):
            self._drag(self._spot(event))

    def _spot(self, event: events.MouseEvent) -> Hashable:
        return self.drawing.spot_at(event.x - self.corner[0], event.y - self.corner[1])

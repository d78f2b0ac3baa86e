"""Each person's list of what has happened."""

from playhall.hall.core.clock import Millis
from playhall.hall.core.signal import Signal
from playhall.hall.news.alerts import Alert


class News:
    def __init__(self) -> None:
        self.alerted: Signal[[int, Alert, Millis]] = Signal()
        """With the id of the person to alert, who may not be in memory."""

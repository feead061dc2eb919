"""Progress on standard error."""

import shutil
import sys
from time import monotonic

_ERASE_LINE = "\r\x1b[K"


class StatusLine:
    """Drawn over itself on a terminal. Elsewhere it is silent, or if it `logs`, adds lines."""

    SECONDS_BETWEEN_DRAWINGS = 0.2
    SECONDS_BETWEEN_LINES = 10

    def __init__(self, *, logs: bool = False) -> None:
        self._logs = logs
        self._drawn_at = monotonic()
        self._visible = False

    def show(self, text: str) -> None:
        """Draw this text, unless the last one has hardly been there."""
        age = monotonic() - self._drawn_at
        if age >= self.SECONDS_BETWEEN_DRAWINGS and sys.stderr.isatty():
            # A line that wraps cannot be drawn over.
            room = shutil.get_terminal_size().columns - 1
            print(_ERASE_LINE + text[-room:], end="", file=sys.stderr, flush=True)
            self._drawn_at, self._visible = monotonic(), True
        elif age >= self.SECONDS_BETWEEN_LINES and self._logs:
            print(text, file=sys.stderr, flush=True)
            self._drawn_at = monotonic()

    def clear(self) -> None:
        """Make room for ordinary output."""
        if self._visible:
            print(_ERASE_LINE, end="", file=sys.stderr, flush=True)
            self._visible = False

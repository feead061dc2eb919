"""The game of a board with `remember`, which other tabs may be playing too."""

from typing import Any, NamedTuple

from ...errors import Connect4Error
from ...wording import say
from ..context import App, Feature
from ..game.current import current_game
from ..game.line import Line
from ..game.play import replace_game
from ..game.record import Record, Seat
from ..store import require

BOARDS = "board:"
VERSION = 1


class Remembered(NamedTuple):
    line: Line
    side: int | None


class Memory(Feature):
    def __init__(self, name: str = "") -> None:
        self._name = name
        self._seen: Line | None = None
        """What this board last read or wrote."""

    def keep(self, app: App, before: Record, after: Record) -> None:
        """Only what the reader does is saved, never a mere visit."""
        if after.line != before.line and (Seat.PERSON in after.by or after.undone or before.undone):
            if self._news(app):
                raise Connect4Error(say("game.overtaken"))
            self.save(app, after)

    def save(self, app: App, record: Record) -> None:
        if self._name:
            data = {"version": VERSION, **record.line._asdict(), "side": record.person}
            app.store.put(BOARDS + self._name, data)
            self._seen = record.line

    def catch_up(self, app: App, opponent: Seat) -> None:
        if news := self._news(app):
            self._seen, side = news
            side = news.line.position.player if side is None else side
            record, ply = Record.new(news.line, opponent, side, app.now), len(news.line.moves)
            by, is_swapped = ("".join(record.seats) * ply)[:ply], current_game(app).is_swapped
            replace_game(app, record._replace(by=by, is_swapped=is_swapped))

    def _news(self, app: App) -> Remembered | None:
        stored = app.store.load(BOARDS + self._name, _read) if self._name else None
        return stored if stored and stored.line != self._seen else None


def _read(data: Any) -> Remembered:
    require(data["version"] == VERSION)
    line, side = Line.read(data["moves"], data["size"], data["connect"]), data.get("side")
    return Remembered(line, side if side in (0, 1) else None)

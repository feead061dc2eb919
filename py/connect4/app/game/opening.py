"""How Perfect begins on the page: with a chapter's defence, or with one that is not yet beaten."""

from typing import Any, NamedTuple

from ...levels.defences import Defence, fresh_reply
from ...tasks import Task
from ..context import App, Feature
from ..store import require
from .current import arrival, current_game
from .host import Host
from .line import Line, is_standard
from .record import Record, Seat


class Rehearsal(Feature):
    """The game that ends a chapter of the repertoire."""

    def __init__(self, app: App, defence: str) -> None:
        self.defence, self._arrival = defence, arrival(app)

    def advance(self, app: App) -> None:
        if self._arrival != arrival(app):
            self.close(app)

    def for_reload(self, app: App) -> dict[str, object]:
        return {"rehearsal": self.defence}


def reopen(app: App, defence: Any) -> None:
    require(Line.read(defence, *Line()[:2]).moves == defence)
    Rehearsal(app, defence).open(app)


class Opening(NamedTuple):
    """With neither of these, every move is the level's own."""

    defence: str = ""
    """Moves to keep to for as long as the player does. All along them, the player is winning."""
    beaten: tuple[Defence, ...] = ()

    def reply(self, line: Line, seed: int) -> Task[int | None]:
        if self.defence.startswith(line.moves) and self.defence != line.moves:
            return line.at(self.defence).columns[len(line.moves)]
        return (yield from fresh_reply(line.columns, self.beaten, seed)) if self.beaten else None


def is_against_perfect(record: Record) -> bool:
    """On the standard board, and from the start."""
    is_whole = is_standard(record.line) and Seat.GIVEN not in record.by
    return is_whole and record.opponent is Seat.PERFECT


def opening_of(app: App) -> Opening:
    if not is_against_perfect(current_game(app)):
        return Opening()
    if rehearsal := Rehearsal.find(app):
        return Opening(defence=rehearsal.defence)
    return Opening(beaten=Host.of(app).beaten_defences(app))

"""A game to step through, with the host's notes at any move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import table as tables
from .context import App, button
from .line import Line, shared_moves
from .record import PERSON, new_record

if TYPE_CHECKING:
    from .protocol import Button

ACTIONS = ("go",)


def start(app: App, line: Line) -> None:
    table = tables.new_table(new_record(line, [PERSON, PERSON], app.now), app.chance)
    table["annotated"] = line.moves
    tables.show(table, "")
    tables.lay(app, table)


def go(app: App, to: str) -> None:
    """From a reader's own moves, "next" returns to the game."""
    game, now = app.table["annotated"] or "", tables.shown(app.table).moves
    places = {
        "start": "",
        "back": now[:-1],
        "next": game[: shared_moves(now, game) + 1],
        "end": game,
    }
    tables.show(app.table, places[to])


def buttons(app: App) -> list[Button]:
    now = tables.shown(app.table).moves
    has_more = now != app.table["annotated"]
    return [
        button("annotated.start", "annotated.go", bool(now), to="start"),
        button("annotated.back", "annotated.go", bool(now), to="back"),
        button("annotated.next", "annotated.go", has_more, to="next"),
        button("annotated.end", "annotated.go", has_more, to="end"),
    ]

"""The work and the parts of the view that need the coach. A plain game never imports this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import advice, coach_view, editor, history, puzzling, reviewing, shelves, study
from . import table as tables
from .context import App
from .record import PERSON

if TYPE_CHECKING:
    from .protocol import View


def follow(app: App) -> None:
    table = app.table
    if table["puzzle"]:
        puzzling.follow(app)
    if PERSON in table["game"]["by"] and (
        tables.shows(app, "analysis") or tables.shows(app, "threats")
    ):
        tables.note_help(app, "analysis")
    advice.follow(app)
    study.follow(app)
    reviewing.follow(app)


def add_to(view: View, app: App) -> None:
    state, table = app.state, app.table
    view["advice"] = advice.hint_text(app)
    if app.has("analysis"):
        view["columns"] = advice.column_labels(app)
    if table["puzzle"]:
        view["note"] = puzzling.note(app)
    if not (page := view["page"]):
        return
    if table["puzzle"]:
        page["puzzles"] = shelves.view_of(app)
    elif state["is_coach_open"]:
        page["coach"] = coach_view.view_of(app)
    if state["history"]:
        page["history"] = history.view_of(app)
    if state["editor"]:
        page["editor"] = editor.view_of(app)

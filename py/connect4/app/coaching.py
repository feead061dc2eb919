"""The work and the parts of the view that need the coach. A plain game never imports this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..wording import as_sentence, say
from . import (
    advice,
    arranging,
    attempt_view,
    coach_view,
    editor,
    history,
    learning,
    puzzling,
    review_view,
    reviewing,
    shelves,
    study,
)
from . import table as tables
from .context import App, button
from .drawing import add_drawing
from .record import PERSON
from .state import Attempt
from .view import last_move

if TYPE_CHECKING:
    from .protocol import PuzzlesView, View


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
    state, attempt = app.state, app.table["puzzle"]
    _add_advice(view, app)
    if app.has("analysis"):
        view["columns"] = advice.column_labels(app)
    if attempt:
        _add_attempt(view, app, attempt)
    if not (page := view["page"]):
        return
    if attempt:
        page["puzzles"] = _room(app, attempt)
    elif state["is_coach_open"]:
        page["coach"] = coach_view.view_of(app)
    if state["history"]:
        page["history"] = history.view_of(app)
    if state["editor"]:
        page["editor"] = editor.view_of(app)
    if state["arrangements"]:
        page["question"] = arranging.question(app)


def _add_advice(view: View, app: App) -> None:
    """A hint, or else the reason for a reviewed move."""
    table, line, drawing = app.table, tables.shown(app.table), None
    view["advice"] = advice.hint_text(app)
    if hint := app.result("hint"):
        column, drawing = hint["column"], hint["drawing"]
        if not drawing:
            view["scene"]["hint"] = {"column": column, "row": line.position.height(column)}
    elif table["is_explaining"] and (move := review_view.graded_moves(app).get(len(line.moves))):
        view["advice"], drawing = move["why"], move["drawing"]
    if drawing:
        add_drawing(view["scene"], drawing, app.names)
    if drawing and not table["puzzle"]:
        view["advice_buttons"] = [
            button("practice.try-plan", "puzzling.try_plan", trial=drawing["trial"])
        ]
    if view["advice"] and not app.is_busy("hint"):
        view["advice_buttons"].append(button("coach.dismiss", "advice.dismiss"))


def _add_attempt(view: View, app: App, attempt: Attempt) -> None:
    view["note"], view["buttons"] = (
        attempt_view.note(app, attempt),
        attempt_view.buttons(app, attempt),
    )
    if attempt["plan"]:
        add_drawing(view["scene"], attempt["plan"], app.names)
    if app.table["study"] is None and app.table["remark"] is None:
        view["status"] = status = attempt_view.status(app, attempt)
        view["speech"] = f"{last_move(app, view['scene'])} {as_sentence(status)}"
        view["banner"] = attempt_view.banner(app, attempt, status) if attempt["ending"] else None


def _room(app: App, attempt: Attempt) -> PuzzlesView:
    if attempt["room"] == "learn":
        return learning.view_of(app)
    if attempt["room"] == "puzzles":
        return shelves.view_of(app)
    title, text = say("practice.trial"), say("practice.trial-text")
    return {
        "room": "plan",
        "title": title,
        "id": attempt["moves"],
        "text": text,
        "tools": [],
        "shelves": [],
        "progress": None,
    }

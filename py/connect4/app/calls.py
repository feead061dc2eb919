"""The ends of the calls that a host has made to the element's methods."""

from ..wording import say
from . import table as tables
from .context import App


def resolve(app: App, call: int, result: object) -> None:
    app.effects.append({"type": "settle", "call": call, "result": result, "error": None})


def reject(app: App, call: int, message: str, name: str = "Error") -> None:
    error = {"name": name, "message": message}
    app.effects.append({"type": "settle", "call": call, "result": None, "error": error})


def abandon(app: App, message: str = "") -> None:
    """Refuse the calls that wait for a move that will not come."""
    if tables.is_opponents_turn(app.table) and not app.is_busy("puzzle"):
        for waiting in app.state["calls"]:
            reject(app, waiting["id"], message or say("element.abandoned"))
        app.state["calls"] = []

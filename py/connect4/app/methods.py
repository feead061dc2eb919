"""The element's methods. They run in the order called, and `play` waits for the computer."""

from typing import Any

from ..errors import Connect4Error
from ..wording import ENGLISH, say, speaking
from . import annotated, calls
from . import table as tables
from .context import App
from .line import Line
from .state import Call

ACTIONS = ("call",)


def call(app: App, id: int, method: str, argument: Any) -> None:
    app.state["is_paused"] = False
    app.forget_failure("reply")
    app.state["calls"].append({"id": id, "method": method, "argument": argument})


def follow(app: App) -> None:
    """Make the calls that need not wait."""
    waiting = app.state["calls"]
    while waiting and not app.is_busy("puzzle"):
        is_thinking = tables.is_opponents_turn(app.table) and not tables.is_sealed(app.table)
        if waiting[0]["method"] == "play" and is_thinking:
            return
        head = waiting.pop(0)
        try:
            with speaking(ENGLISH):  # A refusal goes to a program.
                _make(app, head)
        except Connect4Error as error:
            calls.reject(app, head["id"], str(error), type(error).__name__)


def _make(app: App, call: Call) -> None:
    table = app.table
    match call["method"]:
        case "play" if tables.is_opponents_turn(table):
            raise Connect4Error(say("element.not-your-turn"))
        case "play":
            tables.drop(app, call["argument"] - 1)
        case "undo" if table["puzzle"]:
            raise Connect4Error(say("element.puzzle-undo"))
        case "undo":
            tables.undo(app)
        case "redo":
            tables.redo(app)
        case "reset" if table["puzzle"]:
            from . import puzzling

            puzzling.start_over(app)
        case "reset" if table["annotated"] is not None:
            annotated.start(app, tables.shown(table).at(table["annotated"]))
        case "reset":
            game = table["game"]
            line = Line.read(call["argument"], game["size"], game["connect"])
            tables.open_game(app, line, app.state["choices"]["side"])
            tables.remember(app)
        case _:
            from . import advice

            advice.analyse_for(app, call["id"])
            return
    calls.resolve(app, call["id"], tables.game_state(tables.shown(app.table)))

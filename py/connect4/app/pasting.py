"""Opening a game, a link or a grid that someone has pasted."""

from typing import Any

from ..coach.setup import Setup, read_position
from ..errors import Connect4Error
from ..notation import is_link, link_parameters, parse_game, tidy
from ..tasks import Task
from ..wording import say
from . import playing, shelves, visiting
from .context import App
from .line import Line
from .options import Options
from .record import line_of

ACTIONS = ("paste", "cancel")


def paste(app: App, text: str, is_unasked: bool = False) -> None:
    """`is_unasked` is a mere Ctrl+V, which may have been meant for something else."""
    table, text = app.game_table, tidy(text)
    is_in_play = table["is_kept"] and table["game"]["result"] is None
    if is_unasked and (is_in_play or not any(map(str.isdigit, text))):
        return
    if not text:
        raise Connect4Error(say("paste.empty"))
    if not is_link(text):
        app.start("paste", read, found, line=line_of(table["game"]), text=text, names=app.names)
        return
    parameters = link_parameters(text)
    if "puzzle" in parameters:
        shelves.enter(app, parameters["puzzle"] or "daily")
    else:
        line = Line.of(parse_game(text))
        options = Options({name: value.rstrip(".,;!") for name, value in parameters.items()})
        game = {"moves": line.moves, "size": line.size, "connect": str(line.connect)}
        visiting.open_link(app, game, options)
        for complaint in options.complaints.values():
            app.show_problem(complaint)
    app.effects.append({"type": "close-dialog"})


def cancel(app: App) -> None:
    app.drop("paste")


def read(line: Line, text: str, names: list[str]) -> Task[dict[str, Any]]:
    return plain((yield from read_position(text, line.board, names=names)))


def plain(setup: Setup) -> dict[str, Any]:
    return {"line": Line.of(setup.game), "note": setup.note}


def found(app: App, answer: dict[str, Any]) -> None:
    """The person takes the side that is to move."""
    playing.open_from(app, Line(*answer["line"]))
    if answer["note"]:
        app.tell(answer["note"])

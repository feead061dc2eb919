"""Opening a game, a link or a grid that someone has pasted."""

from ..coach.grid import looks_like_grid, parse_grid
from ..errors import Connect4Error
from ..notation import is_link, link_parameters, parse_game, tidy
from ..wording import say
from . import arranging, friends, playing, shelves, visiting
from .context import App
from .letters import read_letter
from .line import Line
from .options import Options
from .record import line_of

ACTIONS = ("paste", "cancel")


def paste(app: App, text: str, is_unasked: bool = False) -> None:
    """`is_unasked` is a mere Ctrl+V, which may have been meant for something else."""
    table, text = app.game_table, tidy(text)
    is_in_play = table["is_kept"] and table["game"]["result"] is None
    is_word = not any(map(str.isdigit, text)) and not looks_like_grid(text)
    if read_letter(text):
        friends.receive(app, text)
        return
    if is_unasked and (is_in_play or is_word):
        return
    if not text:
        raise Connect4Error(say("paste.empty"))
    cancel(app)
    board = line_of(table["game"]).board
    if looks_like_grid(text):
        names = app.state["look"]["names"]
        app.start(
            "paste",
            arranging.arrange,
            arranging.arranged,
            rows=parse_grid(text),
            connect=board.connect,
            names=names,
        )
        return
    if not is_link(text):
        playing.open_from(app, Line.of(parse_game(text, board)))
        return
    parameters = link_parameters(text)
    if "puzzle" in parameters:
        shelves.enter(app, parameters["puzzle"] or "daily")
    else:
        line = Line.of(parse_game(text))
        options = Options({name: value.rstrip(".,;!") for name, value in parameters.items()})
        game = {"moves": line.moves, "size": line.size, "connect": str(line.connect)}
        visiting.open_link(app, parameters | game, options)
        for complaint in options.complaints.values():
            app.show_problem(complaint)
    app.effects.append({"type": "close-dialog"})


def cancel(app: App) -> None:
    app.drop("paste")
    app.state["arrangements"] = []

"""Opening a game, a link or a grid that someone has pasted."""

from ..errors import Connect4Error
from ..notation import is_link, link_parameters, parse_game, score_doubt, tidy
from ..reading import looks_like_grid, read_grid
from ..reading.grid import padded, whole_board
from ..size import Size
from ..wording import say
from . import arranging, friends, playing, shelves, visiting
from .context import App, button
from .letters import read_letter
from .line import Line
from .options import Options
from .record import line_of

ACTIONS = ("paste", "cancel")


def paste(app: App, text: str, is_unasked: bool = False, height: int | None = None) -> None:
    """`is_unasked` is a mere Ctrl+V, which may have been meant for something else.

    `height` is the answer to the question that a low grid raises.
    """
    table = app.game_table
    board = line_of(table["game"]).board
    is_grid = looks_like_grid(text, board)
    is_in_play = table["is_kept"] and table["game"]["result"] is None
    is_word = not any(map(str.isdigit, text)) and not is_grid
    if read_letter(tidy(text)):
        friends.receive(app, tidy(text))
        return
    if is_unasked and (is_in_play or is_word):
        return
    if not is_grid and not tidy(text):
        raise Connect4Error(say("paste.empty"))
    cancel(app)
    if is_grid:
        _open_grid(app, text, board, height)
        return
    if not is_link(text):
        playing.open_from(app, Line.of(parse_game(text, board)))
        if doubt := score_doubt(text):
            app.tell(doubt)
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


def _open_grid(app: App, text: str, board: Size, height: int | None) -> None:
    rows, _, notes, _ = read_grid(text, board)
    low = f"{len(rows[0])}x{len(rows)}"
    if (whole := whole_board(rows, board)) and height is None:
        buttons = [
            button("grid.lowest-rows", "pasting.paste", text=text, height=whole.height),
            button("grid.whole-board", "pasting.paste", text=text, height=len(rows)),
        ]
        arranging.ask(
            app, {"text": say("grid.which-board", size=low, whole=whole), "buttons": buttons}
        )
        return
    if whole and height == whole.height:
        rows, notes = padded(rows, whole), [n for n in notes if n != say("grid.size", size=low)]
    app.start(
        "paste",
        arranging.arrange,
        arranging.arranged,
        rows=rows,
        connect=board.connect,
        names=app.state["look"]["names"],
        note=" ".join(notes),
    )


def cancel(app: App) -> None:
    app.drop("paste")
    app.state["arrangements"] = []

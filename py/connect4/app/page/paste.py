"""Opening a game, a link or a grid that someone has pasted."""

from ...errors import Connect4Error
from ...notation import is_link, link_parameters, parse_game, score_doubt, tidy
from ...reading import looks_like_grid, read_grid
from ...reading.grid import padded, whole_board
from ...size import Size
from ...wording import say
from ..context import App, Feature, action, button
from ..friends import exchange
from ..friends.link import read_link
from ..game.current import current_game
from ..game.host import Host
from ..game.line import Line
from ..practice import collection
from ..protocol import Banner, View
from ..storage.keeping import kept_entry
from .arranging import Arranging
from .links import open_link


class Doubt(Feature):
    """A question that comes before any game is looked for."""

    def __init__(self, question: Banner) -> None:
        self.question = question

    def draw(self, app: App, view: View) -> None:
        assert view["page"]
        view["page"]["question"] = self.question


@action
def paste(app: App, text: str, is_unasked: bool = False, height: int | None = None) -> None:
    """`is_unasked` is a mere Ctrl+V, which may have been meant for something else.

    `height` is the answer to the question that a low grid raises.
    """
    record = current_game(app)
    board = record.line.board
    is_grid = looks_like_grid(text, board)
    is_word = not any(map(str.isdigit, text)) and not is_grid
    if read_link(tidy(text)):
        exchange.receive(app, tidy(text))
        return
    if is_unasked and (is_word or (kept_entry(app) and not record.ending)):
        return
    if not is_grid and not tidy(text):
        raise Connect4Error(say("paste.empty"))
    cancel(app)
    if is_grid:
        _open_grid(app, text, board, height)
        return
    if not is_link(text):
        Host.of(app).new_game(app, Line.of(parse_game(text, board)))
        if doubt := score_doubt(text):
            app.tell(doubt)
        return
    parameters = link_parameters(text)
    if "puzzle" in parameters:
        collection.enter(app, parameters["puzzle"])
    else:
        size, connect, moves = Line.of(parse_game(text))
        parameters = {name: value.rstrip(".,;!") for name, value in parameters.items()}
        game = {"moves": moves, "size": size, "connect": str(connect)}
        for complaint in open_link(app, parameters | game):
            Host.of(app).show_problem(app, complaint)
    app.close_dialog()


def _open_grid(app: App, text: str, board: Size, height: int | None) -> None:
    rows, _, notes, _ = read_grid(text, board)
    low = f"{len(rows[0])}x{len(rows)}"
    if (whole := whole_board(rows, board)) and height is None:
        buttons = [
            button(say("grid.lowest-rows"), "page.paste.paste", text=text, height=whole.height),
            button(say("grid.whole-board"), "page.paste.paste", text=text, height=len(rows)),
        ]
        question = say("grid.which-board", size=low, whole=whole)
        Doubt({"text": question, "buttons": buttons}).open(app)
        return
    if whole and height == whole.height:
        rows, notes = padded(rows, whole), [n for n in notes if n != say("grid.size", size=low)]
    Arranging(rows, board.connect, " ".join(notes)).open(app)


@action
def cancel(app: App) -> None:
    Doubt.close(app)
    Arranging.close(app)

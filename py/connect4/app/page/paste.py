"""Opening a game, a link or a grid that someone has pasted."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ...errors import AmbiguousError, Connect4Error
from ...forms import matches
from ...game import Game
from ...notation import score_doubt, tidy
from ...reading import Grid, is_json, read_text
from ...reading.grid import padded, whole_board
from ...size import STANDARD, Size
from ...urls import find_link
from ...wording import as_sentence, say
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
from .links import GAME_PARAMETERS, open_link


class Doubt(Feature):
    """A question that comes before any game is looked for."""

    def __init__(self, question: Banner) -> None:
        self.question = question

    def draw(self, app: App, view: View) -> None:
        assert view["page"]
        view["page"]["question"] = self.question


@action
def paste(
    app: App,
    text: str,
    is_unasked: bool = False,
    format: str | None = None,
    connect: int | None = None,
    height: int | None = None,
) -> None:
    """`is_unasked` is a mere Ctrl+V, which may have been meant for something else.

    `format`, `connect` and `height` are answers to the questions that the text raised.
    """
    record, message = current_game(app), "" if is_json(text) else tidy(text)
    if read_link(message):
        exchange.receive(app, message)
        return
    is_word = len(text.strip().splitlines()) < 2 and not any(c.isdigit() or c == "/" for c in text)
    if is_unasked and (is_word or (kept_entry(app) and not record.ending)):
        return
    cancel(app)
    if (link := find_link(message)) is not None:
        _open_link(app, link)
    elif not message and not is_json(text):
        raise Connect4Error(say("paste.empty"))
    elif isinstance(found := _read(app, text, format, connect), Grid):
        _open_grid(app, text, found, height)
    elif found is not None:
        Host.of(app).new_game(app, Line.of(found))
        is_plain = connect or STANDARD == found.size == record.line.board
        rules = "" if is_plain else say("paste.rules", board=_rules(found.size))
        if note := f"{score_doubt(text)} {rules}".strip():
            app.tell(note)


def _open_link(app: App, link: dict[str, str]) -> None:
    if "puzzle" in link:
        collection.enter(app, link["puzzle"])
    elif link.keys().isdisjoint(GAME_PARAMETERS):
        raise Connect4Error(say("notation.empty-link"))
    else:
        for complaint in open_link(app, link):
            Host.of(app).show_problem(app, complaint)
    app.close_dialog()


def _read(app: App, text: str, format: str | None, connect: int | None) -> Game | Grid | None:
    """Where the format or the length of a line is in doubt, this asks and returns None."""
    board = current_game(app).line.board
    boards = {STANDARD.connect: STANDARD, board.connect: board}
    chosen = [boards[connect]] if connect in boards else reversed(boards.values())
    forms = [("", partial(read_text, text, each, format=format)) for each in chosen]
    try:
        found = [reading for _, reading in matches(forms)]
    except AmbiguousError as error:
        answers = {shown: {"format": name} for name, shown in error.readings.items()}
        _ask(app, as_sentence(str(error)), answers, text=text)
        return None
    if found[0].size.connect == found[-1].size.connect:
        return found[0]
    rules = {_rules(each.size): {"connect": each.size.connect} for each in reversed(found)}
    _ask(app, say("paste.which-rules"), rules, text=text, format=format)
    return None


def _ask(app: App, question: str, answers: Mapping[str, Mapping[str, Any]], **known: Any) -> None:
    """Each button pastes again, with one more thing known."""
    buttons = [button(label, "page.paste.paste", **known, **to) for label, to in answers.items()]
    Doubt({"text": question, "buttons": buttons}).open(app)


def _rules(size: Size) -> str:
    return say("paste.board", size=size, connect=size.connect)


def _open_grid(app: App, text: str, grid: Grid, height: int | None) -> None:
    rows, size, notes = grid.rows, grid.size, grid.notes
    whole = whole_board(size.width, size.height, current_game(app).line.board)
    if whole and height is None:
        answers = {
            say("grid.lowest-rows"): {"height": whole.height},
            say("grid.whole-board"): {"height": size.height},
        }
        question = say("grid.which-board", size=size, whole=whole)
        _ask(app, question, answers, text=text, format="grid", connect=size.connect)
        return
    if whole and height == whole.height:
        rows = padded(rows, whole)
        notes = tuple(note for note in notes if note != say("grid.size", size=size))
    Arranging(rows, size.connect, " ".join(notes)).open(app)


@action
def cancel(app: App) -> None:
    Doubt.close(app)
    Arranging.close(app)

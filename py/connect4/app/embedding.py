"""The element's attributes. Only a change does anything, so a framework may set them at will."""

from collections.abc import Callable
from typing import Any

from ..errors import Connect4Error
from ..wording import say
from . import annotated, calls
from . import table as tables
from .context import App
from .formats import require
from .line import Line
from .options import DEFAULT_LEVEL, Options, is_on
from .record import line_of, tidy_name
from .state import Look

ACTIONS = ("configure", "pause")

GAME = ("moves", "size", "connect", "puzzle", "annotated", "remember")
FREE_TEXT = ("names", "remember")


def configure(app: App, attributes: dict[str, str], shown: str | None = None) -> None:
    """`shown` comes if `moves` has been written, and is the game that was on show just then."""
    state, before = app.state, app.state["attributes"]
    given = {name: text for name, text in attributes.items() if name in FREE_TEXT or is_on(text)}
    changed = {name for name in {*given, *before} if given.get(name) != before.get(name)}
    state["attributes"], state["look"] = given, look_of(given)
    options = Options(given)
    if changed & {"mode", "level", "side"}:
        state["choices"]["opponent"] = options.opponent(DEFAULT_LEVEL)
        state["choices"]["side"] = options.side()
    line = _starting_line(app, options)

    if shown is not None and shown not in (given.get("moves", ""), line.moves):
        changed.add("moves")
    elif "moves" not in options.complaints:
        changed.discard("moves")  # The host has only written back the game on show.
    board = line_of(app.table["game"])
    if (line.size, line.connect) == (board.size, board.connect):
        changed -= {"size", "connect"} - options.complaints.keys()
    starters = changed.intersection(GAME) - options.complaints.keys()

    if changed.intersection(GAME) or changed & {"mode", "level", "side"}:
        state["problem"] = ""
    if is_new := bool(starters) or not state["is_open"]:
        _start(app, line, may_recall="remember" in changed or not state["is_open"])
    elif changed & {"mode", "level", "side"}:
        tables.reseat(app, state["choices"]["side"] if "side" in changed else None)
    for name, complaint in options.complaints.items():
        if is_new or name in changed:
            app.show_problem(complaint)


def pause(app: App, is_paused: bool) -> None:
    """A board that has left its page stops thinking, unless a call is waiting for it."""
    app.state["is_paused"] = is_paused and not app.state["calls"]


def look_of(attributes: dict[str, str]) -> Look:
    colours = (
        say("game.red"),
        say("game.black" if attributes.get("discs") == "black" else "game.yellow"),
    )
    names = (*attributes.get("names", "").split(","), "")
    return {
        "names": [tidy_name(name) or colour for name, colour in zip(names, colours, strict=False)],
        "sound": "sound" in attributes,
        "analysis": "analysis" in attributes,
        "threats": "threats" in attributes,
    }


def _starting_line(app: App, options: Options) -> Line:
    """Each of three attributes that is good has its say."""
    line = Line()
    readers: dict[str, Callable[[str], Line]] = {
        "size": lambda text: Line.read("", text, line.connect),
        "connect": lambda text: Line.read("", line.size, text.strip()),
        "moves": lambda text: Line.read(text, line.size, line.connect),
    }
    for name, read in readers.items():
        if text := app.state["attributes"].get(name):
            try:
                line = read(text)
            except Connect4Error as error:
                options.complaints[name] = str(error)
    return line


def _start(app: App, line: Line, *, may_recall: bool) -> None:
    attributes, side = app.state["attributes"], app.state["choices"]["side"]
    calls.abandon(app)
    if "puzzle" in attributes:
        if not app.state["is_open"]:
            tables.open_game(app, line, side)  # To play, should the puzzle be refused.
        from . import puzzling

        name = attributes["puzzle"].strip()
        puzzling.seek(app, "" if name == "true" else name, line)
    elif "annotated" in attributes:
        annotated.start(app, line)
    elif may_recall and (name := attributes.get("remember", "")):
        tables.open_game(app, *app.store.load(tables.BOARDS + name, _read_board) or (line, side))
    else:
        tables.open_game(app, line, side)


def _read_board(data: Any) -> tuple[Line, int | None]:
    require(data["version"] == tables.BOARD_VERSION)
    side = data.get("side")
    return Line.read(data["moves"], data["size"], data["connect"]), side if side in (0, 1) else None

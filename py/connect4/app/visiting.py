"""Opening the page, and links to it."""

from collections.abc import Mapping
from typing import Any

from ..errors import Connect4Error
from ..wording import say
from . import calls, sitting
from . import table as tables
from .context import App
from .formats import require
from .line import Line
from .options import Options
from .record import FRIEND, line_of

ACTIONS = ("visit", "follow_fragment", "wake")

GAME_PARAMETERS = ("moves", "pos", "mode", "level", "side", "size", "connect", "setup", "starts")
SETTINGS = {
    "theme": str,
    "discs": str,
    "sound": bool,
    "analysis": bool,
    "threats": bool,
    "lang": str,
}


def visit(app: App, parameters: dict[str, str], fragment: str = "") -> None:
    """The game is the link's if it names another than the saved one, else that."""
    state = app.state
    state["is_page"] = state["is_open"] = True
    app.store.expect("settings", *sitting.OWN, *sitting.LATEST)
    app.store.load("settings", _check_settings)
    sitting.recall(app)
    options = Options(parameters)
    try:
        open_link(app, parameters, options)
    except Connect4Error as error:
        app.show_problem(say("link.refused", cause=error))
    for complaint in options.complaints.values():
        app.show_problem(complaint)
    follow_fragment(app, fragment)
    if "puzzle" in parameters:
        from . import shelves

        shelves.enter(app, parameters["puzzle"] or "daily")


def follow_fragment(app: App, fragment: str) -> None:
    """The end of the address holds a friend's move. It can change while the page is open."""
    if fragment:
        from . import friends

        try:
            friends.receive(app, fragment)
        except Connect4Error as error:
            app.show_problem(str(error))
    app.state["linked"] = _described(app)


def wake(app: App) -> None:
    """The tab is looked at again. Another may have played on, and it may be another day."""
    if app.state["is_page"]:
        sitting.catch_up(app)
        app.state["revision"] += 1
    if app.table["puzzle"]:
        from . import puzzling

        puzzling.renew_daily(app)


def open_link(app: App, parameters: Mapping[str, str], options: Options) -> None:
    """What a link leaves out stays as it was. Its side, if it has moves, is for that game only."""
    choices, current = app.state["choices"], line_of(app.game_table["game"]).at("")
    moves = parameters.get("moves", parameters.get("pos"))
    usual = current if moves is None else Line()
    opponent, side = options.opponent(choices["opponent"], friends=True), options.side()
    size, connect = parameters.get("size") or usual.size, parameters.get("connect") or usual.connect
    line = Line.read(moves or "", size, connect)
    if moves is None:
        is_same_side = side in (None, choices["side"] or 0)
        is_invitation = opponent == FRIEND and "mode" in parameters and app.game_table["is_kept"]
        if (
            line == current
            and opponent == choices["opponent"]
            and is_same_side
            and not is_invitation
        ):
            return
        side = choices["side"] = choices["side"] if side is None else side
    choices["opponent"] = opponent
    calls.abandon(app)
    tables.open_game(app, line, side)
    if line.moves:
        invented = parameters.get("setup", "")[:3]
        app.table["game"]["set_up"] = (
            min(int(invented), len(line.moves)) if invented.isdecimal() else 0
        )
        app.table["game"]["is_swapped"] = parameters.get("starts") == "2"


def link_to(app: App) -> dict[str, str]:
    game = app.table["game"]
    if (attempt := app.table["puzzle"]) and attempt["room"] == "puzzles":
        return {"puzzle": attempt["id"]}
    line, usual, opponent = tables.shown(app.table), Line(), app.state["choices"]["opponent"]
    link = {"moves": line.moves}
    if line.size != usual.size:
        link["size"] = line.size
    if line.connect != usual.connect:
        link["connect"] = str(line.connect)
    if game["set_up"]:
        link["setup"] = str(game["set_up"])
    if game["is_swapped"]:
        link["starts"] = "2"
    return link | ({"level": opponent} if opponent.isdigit() else {"mode": "two"})


def follow(app: App) -> None:
    if app.state["linked"] != _described(app):
        app.state["linked"] = None


def address(app: App) -> dict[str, str | None]:
    """A link that no longer describes the game must go, or a reload would return to it."""
    changes: dict[str, str | None] = (
        {} if app.state["linked"] else dict.fromkeys((*GAME_PARAMETERS, "#"))
    )
    if (attempt := app.table["puzzle"]) and attempt["room"] == "puzzles":
        changes["puzzle"] = attempt["id"] if attempt["day"] != app.day else "daily"
    elif not app.is_busy("puzzle"):
        changes["puzzle"] = None
    return changes


def _described(app: App) -> str:
    return str((line_of(app.game_table["game"]), app.state["choices"]))


def _check_settings(data: Any) -> None:
    """The page reads these itself, since it needs them before Python has loaded."""
    require(data["version"] == 1)
    require(all(type(data[name]) is kind for name, kind in SETTINGS.items() if name in data))

"""From discs to a game. On a real board either colour may have started."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

from ..coach.setup import set_up
from ..errors import SetupError
from ..tasks import Task
from ..wording import say
from . import playing
from .context import App
from .line import Line

if TYPE_CHECKING:
    from .protocol import Banner

ACTIONS = ("choose",)

Rows = Sequence[Sequence[int | None]]


def arrange(
    rows: Rows, connect: int, names: list[str], note: str = ""
) -> Task[list[dict[str, Any]]]:
    """A game for each colour that could have started."""
    first, second = (sum(row.count(colour) for row in rows) for colour in (0, 1))
    starters = [0, 1] if first == second > 0 else [int(second > first)]
    games, errors = [], []
    for starter in starters:
        players = [[None if colour is None else colour ^ starter for colour in row] for row in rows]
        try:
            game, _ = yield from set_up(players, connect, names=names[::-1] if starter else names)
        except SetupError as error:
            errors.append(error)
        else:
            games.append({"line": Line.of(game), "is_swapped": bool(starter), "note": note})
    if not games:
        raise errors[0]
    return games


def arranged(app: App, games: list[dict[str, Any]]) -> None:
    app.state["arrangements"] = games
    if len(games) == 1:
        choose(app, 0)


def choose(app: App, index: int) -> None:
    """The person takes the side that is to move."""
    if (games := app.state["arrangements"]) and "line" in games[0]:
        line = Line(*games[index]["line"])
        playing.open_from(app, line)
        app.table["game"]["set_up"] = len(line.moves)
        app.table["game"]["is_swapped"] = games[index]["is_swapped"]
        app.state["arrangements"] = []
        if note := games[index]["note"]:
            app.tell(note)


def ask(app: App, banner: Banner) -> None:
    """Put a question that comes before any game is looked for."""
    app.state["arrangements"] = [{"question": banner}]


def question(app: App) -> Banner:
    """With as many discs of each colour, whoever started is to move."""
    if asked := app.state["arrangements"][0].get("question"):
        return cast("Banner", asked)
    return {
        "text": say("editor.whose-turn"),
        "buttons": [
            {
                "label": say("game.to-move", name=name),
                "action": {"type": "arranging.choose", "index": index},
                "enabled": True,
            }
            for index, name in enumerate(app.state["look"]["names"])
        ],
    }

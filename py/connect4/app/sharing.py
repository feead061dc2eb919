"""A few lines of text to send to someone: a win, the daily puzzle, or a move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..wording import say
from .context import App
from .record import Record, line_of
from .totals import outcome, standing

if TYPE_CHECKING:
    from .protocol import Action

ACTIONS = ("share_win", "share_daily")

DISCS = ("\N{LARGE RED CIRCLE}", "\N{LARGE YELLOW CIRCLE}")
HOLE = "\N{MEDIUM WHITE CIRCLE}"


def share(
    app: App,
    lines: list[str],
    *,
    query: dict[str, str] | None = None,
    fragment: str = "",
    after: Action | None = None,
) -> None:
    text = "\n".join(filter(None, lines))
    app.effects.append(
        {"type": "share", "text": text, "query": query or {}, "fragment": fragment, "after": after}
    )


def picture(game: Record) -> str:
    """The rows that have a disc in them."""
    rows = [row for row in line_of(game).position.rows() if set(row) != {None}]
    return "\n".join(
        "".join(HOLE if player is None else DISCS[player ^ game["is_swapped"]] for player in row)
        for row in rows
    )


def share_win(app: App) -> None:
    game = app.table["game"]
    kind, level, side = standing(game)
    if level and outcome(game, side) == "won":
        key = "share.win" if kind == "alone" else "share.helped-win"
        text = say(
            key,
            level=say(f"level.{level}"),
            count=(len(game["moves"]) + 1) // 2,
            site=say("browser.title"),
        )
        query = {"level": level, "size": game["size"], "connect": str(game["connect"])}
        share(app, [text, picture(game)], query=query)


def share_daily(app: App) -> None:
    """With no picture, which would give the solution away."""
    if (attempt := app.table["puzzle"]) and attempt["ending"] == "solved":
        text = say("share.daily", moves=attempt["length"], site=say("browser.title"))
        share(app, [text], query={"puzzle": attempt["id"]})

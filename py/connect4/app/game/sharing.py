"""A few lines of text to send to someone."""

from ...wording import say
from ..context import App, action
from ..protocol import Action
from .current import current_game
from .record import Record
from .standing import standing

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


def picture(record: Record) -> str:
    """The rows that have a disc in them."""
    rows = [row for row in record.line.position.rows() if set(row) != {None}]
    return "\n".join(
        "".join(HOLE if player is None else DISCS[player ^ record.is_swapped] for player in row)
        for row in rows
    )


@action
def share_win(app: App) -> None:
    record = current_game(app)
    kind, level, _, outcome = standing(record)
    if level and outcome == "won":
        size, connect, moves = record.line
        text = say(
            {"alone": "share.win", "other-board": "share.other-win"}.get(kind, "share.helped-win"),
            level=level.level_name,
            count=(len(moves) + 1) // 2,
            site=say("browser.title"),
            size=size,
            connect=connect,
        )
        query = {"level": str(level), "size": size, "connect": str(connect)}
        share(app, [text, picture(record)], query=query)

"""The opponents: the player's record against each, and the games with friends that go on."""

from typing import Any

from ..tasks import Task
from ..wording import say
from .context import App
from .merging import merge
from .record import FRIEND
from .store import Store
from .totals import outcome, standing, totals

SLOT = "ladder"


def follow(app: App) -> None:
    app.want(SLOT, survey, surveyed, revision=app.state["revision"])


def survey(store: Store, revision: int) -> Task[dict[str, Any]]:
    """`revision` changes whenever the answer may have."""
    from . import archive  # Which the first move should not wait for.

    entries = merge((yield from archive.read_games(store, archive.stored_texts(store))))
    first_wins = {}
    for record, _ in entries:  # Newest first, so the oldest has the last word.
        kind, level, side = standing(record)
        if kind == "alone" and outcome(record, side) == "won":
            first_wins[level] = record["started"]
    counts = totals(entry.record for entry in entries)
    return {
        "has_games": bool(entries),
        "has_set_aside": store.has_set_aside,
        "records": {level: each for (kind, level), each in counts.items() if kind == "alone"},
        "first_wins": first_wins,
        "friends": [
            {"key": keys[0], "game": game}
            for game, keys in entries
            if FRIEND in game["seats"] and (not game["result"] or game["sent"] < len(game["moves"]))
        ],
    }


def surveyed(app: App, answer: dict[str, Any]) -> None:
    app.state["ladder"] = answer
    if answer["has_set_aside"]:
        app.tell(say("history.set-aside"))

"""The history in words: each game, and the results against each level."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..tasks import Task
from ..wording import say
from .archive import read_games, stored_texts
from .context import button
from .line import Line
from .merging import Entry, merge
from .record import DRAW, GIVEN, SIDES, Record, friend_title, names_in, opponent_of
from .store import Store
from .totals import outcome, standing, totals

if TYPE_CHECKING:
    from .protocol import HistoryEntry, Listing


def list_games(
    store: Store, count: int, deleted: dict[str, str], names: list[str]
) -> Task[dict[str, Any]]:
    """A deleted game keeps its place in the list, with a way back, but not in the totals."""
    texts = stored_texts(store)
    entries = merge((yield from read_games(store, deleted | texts)))
    present = [entry.record for entry in entries if entry.keys[0] in texts]
    listing: Listing = {
        "totals": [
            {
                "label": say(f"totals.{kind}", level=level and say(f"level.{level}")),
                "counts": counts,
            }
            for (kind, level), counts in totals(present).items()
        ],
        "entries": [
            _entry(entry, names, is_deleted=entry.keys[0] not in texts) for entry in entries[:count]
        ],
        "has_more": len(entries) > count,
    }
    return {"listing": listing, "has_set_aside": store.has_set_aside}


def _entry(entry: Entry, names: list[str], *, is_deleted: bool) -> HistoryEntry:
    record, keys = entry
    title = _title(record, names)
    buttons = [
        button(
            "coach.review" if record["result"] else "history.resume",
            "history.open_game",
            key=keys[0],
        ),
        button("history.delete", "history.delete", keys=keys),
    ]
    if is_deleted:
        title, buttons = (
            say("history.deleted", title=title),
            [button("browser.undo", "history.restore", keys=keys)],
        )
    return {
        "title": title,
        "time": record["updated"],
        "details": _details(record),
        "buttons": buttons,
    }


def _title(record: Record, names: list[str]) -> str:
    kind, level, side = standing(record)
    if kind == "friend":
        return friend_title(record)
    result, winner = record["result"], ""
    if side is None and result not in (None, DRAW):
        ending, winner = "won-by", names_in(record, names)[SIDES.index(result)]
    else:
        ending = "drawn" if result == DRAW else outcome(record, side) or "unfinished"
    return say(
        f"title.{'level' if level else kind}-{ending}",
        level=level and say(f"level.{level}"),
        name=winner,
    )


def _details(record: Record) -> list[str]:
    usual, (kind, _, side) = Line(), standing(record)
    details = [say("history.moves", count=len(record["moves"]))]
    if record["size"] != usual.size:
        details.append(record["size"])
    if record["connect"] != usual.connect:
        details.append(say("game.connect", connect=record["connect"]))
    if given := record["by"].count(GIVEN, 0, len(record["moves"])):
        details.append(say("history.given", count=given))
    if kind in ("given", "second-try") and side is not None and (level := _last_level(record)):
        details.append(say("history.opponent", level=say(f"level.{level}")))
    return details + [say(f"help.{kind}") for kind in record["help"]]


def _last_level(record: Record) -> str | None:
    """The last level to have made a move, or to be about to."""
    movers = record["by"][: len(record["moves"])] + (
        "" if record["result"] else opponent_of(record["seats"])
    )
    return next((seat for seat in reversed(movers) if seat.isdigit()), None)

"""The page's puzzles: the daily one, the graded collection, and the wins that were missed."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from ..coach.puzzles import DIFFICULTIES, collection, daily_puzzle
from ..wording import say
from . import calls, puzzling
from . import table as tables
from .context import App, button
from .marks import MISTAKES, SOLVED, add_marks, marks
from .state import Shelves

if TYPE_CHECKING:
    from .protocol import PuzzlesView, Shelf, ShelfItem

ACTIONS = ("enter", "leave", "next_puzzle", "unfold", "delete", "restore")

OWN = len(DIFFICULTIES)
"""The shelf of personal puzzles, after the graded ones."""


def enter(app: App, puzzle: str | None = None) -> None:
    """With no puzzle named, the one that was left goes on."""
    calls.abandon(app)
    refresh(app)
    parked = app.state["parked"]
    if puzzle is None and parked and parked["puzzle"]:
        tables.lay(app, parked)
        puzzling.renew_daily(app)
    elif puzzle or not app.table["puzzle"]:
        puzzling.seek(app, (puzzle or puzzling.DAILY).strip() or puzzling.DAILY)


def leave(app: App) -> None:
    app.drop("puzzle")
    if app.table["puzzle"] and app.state["parked"]:
        calls.abandon(app)
        tables.lay(app, app.state["parked"])
    if shelves := app.state["shelves"]:
        shelves["deleted"] = {}


def refresh(app: App) -> Shelves:
    """Read what has been solved, in this tab or another."""
    app.store.expect(SOLVED, MISTAKES)
    old = app.state["shelves"]
    deleted = old["deleted"] if old else {}
    own = marks(app.store, MISTAKES) | deleted
    shelves = app.state["shelves"] = {
        "solved": list(marks(app.store, SOLVED)),
        "mistakes": sorted(own, key=lambda name: (own[name], len(name), name)),
        "unfolded": old["unfolded"] if old else [],
        "deleted": deleted,
    }
    return shelves


def next_puzzle(app: App) -> None:
    """The next one unsolved. After the daily puzzle, that is the easiest."""
    shelves, attempt = refresh(app), app.table["puzzle"]
    own = [name for name in shelves["mistakes"] if name not in shelves["deleted"]]
    ids = [name for shelf in _graded() for name in shelf] + own
    if attempt and attempt["id"] in ids:
        at = ids.index(attempt["id"])
        ids = ids[at + 1 :] + ids[:at] if attempt["day"] is None else ids[:at] + ids[at + 1 :]
    solved = set(shelves["solved"])
    enter(app, next((name for name in ids if name not in solved), ids[0]))


def unfold(app: App, shelf: int, is_unfolded: bool) -> None:
    shelves = refresh(app)
    others = [other for other in shelves["unfolded"] if other != shelf]
    shelves["unfolded"] = [*others, shelf] if is_unfolded else others


def delete(app: App, puzzle: str) -> None:
    if (time := marks(app.store, MISTAKES).get(puzzle)) is not None:
        refresh(app)["deleted"][puzzle] = time
        app.store.delete(MISTAKES + puzzle)


def restore(app: App, puzzle: str) -> None:
    if (time := refresh(app)["deleted"].pop(puzzle, None)) is not None:
        add_marks(app.store, MISTAKES, {puzzle: time})


def view_of(app: App) -> PuzzlesView:
    attempt, shelves = app.table["puzzle"], app.state["shelves"]
    assert attempt
    if attempt["id"] == daily_puzzle(app.day).id:
        name = say("browser.daily-puzzle")
    else:
        name = say(
            "puzzle.numbered" if attempt["number"] else "puzzle.unnumbered",
            number=attempt["number"],
        )
    tick = " ✓" if shelves and attempt["id"] in shelves["solved"] else ""
    difficulty = say(f"difficulty.{attempt['difficulty']}")
    return {
        "title": f"{name} · {difficulty}{tick}",
        "id": attempt["id"],
        "shelves": [_shelf(shelves, index, attempt["id"]) for index in range(OWN + 1)]
        if shelves
        else [],
    }


@cache
def _graded() -> list[dict[str, int]]:
    """For each difficulty, its puzzles' numbers by id."""
    return [
        {puzzle.id: puzzle.number or 0 for puzzle in collection() if puzzle.difficulty == index + 1}
        for index in range(OWN)
    ]


def _shelf(shelves: Shelves, index: int, shown: str) -> Shelf:
    is_own, solved = index == OWN, set(shelves["solved"])
    numbers = (
        {name: n for n, name in enumerate(shelves["mistakes"], 1)} if is_own else _graded()[index]
    )
    deleted = shelves["deleted"].keys() if is_own else set()

    def item(name: str, number: int) -> ShelfItem:
        is_solved, remove = name in solved, None
        if name in deleted:
            key, remove = "puzzle.deleted", button("browser.undo", "shelves.restore", puzzle=name)
        else:
            key = "puzzle.numbered-solved" if is_solved else "puzzle.numbered"
            remove = button("history.delete", "shelves.delete", puzzle=name) if is_own else None
        label = say(key, number=number)
        return {
            "text": label if is_own else "✓" if is_solved else str(number),
            "is_solved": is_solved,
            "is_shown": name == shown,
            "open": {
                "label": label,
                "action": {"type": "shelves.enter", "puzzle": name},
                "enabled": name not in deleted,
            },
            "remove": remove,
        }

    present = numbers.keys() - deleted
    return {
        "name": say("puzzle.own") if is_own else say(f"difficulty.{index + 1}"),
        "tally": say("puzzle.tally", solved=len(present & solved), total=len(present)),
        "note": "" if numbers else say("puzzle.none-yet"),
        "items": [item(*pair) for pair in numbers.items()]
        if index in shelves["unfolded"]
        else None,
    }

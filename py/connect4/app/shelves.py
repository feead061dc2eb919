"""The page's puzzles: the daily one, the collection by difficulty and theme, and missed wins."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from ..coach import puzzles
from ..coach.course import THEME_LESSONS
from ..coach.themes import THEMES
from ..wording import say
from . import calls, progress, puzzling
from . import table as tables
from .context import App, button
from .marks import MISTAKES, PRACTICE, SOLVED, add_marks, marks
from .state import Shelves

if TYPE_CHECKING:
    from .protocol import PuzzlesView, Shelf, ShelfItem

ACTIONS = ("enter", "leave", "next_puzzle", "unfold", "delete", "restore")

OWN = "puzzle.own"
"""A shelf goes by the key of its name."""


def enter(app: App, puzzle: str | None = None, shelf: str | None = None) -> None:
    """With no puzzle named, the one that was left goes on."""
    calls.abandon(app)
    shelves, parked = refresh(app), app.state["parked"].get("puzzles")
    if puzzle is None and parked:
        tables.lay(app, parked)
        puzzling.renew_daily(app)
    elif puzzle or tables.room_of(app.table) != "puzzles":
        shelves["current"] = shelf
        puzzling.seek(app, (puzzle or puzzling.DAILY).strip() or puzzling.DAILY)


def leave(app: App) -> None:
    app.drop("puzzle")
    if game := app.state["parked"].get("game"):
        calls.abandon(app)
        tables.lay(app, game)
    if shelves := app.state["shelves"]:
        shelves["deleted"] = {}


def refresh(app: App) -> Shelves:
    """Read what has been solved, in this tab or another."""
    app.store.expect(SOLVED, MISTAKES, PRACTICE)
    old = app.state["shelves"]
    deleted = old["deleted"] if old else {}
    own, practice = marks(app.store, MISTAKES) | deleted, marks(app.store, PRACTICE)
    shelves = app.state["shelves"] = {
        "solved": [
            *marks(app.store, SOLVED),
            *(name for name in practice if name.startswith("lesson-")),
        ],
        "days": progress.days_of(practice),
        "mistakes": sorted(own, key=lambda name: (own[name], len(name), name)),
        "unfolded": old["unfolded"] if old else [],
        "current": old["current"] if old else None,
        "deleted": deleted,
    }
    return shelves


def next_puzzle(app: App) -> None:
    """The next one unsolved, on the shelf that the last came from. Else the easiest comes first."""
    shelves, attempt = refresh(app), app.table["puzzle"]
    every, solved = _all(shelves), set(shelves["solved"])
    shown = attempt["id"] if attempt else ""
    for shelf in (shelves["current"], None):
        ids = list(every[shelf] if shelf else {name: 0 for each in every.values() for name in each})
        at = ids.index(shown) if attempt and attempt["day"] is None and shown in ids else 0
        others = [
            name for name in ids[at:] + ids[:at] if name != shown and name not in shelves["deleted"]
        ]
        if name := next(
            (name for name in others if name not in solved), None if shelf else others[0]
        ):
            enter(app, name, shelf)
            return


def unfold(app: App, shelf: str, is_unfolded: bool) -> None:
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
    if attempt["id"] == puzzles.daily_puzzle(app.day).id:
        name = say("puzzle.daily")
    else:
        name = say(
            "puzzle.numbered" if attempt["number"] else "puzzle.unnumbered",
            number=attempt["number"],
        )
    kind = puzzles.DEFENCE if attempt["length"] else puzzles.PLAN
    grade = say(f"difficulty.{attempt['difficulty']}" if attempt["difficulty"] else f"kind.{kind}")
    tick = " ✓" if shelves and attempt["id"] in shelves["solved"] else ""
    tools = [
        button("puzzle.next", "shelves.next_puzzle"),
        button("puzzle.daily", "shelves.enter", puzzle=puzzling.DAILY),
    ]
    # The theme would give the answer away, so it is named afterwards.
    themes = puzzles.themes_by_id().get(attempt["id"], ()) if attempt["ending"] else ()
    if themes:
        tools.append(
            button("coach.lesson", "learning.open_lesson", lesson=THEME_LESSONS[themes[0]])
        )
    return {
        "room": "puzzles",
        "title": f"{name} · {grade}{tick}",
        "id": attempt["id"],
        "text": " · ".join(say(f"theme.{theme}") for theme in themes),
        "tools": tools,
        "shelves": [_shelf(shelves, *each, attempt["id"]) for each in _all(shelves).items()]
        if shelves
        else [],
        "progress": None,
    }


def _all(shelves: Shelves) -> dict[str, dict[str, int]]:
    """For each shelf, its puzzles' numbers by id."""
    return {**_shipped(), OWN: {name: n for n, name in enumerate(shelves["mistakes"], 1)}}


@cache
def _shipped() -> dict[str, dict[str, int]]:
    keys = [f"difficulty.{n + 1}" for n in range(len(puzzles.DIFFICULTIES))]
    keys += [f"kind.{kind}" for kind in (puzzles.DEFENCE, puzzles.PLAN)]
    shelves: dict[str, dict[str, int]] = {
        key: {} for key in keys + [f"theme.{theme}" for theme in THEMES]
    }
    for puzzle in puzzles.collection():
        for key in (
            f"difficulty.{puzzle.difficulty}",
            *(f"theme.{theme}" for theme in puzzle.themes),
        ):
            shelves[key][puzzle.id] = puzzle.number or 0
    for puzzle in puzzles.practice_puzzles():
        shelves[f"kind.{puzzle.kind}"][puzzle.id] = puzzle.number or 0
    return shelves


def _shelf(shelves: Shelves, key: str, numbers: dict[str, int], shown: str) -> Shelf:
    is_own, solved, is_unfolded = key == OWN, set(shelves["solved"]), key in shelves["unfolded"]
    deleted = shelves["deleted"].keys() if is_own else set()

    def item(name: str, number: int) -> ShelfItem:
        is_solved, remove = name in solved, None
        if name in deleted:
            entry, remove = "puzzle.deleted", button("browser.undo", "shelves.restore", puzzle=name)
        else:
            entry = "puzzle.numbered-solved" if is_solved else "puzzle.numbered"
            remove = button("history.delete", "shelves.delete", puzzle=name) if is_own else None
        label = say(entry, number=number)
        return {
            "text": label if is_own else "✓" if is_solved else str(number),
            "is_solved": is_solved,
            "is_shown": name == shown,
            "open": {
                "label": label,
                "action": {"type": "shelves.enter", "puzzle": name, "shelf": key},
                "enabled": name not in deleted,
            },
            "remove": remove,
        }

    present = numbers.keys() - deleted
    return {
        "name": say(key),
        "tally": say("puzzle.tally", solved=len(present & solved), total=len(present)),
        "note": "" if numbers else say("puzzle.none-yet"),
        "is_list": is_own,
        "items": [item(*pair) for pair in numbers.items()] if is_unfolded else None,
        "fold": {"type": "shelves.unfold", "shelf": key, "is_unfolded": not is_unfolded},
    }

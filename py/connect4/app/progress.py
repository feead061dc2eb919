"""What the player has practised, and on which days. Marks are only ever added, and so merge."""

from collections.abc import Mapping

from .context import App
from .marks import PRACTICE, SOLVED, add_marks, marks
from .state import Attempt

GAPS = (0, 2, 5)
"""How many rounds pass before a line comes back: after the slip, and each time that it is held."""


def note_ending(app: App, attempt: Attempt, slipped_at: str | None = None) -> None:
    """`slipped_at` is the line before a slip in the opening trainer."""
    if not app.state["is_page"] or attempt["room"] == "plan":
        return
    names = [f"day-{app.day}"]
    if attempt["room"] == "puzzles":
        add_marks(app.store, SOLVED, {attempt["id"]: app.now})
    elif attempt["goal"] != "opening":
        names.append(attempt["id"])
    else:
        if slipped_at != attempt["moves"]:
            names.append(f"held-{attempt['moves']}-{app.now}")
        if slipped_at is not None:
            names.append(f"slip-{slipped_at}-{app.now}")
    add_marks(app.store, PRACTICE, dict.fromkeys(names, app.now))
    if shelves := app.state["shelves"]:
        shelves["solved"].append(attempt["id"])
        shelves["days"].append(app.day)


def days_of(practice: Mapping[str, int]) -> list[int]:
    return [int(name.removeprefix("day-")) for name in practice if name.startswith("day-")]


def streak(days: list[int], today: int) -> int:
    """Today can still be added to a streak that reaches yesterday."""
    known = set(days)
    last = today if today in known else today - 1
    return next(count for count in range(len(known) + 1) if last - count not in known)


def due_line(app: App) -> str:
    """The opening in which a slip was made longest ago, if it is time for it again."""
    practice = marks(app.store, PRACTICE)
    events = {name: time for name, time in practice.items() if name.startswith(("held-", "slip-"))}
    rounds = {time: number for number, time in enumerate(sorted(set(events.values())), 1)}
    lines: dict[str, tuple[int, int]] = {}  # When each was last seen, and how often held since.
    for name, time in events.items():
        kind, moves, _ = name.split("-")
        if kind == "slip":
            lines[moves] = rounds[time], 0
        elif moves in lines:
            lines[moves] = rounds[time], lines[moves][1] + 1
    due = [
        (seen, moves)
        for moves, (seen, held) in lines.items()
        if held < len(GAPS) and len(rounds) - seen >= GAPS[held]
    ]
    return min(due, default=(0, ""))[1]

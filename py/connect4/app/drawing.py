"""A plan, and the way to it, as marks on the board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..coach.plans import Plan
from ..notation import format_moves
from ..wording import say
from .line import Line

if TYPE_CHECKING:
    from .protocol import Mark, Scene

OPPONENTS_MARKS = ("reply", "concede")


def drawing_of(line: Line, way: Sequence[int], plan: Plan) -> dict[str, Any]:
    """For the position after `line`. The plan's own first moves are numbered on from the way's."""
    position, marks = line.position, []
    for number, column in enumerate(way, 1):
        marks.append(_mark(column, position.height(column), position.player, "move", str(number)))
        position = position.play(column)
    for column, row, role, label in plan.marks:
        player = position.player ^ (role in OPPONENTS_MARKS)
        if role in ("move", "reply"):
            marks.append(_mark(column, row, player, "move", str(int(label) + len(way))))
        else:
            marks.append(_mark(column, row, player, role, label))
    return {
        "marks": marks,
        "lines": [[cell._asdict() for cell in cells] for cells in plan.lines],
        "trial": {
            "moves": line.moves + format_moves(way, line.board),
            "column": plan.opening[0],
            "outcome": plan.outcome,
        },
    }


def add_drawing(scene: Scene, drawing: dict[str, Any], names: Sequence[str]) -> None:
    """Marks in cells that have since been filled are left out."""
    filled = {(disc["column"], disc["row"]) for disc in scene["discs"]}
    scene["marks"] = [
        mark.copy() for mark in drawing["marks"] if (mark["column"], mark["row"]) not in filled
    ]
    # A cell has room for one sign. A threat says more than a dash, and less than any other mark.
    threatened = {(threat["column"], threat["row"]) for threat in scene["threats"]}
    scene["marks"] = [
        m
        for m in scene["marks"]
        if m["role"] != "concede" or (m["column"], m["row"]) not in threatened
    ]
    marked = {(mark["column"], mark["row"]) for mark in scene["marks"]}
    scene["threats"] = [t for t in scene["threats"] if (t["column"], t["row"]) not in marked]
    scene["plan_lines"] = [] if scene["lines"] else drawing["lines"]
    for mark in scene["marks"]:
        fact = say(f"mark.{mark['role']}", name=names[mark["player"]], label=mark["label"])
        scene["cells"][mark["row"]][mark["column"]] += f", {fact}"


def _mark(column: int, row: int, player: int, role: str, label: str) -> Mark:
    return {"column": column, "row": row, "player": player, "role": role, "label": label}

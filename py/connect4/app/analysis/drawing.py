"""A plan, and the way to it, as marks on the board."""

from collections.abc import Sequence

from ...coach.plans import Plan
from ...position import Position
from ...wording import say
from ..game.scene import add_fact
from ..protocol import Mark, Scene

OPPONENTS_MARKS = ("reply", "concede")


def marks_of(position: Position, way: Sequence[int], plan: Plan) -> list[Mark]:
    """The plan's own first moves are numbered on from those of the way that leads to it."""
    marks = []
    for number, column in enumerate(way, 1):
        marks.append(_mark(column, position.height(column), position.player, "move", str(number)))
        position = position.play(column)
    for column, row, role, label in plan.marks:
        player = position.player ^ (role in OPPONENTS_MARKS)
        if role in ("move", "reply"):
            marks.append(_mark(column, row, player, "move", str(int(label) + len(way))))
        else:
            marks.append(_mark(column, row, player, role, label))
    return marks


def draw_plan(
    scene: Scene, names: Sequence[str], position: Position, way: Sequence[int], plan: Plan
) -> None:
    """Marks in cells that have since been filled are left out."""
    filled = {(disc["column"], disc["row"]) for disc in scene["discs"]}
    marks = marks_of(position, way, plan)
    scene["marks"] = [mark for mark in marks if (mark["column"], mark["row"]) not in filled]
    if not scene["lines"]:
        scene["plan_lines"] = [[{"column": c, "row": r} for c, r in cells] for cells in plan.lines]
    for mark in scene["marks"]:
        fact = say(f"mark.{mark['role']}", name=names[mark["player"]], label=mark["label"])
        add_fact(scene, mark, fact)


def _mark(column: int, row: int, player: int, role: str, label: str) -> Mark:
    return {"column": column, "row": row, "player": player, "role": role, "label": label}

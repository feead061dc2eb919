"""A plan, and the way to it, as marks on the board."""

from collections.abc import Sequence

from ...coach.plans import Plan
from ...position import Position
from ...wording import say
from ..game.scene import add_fact
from ..protocol import Mark, Scene

OPPONENTS_MARKS = ("reply", "concede")


def marks_of(position: Position, way: Sequence[int], plan: Plan | None) -> list[Mark]:
    """In the position that the way starts from; with no way, in any that the plan leads to.

    The plan's own first moves are numbered on from those of the way.
    """
    marks = []
    for number, column in enumerate(way, 1):
        marks.append(_mark(column, position.height(column), position.player, "move", str(number)))
        position = position.play(column)
    if not plan:
        return marks
    for column, row, role, label in plan.marks_in(position):
        player = plan.start.player ^ (role in OPPONENTS_MARKS)
        if role in ("move", "reply"):
            marks.append(_mark(column, row, player, "move", str(int(label) + len(way))))
        else:
            marks.append(_mark(column, row, player, role, label))
    return marks


def draw_plan(
    scene: Scene, names: Sequence[str], position: Position, way: Sequence[int], plan: Plan | None
) -> None:
    scene["marks"] = marks_of(position, way, plan)
    if plan and not scene["lines"]:
        scene["plan_lines"] = [[{"column": c, "row": r} for c, r in cells] for cells in plan.lines]
    for mark in scene["marks"]:
        fact = say(f"mark.{mark['role']}", name=names[mark["player"]], label=mark["label"])
        add_fact(scene, mark, fact)


def point_at(scene: Scene, position: Position, column: int) -> None:
    scene["hint"] = {"column": column, "row": position.height(column)}


def _mark(column: int, row: int, player: int, role: str, label: str) -> Mark:
    return {"column": column, "row": row, "player": player, "role": role, "label": label}

"""What the board draws, and the same in words."""

from collections.abc import Iterable, Sequence

from ...wording import say
from ..protocol import Cell, Disc, Scene
from .line import Line


def scene_of(line: Line, names: Sequence[str], *, set_up: int = 0) -> Scene:
    position, heights = line.position, [0] * line.board.width
    discs: list[Disc] = []
    for ply, column in enumerate(line.columns):
        discs.append({"column": column, "row": heights[column], "player": ply % 2})
        heights[column] += 1
    scene = still_life(line.board.width, line.board.height, discs, names)
    if len(discs) > set_up:
        scene["last"] = discs[-1]
        add_fact(scene, discs[-1], say("cell.last"))
    winning = position.winning_lines()
    scene["lines"] = [[{"column": c, "row": r} for c, r in cells] for cells in winning]
    for column, row in {cell for cells in winning for cell in cells}:
        add_fact(scene, {"column": column, "row": row}, say("cell.winning"))
    return scene


def add_fact(scene: Scene, cell: Cell, fact: str) -> None:
    scene["cells"][cell["row"]][cell["column"]] += f", {fact}"


def still_life(width: int, height: int, discs: Iterable[Disc], names: Sequence[str]) -> Scene:
    """Discs with no game behind them."""
    cells, free, discs = (
        [[say("browser.empty")] * width for _ in range(height)],
        [height] * width,
        list(discs),
    )
    for disc in discs:
        cells[disc["row"]][disc["column"]] = names[disc["player"]]
        free[disc["column"]] -= 1
    return {
        "width": width,
        "height": height,
        "discs": discs,
        "last": None,
        "lines": [],
        "threats": [],
        "marks": [],
        "plan_lines": [],
        "hand": None,
        "hint": None,
        "cells": cells,
        "room": [say("cell.free", count=count) if count else say("cell.full") for count in free],
    }

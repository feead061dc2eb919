"""Copying a position from a real board, disc by disc."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..wording import say
from . import arranging
from . import table as tables
from .context import App
from .scene import still_life

if TYPE_CHECKING:
    from .protocol import Disc, EditorView

ACTIONS = ("begin", "close", "choose_brush", "touch", "clear", "swap", "use")

ERASER = 2
"""The brush after the two players' own."""


def begin(app: App) -> None:
    tables.refuse_help(app)
    line = tables.shown(app.table)
    stacks: list[list[int]] = [[] for _ in range(line.board.width)]
    for ply, column in enumerate(line.columns):
        stacks[column].append((ply + app.table["game"]["is_swapped"]) % 2)
    app.state["editor"] = {"stacks": stacks, "height": line.board.height, "brush": 0}


def close(app: App) -> None:
    app.state["editor"] = None
    _changed(app)


def choose_brush(app: App, brush: int) -> None:
    if editor := app.state["editor"]:
        editor["brush"] = brush


def touch(app: App, column: int) -> None:
    _changed(app)
    if editor := app.state["editor"]:
        stack = editor["stacks"][column]
        if editor["brush"] == ERASER:
            del stack[-1:]
        elif len(stack) < editor["height"]:
            stack.append(editor["brush"])


def clear(app: App) -> None:
    _changed(app)
    if editor := app.state["editor"]:
        editor["stacks"] = [[] for _ in editor["stacks"]]


def swap(app: App) -> None:
    _changed(app)
    if editor := app.state["editor"]:
        editor["stacks"] = [[1 - player for player in stack] for stack in editor["stacks"]]


def use(app: App) -> None:
    if editor := app.state["editor"]:
        rows = [
            [stack[row] if row < len(stack) else None for stack in editor["stacks"]]
            for row in reversed(range(editor["height"]))
        ]
        connect = app.table["game"]["connect"]
        app.start(
            "set-up",
            arranging.arrange,
            arranging.arranged,
            rows=rows,
            connect=connect,
            names=app.state["look"]["names"],
        )


def _changed(app: App) -> None:
    """What was found for other discs no longer holds."""
    app.drop("set-up")
    app.state["arrangements"] = []


def view_of(app: App) -> EditorView:
    editor, names = app.state["editor"], app.state["look"]["names"]
    assert editor
    discs: list[Disc] = [
        {"column": column, "row": row, "player": player}
        for column, stack in enumerate(editor["stacks"])
        for row, player in enumerate(stack)
    ]
    scene = still_life(len(editor["stacks"]), editor["height"], discs, names)
    scene["hand"] = None if editor["brush"] == ERASER else editor["brush"]
    seconds = sum(disc["player"] for disc in discs)
    return {
        "scene": scene,
        "brushes": [
            {
                "label": label,
                "action": {"type": "editor.choose_brush", "brush": brush},
                "enabled": True,
            }
            for brush, label in enumerate([*names, say("editor.remove")])
        ],
        "brush": editor["brush"],
        "text": say(
            "editor.count",
            first=names[0],
            second=names[1],
            first_discs=len(discs) - seconds,
            second_discs=seconds,
        ),
    }

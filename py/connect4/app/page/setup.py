"""Copying a position from a real board, disc by disc."""

from ...wording import say
from ..context import App, Feature, action, button
from ..game.activity import Activity
from ..game.current import refuse_help
from ..game.look import Look
from ..game.scene import still_life
from ..protocol import Disc, View
from .arranging import Arranging

ERASER = 2
"""The brush after the two players' own."""


class Editor(Feature):
    def __init__(self, app: App) -> None:
        shown = Activity.of(app).shown(app)
        self.board, self.brush = shown.line.board, 0
        self.stacks: list[list[int]] = [[] for _ in range(self.board.width)]
        for ply, column in enumerate(shown.line.columns):
            self.stacks[column].append(ply % 2 ^ shown.is_swapped)

    def draw(self, app: App, view: View) -> None:
        first, second = names = Look.of(app).colours
        discs: list[Disc] = [
            {"column": column, "row": row, "player": player}
            for column, stack in enumerate(self.stacks)
            for row, player in enumerate(stack)
        ]
        scene = still_life(self.board.width, self.board.height, discs, names)
        scene["hand"] = None if self.brush == ERASER else self.brush
        seconds = sum(disc["player"] for disc in discs)
        counts = {"first_discs": len(discs) - seconds, "second_discs": seconds}
        assert view["page"]
        view["page"]["editor"] = {
            "scene": scene,
            "brushes": [
                button(label, "page.setup.choose_brush", brush=brush)
                for brush, label in enumerate([*names, say("editor.remove")])
            ],
            "brush": self.brush,
            "text": say("editor.count", first=first, second=second, **counts),
        }


def _to_change(app: App) -> Editor | None:
    """What was found for other discs will no longer hold."""
    Arranging.close(app)
    return Editor.find(app)


@action
def begin(app: App) -> None:
    refuse_help(app)
    Editor(app).open(app)


@action
def close(app: App) -> None:
    Arranging.close(app)
    Editor.close(app)


@action
def choose_brush(app: App, brush: int) -> None:
    if editor := Editor.find(app):
        editor.brush = brush


@action
def touch(app: App, column: int) -> None:
    if editor := _to_change(app):
        stack = editor.stacks[column]
        if editor.brush == ERASER:
            del stack[-1:]
        elif len(stack) < editor.board.height:
            stack.append(editor.brush)


@action
def clear(app: App) -> None:
    if editor := _to_change(app):
        editor.stacks = [[] for _ in editor.stacks]


@action
def swap(app: App) -> None:
    if editor := _to_change(app):
        editor.stacks = [[1 - player for player in stack] for stack in editor.stacks]


@action
def use(app: App) -> None:
    if editor := Editor.find(app):
        rows = [
            [stack[row] if row < len(stack) else None for stack in editor.stacks]
            for row in reversed(range(editor.board.height))
        ]
        Arranging(rows, editor.board.connect).open(app)

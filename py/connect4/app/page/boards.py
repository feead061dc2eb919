"""The other boards that the menu offers."""

from functools import cache

from ...size import LINE_LENGTHS, MAX_BITS, MIN_SIDE
from ...wording import say
from ..context import button
from ..protocol import BoardsView

PRESETS = {
    "classic": ("7x6", 4),
    "quick": ("5x4", 4),
    "big": ("8x7", 4),
    "wide": ("9x7", 4),
    "huge": ("10x10", 4),
    "five": ("9x6", 5),
    "three": ("4x4", 3),
}


def view_of() -> BoardsView:
    presets = [
        button(f"{say(f'board.{name}')} · {size}", "game.match.new_board", size=size, connect=n)
        for name, (size, n) in PRESETS.items()
    ]
    return {"presets": presets, "playable": _playable()}


@cache
def _playable() -> list[list[int]]:
    """Each width and height that fits a bitboard, then the lines that there is room for."""
    return [
        [width, height, *(length for length in LINE_LENGTHS if length <= max(width, height))]
        for width in range(MIN_SIDE, MAX_BITS // (MIN_SIDE + 1) + 1)
        for height in range(MIN_SIDE, MAX_BITS // width)
    ]

"""From a board as a Python program holds it to rows of cells. NumPy is never imported."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import prod
from typing import Any, NamedTuple

from ..errors import NotationError
from ..notation import MAX_LENGTH, visible
from ..size import MIN_SIDE
from .symbols import Cells, is_known

_TOO_LARGE = "this is too large, or too deeply nested, to be one board"


class Held(NamedTuple):
    """The cells of a list, an array or an observation. A flat list is one row."""

    cells: Cells
    turn: str | None = None
    """The symbol of the side to move, where the source tells."""


def unpack(board: object) -> Held:
    """Find the cells in lists, an array, a `Connect4`, or PettingZoo's or Kaggle's observation."""
    if (inner := _field(board, "observation")) is not None:
        held, mask = unpack(inner), _field(board, "action_mask")
        # PettingZoo shows each player their own discs first, and no moves unless it is their turn.
        return held._replace(turn="2") if mask is not None and not any(mask) else held
    if (inner := _field(board, "board")) is not None:
        turn = _field(board, "mark") or _field(board, "current_player")
        return Held(unpack(inner).cells, None if turn is None else str(turn))
    items = _plain(board)
    if not isinstance(items, list):
        raise TypeError(
            "expected a Position, a Game, text such as '4453', rows of cells or an observation, "
            f"not {type(board).__name__}"
        )
    return _from_lists(items)


def printed_planes(text: str) -> list[Any] | None:
    """The numbers of a three-dimensional array as it is printed, if that is what this is."""
    found = re.search(r"(?<!\[)\[\s*\[\s*\[[-0-9.,\s\[\]]*?\]\s*\]\s*\]", visible(text))
    with suppress(ValueError, RecursionError):
        numbers = re.sub(r"\.0*(?![0-9])", "", found[0]) if found else ""
        return list(json.loads(re.sub(r"(?<=[0-9\]])\s+(?=[-0-9\[])", ",", numbers)))
    return None


def _field(source: object, name: str) -> Any:
    return source.get(name) if isinstance(source, Mapping) else getattr(source, name, None)


def _plain(value: Any, depth: int = 0) -> Any:
    """Any sequences and arrays as nested lists."""
    if prod(getattr(value, "shape", ())) > MAX_LENGTH:
        raise NotationError(_TOO_LARGE)
    if hasattr(value, "tolist"):
        value = value.tolist()
    elif hasattr(value, "__array__"):
        value = value.__array__().tolist()
    if isinstance(value, str | bytes) or not isinstance(value, Sequence):
        return value
    if len(value) > MAX_LENGTH or depth > 3:
        raise NotationError(_TOO_LARGE)
    return [_plain(item, depth + 1) for item in value]


def _from_lists(items: list[Any]) -> Held:
    while len(items) == 1 and isinstance(items[0], list):
        items = items[0]  # A batch of one.
    if all(map(_is_row_of_characters, items)):
        return Held(list(map(_characters, items)))
    if not any(isinstance(row, list) for row in items):
        if all(isinstance(each, int) for each in items) and _are_moves(items):
            raise NotationError("a flat list is a board's cells; for moves, pass Game(columns)")
        return Held([list(map(_text, items))])
    if not all(isinstance(row, list) for row in items):
        raise NotationError("a board is a list of rows or a list of cells, but this has both")
    if not any(isinstance(cell, list) for row in items for cell in row):
        return Held([list(map(_text, row)) for row in items])
    if not all(isinstance(cell, list) for row in items for cell in row):
        raise NotationError("a row holds cells, but here some of them are lists")
    if len(items) == 2 and len(items[0]) == len(items[1]):  # The planes come first.
        items = [
            [list(pair) for pair in zip(*rows, strict=False)] for rows in zip(*items, strict=True)
        ]
    return Held([list(map(_from_planes, row)) for row in items], turn="1")


def _are_moves(numbers: list[int]) -> bool:
    """Too few for the smallest board, or with more values than a cell can have."""
    return len(numbers) < MIN_SIDE**2 or len(set(numbers)) > MIN_SIDE


def _is_row_of_characters(item: object) -> bool:
    return isinstance(item, str) and len(item) >= MIN_SIDE and (" " in item or not is_known(item))


def _characters(row: str) -> list[str]:
    """A space is an empty cell, unless it stands between every two cells."""
    return row.split() if row.split() == list(row[::2]) and " " in row else list(row)


def _from_planes(cell: list[Any]) -> str:
    """With a plane for each player, a cell is a pair of flags."""
    if len(cell) == 1:
        return _text(cell[0])
    if cell not in ([0, 0], [1, 0], [0, 1]):
        raise NotationError(
            f"there must be two planes of 0 and 1, one for each player, but a cell holds {cell}"
        )
    return str(int(cell[0] + 2 * cell[1]))


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, int) else cell)

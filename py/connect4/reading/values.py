"""Boards and games as programs hold them, or save them as JSON. NumPy is never imported."""

import ast
import json
from collections.abc import Mapping, Sequence
from math import prod
from typing import Any

from ..errors import NotationError
from ..game import Game
from ..notation import MAX_LENGTH, parse_size
from ..size import MIN_SIDE, Size
from ..wording import say
from .drawing import read_drawing
from .grid import Grid, folded, from_flat, from_rows
from .symbols import is_known, symbol

_AS_PRINTED = str.maketrans("012", ".XO")
_DISCS = {"00": ".", "10": "1", "01": "2", "001": ".", "100": "1", "010": "2"}
"""What a cell's flags mean, in two planes or in three."""


def read_json(text: str, size: Size) -> Game | Grid:
    """An observation, an episode or planes; also as Python prints them."""
    try:
        value = json.loads(text := text.lstrip("\ufeff"), parse_int=str)
    except RecursionError:
        raise NotationError(say("grid.too-large")) from None
    except json.JSONDecodeError as cut:
        try:
            value = ast.literal_eval(text.strip())
        except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
            raise NotationError(say("grid.json", line=cut.lineno, column=cut.colno)) from None
    return read_value(value, size)


def read_value(value: Any, size: Size) -> Game | Grid:
    """Lists, an array, a `Connect4`, an observation, or a Kaggle episode."""
    size = _configured(given := _field(value, "configuration"), size)
    if isinstance(steps := _field(value, "steps"), list) and steps:
        return _episode(steps, Game(size=size))
    is_record, turn = isinstance(value, Mapping), ""
    for name in ("observation", "observation", "board"):  # A seat holds one, and that the board.
        # PettingZoo shows each player their own discs first, and no moves unless it is their turn.
        if (mask := _field(value, "action_mask")) is not None:
            turn = "1" if "1" in map(symbol, _array(mask)[1]) else "2"
        turn = str(_field(value, "mark") or _field(value, "current_player") or turn)
        value = value if (inner := _field(value, name)) is None else inner
    shape, cells = ((), []) if isinstance(value, Mapping) else _array(value)
    if shape:
        return _from_array([n for n in shape if n != 1], cells, size, turn, bool(given))
    if is_record or turn:
        raise NotationError(say("grid.second-seat" if turn else "grid.no-board"))
    raise TypeError(
        "expected a Position, a Game, text such as '4453', rows of cells or an observation, "
        f"not {type(value).__name__}"
    )


def _episode(steps: list[Any], game: Game) -> Game:
    """The moves are taken from the boards, since an action may be one that was refused."""
    for number, seats in enumerate(steps):
        seat = seats[0] if isinstance(seats, list) and seats else None
        cells = [*map(symbol, _array(_field(_field(seat, "observation"), "board"))[1])]
        board = "\n".join(map("".join, folded(cells, game.size.width))).translate(_AS_PRINTED)
        if moves := [c for c in game.legal_moves() if board == str(game.position.play(c))]:
            game.play(moves[0])
        elif board != str(game.position):
            raise NotationError(say("grid.episode", step=number))
    return game


def _configured(given: object, usual: Size) -> Size:
    sides = {"columns": usual.width, "rows": usual.height, "inarow": usual.connect}
    width, height, connect = (symbol(str(_field(given, name) or n)) for name, n in sides.items())
    return parse_size(f"{width}x{height}", connect)


def _field(source: object, name: str) -> Any:
    return source.get(name) if isinstance(source, Mapping) else getattr(source, name, None)


def _array(value: Any, room: int = MAX_LENGTH, depth: int = 0) -> tuple[list[int], list[str]]:
    """Any sequences and arrays as NumPy sees them: the length of each axis, and the cells."""
    if prod(getattr(value, "shape", ())) > room or depth > 6:
        raise NotationError(say("grid.too-large"))
    if hasattr(value, "tolist") or hasattr(value, "__array__"):
        value = (value if hasattr(value, "tolist") else value.__array__()).tolist()
    if isinstance(value, Mapping):
        raise NotationError(say("grid.no-board"))
    if isinstance(value, str | bytes) or not isinstance(value, Sequence):
        return [], [str(int(value) if isinstance(value, int) else value)]
    if not 0 < len(value) <= room:
        raise NotationError(say("grid.too-large" if value else "grid.empty"))
    parts = [_array(item, room // len(value), depth + 1) for item in value]
    if any(shape != parts[0][0] for shape, _ in parts):
        raise NotationError(say("grid.uneven"))
    return [len(value), *parts[0][0]], [cell for _, cells in parts for cell in cells]


def _from_array(shape: list[int], cells: list[str], size: Size, turn: str, is_told: bool) -> Grid:
    """The shape tells what the cells are."""
    match [3, size.height, size.width] if shape == [3 * size.cells] else shape:
        case [] | [_] if all(row[3:] and not is_known(row.replace(" ", ".")) for row in cells):
            return read_drawing("\n".join(cells), size) or from_rows([*map(list, cells)], size)
        case [] | [_]:
            if "".join(cells).isdigit() and (len(cells) < MIN_SIDE**2 or len({*cells}) > MIN_SIDE):
                raise NotationError("a flat list is a board's cells; for moves, pass Game(columns)")
            return from_flat(cells, size, turn, is_told=is_told)
        case [_, width]:
            return from_rows(folded(cells, width), size, turn)
        case [2 | 3, height, width]:
            flags = zip(*folded(cells, height * width), strict=True)
            return _from_planes([*flags], width, size, turn or "1")
        case [_, width, 2 | 3 as planes]:
            return _from_planes(folded(cells, planes), width, size, turn or "1")
    raise NotationError(say("grid.uneven"))


def _from_planes(flags: Sequence[Sequence[str]], width: int, size: Size, turn: str) -> Grid:
    """A plane for each player. OpenSpiel adds one for empty cells, and starts at the bottom."""
    cells = ["".join(map(symbol, cell)) for cell in flags]
    for stray in sorted(set(cells) - _DISCS.keys()):
        raise NotationError(say("grid.planes", cell=repr(stray)))
    rows, is_openspiel = folded([_DISCS[cell] for cell in cells], width), len(flags[0]) == 3
    is_bottom_first = is_openspiel and rows[0].count(".") <= rows[-1].count(".")
    grid = from_rows(rows[::-1] if is_bottom_first else rows, size, turn)
    is_open = is_openspiel and cells.count("100") == cells.count("010") > 0
    return grid.noting(say("grid.first-plane")) if is_open else grid

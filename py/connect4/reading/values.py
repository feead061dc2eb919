"""Boards and games as programs hold them, or print them. NumPy is never imported."""

import re
from collections.abc import Mapping, Sequence
from math import prod
from typing import Any

from ..errors import NotationError
from ..game import Game
from ..notation import MAX_LENGTH, parse_size
from ..position import Position
from ..size import MIN_SIDE, Size
from ..wording import say
from .grid import Grid, floating, folded, from_flat, from_rows, lead
from .symbols import is_known, symbol

_AROUND = re.compile(r"Out\[\d+\]:|^[^\[({]*[=:]|,\s*\w+=[^,)]+|(?<![\w.])[\w.]+(?=\()|;\s*$")
"""What Python and NumPy print around a list."""

_DISCS = {"00": ".", "10": "1", "01": "2", "001": ".", "100": "1", "010": "2"}
_SCALAR = re.compile(r"\b(?:np|numpy)\.\w+\(([^()\[\]]*)\)")
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|:\w+:|[^][(){}\s,:'"]+|[^\s,]""")


def read_printed(lines: list[str], size: Size) -> Game | Grid | None:
    """Lists and dictionaries, in the brackets of any language, with or without commas."""
    stack: list[list[Any]] = [[]]
    for token in _TOKEN.findall(_AROUND.sub("", _SCALAR.sub(r"\1", "\n".join(lines)))):
        if token in "[({":
            stack.append([])
        elif len(stack) == 1:
            return None
        elif token in "])}":
            items = stack.pop()
            fields = {str(key): value for key, value in zip(items[::3], items[2::3], strict=False)}
            stack[-1].append(fields if items[1:2] == [":"] else items)
        else:
            stack[-1].append(token.strip("'\""))
    value = stack[0][0] if len(stack[0]) == 1 else stack[0]
    if len(stack) > 1 or not value or (isinstance(value, list) and _are_moves(value)):
        return None
    return read_value(value, size)


def read_value(value: Any, size: Size) -> Game | Grid:
    """Lists, an array, a `Connect4`, an observation, or a Kaggle episode."""
    if is_episode(value):
        return read_episode(value, size)
    given = value
    size, is_told, turn = _configured(value, size), bool(_field(value, "configuration")), None
    for name in ("observation", "observation", "board"):  # A seat holds one, and that the board.
        # PettingZoo shows each player their own discs first, and no moves unless it is their turn.
        if isinstance(mask := _plain(_field(value, "action_mask")), list):
            turn = "1" if "1" in (symbol(str(flag)) for flag in mask) else "2"
        turn = _field(value, "mark") or _field(value, "current_player") or turn
        value = value if (inner := _field(value, name)) is None else inner
    items = None if isinstance(value, Mapping) else _plain(value)
    if not isinstance(items, list):
        if isinstance(given, Mapping) or turn:
            raise NotationError(say("grid.second-seat" if turn else "grid.no-board"))
        raise TypeError(
            "expected a Position, a Game, text such as '4453', rows of cells or an observation, "
            f"not {type(value).__name__}"
        )
    if items and _are_moves(items):
        raise NotationError("a flat list is a board's cells; for moves, pass Game(columns)")
    return _from_lists(items, size, turn and str(turn), is_told)


def is_episode(value: object) -> bool:
    """Whether this is a game as Kaggle saves it."""
    return isinstance(steps := _field(value, "steps"), list) and bool(steps)


def read_episode(episode: object, size: Size) -> Game:
    """The moves are taken from the boards, since an action may be one that was refused."""
    game = Game(size=_configured(episode, size))
    for number, seats in enumerate(_field(episode, "steps")):
        seat = seats[0] if isinstance(seats, list) and seats else None
        cells = _plain(_field(_field(seat, "observation"), "board"))
        board = [symbol(str(cell)) for cell in cells]
        if moves := [c for c in game.legal_moves() if board == _flat(game.position.play(c))]:
            game.play(moves[0])
        elif board != _flat(game.position):
            raise NotationError(say("grid.episode", step=number))
    return game


def _flat(position: Position) -> list[str]:
    return [str(0 if each is None else each + 1) for row in position.rows() for each in row]


def _configured(value: object, size: Size) -> Size:
    given, usual = _field(value, "configuration"), (size.width, size.height, size.connect)
    names = zip(("columns", "rows", "inarow"), usual, strict=True)
    width, height, connect = (symbol(str(_field(given, name) or n)) for name, n in names)
    return parse_size(f"{width}x{height}", connect)


def _field(source: object, name: str) -> Any:
    return source.get(name) if isinstance(source, Mapping) else getattr(source, name, None)


def _plain(value: Any, room: int = MAX_LENGTH, depth: int = 0) -> Any:
    """Any sequences and arrays as nested lists of text, without axes of length 1."""
    if prod(getattr(value, "shape", ())) > room or depth > 6:
        raise NotationError(say("grid.too-large"))
    if hasattr(value, "tolist") or hasattr(value, "__array__"):
        value = (value if hasattr(value, "tolist") else value.__array__()).tolist()
    if isinstance(value, Mapping):
        raise NotationError(say("grid.no-board"))
    if isinstance(value, str | bytes) or not isinstance(value, Sequence):
        return str(int(value) if isinstance(value, int) else value)
    if len(value) > room:
        raise NotationError(say("grid.too-large"))
    items = [_plain(item, room // len(value), depth + 1) for item in value]
    return items[0] if len(items) == 1 and (depth or isinstance(items[0], list)) else items


def _shaped(value: Any) -> tuple[tuple[int, ...], list[str]]:
    """The length of each axis, and the cells in order."""
    if not isinstance(value, list):
        return (), [value]
    parts = list(map(_shaped, value)) or [((), [])]
    if len({shape for shape, _ in parts}) > 1:
        raise NotationError(say("grid.uneven"))
    return (len(value), *parts[0][0]), [cell for _, cells in parts for cell in cells]


def _are_moves(items: Any) -> bool:
    """Too few for the smallest board, or with more values than a cell can have."""
    are_words = all(isinstance(each, str) and re.fullmatch(r"\w\w?", each) for each in items)
    return are_words and (len(items) < MIN_SIDE**2 or len(set(items)) > MIN_SIDE)


def _from_lists(items: list[Any], size: Size, turn: str | None, is_told: bool) -> Grid:
    if all(isinstance(row, list) and all(isinstance(c, str) for c in row) for row in items):
        return from_rows(items, size, turn)
    shape, cells = _shaped(items)
    if len(shape) == 1 and all(
        len(row) >= MIN_SIDE and not is_known(row.replace(" ", ".")) for row in cells
    ):
        # A space is an empty cell, unless it stands between every two cells.
        return from_rows([r.split() if r.split() == [*r[::2]] else [*r] for r in cells], size, turn)
    if shape == (3 * size.cells,):
        shape = (3, size.height, size.width)
    if len(shape) == 1:
        return from_flat(cells, size, turn, is_told=is_told)
    if len(shape) != 3 or min(shape[0], shape[2]) not in (2, 3):
        raise NotationError(say("grid.uneven"))
    is_first = shape[0] < shape[2]
    flags = (
        zip(*folded(cells, shape[1] * shape[2]), strict=True)
        if is_first
        else folded(cells, shape[2])
    )
    return _from_planes(list(flags), shape[1 + is_first], size, turn or "1")


def _from_planes(flags: Sequence[Sequence[str]], width: int, size: Size, turn: str) -> Grid:
    """A plane for each player. OpenSpiel adds one for empty cells, and starts at the bottom."""
    try:
        rows = folded([_DISCS["".join(map(symbol, cell))] for cell in flags], width)
    except KeyError as cell:
        raise NotationError(say("grid.planes", cell=cell)) from None
    if len(flags[0]) == 2:
        return from_rows(rows, size, turn)
    is_top_first = floating([[None if cell == "." else 0 for cell in row] for row in rows[::-1]])
    grid = from_rows(rows if is_top_first else rows[::-1], size, turn)
    is_open = lead(grid.rows) == 0 and any(1 in row for row in grid.rows)
    return grid.noting(say("grid.first-plane")) if is_open else grid

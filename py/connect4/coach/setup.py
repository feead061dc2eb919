"""From a picture of a board to a game that leads there."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..errors import SetupError
from ..game import Game
from ..notation import score_doubt
from ..position import Position, has_line
from ..reading import Grid, read
from ..reading.grid import check_discs, lead
from ..size import STANDARD, Size
from ..tasks import Task, finish
from ..wording import say

Stacks = list[list[int]]
"""Whose discs each column holds, from the bottom up."""

STEPS_IN_A_SLICE = 500


class Setup(NamedTuple):
    """A game that leads to the position."""

    game: Game
    note: str = ""
    """What had to be assumed, if anything."""


def read_position(
    board: object, size: Size = STANDARD, *, from_zero: bool = False, format: str | None = None
) -> Task[Setup]:
    """A game that leads to a Position, a Game, or anything that `read` takes."""
    if isinstance(board, Game):
        return Setup(Game(board.moves, board.size))
    if isinstance(board, Position):
        return (yield from set_up(board.rows(), board.size.connect))
    found = read(board, size, from_zero=from_zero, format=format)
    if isinstance(found, Grid):
        return (yield from set_up_grid(found))
    return Setup(found, score_doubt(board) if isinstance(board, str) and not format else "")


def position_of(board: object, size: Size = STANDARD) -> Position:
    """The position on any board, such as an observation, with no word of what was assumed."""
    if isinstance(board, Position):
        return board
    return finish(read_position(board, size)).game.position


def set_up_grid(grid: Grid) -> Task[Setup]:
    """Like `set_up`, with the grid's own names and notes, and its word on whose turn it is."""
    rows, names, connect = grid.rows, grid.names, grid.size.connect
    if grid.turn is not None:
        # With as many discs each, the side to move started; but a finished game has no such side.
        is_full = not any(None in row for row in rows)
        starter = int(lead(rows) < 0 if lead(rows) or is_full else grid.turn)
        for swap in (starter, 1 - starter):
            players = [[None if each is None else each ^ swap for each in row] for row in rows]
            with suppress(SetupError):
                game, _ = yield from set_up(players, connect)
                return Setup(game, " ".join(grid.notes))
    game, note = yield from set_up(rows, connect, names=names)
    return Setup(game, " ".join([*grid.notes, note]).strip())


def set_up(
    rows: Sequence[Sequence[int | None]], connect: int = 4, *, names: Sequence[str] = ("X", "O")
) -> Task[Setup]:
    """Find a legal order for the discs, given top row first; or raise a SetupError saying why."""
    size = Size(len(rows[0]) if rows else 0, len(rows), connect)
    stacks, note = _stacks(rows, size, names), ""
    if lead(rows) < 0:
        note = say("grid.swapped", name=names[1])
        stacks, names = _swapped(stacks), names[::-1]
    try:
        return Setup(Game((yield from _game_for(stacks, size, names)), size), note)
    except SetupError as error:
        cause = str(error)
    if not lead(rows):
        with suppress(SetupError):
            yield from _game_for(_swapped(stacks), size, names)
            cause = say("grid.try-swapping", cause=cause, name=names[1])
    raise SetupError(cause)


def _stacks(rows: Sequence[Sequence[int | None]], size: Size, names: Sequence[str]) -> Stacks:
    if any(len(row) != size.width or not set(row) <= {None, 0, 1} for row in rows):
        raise SetupError(f"each row must have {size.width} cells, each of them None, 0 or 1")
    check_discs(rows, names)
    columns = zip(*reversed(rows), strict=True)
    return [[player for player in column if player is not None] for column in columns]


def _swapped(stacks: Stacks) -> Stacks:
    return [[1 - player for player in stack] for stack in stacks]


def _game_for(stacks: Stacks, size: Size, names: Sequence[str]) -> Task[list[int]]:
    for ending in _endings(stacks, size, names):
        before = [stack[:-1] if column in ending else stack for column, stack in enumerate(stacks)]
        order = yield from _order(before, size)
        if order is not None:
            return order + ending
    raise SetupError(say("grid.no-order", name=names[0]))


def _endings(stacks: Stacks, size: Size, names: Sequence[str]) -> list[list[int]]:
    """The ways that the game could end: any, unless there is a line, which must come last."""
    discs = [0, 0]
    for column, stack in enumerate(stacks):
        for row, player in enumerate(stack):
            discs[player] |= size.bit(column, row)
    winners = [player for player in (0, 1) if has_line(discs[player], size)]
    if not winners:
        return [[]]
    if len(winners) > 1:
        raise SetupError(say("grid.two-winners"))
    winner = winners[0]
    if winner != (sum(map(len, stacks)) - 1) % 2:
        raise SetupError(say("grid.loser-last", winner=names[winner], loser=names[1 - winner]))
    endings = [
        [column]
        for column, stack in enumerate(stacks)
        if stack and not has_line(discs[winner] & ~size.bit(column, len(stack) - 1), size)
    ]
    if not endings:
        raise SetupError(say("grid.ended-earlier", winner=names[winner]))
    return endings


def _order(stacks: Stacks, size: Size) -> Task[list[int] | None]:
    """The columns in an order that makes the players alternate, if there is one.

    A snag near the bottom is found at once by building the board up, and one near the top by
    taking it apart. So the two race, and the first to finish answers.
    """
    last_player = (sum(map(len, stacks)) - 1) % 2
    forwards = _deal(stacks, 0, size)
    backwards = _deal([stack[::-1] for stack in stacks], last_player, size)
    while True:
        for search, direction in ((forwards, 1), (backwards, -1)):
            try:
                yield next(search)
            except StopIteration as done:
                return None if done.value is None else list(done.value[::direction])


def _deal(piles: Stacks, first_player: int, size: Size) -> Task[tuple[int, ...] | None]:
    """Take every disc from the fronts of the piles, the players in turn: a depth-first search."""
    outside_first = size.centre_first(range(size.width))[::-1]
    start = tuple("".join(map(str, pile)) for pile in piles)
    trail: list[tuple[tuple[str, ...], tuple[int, ...]]] = [(start, ())]
    seen = set()
    while trail:
        left, order = trail.pop()
        if not any(left):
            return order
        # Whether the rest can be dealt does not depend on which pile is which.
        if (state := tuple(sorted(left))) in seen:
            continue
        seen.add(state)
        if len(seen) % STEPS_IN_A_SLICE == 0:
            yield None
        player = str((first_player + len(order)) % 2)
        # The fullest pile is pushed last and so tried first: that leaves the most choice later.
        for column in sorted(outside_first, key=lambda column: len(left[column])):
            if left[column].startswith(player):
                rest = (*left[:column], left[column][1:], *left[column + 1 :])
                trail.append((rest, (*order, column)))
    return None

"""A player who goes by eye: it looks at the lines on the board, and not at all of them."""

from functools import cache
from random import Random
from typing import NamedTuple

from ..position import Position, last_gaps
from ..size import Bitboard, Size, all_lines
from ..tasks import Task
from .player import Clock, Move, favourite

GIVES_A_WIN = -2000
TRAPS = 1000
ALLOWS_A_TRAP = -500

KEEPS_COMPANY = 2
"""Newcomers like to put a disc next to others."""


class Novice(NamedTuple):
    """Judges each move by the lines that it notices."""

    sight: int
    """Discs that it thinks ahead: 2 sees what a move uncovers, 3 its own traps, 4 the enemy's."""
    diagonals: float
    """The chance that it notices any one diagonal line."""
    ambition: float
    """How much it cares to build lines and to spoil them; below 0, it keeps out of the way."""
    doubt: float

    def choose(
        self, position: Position, columns: list[int], chance: Random, clock: Clock
    ) -> Task[Move]:
        """The move that looks best. It is quick enough to need no clock."""
        straight, diagonal = _lines(position.size)
        noticed = [*straight, *(line for line in diagonal if chance.random() < self.diagonals)]
        values = {}
        for column in columns:
            values[column] = self._appeal(position, column, noticed)
            values[column] += self._tactics(position.play(column), noticed)
            yield None
        return Move(favourite(values, self.doubt, chance))

    def _appeal(self, position: Position, column: int, lines: list[Bitboard]) -> float:
        """How inviting a cell looks. Fuller lines count for more, whoever is filling them."""
        cell, stride = position.landing(column), position.size.stride
        worth = sum(
            1 + (line & position.occupied).bit_count() ** 2
            for line in lines
            if line & cell and not (line & position.mover and line & position.waiter)
        )
        neighbours = position.occupied & (cell << stride | cell >> stride | cell >> 1)
        return self.ambition * worth + KEEPS_COMPANY * neighbours.bit_count()

    def _tactics(self, after: Position, lines: list[Bitboard]) -> int:
        """What it foresees after a move."""
        if self.sight >= 2 and _wins(after.mover, after, lines):
            return GIVES_A_WIN
        if self.sight >= 3 and _is_trapped(after, lines):
            return TRAPS
        if self.sight >= 4:
            replies = (after.play(column) for column in after.legal_moves())
            if any(_is_trapped(reply, lines) for reply in replies):
                return ALLOWS_A_TRAP
        return 0


def _is_trapped(position: Position, lines: list[Bitboard]) -> bool:
    """Whether the side to move faces two wins at once, or one with another right above it."""
    threats = _threats(position.waiter, position, lines)
    urgent = threats & position.playable
    double = urgent.bit_count() > 1 or bool(urgent << 1 & threats)
    return double and not _wins(position.mover, position, lines)


def _wins(discs: Bitboard, position: Position, lines: list[Bitboard]) -> Bitboard:
    return _threats(discs, position, lines) & position.playable


def _threats(discs: Bitboard, position: Position, lines: list[Bitboard]) -> Bitboard:
    """Like `Position.threats`, but only along the lines that are noticed."""
    return last_gaps(discs, lines) & ~position.occupied


@cache
def _lines(size: Size) -> tuple[list[Bitboard], list[Bitboard]]:
    """The straight lines of a board, and the diagonal ones."""
    straight, diagonal = [], []
    for line in all_lines(size):
        first, second, *_ = size.cells_in(line)
        if first.column == second.column or first.row == second.row:
            straight.append(line)
        else:
            diagonal.append(line)
    return straight, diagonal

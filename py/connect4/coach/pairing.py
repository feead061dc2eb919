"""Proof that the side that has just moved can leave the other no line, by answering alone.

The rules are Victor Allis's (1988). Each promises the planner something about two empty cells:

    claimeven     *     Answer on top, and get the upper cell. The planner never plays the lower.
                  .
    vertical      A     Get one of two stacked cells, whoever plays the lower.
                  A
    baseinverse   B B   Get one of two playable cells.

Rules that share no cell all hold at once. If between them they spoil every line of the opponent,
the planner cannot lose, and wins if the claimed cells complete a line.

Only claimeven needs zugzwang. With an even number of cells left, the planner always has an odd
number to choose from. Claims are counted from the top of each column, so if every playable cell
lay under a claim that number would be even: there is always some other move. With an odd number
left, a threat can stand in for the top of its column, since the game ends there.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ..position import Position
from ..size import Bitboard, Size, all_lines, bits_of

MOST_PAIRS = 5
"""More than this are too many for a person to keep in mind."""

MOST_TRIES = 60


class Rules(NamedTuple):
    """A set of rules that share no cell."""

    claims: Bitboard = 0
    """The upper cell of each claimeven."""
    pairs: frozenset[Bitboard] = frozenset()
    """Both cells of each vertical and baseinverse."""

    def joined(self, other: Rules) -> Rules | None:
        """Both sets together, unless that would use a cell twice."""
        claims, pairs = self.claims | other.claims, self.pairs | other.pairs
        used = claims | claims >> 1
        for pair in pairs:
            if used & pair:
                return None
            used |= pair
        return Rules(claims, pairs) if len(pairs) <= MOST_PAIRS else None


class Pairing(NamedTuple):
    rules: Rules
    line: Bitboard
    """The line that the claims complete; 0 if they only hold a draw."""


def find_pairing(after: Position, *, to_win: bool, with_pairs: bool) -> Pairing | None:
    """Rules for the side that has just moved. Without pairs, they are to answer on top."""
    for ground in _grounds(after):
        found = ground.with_pairs(to_win) if with_pairs else ground.following_up(to_win)
        if found:
            return found
    return None


def _grounds(after: Position) -> Iterator[_Ground]:
    size = after.size
    open_to_claim = size.all_cells & ~after.occupied & ~after.playable
    from_the_top = _every_second_row(size, size.height - 1)
    if (size.cells - after.ply) % 2 == 0:
        yield _Ground(after, from_the_top & open_to_claim)
        return
    for column, row in size.cells_in(
        after.threats(1 - after.player) & open_to_claim & ~from_the_top
    ):
        own = size.column_mask(column)
        rows = from_the_top & ~own | _every_second_row(size, row) & own
        yield _Ground(after, rows & open_to_claim, threat=size.bit(column, row))
    yield _Ground(after, 0)  # The opponent controls zugzwang, and only pairs hold.


def _every_second_row(size: Size, top: int) -> Bitboard:
    return sum(size.bottom_row << row for row in range(top, -1, -2))


class _Ground:
    """A position, and the cells that may be claimed in it."""

    def __init__(self, after: Position, claimable: Bitboard, threat: Bitboard = 0) -> None:
        self.size, self.claimable, self.threat = after.size, claimable, threat
        self.playable, self.empty = after.playable, ~after.occupied
        theirs, ours, lines = after.mover, after.waiter, all_lines(after.size)
        self.dangers = [line & self.empty for line in lines if not line & ours]
        """The empty cells of each line that the opponent could still make."""
        self.chances = [line for line in lines if not line & theirs]
        self.wins = sorted(
            (line for line in self.chances if not line & self.empty & ~claimable),
            key=lambda line: (line & self.empty != threat, (line & self.empty).bit_count()),
        )
        """The planner's lines that claims alone would complete, the nearest first."""

    def following_up(self, to_win: bool) -> Pairing | None:
        """Claim every cell that can be claimed."""
        if to_win and not self.wins:
            return None
        for danger in self.dangers:
            if not danger & self.claimable and not any(
                self._comes_first(line, danger) for line in self.wins
            ):
                return None
        return Pairing(Rules(self.claimable), self.wins[0] if self.wins else 0)

    def with_pairs(self, to_win: bool) -> Pairing | None:
        """Choose a rule for each of the opponent's lines, those with the least choice first."""
        if to_win and not self.wins:
            return None
        choices = []
        for danger in self.dangers:
            choices.append(list(self._remedies(danger)))
            if not choices[-1]:
                return None
        choices.sort(key=len)
        # Claims in the column of an odd threat are sound only if that threat is claimed too.
        for line in self.wins[:1] if self.threat else self.wins[:3] if to_win else [0]:
            self._tries = MOST_TRIES
            if rules := self._choose(Rules(line & self.empty), choices):
                return Pairing(rules, line)
        return None

    def _choose(self, rules: Rules, choices: list[list[Rules]]) -> Rules | None:
        for index, remedies in enumerate(choices):
            if any(
                not each.claims & ~rules.claims and each.pairs <= rules.pairs for each in remedies
            ):
                continue
            self._tries -= 1
            for remedy in remedies:
                more = self._tries > 0 and rules.joined(remedy)
                if more and (found := self._choose(more, choices[index + 1 :])):
                    return found
            return None
        return rules

    def _remedies(self, danger: Bitboard) -> Iterator[Rules]:
        """Each way to spoil one line of the opponent's, the simplest first."""
        for cell in bits_of(danger & self.claimable):
            yield Rules(cell)
        under = self._under(danger) & self.empty
        for line in self.chances:
            if not line & self.empty & ~under and (
                rules := self._before(line & self.empty, danger)
            ):
                yield rules
        for pair in combinations(bits_of(danger & self.playable), 2):
            yield Rules(0, frozenset([sum(pair)]))
        for cell in bits_of(danger & danger >> 1 & ~(self.claimable >> 1)):
            yield Rules(0, frozenset([cell | cell << 1]))

    def _before(self, needed: Bitboard, danger: Bitboard) -> Rules | None:
        """Allis's before: the planner's line is complete by the time the opponent's could be.

        Each cell that it needs is claimed, or is paired with the opponent's cell right above it.
        """
        paired = needed & ~self.claimable
        if paired << 1 & ~danger:
            return None
        pairs = frozenset(cell | cell << 1 for cell in bits_of(paired))
        return Rules().joined(Rules(needed & self.claimable, pairs))

    def _comes_first(self, line: Bitboard, danger: Bitboard) -> bool:
        """Allis's aftereven: all that a line of claims needs lies under the opponent's line."""
        return not line & self.empty & ~self._under(danger)

    def _under(self, cells: Bitboard) -> Bitboard:
        below = 0
        while cells := cells >> 1 & self.size.all_cells:
            below |= cells
        return below

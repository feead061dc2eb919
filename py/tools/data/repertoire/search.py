"""The fewest moves that take a won position to a plan, whichever of its replies Perfect makes."""

from collections.abc import Iterable
from contextlib import suppress
from statistics import fmean

from connect4.position import Position

from . import oracle

Tree = dict[Position, int]
"""The column to play in each upright position."""

BREADTHS = (2, 3, 4, 7)
"""How many of the fastest winning moves are tried at each turn, in one search after another."""


class _Exhausted(Exception):  # noqa: N818
    pass


def smallest_tree(position: Position, known: Tree, effort: int) -> Tree:
    """The moves to add to those `known`. Each search may look at `effort` positions."""
    best = _fastest(position, known)
    for breadth in BREADTHS:
        with suppress(_Exhausted):
            found = _Search(known, breadth, effort).smallest(position, len(best))
            best = min(best, best if found is None else found, key=burden)
    return best


def burden(tree: Tree) -> tuple[int, int, float]:
    """Moves count first, and then plans. Of equal trees, the one that forgives is the lighter."""
    ends = {end for step in tree.items() for end in oracle.answered(*step) if oracle.has_plan(end)}
    return len(tree), len(ends), -fmean(map(oracle.forgiveness, ends)) if ends else 0


def _fastest(position: Position, known: Tree) -> Tree:
    tree, waiting = Tree(), [position]
    for each in waiting:  # The list grows as it is read.
        if each not in known and each not in tree and not oracle.has_plan(each):
            tree[each] = oracle.winning_moves(each)[0]
            waiting += oracle.answered(each, tree[each])
    return tree


class _Search:
    """Iterative deepening on the number of moves, over a tree of choices and replies."""

    def __init__(self, known: Tree, breadth: int, effort: int) -> None:
        self._known, self._breadth, self._effort = known, breadth, effort
        self._solved: dict[Position, Tree] = {}
        self._least: dict[Position, int] = {}

    def smallest(self, position: Position, most: int) -> Tree | None:
        """None if it would take more than `most` moves."""
        while self._at_least(position) <= most:
            if position in self._solved:
                return self._solved[position]
            trees = [
                {position: column} | rest
                for column in oracle.winning_moves(position)[: self._breadth]
                for rest in [
                    self._all(oracle.answered(position, column), self._least[position] - 1)
                ]
                if rest is not None
            ]
            if trees:
                self._solved[position] = min(trees, key=burden) if trees[1:] else trees[0]
            else:
                self._least[position] += 1
        return None

    def _all(self, positions: Iterable[Position], most: int) -> Tree | None:
        """Moves for every one of the positions."""
        tree, waiting = Tree(), list(positions)
        while waiting:
            position = waiting.pop()
            spare = most - len(tree) - sum(map(self._at_least, waiting))
            if (more := self.smallest(position, spare)) is None:
                return None
            tree |= more
        return tree

    def _at_least(self, position: Position) -> int:
        if position not in self._least:
            if len(self._least) == self._effort:
                raise _Exhausted
            if position in self._known or oracle.has_plan(position):
                self._solved[position] = {}
            self._least[position] = int(position not in self._solved)
        return self._least[position]

"""Which defences the repertoire answers, in what order, and the lines of each."""

from collections.abc import Iterator
from heapq import heappop, heappush

from connect4.coach.repertoire import Chapter, turned, upright
from connect4.notation import parse_game
from connect4.position import Position

from . import oracle
from .search import Tree, burden, smallest_tree

FIRST_REPLIES = ("44", "43", "42", "41")
"""The others are mirror images. Perfect's own comes first."""

MOST_TOO_LONG = 5
"""The last stage ends once so many defences did not fit."""


class Builder:
    """Each chapter may use the moves of those before it for nothing."""

    def __init__(self, effort: int) -> None:
        self._effort = effort
        self._tree: Tree = {Position(): oracle.winning_moves(Position())[0]}

    def first_stages(self) -> Iterator[Chapter]:
        """The second move is the one with the least to learn against all seven replies."""
        for first in FIRST_REPLIES:
            start = upright(_at(first))
            answers = [self._against_all(start, c) for c in oracle.winning_moves(start)]
            self._tree |= min(answers, key=burden)
        seen = set()
        for first in FIRST_REPLIES:
            seen |= {upright(_at(line)) for line in self._replies(first)}
            yield Chapter(1 if first == FIRST_REPLIES[0] else 2, first, self._lines(first))
        for first in FIRST_REPLIES:
            for defence in self._likelihoods(first):
                if (position := upright(_at(defence))) not in seen:
                    seen.add(position)
                    yield Chapter(3, defence, self._lines(defence))

    def likeliest_defences(self, most: int) -> Iterator[Chapter]:
        """Any reply after which no plan holds yet, until the tree has `most` moves."""
        queue, seen, too_long = [(-1.0, "")], set(), 0
        while len(self._tree) < most and too_long < MOST_TOO_LONG:
            unlikelihood, defence = heappop(queue)
            position = upright(_at(defence))
            if position in seen or oracle.has_plan(position):
                continue
            seen.add(position)
            if more := smallest_tree(position, self._tree, self._effort):
                if len(self._tree) + len(more) > most:
                    too_long += 1
                    continue
                self._tree |= more
                yield Chapter(4, defence, self._lines(defence))
            for longer, share in self._likelihoods(defence).items():
                heappush(queue, (unlikelihood * share, longer))

    def _against_all(self, start: Position, column: int) -> Tree:
        tree, after = {start: column}, start.play(column)
        others = [upright(after.play(reply)) for reply in after.legal_moves()]
        for position in (*oracle.answered(start, column), *others):
            tree |= smallest_tree(position, self._tree | tree, self._effort)
        return tree

    def _played(self, line: str) -> str:
        """The line, and the repertoire's move at its end."""
        position = _at(line)
        return f"{line}{turned(position, self._tree[upright(position)]) + 1}"

    def _replies(self, line: str) -> list[str]:
        """The line after that move and each of Perfect's replies, without mirror images."""
        line = self._played(line)
        after = _at(line)
        columns = sorted(turned(after, reply) for reply in oracle.replies(upright(after)))
        return list({upright(after.play(c)): f"{line}{c + 1}" for c in columns}.values())

    def _likelihoods(self, line: str) -> dict[str, float]:
        """The same for every reply, likeliest first. Losing a move sooner halves the chance."""
        line = self._played(line)
        after = _at(line)
        scores = oracle.scores(upright(after))
        weights: dict[Position, float] = {}
        lines: dict[Position, str] = {}
        for column in after.legal_moves():
            position = upright(after.play(column))
            lines.setdefault(position, f"{line}{column + 1}")
            weights[position] = weights.get(position, 0) + 2 ** (scores[turned(after, column)] or 0)
        ranked = sorted(weights, key=lambda position: -weights[position])
        return {lines[each]: weights[each] / sum(weights.values()) for each in ranked}

    def _lines(self, defence: str) -> tuple[str, ...]:
        """Enough lines to show every reply. Where two lines meet, the second goes on one way."""
        seen: set[Position] = set()

        def onwards(line: str) -> Iterator[str]:
            position = upright(_at(line))
            if position not in self._tree:
                yield line
                return
            longer = self._replies(line)[: 1 if position in seen else None]
            seen.add(position)
            for each in longer:
                yield from onwards(each)

        return tuple(onwards(defence))


def _at(line: str) -> Position:
    return parse_game(line).position

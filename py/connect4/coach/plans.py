"""Plans: rules that a person can follow at the board, and that hold against every defence.

A plan is a few forcing moves and then a double threat, a pairing (see pairing.py), or waiting
(see waiting.py). Nothing here asks the solver: each plan is its own proof.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..errors import Connect4Error
from ..position import Position
from ..size import Bitboard, Cell, all_lines
from ..tasks import Task
from ..wording import say
from .pairing import Rules, find_pairing
from .reasons import double_threat
from .waiting import Order, Threats, orders, waiting_move, waiting_works

LONGEST_CHAIN = 6
"""Of the planner's own moves."""

LONGEST_LEAD_IN = 4
"""The same, before a rule that has to be remembered too."""

MOST_CHAINS = 150
MOST_LEAD_INS = 30
MOST_WAITING_LEAD_INS = 10

TOLD = {
    "play": "told-play",
    "force": "told-force",
    "stacked": "told-stacked",
    "wait": "told-wait",
    "follow": "told-follow",
    "claim": "told-claim",
    "pair": "told-pair",
    "claim-and-pair": "told-claim-and-pair",
    "outlast": "told-win",
    "line": "told-win",
    "zugzwang": "told-zugzwang",
    "hold": "told-hold",
}
"""For each sentence that speaks to the planner, the one that speaks about them."""


class Mark(NamedTuple):
    """What a cell means to a plan."""

    column: int
    row: int
    role: Literal["move", "reply", "claim", "concede", "pair", "threat"]
    label: str = ""
    """The number of a move or a reply, or the letter of a pair."""


class Plan(NamedTuple):
    """A way for the side to move to win, or at least to draw."""

    start: Position
    outcome: Literal["win", "draw"]
    kind: Literal["chain", "follow-up", "pairs", "waiting"]
    opening: tuple[int, ...]
    """The planner's first moves, with the forced replies between them."""
    rules: Rules = Rules()
    threats: Bitboard = 0
    """The empty cells that decide the game."""
    order: Order = ()
    """Of the columns, for a plan that waits."""

    @property
    def text(self) -> str:
        """The plan in three sentences at most, which refer to its `marks`."""
        return self.describe(say("plan.opponent"))

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that it is about."""
        return tuple(dict.fromkeys(Cell(mark.column, mark.row) for mark in self.marks))

    @property
    def marks(self) -> tuple[Mark, ...]:
        size, position, marks = self.start.size, self.start, []
        for number, column in enumerate(self.opening, 1):
            marks.append(
                Mark(
                    column, position.height(column), "move" if number % 2 else "reply", str(number)
                )
            )
            position = position.play(column)
        marks += [Mark(*cell, "claim") for cell in size.cells_in(self.rules.claims)]
        marks += [Mark(*cell, "concede") for cell in size.cells_in(self.rules.claims >> 1)]
        for letter, pair in zip("ABCDEFGH", sorted(self.rules.pairs), strict=False):
            marks += [Mark(*cell, "pair", letter) for cell in size.cells_in(pair)]
        return (*marks, *(Mark(*cell, "threat") for cell in size.cells_in(self.threats)))

    def marks_in(self, position: Position) -> list[Mark]:
        """Those that still matter, in a position that following the plan leads to.

        A letter stays on the opponent's disc until its twin is taken.
        """
        size, ours, pairs = position.size, position.discs(self.start.player), self.rules.pairs
        spent = sum(pair for pair in pairs if pair & ours) | position.occupied & ~sum(pairs)
        return [mark for mark in self.marks if not size.bit(mark.column, mark.row) & spent]

    @property
    def lines(self) -> tuple[tuple[Cell, ...], ...]:
        """The lines that the deciding cells complete."""
        size, ours = self.start.size, self.end.discs(self.start.player)
        needs = (
            [self.threats]
            if self.rules.claims
            else [size.bit(*cell) for cell in size.cells_in(self.threats)]
        )
        found = (
            next((line for line in all_lines(size) if line & ~ours == need), 0)
            for need in needs
            if need
        )
        return tuple(tuple(size.cells_in(line)) for line in found if line)

    @property
    def end(self) -> Position:
        """The position after the opening moves."""
        position = self.start
        for column in self.opening:
            position = position.play(column)
        return position

    def move(self, position: Position) -> int:
        """The column to play, in any position that following the plan leads to."""
        return self.choices(position)[0]

    def choices(self, position: Position) -> list[int]:
        """Every column that the plan's words allow there, after any that wins at once."""
        position.require_ongoing()
        size, played = position.size, position.ply - self.start.ply
        is_on_the_way = size == self.start.size and played >= 0 and played % 2 == 0
        if (
            not is_on_the_way
            or self.start.mover & ~position.mover
            or self.start.waiter & ~position.waiter
        ):
            raise Connect4Error(say("plan.elsewhere"))
        wins = position.winning_columns(position.player)
        if played < len(self.opening):
            return wins or [self.opening[played]]
        if wins and self.kind in ("chain", "waiting"):
            return wins
        if self.kind == "waiting":
            allowed = waiting_move(position, self.order)
        else:
            broken = sum(pair for pair in self.rules.pairs if pair & position.waiter)
            due = position.playable & (self.rules.claims | broken)
            allowed = due or position.playable & ~(self.rules.claims >> 1)
        columns = (cell.column for cell in size.cells_in(allowed or position.playable))
        return wins + size.centre_first(column for column in columns if column not in wins)

    def describe(self, opponent: str, position: Position | None = None) -> str:
        """The text, with a name for the opponent. In a later `position`, what is left of it."""
        position = position or self.start
        played = position.ply - self.start.ply
        if played % 2 == 0 and (wins := position.winning_columns(position.player)):
            wins = wins if played else list(self.opening)
            return Plan(position, "win", "chain", (wins[0],))._say(["play", "wins-now"], opponent)
        left = self.opening[played + played % 2 :]
        if left:
            first = ["force" if left[1:] else "play"]
        else:
            first = [] if self.kind == "chain" else ["begun"]
        return self._replace(opening=left)._say([*first, *self._keys()], opponent)

    def tell(self, planner: str, opponent: str, *, has_begun: bool = False) -> str:
        """What happens, for somebody who watches: it calls nobody "you"."""
        keys = ["force" if self.opening[1:] else "play", *self._keys()][has_begun:]
        return self._say([TOLD.get(key, key) for key in keys], opponent, planner)

    def _say(self, keys: list[str], opponent: str, planner: str = "") -> str:
        *forcing, last = [column + 1 for column in self.opening[::2]] or [0]
        deciding = self.start.size.cells_in(self.threats)
        values = {
            "name": planner,
            "opponent": opponent,
            "column": last,
            "columns": ", ".join(map(str, forcing)),
            "count": len(forcing),
            "order": ", ".join(str(column + 1) for column in self.order),
            "length": say(f"length.{self.start.size.connect}"),
            "threat_column": deciding[0].column + 1 if deciding else 0,
            "threat_row": deciding[0].row + 1 if deciding else 0,
        }
        return " ".join(say(f"plan.{key}", **values) for key in keys)

    def _keys(self) -> list[str]:
        """The sentences about what follows the opening moves."""
        deciding = self.threats.bit_count()
        if self.kind == "chain":
            is_stacked = self.threats & self.threats >> 1
            return ["wins-now" if not deciding else "stacked" if is_stacked else "double"]
        if self.end.is_over:
            return ["fills-the-board"]
        if self.kind == "waiting":
            return ["wait", "outlast" if self.outcome == "win" else "hold"]
        if self.rules.pairs:
            rule = "claim-and-pair" if self.rules.claims else "pair"
        elif not self.rules.claims:
            rule = "anything"
        else:
            has_loose_cells = self.end.playable & ~(self.rules.claims >> 1)
            rule = "claim" if has_loose_cells else "follow"
        return [rule, "hold" if not deciding else "zugzwang" if deciding == 1 else "line"]


def find_plan(
    position: Position, *, columns: Sequence[int] | None = None, outcome: str | None = None
) -> Task[Plan | None]:
    """The simplest plan found, a winning one first. It may be told how to begin, or to end."""
    if position.is_over:
        return None
    first = position.size.centre_first(position.legal_moves() if columns is None else columns)
    for column in first:
        if position.wins_with(column):
            return Plan(position, "win", "chain", (column,))
    lead_ins: list[tuple[tuple[int, ...], Position]] = []
    for count, (opening, after) in enumerate(_openings(position, first)):
        if threats := double_threat(after):
            return Plan(position, "win", "chain", opening, threats=threats)
        if len(opening) < 2 * LONGEST_LEAD_IN and len(lead_ins) < MOST_LEAD_INS:
            lead_ins.append((opening, after))
        if count % 32 == 31:
            yield None
    for to_win in (True, False) if outcome is None else (outcome == "win",):
        if plan := (yield from _settle_down(position, lead_ins, to_win)):
            return plan
    return None


def _settle_down(
    start: Position, lead_ins: list[tuple[tuple[int, ...], Position]], to_win: bool
) -> Task[Plan | None]:
    """A rule for the rest of the game, after one of these beginnings."""
    for with_pairs in (False, True):
        for opening, after in lead_ins:
            if pairing := find_pairing(after, to_win=to_win, with_pairs=with_pairs):
                kind: Literal["pairs", "follow-up"] = (
                    "pairs" if pairing.rules.pairs else "follow-up"
                )
                needed = pairing.line & ~after.occupied
                return Plan(
                    start, "win" if needed else "draw", kind, opening, pairing.rules, needed
                )
            if with_pairs:
                yield None
    threats = Threats(start.size)
    for opening, after in lead_ins[:MOST_WAITING_LEAD_INS]:
        for order in orders(after):
            if waiting_works(after, order, threats, to_win=to_win):
                deciding = after.threats(start.player) if to_win else 0
                return Plan(
                    start,
                    "win" if to_win else "draw",
                    "waiting",
                    opening,
                    threats=deciding,
                    order=order,
                )
            yield None
    return None


def _openings(position: Position, first: list[int]) -> Iterator[tuple[tuple[int, ...], Position]]:
    """Any move after any run of threats, shortest first, that hands the opponent no win."""
    queue: list[tuple[tuple[int, ...], Position]] = [((), position)]
    seen = set()
    for moves, before in queue:  # The queue grows as it is read.
        size, dangers = before.size, before.threats(1 - before.player)
        for column in size.centre_first(before.legal_moves()) if moves else first:
            cell = before.landing(column)
            if dangers & (before.playable ^ cell | cell << 1):
                continue
            after = before.play(column)
            yield (*moves, column), after
            blocks = after.winning_columns(before.player)
            if len(blocks) == 1 and len(moves) + 2 < 2 * LONGEST_CHAIN and len(queue) < MOST_CHAINS:
                blocked = after.play(blocks[0])
                if blocked not in seen:
                    seen.add(blocked)
                    queue.append(((*moves, column, blocks[0]), blocked))

"""The positions that a grade asks about, and that a data set therefore leaves out."""

from collections.abc import Iterable
from functools import cache, lru_cache
from operator import index
from os import PathLike
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from ..book import book_key
from ..coach.setup import read_position
from ..errors import Connect4Error
from ..game import Game
from ..levels import LEVELS, PERFECT
from ..position import Position
from ..size import STANDARD
from ..solver import solver_for
from ..tasks import finish
from .entrants import as_bot
from .referee import BotError, require_count

POSITIONS = 300
STAGES = {"opening": range(4, 15), "middle": range(15, 29), "end": range(29, 39)}
"""How many discs are on the board."""
QUESTIONS_KEPT = 1000
"""Setting them is most of the work, and a bot is graded again after every change."""
RESERVED_ONE_IN = 8


class Question(NamedTuple):
    """A position, and what its moves lead to."""

    game: Game
    results: dict[int, int]
    """Of each column: 1, 0 or -1."""
    best: list[int]
    passed_by: set[int]
    """The levels that play one of those."""

    @property
    def stage(self) -> str:
        """Its name."""
        ply = self.game.position.ply
        return next((stage for stage, plies in STAGES.items() if ply < plies.stop), "end")


class Exam:
    """So many seeded positions, or else the user's own. Each is solved when its turn comes."""

    def __init__(self, positions: int | Iterable[Any], seed: int) -> None:
        self._seed = index(seed)
        self._own: list[Game] = []
        if isinstance(positions, str | PathLike):
            raise BotError("positions must be a number, or a list such as ['4453', '11']")
        if isinstance(positions, Iterable):
            self._own = [_own_game(number, board) for number, board in enumerate(positions, 1)]
            positions = len(self._own)
        self.count = require_count("positions", positions)

    def question(self, number: int) -> Question:
        """Counted from 1."""
        if self._own:
            return _question(self._own[number - 1], self._seed)
        return _seeded_question(self._seed, number)


def _own_game(number: int, board: object) -> Game:
    try:
        game = finish(read_position(board)).game
        game.position.require_ongoing()
    except Connect4Error as error:
        raise BotError(f"position {number}: {error}") from None
    if game.size != STANDARD:
        raise BotError(f"position {number}: only the standard board is graded")
    return game


@lru_cache(QUESTIONS_KEPT)
def _seeded_question(seed: int, number: int) -> Question:
    return _question(_seeded_game(seed, number), seed)


def _question(game: Game, seed: int) -> Question:
    """The levels sit the same exam."""
    results = _results(game.position)
    best = [column for column in results if results[column] == max(results.values())]
    passed_by = {
        level.number
        for level in LEVELS
        if level == PERFECT or as_bot(level.number, seed)(game.position) in best
    }
    return Question(game, results, best, passed_by)


def _results(position: Position) -> dict[int, int]:
    scores = finish(solver_for().column_scores(position, weak=True))
    return {column: score for column, score in enumerate(scores) if score is not None}


def _seeded_game(seed: int, number: int) -> Game:
    """From each stage in turn, one in which some moves keep the result and some throw it away."""
    chance, plies = Random(f"{seed} {number}"), list(STAGES.values())[(number - 1) % len(STAGES)]
    is_usual = seed == 0 and number <= POSITIONS
    while True:
        game = careful_game(chance, chance.choice(plies))
        may_be_asked = is_usual or is_reserved(book_key(game.position))
        if may_be_asked and len(set(_results(game.position).values())) > 1:
            return game


def is_reserved(key: int) -> bool:
    """Exams have no end, so all but the usual one keep to positions that are set aside for them."""
    return crc32(str(key).encode()) % RESERVED_ONE_IN == 0


@cache
def usual_keys() -> frozenset[int]:
    """The usual exam's positions, and those a move later, which a value function is asked about."""
    asked = [_seeded_game(0, number).position for number in range(1, POSITIONS + 1)]
    later = [position.play(column) for position in asked for column in position.legal_moves()]
    return frozenset(map(book_key, asked + later))


def careful_game(chance: Random, plies: int) -> Game:
    """Random moves that give away no win at once. Only the last may, so that some are on offer."""
    game = Game()
    while game.position.ply < plies:
        position = game.position
        chance.shuffle(columns := position.legal_moves())
        is_last = position.ply + 1 == plies
        safe = (c for c in columns if not position.play(c).winning_columns(1 - position.player))
        column = columns[0] if is_last and chance.random() < 0.1 else next(safe, None)
        if column is None:
            game = Game(game.moves[: chance.randrange(position.ply)])  # Trapped: try another way.
        else:
            game.play(column)
    return game

"""Looks for a short game that a bot loses.

The solver ranks our moves, the bot answers the best few, and so on: a beam search. A beam of one
is perfect play, which beats any bot that moves second. Wider ones find its quicker ways to lose.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from ..game import Game
from ..notation import format_moves
from ..position import Position
from ..size import STANDARD
from ..solver import solver_for
from ..tasks import Task, within
from ..wording import alternatives
from .match import MatchGame
from .referee import Bot, Fault, ask, diagram

SECONDS = 60.0
BEAMS = (1, 4, 16)
NOT_REFUTED = "No game that it loses was found in time."


class Refutation(MatchGame):
    """A game from the empty board that the bot has lost."""

    def __init__(self, moves: Iterable[int], bot_player: int) -> None:
        super().__init__(moves, STANDARD, bot_player)
        self.losing_move: int | None = None
        """Its index in `moves`. None after a forfeit, or if the bot could not have done better."""
        self.best: list[int] = []
        """The best columns in its place."""
        self.thrown_away = ""
        """The "win" or "draw" that it cost, if the game was not lost already."""

    def explain(self, first_column: int = 0) -> str:
        """The move that lost, in words."""
        if self.fault:
            return f"It {self.fault.cause}."
        if self.losing_move is None:
            return "It made no mistake: the first player can always win."
        column = self.moves[self.losing_move] + first_column
        best = alternatives([each + first_column for each in self.best])
        better = f"keeps the {self.thrown_away}" if self.thrown_away else "holds out longer"
        return f"Move {self.losing_move + 1}, in column {column}, lost it. Column {best} {better}."

    @property
    def report(self) -> str:
        """The game, and the board before the move that lost."""
        position = self.positions[-1 if self.losing_move is None else self.losing_move]
        return (
            f'How to beat it: as {"XO"[self.bot_player]} it loses "{format_moves(self.moves)}". '
            f"{self.explain()}\n{diagram(position)}"
        )

    def as_dict(self) -> dict[str, Any]:
        """For JSON."""
        return super().as_dict() | {"losing_move": self.losing_move, "best": self.best}


def find_refutation(bot: Bot, seconds: float | None = SECONDS) -> Task[Refutation | None]:
    """The shortest win found in time, or else a forfeit. Reports each game that it tries."""
    search = _Search(bot)
    yield from within(search.run(), seconds)
    return search.shortest or search.forfeit


class _Search:
    def __init__(self, bot: Bot) -> None:
        self.shortest: Refutation | None = None
        self.forfeit: Refutation | None = None
        self._answer = cache(lambda moves: ask(bot, Game(moves)))

    def run(self) -> Task[None]:
        for width in BEAMS:
            yield from self._beam([Game()], width, bot_player=1)
            yield from self._beam((yield from self._replies([Game()])), width, bot_player=0)

    def _beam(self, games: list[Game], width: int, bot_player: int) -> Task[None]:
        """It is our turn in all these games, which are of one length."""
        while games and self._is_shorter(len(games[0].moves) + 1):
            for game in games:
                if wins := game.position.winning_columns(1 - bot_player):
                    self.shortest = yield from _blamed([*game.moves, wins[0]], bot_player)
                    return
            if not self._is_shorter(len(games[0].moves) + 3):
                return
            options: dict[Position, tuple[int, list[int]]] = {}
            for game in games:
                scores = yield from _scores(game.position)
                for column, score in scores.items():
                    options.setdefault(game.position.play(column), (score, [*game.moves, column]))
                yield game
            ranked = sorted(options.values(), key=lambda option: -option[0])
            games = yield from self._replies([Game(moves) for _, moves in ranked[:width]])

    def _replies(self, games: list[Game]) -> Task[list[Game]]:
        """Those of the games that go on after the bot's move."""
        answered = []
        for game in (game for game in games if not game.is_over):
            yield game
            if not isinstance(answer := self._answer(game.moves), Fault):
                answered.append(Game([*game.moves, answer]))
            elif not self.forfeit:
                self.forfeit = Refutation(game.moves, game.position.player)
                self.forfeit.fault = answer
        return [game for game in answered if not game.is_over]

    def _is_shorter(self, length: int) -> bool:
        return not self.shortest or length < len(self.shortest.moves)


def _blamed(moves: list[int], bot_player: int) -> Task[Refutation]:
    """The last move that threw away a win or a draw lost it; else the one that cost most time."""
    game, worst = Refutation(moves, bot_player), 0
    for ply in reversed(range(bot_player, len(moves), 2)):
        scores = yield from _scores(game.positions[ply])
        best, played = max(scores.values()), scores[moves[ply]]
        if best >= 0 or best - played > worst:
            worst, game.losing_move = best - played, ply
            game.best = sorted(column for column in scores if scores[column] == best)
        if best >= 0:
            game.thrown_away = "win" if best else "draw"
            break
    return game


def _scores(position: Position) -> Task[dict[int, int]]:
    """Of the legal columns, the centre first."""
    scores = yield from solver_for().column_scores(position)
    return {column: scores[column] or 0 for column in STANDARD.centre_first(position.legal_moves())}

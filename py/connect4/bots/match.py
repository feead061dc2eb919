"""A match: many games between two bots, from openings that favour neither."""

from collections.abc import Iterable, Iterator
from itertools import cycle, product
from operator import index
from random import Random
from typing import NamedTuple

from .. import book
from ..game import Game
from ..position import Position
from ..size import STANDARD, Size
from ..tasks import Task
from .entrants import Entrant, as_bot
from .referee import Fault, ask, require_count

GAMES = 100
OPENING_PLIES = 4


class MatchGame(Game):
    """One game of a match, which ends early if a side makes no legal move."""

    def __init__(self, opening: Iterable[int], size: Size, bot_player: int) -> None:
        super().__init__(opening, size)
        self.bot_player = bot_player
        """0 if the bot has the first player's discs, else 1."""
        self.fault: Fault | None = None

    @property
    def outcome(self) -> str | None:
        """For the bot: "win", "draw" or "loss". None while the game goes on."""
        if self.fault:
            return "loss" if self.fault.who == "bot" else "win"
        if self.winner is not None:
            return "win" if self.winner == self.bot_player else "loss"
        return "draw" if self.is_draw else None


class MatchResult(NamedTuple):
    """Counted for the first of the two entrants."""

    wins: int
    draws: int
    losses: int
    games: tuple[MatchGame, ...]

    @property
    def points(self) -> float:
        """The share of the points, from 0 to 1. A draw is worth half a win."""
        return (self.wins + self.draws / 2) / (self.wins + self.draws + self.losses or 1)

    @property
    def faults(self) -> list[Fault]:
        """Why games were forfeited, by either side."""
        return [game.fault for game in self.games if game.fault]

    @property
    def summary(self) -> str:
        """In one line."""
        return (
            f"{self.wins} won, {self.draws} drawn, {self.losses} lost: "
            f"{self.points:.1%} of the points"
        )

    def __str__(self) -> str:
        if not (faults := self.faults):
            return self.summary
        return f"{self.summary}\nForfeited: {len(faults)}. The first:\n{faults[0]}"

    def __repr__(self) -> str:
        counts = f"wins={self.wins}, draws={self.draws}, losses={self.losses}"
        faults = f", faults=<{len(self.faults)}>" if self.faults else ""
        return f"MatchResult({counts}, games=<{len(self.games)}>{faults})"


def race(bot: Entrant, opponent: Entrant, games: int, seed: int, size: Size) -> Task[MatchResult]:
    """Reports the result so far at every move. Its last game is the one being played."""
    games, chance = require_count("games", games), Random(index(seed))
    openings, before = cycle(fair_openings(size, chance)), MatchResult(0, 0, 0, ())
    for number in range(games):
        if number % 2 == 0:
            opening = next(openings)
        game = MatchGame(opening, size, bot_player=number % 2)
        sides = {
            "bot": as_bot(bot, chance.getrandbits(32)),
            "opponent": as_bot(opponent, chance.getrandbits(32)),
        }
        so_far = before._replace(games=(*before.games, game))
        while not game.outcome:
            yield so_far
            who = "bot" if game.position.player == game.bot_player else "opponent"
            answer = ask(sides[who], game)
            if isinstance(answer, Fault):
                game.fault = answer._replace(who=who)
            else:
                game.play(answer)
        before = so_far._replace(
            wins=before.wins + (game.outcome == "win"),
            draws=before.draws + (game.outcome == "draw"),
            losses=before.losses + (game.outcome == "loss"),
        )
        yield before
    return before


def fair_openings(size: Size, chance: Random) -> Iterator[tuple[int, ...]]:
    """Each leads to a different position. Where the book knows, it is a drawn one."""
    candidates = list(product(range(size.width), repeat=OPENING_PLIES))
    chance.shuffle(candidates)
    seen = set()
    for opening in candidates:
        position = Position.from_moves(opening, size)
        is_decided = size == STANDARD and book.lookup(position)
        if not (position in seen or is_decided or position.winning_columns(position.player)):
            seen.add(position)
            yield opening

"""A match: many games between two bots, from openings that favour neither."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import cycle, product
from operator import index
from random import Random
from typing import Any, NamedTuple

from .. import book
from ..game import Game
from ..notation import format_moves
from ..position import Position
from ..size import STANDARD, Size
from ..tasks import Task
from .entrants import USES_SOLVER, Entrant, as_bot, facts_of
from .referee import Bot, Fault, ask, require_count, without_position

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

    def take_turn(self, sides: Mapping[str, Bot]) -> None:
        """Ask the "bot" or the "opponent" for a move."""
        who = "bot" if self.position.player == self.bot_player else "opponent"
        answer = ask(sides[who], self)
        if isinstance(answer, Fault):
            self.fault = answer._replace(who=who)
        else:
            self.play(answer)

    def as_dict(self) -> dict[str, Any]:
        """For JSON."""
        return {
            "moves": format_moves(self.moves, self.size),
            "bot_player": self.bot_player,
            "outcome": self.outcome,
            "fault": self.fault and without_position(self.fault),
        }


class MatchResult(NamedTuple):
    """Counted for the first of the two entrants."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    games: tuple[MatchGame, ...] = ()
    uses_solver: tuple[str, ...] = ()
    """Which of "bot" and "opponent" have called the solver."""

    def plus(self, game: MatchGame) -> "MatchResult":
        """With one more game, which counts if it has ended."""
        return self._replace(
            wins=self.wins + (game.outcome == "win"),
            draws=self.draws + (game.outcome == "draw"),
            losses=self.losses + (game.outcome == "loss"),
            games=(*self.games, game),
        )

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

    @property
    def remarks(self) -> list[str]:
        """What the score does not tell."""
        remarks = [f"The {who} {USES_SOLVER}." for who in self.uses_solver]
        distinct = len({(game.moves, game.bot_player) for game in self.games})
        if 2 * distinct <= len(self.games):
            remarks.append(f"Only {distinct} of these games differ.")
        return remarks if self.games else []

    def as_dict(self) -> dict[str, Any]:
        """For JSON."""
        games = [game.as_dict() for game in self.games if game.outcome]
        return {"version": 1, **self._asdict(), "points": self.points, "games": games}

    def __str__(self) -> str:
        lines = [self.summary, *self.remarks]
        if faults := self.faults:
            lines.append(f"Forfeited: {len(faults)}. The first:\n{faults[0]}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        counts = f"wins={self.wins}, draws={self.draws}, losses={self.losses}"
        faults = f", faults=<{len(self.faults)}>" if self.faults else ""
        return f"MatchResult({counts}, games=<{len(self.games)}>{faults})"


def race(bot: Entrant, opponent: Entrant, games: int, seed: int, size: Size) -> Task[MatchResult]:
    """Reports the result so far at every move. Its last game is the one being played."""
    games, chance = require_count("games", games), Random(index(seed))
    entrants = {"bot": bot, "opponent": opponent}
    entrants |= {who: as_bot(each, seed) for who, each in entrants.items() if callable(each)}
    facts = {who: facts_of(each) for who, each in entrants.items()}
    openings, result = cycle(fair_openings(size, chance)), MatchResult()
    for number in range(games):
        if number % 2 == 0:
            opening = next(openings)
        game = MatchGame(opening, size, bot_player=number % 2)
        sides = {who: as_bot(each, chance.getrandbits(32)) for who, each in entrants.items()}
        while not game.outcome:
            # An agent may count on its own first moves. That it is one can come out in mid-game.
            if opening and any(each.is_agent for each in facts.values()):
                opening, openings = (), cycle([()])
                game = MatchGame(opening, size, game.bot_player)
            yield result.plus(game)
            game.take_turn(sides)
        helped = tuple(who for who in facts if facts[who].uses_solver)
        yield (result := result.plus(game)._replace(uses_solver=helped))
    return result


def walkover(fault: Fault, games: int) -> MatchResult:
    """The result when one side is not there to play."""
    result = MatchResult()
    for number in range(games):
        game = MatchGame((), fault.position.size, bot_player=number % 2)
        game.fault = fault
        result = result.plus(game)
    return result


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

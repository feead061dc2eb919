"""Race and grade bots. A bot is any function from a Position to a column, counted from 0."""

from ..size import STANDARD, Size
from ..tasks import finish
from .entrants import Entrant, as_agent, as_bot
from .grading import POSITIONS, Grade, examine
from .match import GAMES, MatchResult, race

__all__ = ["as_agent", "grade", "play_match"]


def play_match(
    bot: Entrant, opponent: Entrant, games: int = GAMES, seed: int = 0, *, size: Size = STANDARD
) -> MatchResult:
    """Play each opening from both sides. Either entrant is a bot, a level or "random"."""
    return finish(race(bot, opponent, games, seed, size))


def grade(bot: Entrant, positions: int = POSITIONS, seed: int = 0) -> Grade:
    """How often a bot's move keeps the win or the draw that perfect play would."""
    return finish(examine(as_bot(bot, seed), positions, seed))

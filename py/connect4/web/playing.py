"""The requests that a plain game needs."""

from ..levels import choose_move, find_level
from ..notation import parse_game, parse_size
from ..solver import solver_for
from ..tasks import Task
from .state import Json, Line, game_of, state_of

# Leaves room, within the promised second, for a slow phone to finish its last slice.
REPLY_SECONDS = 0.85


def read(moves: str, size: str, connect: int | str) -> Json:
    """A game as someone wrote it."""
    return state_of(parse_game(moves, parse_size(size, connect)))


def position(line: Line) -> Json:
    """The state at the end of a line."""
    return state_of(game_of(line))


def prepare(size: str, connect: int) -> bool:
    """Compile the search for a board while the person thinks, and not during the first reply."""
    return solver_for(parse_size(size, connect)).compiled


def reply(line: Line, level: int, seed: int) -> Task[Json]:
    """The computer's move."""
    move = yield from choose_move(
        game_of(line).position, find_level(level), seed=seed, time_limit=REPLY_SECONDS
    )
    return {"column": move.column, "exact": move.exact}

"""Connect Four: the rules, a perfect solver, opponents of every strength, and a coach."""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import Connect4Error, IllegalMoveError, OutOfTimeError
from .game import Game
from .notation import format_moves
from .position import Position
from .size import STANDARD, Size

if TYPE_CHECKING:
    from .api import (
        analyse,
        best_move,
        daily_puzzle,
        hint,
        plan,
        principal_variation,
        puzzles,
        repertoire,
        review,
        set_up,
        solve,
        threats,
        try_puzzle,
    )
    from .bots import as_agent, dataset, grade, play_match, refute, tournament
    from .classic import Connect4
    from .reading import parse_game
else:
    _HOMES = {
        "Connect4": ".classic",
        "as_agent": ".bots",
        "dataset": ".bots",
        "grade": ".bots",
        "parse_game": ".reading",
        "play_match": ".bots",
        "refute": ".bots",
        "tournament": ".bots",
    }
    """Where each name comes from, if not from `api`."""

    def __getattr__(name: str) -> object:
        """Import the rest at first use, so that a browser starts only what it needs."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        found = getattr(import_module(_HOMES.get(name, ".api"), __name__), name)
        globals()[name] = found  # Later uses do not come here.
        return found

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "STANDARD",
    "Connect4",
    "Connect4Error",
    "Game",
    "IllegalMoveError",
    "OutOfTimeError",
    "Position",
    "Size",
    "analyse",
    "as_agent",
    "best_move",
    "daily_puzzle",
    "dataset",
    "format_moves",
    "grade",
    "hint",
    "parse_game",
    "plan",
    "play_match",
    "principal_variation",
    "puzzles",
    "refute",
    "repertoire",
    "review",
    "set_up",
    "solve",
    "threats",
    "tournament",
    "try_puzzle",
]

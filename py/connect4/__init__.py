"""Connect Four: the rules, a perfect solver, opponents of every strength, and a coach."""

from .game import Game
from .position import Position
from .size import STANDARD, Size

__all__ = ["STANDARD", "Game", "Position", "Size"]

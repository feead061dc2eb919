"""One error class for each cause."""


class Connect4Error(ValueError):
    """Input that this package refuses. The message names the cause."""


class SizeError(Connect4Error):
    """A board that cannot be played on."""


class NotationError(Connect4Error):
    """Text that cannot be read as a game."""


class ZeroColumnError(NotationError):
    """A column 0, in text whose columns count from 1."""


class AmbiguousError(NotationError):
    """Text that can be read in more than one way. `readings` shows each, by its format."""

    def __init__(self, message: str, readings: dict[str, str] | None = None) -> None:
        super().__init__(message)
        self.readings = readings or {}


class SetupError(Connect4Error):
    """A picture of a board that no game leads to."""


class LevelError(Connect4Error):
    """A level that does not exist."""


class PuzzleError(Connect4Error):
    """A puzzle that does not exist, or a position that is not one."""


class IllegalMoveError(Connect4Error):
    """A move that the rules forbid."""


class NoSuchColumnError(IllegalMoveError):
    """A move beside the board."""


class ColumnFullError(IllegalMoveError):
    """A move into a column with no room left."""


class GameOverError(IllegalMoveError):
    """A move, or a question about the next move, after the game has ended."""


class OutOfTimeError(TimeoutError):
    """An exact answer that was not found within the time limit."""

"""One error class for each cause of bad input. All of them are ValueErrors."""


class Connect4Error(ValueError):
    """Input that this package refuses. The message names the cause."""


class SizeError(Connect4Error):
    """A board that cannot be played on."""


class NotationError(Connect4Error):
    """Text that cannot be read as a game."""


class SetupError(Connect4Error):
    """A picture of a board that no game leads to."""


class IllegalMoveError(Connect4Error):
    """A move that the rules forbid."""


class NoSuchColumnError(IllegalMoveError):
    """A move beside the board."""


class ColumnFullError(IllegalMoveError):
    """A move into a column with no room left."""


class GameOverError(IllegalMoveError):
    """A move, or a question about the next move, after the game has ended."""

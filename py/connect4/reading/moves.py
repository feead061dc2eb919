"""A game as a program or a terminal is given it, where there is more to advise than on a page."""

from ..errors import Connect4Error, NotationError, ZeroColumnError
from ..game import Game
from ..notation import parse_game as parse_moves
from ..size import STANDARD, Size
from .grid import looks_like_grid


def parse_game(text: str, size: Size = STANDARD, *, from_zero: bool = False) -> Game:
    """Read a game. A link brings its own board; anything else is played on `size`.

    Columns count from 1, unless `from_zero`. Raises a NotationError or an IllegalMoveError that
    names the move and the cause.
    """
    try:
        return parse_moves(text, size, from_zero=from_zero)
    except Connect4Error as error:
        if looks_like_grid(text, size):
            raise NotationError(
                "this is a board, which does not tell the order of its moves; give it to "
                "`connect4 solve` or `connect4 play --moves`, or in Python to `set_up` or `solve`"
            ) from None
        if isinstance(error, ZeroColumnError):
            advice = "if yours count from 0, pass --from-zero, or from_zero=True in Python"
            raise ZeroColumnError(f"{error}; {advice}") from None
        raise

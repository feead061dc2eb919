"""Games as they travel between the page and Python: plain JSON, counting from 0."""

from __future__ import annotations

from typing import TypedDict

from ..game import Game
from ..notation import format_moves, parse_size

Json = dict[str, object]


class Line(TypedDict):
    """A board, and the columns played on it."""

    size: str
    connect: int | str
    columns: list[int]


def game_of(line: Line) -> Game:
    """Play a line through, refusing it at its first illegal move."""
    return Game(line["columns"], parse_size(line["size"], line["connect"]))


def state_of(game: Game) -> Json:
    """All that the page needs to show a game. It is a Line too."""
    size, position = game.size, game.position
    discs = [
        {"column": column, "row": before.height(column), "player": before.player}
        for column, before in zip(game.moves, game.positions, strict=False)
    ]
    return {
        "size": str(size),
        "connect": size.connect,
        "columns": list(game.moves),
        "moves": format_moves(game.moves, size),
        "width": size.width,
        "height": size.height,
        "discs": discs,
        "player": position.player,
        "legal": position.legal_moves(),
        "over": position.is_over,
        "winner": position.winner,
        "lines": [[cell._asdict() for cell in line] for line in position.winning_lines()],
    }

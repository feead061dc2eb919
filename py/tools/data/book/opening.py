"""Every position of the first moves. The deepest are solved, and the rest follow by negamax."""

from collections.abc import Iterable

from connect4.book import book_key
from connect4.position import Position
from connect4.size import STANDARD
from connect4.solver import win_score

from . import questions
from .crew import Crew

CENTRE_UP = [
    STANDARD.bit(column, row)
    for column in STANDARD.centre_first(range(STANDARD.width))
    for row in range(STANDARD.height)
]


def distinct(positions: Iterable[Position]) -> list[Position]:
    """One of each, mirrors counted once, without those that a win at once settles."""
    found = {}
    for position in positions:
        if not position.is_over and not position.winning_columns(position.player):
            key = book_key(position)
            found[key] = position if position.key == key else position.mirrored()
    return list(found.values())


def children(position: Position) -> list[Position]:
    """The position after each move."""
    return [position.play(column) for column in position.legal_moves()]


def layers(start: Position, plies: int) -> list[list[Position]]:
    """The positions that are 0, 1, ... `plies` moves from the start, and still to be decided."""
    found, reached = [distinct([start])], [start]
    for _ in range(plies):
        # A player may overlook a win, so such positions still lead to others.
        after = (child for position in reached for child in children(position))
        reached = list({book_key(child): child for child in after}.values())
        found.append(distinct(reached))
    return found


def solve_opening(crew: Crew, scores: dict[int, int], opening: list[list[Position]]) -> None:
    """Solve the deepest layer, with positions that agree about the centre side by side."""
    missing = [position for position in opening[-1] if book_key(position) not in scores]
    missing.sort(key=lambda p: [bool(p.mover & bit) - bool(p.waiter & bit) for bit in CENTRE_UP])
    crew.ask(questions.score, missing, "opening")


def back_up(scores: dict[int, int], opening: list[list[Position]]) -> None:
    """Score each earlier position of which every child is known."""
    for layer in reversed(opening[:-1]):
        for position in layer:
            replies = [known_score(scores, child) for child in children(position)]
            if None not in replies:
                scores[book_key(position)] = max(-reply for reply in replies if reply is not None)


def known_score(scores: dict[int, int], position: Position) -> int | None:
    """The score, if it is plain to see or has been worked out."""
    if position.winning_columns(position.player):
        return win_score(position)
    return scores.get(book_key(position))

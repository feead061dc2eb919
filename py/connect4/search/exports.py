"""What the solver calls. Each search runs for one slice: see fuel.py."""

from .board import Bitboard
from .estimate import look_ahead
from .fuel import fuel_left, refuel
from .history import forget_history
from .negamax import UPPER_SO_FAR, find_score
from .sharing import forget_marks
from .table import EARLY_ENTRIES, LATE_ENTRIES, age_entries

__all__ = [
    "age_entries",
    "estimate",
    "forget_all",
    "forget_own",
    "fuel_left",
    "score",
    "upper_so_far",
]


def score(nodes: int, mover: Bitboard, occupied: Bitboard, lower: int, upper: int) -> int:
    """The exact score, held within `lower` and `upper`."""
    refuel(nodes)
    return find_score(mover, occupied, lower, upper)


def upper_so_far() -> int:
    """The most that the score can be, after a slice that ran out."""
    return UPPER_SO_FAR[0]


def estimate(
    nodes: int, mover: Bitboard, occupied: Bitboard, depth: int, alpha: int, beta: int
) -> int:
    """The value of a position, looking `depth` moves ahead."""
    refuel(nodes)
    return look_ahead(mover, occupied, depth, alpha, beta)


def forget_all() -> None:
    """Start afresh."""
    EARLY_ENTRIES.clear()
    forget_marks()
    forget_own()


def forget_own() -> None:
    """Forget all that this copy of the search does not share with others."""
    forget_history()
    LATE_ENTRIES.clear()

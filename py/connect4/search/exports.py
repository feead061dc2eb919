"""What the solver calls. Each search runs for one slice: see fuel.py."""

from .board import Bitboard, threats
from .estimate import look_ahead
from .fuel import fuel_left, refuel
from .negamax import search
from .table import age_entries, forget_all

__all__ = ["age_entries", "bound", "estimate", "forget_all", "fuel_left"]


def bound(nodes: int, mover: Bitboard, occupied: Bitboard, target: int) -> int:
    """A bound that settles whether the score reaches the target."""
    refuel(nodes)
    own_threats = threats(mover, occupied)
    return search(mover, occupied, own_threats, threats(mover ^ occupied, occupied), target)


def estimate(
    nodes: int, mover: Bitboard, occupied: Bitboard, depth: int, alpha: int, beta: int
) -> int:
    """The value of a position, looking `depth` moves ahead."""
    refuel(nodes)
    return look_ahead(mover, occupied, depth, alpha, beta)

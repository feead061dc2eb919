"""A budget of nodes, so that a long search can run in short slices.

A slice that runs dry unwinds without storing anything false. The table keeps what it has
proved, so the next slice hurries back to where this one stopped and gets further.
"""

from ..compiler.language import Table

FUEL = Table(int, 1)


def refuel(nodes: int) -> None:
    """Allow the next slice this many nodes."""
    FUEL[0] = nodes


def count_node() -> None:
    """Use up one node."""
    FUEL[0] -= 1


def fuel_left() -> int:
    """The nodes that the slice did not use. If negative, its result means nothing."""
    return FUEL[0]


def ran_dry() -> bool:
    """Whether the search must unwind."""
    return FUEL[0] < 0

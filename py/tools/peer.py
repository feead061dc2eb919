"""BitBully, Markus Thill's solver in C++: the peer that benchmarks and checks compare with."""

from importlib import import_module, invalidate_caches
from time import perf_counter
from typing import Any

from .environment import install_python_packages
from .timing import Timing


def load_bitbully() -> Any:
    """It is installed when it is first wanted, since not every machine can have it."""
    install_python_packages("peer")
    invalidate_caches()
    return import_module("bitbully")


class Peer:
    """BitBully with its book off."""

    def __init__(self) -> None:
        self._bitbully = load_bitbully()
        self._agent = self._bitbully.BitBully(opening_book=None)

    def time_score(self, moves: list[int]) -> Timing:
        """Solve a position from an empty table, with MTD(f), its default search."""
        board = self._bitbully.Board(moves)
        self._agent.reset_transposition_table()
        self._agent.reset_node_counter()
        started = perf_counter()
        score = self._agent.mtdf(board)
        return perf_counter() - started, self._agent.get_node_counter(), score

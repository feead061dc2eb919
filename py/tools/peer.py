"""BitBully, Markus Thill's solver in C++: the peer that benchmarks and checks compare with."""

from time import perf_counter

import bitbully

from .timing import Timing


class Peer:
    """BitBully with its book off."""

    def __init__(self) -> None:
        self._agent = bitbully.BitBully(opening_book=None)

    def time_score(self, moves: list[int]) -> Timing:
        """Solve a position from an empty table, with MTD(f), its default search."""
        board = bitbully.Board(moves)
        self._agent.reset_transposition_table()
        self._agent.reset_node_counter()
        started = perf_counter()
        score = self._agent.mtdf(board)
        return perf_counter() - started, self._agent.get_node_counter(), score

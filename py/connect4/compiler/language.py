"""The subset of Python that compiles. Run by Python, a program is its own specification.

The top level of a module is ordinary Python, run once; what it leaves behind are constants.
Inside a function there may be only:

    types        int, bool, Unsigned and Wide
    statements   assignment, if, while, for over a range or a constant tuple,
                 break, continue, return, pass
    operators    + - * // % & | ^ ~ << >>, one comparison at a time, and, or, not, x if c else y
    calls        other such functions, min and max of two, abs, int.bit_count and int.bit_length
    tables       TABLE[index], to read or to write, and TABLE.clear()

Python's integers are unbounded and a machine's are not. Arithmetic on an `int` variable must stay
within 64 signed bits, an index within its table (and `i` too, in `TABLE[i + 1]`), and a shift count
at or above 0; those are the program's duty. All else the compiler checks: a result that may have
left its bits, like `a << 1` or `~a` for an Unsigned, has to be masked with `&` before anything
depends on its upper bits.

A Wide is shifted only by constants, and `*` keeps only its lowest 64 bits.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

Unsigned = Annotated[int, 64]
"""A whole number from 0 to 2**64 - 1."""

Wide = Annotated[int, 128]
"""A whole number from 0 to 2**128 - 1."""

ALL_BITS = 2**64 - 1


class CompileError(Exception):
    """Source outside the subset. The message starts with its file and line."""


class PlatformError(Exception):
    """This machine cannot run compiled code, or runs it wrongly."""


class Table:
    """A flat array of `int`, `Unsigned` or `Wide`, which starts with `values` and then zeros.

    Each thread has its own copy, unless it is `shared`. A shared table starts empty.
    """

    def __init__(
        self, kind: object, length: int, values: Iterable[int] = (), *, shared: bool = False
    ) -> None:
        self.kind = kind
        self.length = length
        self.shared = shared
        self.cell_bytes = 16 if kind == Wide else 8
        self.initial = list(values)
        least = -(2**63) if kind is int else 0
        beyond = least + 256**self.cell_bytes
        if len(self.initial) > (0 if shared else length) or not all(
            least <= value < beyond for value in self.initial
        ):
            raise CompileError("a table cannot hold the values that it is to start with")

    @cached_property
    def _cells(self) -> list[int]:
        # Made at first use: a program that is only compiled never needs it.
        return self.initial + [0] * (self.length - len(self.initial))

    def __getitem__(self, index: int) -> int:
        return self._cells[index]

    def __setitem__(self, index: int, value: int) -> None:
        self._cells[index] = value

    def clear(self) -> None:
        """Set every cell to 0."""
        self._cells = [0] * self.length

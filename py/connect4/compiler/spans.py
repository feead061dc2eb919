"""The least and the most that an operator can give, from the same about its operands.

This is how the compiler knows that `(a >> 32) * 1000` fits in 64 bits and `(a >> 1) * 3` may not.
"""

import ast
from collections.abc import Callable

from .values import Span

LONGEST_SHIFT = 128


def span_of(
    op: ast.AST, fold: Callable[[int, int], int], left: Span | None, right: Span | None
) -> Span | None:
    """The span of `fold(left, right)`, or None if nothing is proven."""
    if isinstance(op, ast.BitAnd):
        masks = [span[1] for span in (left, right) if span and span[0] >= 0]
        if masks:
            return 0, min(masks)
    if isinstance(op, ast.Mod):
        return right and (min(right[0], 0), max(right[1], 0))
    if isinstance(op, ast.RShift):
        right = (max(right[0], 0), max(right[1], 0)) if right else (0, 2**64)
    if not left or not right:
        return None
    if isinstance(op, ast.LShift) and not 0 <= right[0] <= right[1] <= LONGEST_SHIFT:
        return None
    is_signed = min(left[0], right[0]) < 0
    if isinstance(op, ast.FloorDiv):
        most = max(-left[0], left[1])
        return -most * is_signed, most
    if isinstance(op, ast.BitAnd | ast.BitOr | ast.BitXor):
        limit = 1 << max(end.bit_length() for end in (*left, *right))
        return -limit * is_signed, limit - 1
    # The other operators only rise or only fall with each operand, so the ends give the extremes.
    corners = [fold(x, y) for x in left for y in right]
    return min(corners), max(corners)


def either_span(left: Span | None, right: Span | None) -> Span | None:
    """The span of a value that is one or the other."""
    return left and right and (min(left[0], right[0]), max(left[1], right[1]))

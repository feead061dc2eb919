"""Numbers of 128 bits, each held in one vector of two 64-bit halves.

AND, OR and XOR work on a vector as they are. Adding and shifting work on each half alone, so
what leaves one half has to be carried into the other.
"""

import ast

from . import wasm
from .values import SIGNED, UNMASKED_WIDE, Refusal, Value, Variables

BITWISE = {ast.BitAnd: wasm.V_AND, ast.BitOr: wasm.V_OR, ast.BitXor: wasm.V_XOR}
ZERO = wasm.v128(0)
SIGN_BIT = 1 << 63
"""Halves can only be compared as signed numbers. Flipping this bit gives the unsigned order."""


def arithmetic(op: ast.AST, left: Value, right: Value, variables: Variables) -> bytes:
    """The lowest 128 bits of `&`, `|`, `^`, `+` or `-`."""
    left, right = left.as_kind(UNMASKED_WIDE), right.as_kind(UNMASKED_WIDE)
    if isinstance(op, ast.BitXor) and right.known == -1:
        return left.code + wasm.V_NOT
    if isinstance(op, ast.BitAnd | ast.BitOr | ast.BitXor):
        return left.code + right.code + BITWISE[type(op)]
    (first, left), (second, right) = variables.keep(left), variables.keep(right)
    # a - b borrows if a < b, and a + b carries if ~a < b. A half that compares true becomes -1.
    is_sum = isinstance(op, ast.Add)
    along, back = (wasm.V_ADD, wasm.V_SUB) if is_sum else (wasm.V_SUB, wasm.V_ADD)
    ordered = _flipped(left, ~SIGN_BIT if is_sum else SIGN_BIT) + _flipped(right, SIGN_BIT)
    carry = ordered + wasm.V_LT_S
    return first + second + left.code + right.code + along + _half_up(carry) + back


def shift(op: ast.AST, value: Value, count: Value, variables: Variables) -> bytes:
    """The lowest 128 bits of `<<` or `>>`."""
    if count.known is None:
        raise Refusal("a Wide can only be shifted by a constant")
    is_left = isinstance(op, ast.LShift)
    along, back = (wasm.V_SHL, wasm.V_SHR) if is_left else (wasm.V_SHR, wasm.V_SHL)
    by_half = _half_up if is_left else _half_down
    if count.known == 0:
        return value.code
    if count.known >= 128:
        return value.code + wasm.DROP + ZERO
    if count.known >= 64:
        return by_half(value.code) + wasm.i32(count.known - 64) + along
    prepare, value = variables.keep(value)
    crossing = by_half(value.code) + wasm.i32(64 - count.known) + back
    return prepare + value.code + wasm.i32(count.known) + along + crossing + wasm.V_OR


def compare(
    op: ast.AST, instruction: bytes, left: Value, right: Value, variables: Variables
) -> bytes:
    """The high halves decide, unless they are equal. `instruction` compares two halves."""
    if isinstance(op, ast.Eq | ast.NotEq):
        difference = left.code if right.known == 0 else left.code + right.code + wasm.V_XOR
        return difference + wasm.V_ANY + (wasm.NOT if isinstance(op, ast.Eq) else b"")
    (first, left), (second, right) = variables.keep(left), variables.keep(right)
    lows = left.code + wasm.LOW_HALF + right.code + wasm.LOW_HALF
    highs = left.code + wasm.HIGH_HALF + right.code + wasm.HIGH_HALF
    return first + second + lows + instruction + highs + instruction + highs + wasm.EQ + wasm.SELECT


def count_bits(method: str, value: Value, variables: Variables) -> Value:
    """`bit_count` or `bit_length`."""
    code, value = variables.keep(value)
    low, high = value.code + wasm.LOW_HALF, value.code + wasm.HIGH_HALF
    if method == "bit_count":
        code += low + wasm.POPCOUNT + high + wasm.POPCOUNT + wasm.ADD
    else:
        code += wasm.i64(64) + low + wasm.LEADING_ZEROS + wasm.SUB
        code += wasm.i64(128) + high + wasm.LEADING_ZEROS + wasm.SUB
        code += high + wasm.IS_ZERO + wasm.SELECT
    return Value(SIGNED, code, (0, 128))


def _flipped(value: Value, bits: int) -> bytes:
    if value.known is not None:
        return wasm.v128(value.known ^ bits)
    return value.code + wasm.v128(bits) + wasm.V_XOR


def _half_up(code: bytes) -> bytes:
    return ZERO + code + wasm.BOTH_LOW_HALVES


def _half_down(code: bytes) -> bytes:
    return code + ZERO + wasm.BOTH_HIGH_HALVES

"""The places where unbounded integers and 64-bit ones could part ways."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compiling import both_ways
from connect4.compiler import wasm

SIGNED = [-(2**62), -1000003, -65, -8, -7, -2, -1, 0, 1, 2, 7, 8, 64, 1000003, 2**62 - 1]
UNSIGNED = [0, 1, 2, 7, 64, 2**32, 2**63 - 1, 2**63, 2**63 + 1, 0x9E3779B97F4A7C15, 2**64 - 1]
COUNTS = [0, 1, 7, 31, 32, 63, 64, 65, 200]


def function(expression, a="int", b="int", result="int"):
    return both_ways(f"def f(a: {a}, b: {b}) -> {result}:\n    return {expression}")


@pytest.mark.parametrize(
    "expression",
    [
        *("a + b", "a - b", "a & b", "a | b", "a ^ b", "~a", "-a", "+a", "abs(a)"),
        *("min(a, b)", "max(a, b)", "a if a > b else b + 1", "a if b else b", "(a < b) + (a <= b)"),
        *("(a == b) - (a != b) * 2", "(a >= b) + (not a)", "a // 8", "a % 8", "a // -8", "a % 7"),
        *("a >> 3", "a >> 64", "a // b if b else 0", "a % b if b else 0", "a % 1000 * (b % 1000)"),
    ],
)
def test_signed_arithmetic_is_pythons(expression):
    f = function(expression)
    for a, b in product(SIGNED, SIGNED):
        f(a, b)


@pytest.mark.parametrize(
    "expression",
    [
        *("(a + b) & ALL_BITS", "(a - b) & ALL_BITS", "a * b & ALL_BITS", "a & ~b", "a & -a"),
        *("a | b", "a ^ b", "~a & ALL_BITS", "min(a, b)", "max(a, b)", "a < b", "a >= b"),
        *("a // b if b else 0", "a % b if b else 0", "a // 4", "a % 4", "a % 1000003"),
        *("a >> 1", "a >> 64", "a << 63 & ALL_BITS", "a << 64 & ALL_BITS", "a.bit_count()"),
        "(a * 0x9E3779B97F4A7C15 & ALL_BITS) >> 40",
    ],
)
def test_unsigned_arithmetic_uses_all_64_bits(expression):
    if " < " in expression or " >= " in expression:
        expression = f"1 if {expression} else 0"
    f = function(expression, "Unsigned", "Unsigned", "Unsigned")
    for a, b in product(UNSIGNED, UNSIGNED):
        f(a, b)


def test_a_shift_by_64_or_more_does_not_wrap_round():
    left = function("a << b & ALL_BITS", "Unsigned", result="Unsigned")
    right = function("a >> b", "Unsigned", result="Unsigned")
    signed_right = function("a >> b")
    for count in COUNTS:
        for a in UNSIGNED:
            left(a, count), right(a, count)
        for a in SIGNED:
            signed_right(a, count)
    assert (left(1, 64), right(2**63, 64), signed_right(-5, 64)) == (0, 0, -1)


HALVES = [0, 1, 2**63 - 1, 2**63, 2**64 - 1, 0x9E3779B97F4A7C15]
WIDE = [high << 64 | low for high, low in product(HALVES, HALVES)]


@pytest.mark.parametrize(
    "expression",
    [
        *("a + b", "a - b", "a & ~b", "a & -a", "a | b", "a ^ b", "min(a, b)", "max(a, b)"),
        *(f"a {op} {count}" for op in ("<<", ">>") for count in (0, 1, 63, 64, 65, 127, 128)),
        *(f"(a if a {op} b else b ^ 5)" for op in ("<", "<=", ">", ">=", "==", "!=")),
        *("a.bit_count() + b", "a.bit_length() + b", "(a if b else 7)"),
    ],
)
def test_wide_arithmetic_carries_between_the_halves(expression):
    for shift in (0, 64):
        half = f"(({expression}) & (1 << 128) - 1) >> {shift} & ALL_BITS"
        f = function(half, "Wide", "Wide", "Unsigned")
        for a, b in product(WIDE, WIDE):
            f(a, b)


def test_a_product_that_is_proven_to_fit_needs_no_mask():
    f = function("(a >> 2) * 3 >> 60", "Unsigned", result="Unsigned")
    assert f(2**64 - 1, 0) == 11


def test_division_rounds_down_as_in_python():
    assert function("a // b")(-7, 2) == -4
    assert function("a % b")(-7, 2) == 1
    assert function("a % b")(7, -2) == -1


def test_constants_are_folded_with_unbounded_integers():
    assert function("a + ((1 << 200) >> 198) - (1 if 1 << 64 else 0)")(1, 0) == 4


WRAPPING = st.recursive(
    st.sampled_from(["a", "b", "1", "255", "-3", "0x8000000000000000"]),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*&|^"), inner)
        | st.builds("({}{})".format, st.sampled_from("~-"), inner)
        | st.builds("({} << {})".format, inner, st.sampled_from(COUNTS))
        | st.builds("(({} & ALL_BITS) >> {})".format, inner, st.sampled_from(COUNTS))
    ),
    max_leaves=10,
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(WRAPPING, st.sampled_from(UNSIGNED), st.integers(0, 2**64 - 1))
def test_any_masked_mixture_of_operators_agrees(expression, a, b):
    result = function(f"{expression} & ALL_BITS", "Unsigned", "Unsigned", "Unsigned")(a, b)
    assert result == eval(expression, {"a": a, "b": b, "ALL_BITS": 2**64 - 1}) % 2**64


def test_numbers_are_written_as_leb128():
    assert wasm.unsigned(624485) == bytes.fromhex("e58e26")
    assert wasm.signed(-123456) == bytes.fromhex("c0bb78")
    assert wasm.signed(64) == bytes.fromhex("c000")

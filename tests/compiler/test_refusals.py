"""Whatever the compiler cannot promise to run as Python does, it refuses, with file and line."""

import re

import pytest

from compiling import compiled
from connect4.compiler.language import CompileError


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("x = 1.5", "`1.5` is not supported"),
        ("x = [a]", "`[a]` is not supported"),
        ("x = a / 2", "the operator Div is not supported"),
        ("x = a**2", "the operator Pow is not supported"),
        ("x = 0 < a < 9", "`0 < a < 9` is not supported"),
        ("x = a or 3", "expected bool, found int"),
        ("x, y = a, a", "is not supported"),
        ("assert a", "`assert a` is not supported"),
        ("global TEXT", "`global TEXT` is not supported"),
        ("print(a)", "this call to print is not supported"),
        ("x = a.conjugate()", "the method conjugate is not supported"),
        ("x = a.bit_count()", "expected Unsigned, found int"),
        ("x = missing", "missing is not defined"),
        ("x = x + 1", "x is used before it is assigned"),
        ("x = TEXT", "TEXT is not an integer"),
        ("x = TEXT[0]", "TEXT is not a Table"),
        ("x = f(a)", "f takes 2 arguments"),
        ("x = f(a, u=u)", "is not supported"),
        ("x = 1 // 0", "by zero"),
        ("x = u >> -1", "negative shift count"),
        ("x: str = a", "the type must be int, bool, Unsigned or Wide"),
        ("for i in TEXT: pass", "a for loop needs a range, or a constant tuple"),
        ("for i in range(0, 9, a): pass", "a constant step"),
        ("for i in PAIR: i = 3", "i cannot be assigned inside its loop"),
        ("a = u", "expected int, found Unsigned"),
        ("u = a", "expected Unsigned, found int"),
        ("x = a < u", "cannot use int and Unsigned"),
        ("u = u + 1", "found an unmasked value; mask it with &"),
        ("u = ~u", "found an unmasked value; mask it with &"),
        ("x = (u << 1) >> 1", "found an unmasked value; mask it with &"),
        ("x = u * u % 7", "mask with &"),
        ("if u << 1: pass", "found an unmasked value; mask it with &"),
        ("x = (u >> 1) * 3 >> 60", "found an unmasked value; mask it with &"),
        ("x = (u >> 1) + a < 0", "mask with &"),
        ("x = (u >> 33) * (u >> 33) * (u >> 33) % 7", "mask with &"),
        ("x = u.bit_count() * (1 << 62) > 0", "mask with &"),
        ("a = u >> 1", "expected int, found Unsigned"),
        ("w: Wide = u; w = w + w", "found an unmasked wide value; mask it with &"),
        ("w: Wide = u; w = w * w & (1 << 100) - 1", "found an unmasked value"),
        ("w: Wide = u; u = w", "expected Unsigned, found Wide"),
        ("w: Wide = u; w >>= a", "a Wide can only be shifted by a constant"),
        ("return", "expected int, found None"),
    ],
)
def test_a_refusal_names_the_file_the_line_and_the_cause(statement, message):
    source = f"TEXT = 'a'; PAIR = (1, 2)\ndef f(a: int, u: Unsigned) -> int:\n    {statement}"
    with pytest.raises(CompileError, match=rf"^sample\.py:4: .*{re.escape(message)}"):
        compiled(f"{source}\n    return 0")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def f(a) -> int: return a", "a needs a type annotation"),
        ("def f(a: int): return a", "return needs a type annotation"),
        ("def f(a: float) -> int: return 1", "the type must be"),
        ("def f(a: int = 1) -> int: return a", "only plain parameters"),
        ("def f(a: int) -> int:\n    if a: return 1", "f can end without a return"),
    ],
)
def test_a_function_needs_plain_typed_parameters_and_a_result(source, message):
    with pytest.raises(CompileError, match=rf"^sample\.py:2: {message}"):
        compiled(source)


def test_the_name_that_counts_an_unrolled_loop_is_not_assigned_after_it():
    with pytest.raises(CompileError, match="i cannot be assigned"):
        compiled("""
            PAIR = (1, 2)
            def f(a: int) -> int:
                for i in PAIR: pass
                if a: i = 5
                return i
        """)


def test_an_error_in_an_inlined_function_points_into_that_function():
    with pytest.raises(CompileError, match=r"^sample\.py:3: "):
        compiled("def g() -> int:\n    return 0.5\ndef f() -> int:\n    return g()")


def test_a_function_from_outside_the_program_is_refused():
    with pytest.raises(CompileError, match="dedent is not a plain function of this program"):
        compiled("from textwrap import dedent\ndef f() -> int:\n    return dedent(1)")

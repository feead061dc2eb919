"""Operators that give Python's answers on a machine, folded where they are constant."""

import ast
import operator
from collections.abc import Callable

from . import wasm, wide
from .spans import either_span, span_of
from .values import (
    BOOL,
    SIGNED,
    SMALL,
    SPANS,
    UNMASKED,
    UNMASKED_WIDE,
    UNSIGNED,
    WIDE,
    Refusal,
    Span,
    Value,
    Variables,
    constant,
    lies_in,
    shared_kind,
)

Fold = Callable[[int, int], int]

# How Python works each one out, then the instruction for signed and for unsigned values.
BINARY: dict[type[ast.AST], tuple[Fold, bytes, bytes]] = {
    ast.Add: (operator.add, wasm.ADD, wasm.ADD),
    ast.Sub: (operator.sub, wasm.SUB, wasm.SUB),
    ast.Mult: (operator.mul, wasm.MUL, wasm.MUL),
    ast.FloorDiv: (operator.floordiv, wasm.DIV_S, wasm.DIV_U),
    ast.Mod: (operator.mod, wasm.REM_S, wasm.REM_U),
    ast.BitAnd: (operator.and_, wasm.AND, wasm.AND),
    ast.BitOr: (operator.or_, wasm.OR, wasm.OR),
    ast.BitXor: (operator.xor, wasm.XOR, wasm.XOR),
    ast.LShift: (operator.lshift, wasm.SHL, wasm.SHL),
    ast.RShift: (operator.rshift, wasm.SHR_S, wasm.SHR_U),
    ast.Eq: (operator.eq, wasm.EQ, wasm.EQ),
    ast.NotEq: (operator.ne, wasm.NE, wasm.NE),
    ast.Lt: (operator.lt, wasm.LT_S, wasm.LT_U),
    ast.LtE: (operator.le, wasm.LE_S, wasm.LE_U),
    ast.Gt: (operator.gt, wasm.GT_S, wasm.GT_U),
    ast.GtE: (operator.ge, wasm.GE_S, wasm.GE_U),
}


def binary(op: ast.AST, left: Value, right: Value, variables: Variables) -> Value:
    """Arithmetic or a comparison."""
    if type(op) not in BINARY:
        raise Refusal(f"the operator {type(op).__name__} is not supported")
    fold, for_signed, for_unsigned = BINARY[type(op)]
    left, right = number(left), number(right)
    if left.known is not None and right.known is not None:
        try:
            return constant(fold(left.known, right.known))
        except (ArithmeticError, ValueError) as error:
            raise Refusal(str(error)) from None
    if isinstance(op, ast.cmpop):
        kind = shared_kind(left, right, SIGNED, UNSIGNED, WIDE)
        left, right = left.as_kind(kind), right.as_kind(kind)
        if kind == WIDE:
            return Value(BOOL, wide.compare(op, for_unsigned, left, right, variables))
        instruction = for_signed if kind == SIGNED else for_unsigned
        return Value(BOOL, left.code + right.code + instruction)
    span = span_of(op, fold, left.span, right.span)
    if isinstance(op, ast.LShift | ast.RShift):
        return _shift(op, left, exact(right), span, variables)
    if isinstance(op, ast.FloorDiv | ast.Mod):
        return _divide(op, left, right, span, variables)

    # In what is left, the low bits of the result depend only on the low bits of the operands.
    is_wide = (left.is_wide or right.is_wide) and not isinstance(op, ast.Mult)
    if is_wide and left.fits(UNMASKED_WIDE) and right.fits(UNMASKED_WIDE):
        if isinstance(op, ast.BitAnd) and right.known == SPANS[WIDE][1]:
            return Value(WIDE, left.as_kind(UNMASKED_WIDE).code, span)
        return _wide_result(wide.arithmetic(op, left, right, variables), span)
    code = left.as_kind(UNMASKED).code + right.as_kind(UNMASKED).code + for_signed
    return _result(code, span, left, right)


def unary(op: ast.unaryop, value: Value, variables: Variables) -> Value:
    """`not`, `-`, `+` or `~`."""
    if isinstance(op, ast.Not):
        test = truth(value)
        return Value(BOOL, test.code + wasm.NOT) if test.known is None else constant(not test.known)
    if isinstance(op, ast.Invert):
        return binary(ast.BitXor(), value, constant(-1), variables)
    return binary(
        ast.Sub() if isinstance(op, ast.USub) else ast.Add(), constant(0), value, variables
    )


def truth(value: Value) -> Value:
    """A value as a condition."""
    if value.known is not None:
        return constant(bool(value.known))
    if value.kind == BOOL:
        return value
    if value.is_wide:
        return Value(BOOL, value.as_kind(WIDE).code + wasm.V_ANY)
    return Value(BOOL, exact(value).code + wasm.i64(0) + wasm.NE)


def number(value: Value) -> Value:
    """A value as an integer: True is 1."""
    if value.kind == BOOL:
        if value.known is not None:
            return constant(int(value.known))
        return Value(SIGNED, value.code + wasm.WIDEN, (0, 1))
    if not value.fits(UNMASKED):
        raise Refusal(f"expected a number, found {value.kind}")
    return value


def exact(value: Value) -> Value:
    """An integer of which the machine has every bit, in 64 of them."""
    value = number(value)
    return value if value.kind == SIGNED else value.as_kind(UNSIGNED)


def extreme(beats: ast.cmpop, left: Value, right: Value, variables: Variables) -> Value:
    """`min` or `max`, without a branch for the processor to mispredict."""
    kind = shared_kind(left, right, SIGNED, UNSIGNED, WIDE)
    first, left = variables.keep(left.as_kind(kind))
    second, right = variables.keep(right.as_kind(kind))
    test = binary(beats, left, right, variables)
    if test.known is not None:
        return left if test.known else right
    code = first + second + left.code + right.code + test.code + wasm.SELECT
    return Value(kind, code, either_span(left.span, right.span))


def count_bits(method: str, value: Value, variables: Variables) -> Value:
    """`bit_count` or `bit_length`. Python takes a negative number's magnitude, so refuse those."""
    if value.is_wide:
        return wide.count_bits(method, value.as_kind(WIDE), variables)
    code = value.as_kind(UNSIGNED).code
    if method == "bit_count":
        return Value(SIGNED, code + wasm.POPCOUNT, (0, 64))
    return Value(SIGNED, wasm.i64(64) + code + wasm.LEADING_ZEROS + wasm.SUB, (0, 64))


def _result(code: bytes, span: Span | None, left: Value, right: Value) -> Value:
    """What 64 bits of a result are worth. Only arithmetic on an `int` is taken on trust."""
    if span is None:
        return Value(SIGNED if left.fits(SIGNED) and right.fits(SIGNED) else UNMASKED, code)
    if left.kind == right.kind == SIGNED and lies_in(span, SPANS[SIGNED]):
        return Value(SIGNED, code, span)
    if lies_in(span, SPANS[UNSIGNED]):
        return Value(UNSIGNED, code, span)
    return Value(SIGNED, code, span) if lies_in(span, SMALL) else Value(UNMASKED, code)


def _wide_result(code: bytes, span: Span | None) -> Value:
    return Value(WIDE, code, span) if lies_in(span, SPANS[WIDE]) else Value(UNMASKED_WIDE, code)


def _shift(
    op: ast.AST, value: Value, count: Value, span: Span | None, variables: Variables
) -> Value:
    """The machine takes a shift count modulo 64; Python shifts every bit out."""
    if count.known is not None and count.known < 0:
        raise Refusal("negative shift count")
    is_left = isinstance(op, ast.LShift)
    if value.is_wide:
        value = value if is_left else value.as_kind(WIDE)
        return _wide_result(wide.shift(op, value, count, variables), span)
    if not is_left and exact(value).kind == SIGNED:
        count = extreme(ast.Lt(), count, constant(63), variables)
        return Value(SIGNED, value.code + count.code + wasm.SHR_S, span)
    instruction = wasm.SHL if is_left else wasm.SHR_U
    if lies_in(count.span, (0, 63)):
        code = value.code + count.code + instruction
    else:
        prepare, count = variables.keep(count)
        in_range = count.code + wasm.i64(64) + wasm.LT_U
        code = (
            value.code + prepare + count.code + instruction + wasm.i64(0) + in_range + wasm.SELECT
        )
    return _result(code, span, value, value) if span else Value(UNMASKED, code)


def _divide(
    op: ast.AST, left: Value, right: Value, span: Span | None, variables: Variables
) -> Value:
    """The machine rounds a quotient towards zero; Python rounds it down."""
    kind = shared_kind(left, right, SIGNED, UNSIGNED)
    left, right = left.as_kind(kind), right.as_kind(kind)
    is_quotient = isinstance(op, ast.FloorDiv)
    if right.known is not None and right.known > 0 and right.known.bit_count() == 1:
        if is_quotient:
            return binary(ast.RShift(), left, constant(right.known.bit_length() - 1), variables)
        return binary(ast.BitAnd(), left, constant(right.known - 1), variables)
    if kind == UNSIGNED:
        instruction = wasm.DIV_U if is_quotient else wasm.REM_U
        return Value(kind, left.code + right.code + instruction, span)
    (first, left), (second, right) = variables.keep(left), variables.keep(right)
    third, rest = variables.keep(Value(SIGNED, left.code + right.code + wasm.REM_S))
    signs_differ = rest.code + right.code + wasm.XOR + wasm.i64(0) + wasm.LT_S
    rounded_up = truth(rest).code + signs_differ + wasm.I32_AND + wasm.WIDEN
    if is_quotient:
        result = left.code + right.code + wasm.DIV_S + rounded_up + wasm.SUB
    else:
        result = rest.code + rounded_up + right.code + wasm.MUL + wasm.ADD
    return Value(SIGNED, first + second + third + result, span)

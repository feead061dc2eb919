"""Operators that give Python's answers on a 64-bit machine, folded where they are constant."""

import ast
import operator
from collections.abc import Callable

from . import wasm
from .language import ALL_BITS
from .values import (
    BOOL,
    SIGNED,
    UNMASKED,
    UNSIGNED,
    Refusal,
    Value,
    Variables,
    constant,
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
    if isinstance(op, ast.BitAnd):
        return _mask(left, right)
    if isinstance(op, ast.LShift | ast.RShift):
        return _shift(op, left, right, variables)
    if isinstance(op, ast.FloorDiv | ast.Mod):
        return _divide(op, left, right, variables)
    operands = left.code + right.code
    if isinstance(op, ast.cmpop):
        kind = shared_kind(left, right, SIGNED, UNSIGNED)
        return Value(BOOL, operands + (for_signed if kind == SIGNED else for_unsigned))
    if isinstance(op, ast.BitOr | ast.BitXor):
        kind = shared_kind(left, right, SIGNED, UNSIGNED, UNMASKED)
        return Value(kind, operands + for_signed, modest=left.modest and right.modest)
    kind = SIGNED if left.fits(SIGNED) and right.fits(SIGNED) else UNMASKED
    return Value(kind, operands + for_signed)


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
    return Value(BOOL, exact(value).code + wasm.i64(0) + wasm.NE)


def number(value: Value) -> Value:
    """A value as an integer: True is 1."""
    if value.kind == BOOL:
        if value.known is not None:
            return constant(int(value.known))
        return Value(SIGNED, value.code + wasm.WIDEN, modest=True)
    if not value.fits(UNMASKED):
        raise Refusal(f"expected a number, found {value.kind}")
    return value


def exact(value: Value) -> Value:
    """An integer of which the machine has every bit."""
    value = number(value)
    return value if value.kind == SIGNED else value.as_kind(UNSIGNED)


def extreme(beats: ast.cmpop, left: Value, right: Value, variables: Variables) -> Value:
    """`min` or `max`, without a branch for the processor to mispredict."""
    kind = shared_kind(left, right, SIGNED, UNSIGNED)
    (first, left), (second, right) = variables.keep(left), variables.keep(right)
    test = binary(beats, left, right, variables)
    if test.known is not None:
        return left if test.known else right
    return Value(kind, first + second + left.code + right.code + test.code + wasm.SELECT)


def _mask(left: Value, right: Value) -> Value:
    """AND with a value that has no upper bits brings any number back into range."""
    if left.known is not None:
        left, right = right, left
    if right.known == -1:
        return left
    if right.known == ALL_BITS:
        return Value(UNSIGNED, left.code, modest=left.modest)
    if left.kind == right.kind == SIGNED:
        kind = SIGNED
    else:
        kind = UNSIGNED if left.fits(UNSIGNED) or right.fits(UNSIGNED) else UNMASKED
    return Value(kind, left.code + right.code + wasm.AND, modest=left.modest or right.modest)


def _shift(op: ast.operator, value: Value, count: Value, variables: Variables) -> Value:
    """The machine takes a shift count modulo 64; Python shifts every bit out."""
    count = exact(count)
    if count.known is not None and count.known < 0:
        raise Refusal("negative shift count")
    if isinstance(op, ast.LShift):
        kind, instruction = UNMASKED, wasm.SHL
    elif exact(value).kind == UNSIGNED:
        kind, instruction = UNSIGNED, wasm.SHR_U
    else:
        count = extreme(ast.Lt(), count, constant(63), variables)
        return Value(SIGNED, value.code + count.code + wasm.SHR_S, modest=value.modest)
    modest = kind == UNSIGNED and (value.modest or bool(count.known))
    if count.known is not None and count.known < 64:
        return Value(kind, value.code + count.code + instruction, modest=modest)
    prepare, count = variables.keep(count)
    shifted = value.code + prepare + count.code + instruction
    in_range = count.code + wasm.i64(64) + wasm.LT_U
    return Value(kind, shifted + wasm.i64(0) + in_range + wasm.SELECT, modest=modest)


def _divide(op: ast.operator, left: Value, right: Value, variables: Variables) -> Value:
    """The machine rounds a quotient towards zero; Python rounds it down."""
    kind = shared_kind(left, right, SIGNED, UNSIGNED)
    is_quotient = isinstance(op, ast.FloorDiv)
    if right.known is not None and right.known > 0 and right.known.bit_count() == 1:
        if is_quotient:
            return _shift(ast.RShift(), left, constant(right.known.bit_length() - 1), variables)
        return _mask(left, constant(right.known - 1))
    if kind == UNSIGNED:
        return Value(kind, left.code + right.code + (wasm.DIV_U if is_quotient else wasm.REM_U))
    (first, left), (second, right) = variables.keep(left), variables.keep(right)
    third, rest = variables.keep(Value(SIGNED, left.code + right.code + wasm.REM_S))
    signs_differ = rest.code + right.code + wasm.XOR + wasm.i64(0) + wasm.LT_S
    rounded_up = truth(rest).code + signs_differ + wasm.I32_AND + wasm.WIDEN
    if is_quotient:
        result = left.code + right.code + wasm.DIV_S + rounded_up + wasm.SUB
    else:
        result = rest.code + rounded_up + right.code + wasm.MUL + wasm.ADD
    return Value(SIGNED, first + second + third + result)

"""Seeded programs in the compiler's subset, rich in the places where a machine overflows.

The one duty that a program has is kept: a variable of type `int` is used only while it is small.
"""

from random import Random

EDGES = [0, 1, 2, 3, 7, 255, *(2**n + d for n in (31, 32, 62, 63, 64) for d in (-1, 0, 1))]
CONSTANTS = [*EDGES, -1, -3, -(2**63), 0x9E3779B97F4A7C15, 2**100 + 5, 2**128 - 1, 2**128]
COUNTS = [0, 1, 2, 7, 31, 32, 33, 60, 63, 64, 65, 96, 127, 128, 200]
MASKS = {"Unsigned": "ALL_BITS", "Wide": str(2**128 - 1), "int": "1023"}
VARIABLES = {"a": "Unsigned", "b": "Unsigned", "w": "Wide", "v": "Wide", "i": "int"}
SIGNATURE = ", ".join(f"{name}: {kind}" for name, kind in VARIABLES.items())


def random_arguments(random):
    def bits(count):
        near_an_edge = random.choice([*EDGES, 2**127, 2**128 - 2**64, -1, -1, -2]) % 2**count
        return random.choice([near_an_edge, random.getrandbits(count)])

    return bits(64), bits(64), bits(128), bits(128), random.randint(-70, 70)


class Writer:
    def __init__(self, seed):
        self.random = Random(seed)
        self.names = self.random.choice(["ab", "ab", "abi", "abwv", "wv", "abwvi"])
        self.may_call = False

    def program(self):
        """Its function `f` stirs every variable into its result."""
        lines = ["STEPS = (1, 40, 70)", "T = Table(Unsigned, 4); W = Table(Wide, 4, [2**127 + 9])"]
        lines += [f"def g({SIGNATURE}) -> Unsigned:", f"    return {self.masked('Unsigned')}"]
        self.may_call = True
        lines += [f"def f({SIGNATURE}) -> Unsigned:", *self.block(2)]
        stirred = "a + 3 * b + 5 * w + 7 * (w >> 64) + 9 * v + 11 * (v >> 64) + (i & 1023)"
        return "\n".join([*lines, f"    return ({stirred} + g(a, b, w, v, i)) & ALL_BITS"])

    def block(self, depth):
        count = self.random.randint(1, 2)
        return [f"    {line}" for _ in range(count) for line in self.statement(depth)]

    def statement(self, depth):
        name = self.random.choice(self.names)
        match self.random.randrange(10 if depth else 6):
            case 0:
                table, kind = self.random.choice([("T", "Unsigned"), ("W", "Wide")])
                op = self.random.choice(["=", "^="])
                return [f"{table}[{self.number(1)} & 3] {op} {self.masked(kind)}"]
            case 6:
                return [f"if {self.test(2)}:", *self.block(depth - 1), "else:", *self.block(0)]
            case 7:
                leave = self.random.choice(["break", "continue", "return a"])
                items = self.random.choice(["STEPS", "range(3)", "range(i & 3, -1, -1)"])
                head = [f"for n{depth} in {items}:", f"    if {self.test(1)}: {leave}"]
                return [*head, f"    a ^= b >> n{depth}", *self.block(depth - 1)]
        return [f"{name} = {self.masked(VARIABLES[name])}"]

    def masked(self, kind):
        return f"{self.number(self.random.randint(1, 4))} & {MASKS[kind]}"

    def test(self, depth):
        left, right = self.number(depth), self.number(depth)
        comparison = f"({left} {self.random.choice(['<', '<=', '>', '>=', '==', '!='])} {right})"
        others = [
            f"(not {left})",
            f"({comparison} and not {right})",
            f"(not {left} or {comparison})",
        ]
        return self.random.choice([comparison, comparison, *others])

    def number(self, depth):
        choice = self.random.choice
        if depth == 0:
            return choice([*self.names, *self.names, f"({choice(CONSTANTS)})"]).replace(
                "i", "(i % 99 - 50)"
            )
        x, y = self.number(depth - 1), self.number(self.random.randrange(depth))
        match self.random.randrange(16):
            case 14 | 15:  # Part of a number, then arithmetic that may outgrow it, then its top.
                part = f"({choice('ab')} >> {choice([1, 2, 3, 33])})"
                grown = f"({part} {choice('+-*')} {choice([part, 3, 2**62, f'({y} & 255)'])})"
                return f"({grown} {choice(['>> 60', '% 7', '// 3'])})"
            case 0 | 1 | 2 | 3:
                return f"({x} {choice('+-*&|^')} {y})"
            case 4:
                return f"({x} {choice('+-*')} ({choice(CONSTANTS)}))"
            case 5 | 6 | 7:
                return f"({x} {choice(['>>', '>>', '<<'])} {choice([*COUNTS, f'({y} & 127)'])})"
            case 8 | 9:
                return f"({x} & {choice([*EDGES, *MASKS.values()])})"
            case 10:
                return f"({x} {choice(['//', '%'])} {choice([f'({y} | 1)', 1, 8, 7, -7, 2**63])})"
            case 11:
                return choice(
                    [f"(~{x})", f"(-{x})", f"abs({x})", f"min({x}, {y})", f"max({x}, {y})"]
                )
            case 12:
                test = self.test(depth - 1)
                return choice([f"({x} if {test} else {y})", f"({test} * {x})"])
        call = f"g({x} & ALL_BITS, b, w, {y} & {MASKS['Wide']}, i)" if self.may_call else x
        return choice([f"{x}.bit_count()", f"{x}.bit_length()", f"T[{x} & 3]", f"W[{x} & 3]", call])

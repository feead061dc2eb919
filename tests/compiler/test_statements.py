import pytest

from compiling import both_ways, compiled, program
from connect4.compiler.hosts import load
from connect4.compiler.linker import compile_module


def test_while_with_break_and_continue():
    f = both_ways("""
        def f(n: int) -> int:
            total = 0
            while True:
                n -= 1
                if n < 0:
                    break
                elif n % 3 == 0:
                    continue
                total += n
            return total
    """)
    assert [f(0), f(10)] == [0, 27]


@pytest.mark.parametrize("limits", ["n", "2, n", "n, 0, -2", "-3, n, 3"])
@pytest.mark.parametrize("n", [-1, 0, 9])
def test_a_range_is_fixed_before_its_loop_starts(limits, n):
    f = both_ways(f"""
        def f(n: int) -> int:
            total = 0
            for i in range({limits}):
                n += 1
                if i == 5:
                    continue
                i *= 2
                total = total * 3 + i
            return total
    """)
    assert isinstance(f(n), int)


def test_a_loop_over_a_tuple_can_be_left_early():
    f = both_ways("""
        STEPS = (3, 5, 7, 11)
        def f(n: int) -> int:
            total = 0
            for step in STEPS:
                if step == 5:
                    continue
                if step > n:
                    break
                for inner in range(step):
                    if inner == n - 4:
                        return -total
                    total += 1
            return total
    """)
    assert [f(0), f(3), f(7), f(20)] == [0, 3, -6, 21]


def test_recursion_direct_and_through_another_function():
    f = both_ways("""
        def is_even(n: int) -> bool:
            return n == 0 or is_odd(n - 1)
        def is_odd(n: int) -> bool:
            return n != 0 and is_even(n - 1)
        def f(n: int) -> int:
            return n if n < 2 else f(n - 1) + f(n - 2) + is_even(n)
    """)
    assert [f(1), f(2), f(10)] == [1, 2, 110]


def test_an_inlined_function_has_its_own_variables():
    f = both_ways("""
        def doubled(n: int) -> int:
            if n > 100:
                return 0
            n *= 2
            return n
        def f(n: int) -> int:
            return doubled(doubled(n)) + doubled(4) + n
    """)
    assert [f(3), f(60)] == [23, 68]


def test_an_inlined_call_can_be_an_argument_to_the_same_function():
    f = both_ways("""
        def less(a: int, b: int) -> int:
            a -= b
            return a
        def f(n: int) -> int:
            return less(n * 100, less(n * 10, n)) + less(7, n) + less(7, n + 1)
    """)
    assert f(2) == 191


def test_effects_happen_once_and_in_pythons_order():
    f = both_ways("""
        LOG = Table(int, 8)
        def noted(n: int) -> int:
            LOG[0] = LOG[0] * 10 + n
            return n
        def ignore(n: int) -> None:
            pass
        def f(n: int) -> int:
            LOG.clear()
            LOG[noted(1)] = noted(2)
            LOG[noted(3)] += max(noted(4), noted(5))
            ignore(noted(6) // noted(7))
            if noted(n) and noted(8) or not noted(9):
                noted(1)
            return LOG[0]
    """)
    assert [f(0), f(2)] == [213456709, 2134567281]


def test_tables_start_with_their_values_and_keep_what_is_stored():
    f = both_ways("""
        BIG = Table(Unsigned, 100_000, [2**64 - 1, 5])
        SMALL = Table(int, 2, [-1])
        def f(i: int) -> Unsigned:
            SMALL[1] -= SMALL[0]
            old = BIG[i]
            BIG[i] = SMALL[1] & 255
            return old
    """)
    assert [f(0), f(1), f(99_999), f(0), f(99_999)] == [2**64 - 1, 5, 0, 1, 3]


def test_a_constant_can_be_overridden_and_dead_code_is_left_out():
    source = """
        FANCY = True
        def f(n: int) -> int:
            if FANCY:
                return n * n * n + n // 7
            return n
    """
    assert [both_ways(source)(7), both_ways(source, FANCY=False)(7)] == [344, 7]
    plain, fancy = (compile_module(program(source, FANCY=on), "sample") for on in (False, True))
    assert len(plain.code) < len(fancy.code)


def test_a_name_means_the_function_that_it_was_last_given():
    f = both_ways("""
        def one() -> int: return 1
        def two() -> int: return 2
        two = one
        def f() -> int: return one() * 10 + two()
    """)
    assert f() == 11


def test_threads_have_their_own_tables_but_for_the_shared_ones():
    source = """
        OWN, SHARED = Table(int, 1), Table(int, 1, shared=True)
        def f(n: int) -> int:
            if n == 0:
                SHARED.clear()
            OWN[0] += n
            SHARED[0] += n
            return OWN[0] * 100 + SHARED[0]
    """
    _, start = load(compile_module(program(source), "sample", threads=True))
    first, second = start()["f"], start()["f"]
    assert [first(1), second(2), first(4), second(0)] == [101, 203, 507, 200]


def test_compiled_code_that_fails_raises_and_can_be_called_again():
    f = compiled("def f(n: int) -> int: return 6 // n")
    with pytest.raises(RuntimeError, match="divide by zero"):
        f(0)
    assert f(2) == 3

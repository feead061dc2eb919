from random import Random

import pytest
from random_programs import Writer, random_arguments

from compiling import both_ways
from connect4.compiler.language import CompileError

BATCH = 500


@pytest.mark.parametrize("first", range(0, 4 * BATCH, BATCH))
def test_a_program_is_refused_or_agrees_with_python(first):
    accepted = 0
    for seed in range(first, first + BATCH):
        source, random = Writer(seed).program(), Random(seed)
        try:
            f = both_ways(source)
        except CompileError:
            continue
        accepted += 1
        try:
            for _ in range(25):
                f(*random_arguments(random))
        except AssertionError as error:
            raise AssertionError(f"seed {seed}:\n{source}") from error
    assert accepted > BATCH // 5, "so many refusals prove little"

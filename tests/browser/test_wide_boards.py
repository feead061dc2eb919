from random import Random

import pytest

import connect4
from browsing import open_game
from tools.browser import ShippedPython
from tools.seeded import random_position


@pytest.mark.parametrize(("sides", "plies"), [((8, 8), 32), ((10, 10), 60)], ids=str)
def test_a_browser_compiles_the_search_for_a_wide_board(page, site, sides, plies):
    position = random_position(Random(1), plies, connect4.Size(*sides))
    open_game(page, site.url)
    answer = ShippedPython(page).run(f"""
from connect4 import Position, Size, solver, tasks
position = Position(Size{sides}, {position.mover}, {position.occupied})
wide = solver.solver_for(position.size)
f"{{tasks.finish(wide.score(position))}} {{wide.fallback_reason}} {{wide.nodes > 0}}"
""")
    assert answer == f"{connect4.solve(position)} None True"

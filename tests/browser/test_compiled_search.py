"""The search as a player's Chromium runs it, with WebAssembly optimised."""

from random import Random

import connect4
from browsing import PATIENCE_MS, open_game
from tools.browser import ShippedPython
from tools.chromium import launch
from tools.seeded import random_position


def test_a_browser_compiles_the_search_for_any_board_and_agrees_with_the_desktop(browser, site):
    with launch(browser.browser_type) as optimising:
        page = optimising.new_page(service_workers="block")
        page.set_default_timeout(PATIENCE_MS)
        open_game(page, site.url)
        for sides, plies in [((7, 6), 10), ((8, 8), 32), ((10, 10), 60)]:
            position = random_position(Random(1), plies, connect4.Size(*sides))
            answer = ShippedPython(page).run(f"""
from connect4 import Position, Size, solver, tasks
position = Position(Size{sides}, {position.mover}, {position.occupied})
search = solver.solver_for(position.size)
f"{{tasks.finish(search.score(position))}} {{search.fallback_reason}} {{search.nodes > 0}}"
""")
            assert answer == f"{connect4.solve(position)} None True", sides

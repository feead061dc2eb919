"""Whether memory grows in Chromium over many games, each analysed at every move and reviewed.

Every fifth game is on another board, and there are more of those than the worker keeps.
"""

import argparse
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

from connect4 import best_move
from connect4.app.analysis.overlays import analyse
from connect4.app.analysis.review import grade
from connect4.app.game.line import Line
from connect4.app.game.opening import Opening
from connect4.app.game.play import reply
from connect4.app.game.record import LEVEL_SEATS
from connect4.app.jobs import pack
from connect4.engine import MIB

from ..browser import REQUEST, ShippedPython, shipped_python

BOARDS = [size for other in ("5x4", "6x4", "5x5", "6x5", "4x6") for size in (*["7x6"] * 4, other)]
REPORTS = 4
COUNT_OBJECTS = "import gc; gc.collect(); len(gc.get_objects())"

# The loop runs in the page: Playwright leaves a little there at each call, which would add up.
RUN_JOBS = f"""async (jobs) => {{
  for (const [name, args] of jobs) await ({REQUEST})(name, args);
}}"""


def plan_games(random: Random) -> Iterator[list[tuple[str, str]]]:
    """For each game, the jobs that the page would ask for."""
    for size in cycle(BOARDS):
        seed, levels = random.getrandbits(31), random.choices(LEVEL_SEATS, k=2)
        line, jobs = Line(size), []
        while not line.position.is_over:
            level = levels[line.position.player]
            jobs += [
                (analyse.name, pack((line,))),
                (reply.name, pack((line, level, seed, Opening()))),
            ]
            line = line.then(best_move(line.position, level=level, seed=seed).column)
        yield [*jobs, (grade.name, pack((line, 0, None)))]


def resident_mib(python: ShippedPython) -> str:
    """The memory of the tab's process, where Linux tells it."""
    browser = python.page.context.browser
    assert browser
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    files = [Path(f"/proc/{p['id']}/status") for p in processes if p["type"] == "renderer"]
    lines = [line for file in files if file.exists() for line in file.read_text().splitlines()]
    kibs = [int(line.split()[1]) for line in lines if line.startswith("VmRSS:")]
    return f"{max(kibs) / 1024:.0f}" if kibs else "?"


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser("build.py bench memory", description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="how many (default: 1000)")
    options = parser.parse_args(argv)
    if options.games < REPORTS:
        parser.error(f"--games must be at least {REPORTS}")

    games, batch = plan_games(Random(1)), options.games // REPORTS
    print("| Games | Python's memory, MiB | Python's objects | Whole tab, MiB |")
    print("| --- " * 4 + "|")
    with shipped_python() as python:
        for report in range(1, REPORTS + 1):
            python.page.evaluate(RUN_JOBS, [job for game in islice(games, batch) for job in game])
            heap = python.worker.evaluate("pyodide._module.HEAPU8.length") / MIB
            objects, tab = python.run(COUNT_OBJECTS), resident_mib(python)
            print(f"| {report * batch} | {heap:.0f} | {objects:,} | {tab} |", flush=True)
    return 0

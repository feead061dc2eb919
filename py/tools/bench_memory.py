"""Whether memory grows in Chromium over many games, each analysed at every move and reviewed.

Every fifth game is on another board, and there are more of those than the worker keeps.
"""

import argparse
from itertools import cycle
from pathlib import Path
from random import Random

from connect4.engine import MIB
from connect4.game import Game
from connect4.levels import LEVELS
from connect4.notation import parse_size

from .browser import ShippedPython, line_of, shipped_python

BOARDS = [size for other in ("5x4", "6x4", "5x5", "6x5", "4x6") for size in (*["7x6"] * 4, other)]
REPORTS = 4
COUNT_OBJECTS = "import gc; gc.collect(); len(gc.get_objects())"


def play(python: ShippedPython, size: str, random: Random) -> None:
    """One game, by the requests that the page makes."""
    game, seed = Game(size=parse_size(size, 4)), random.getrandbits(31)
    levels = [level.number for level in random.choices(LEVELS, k=2)]
    while not game.is_over:
        line = line_of(game)
        python.request("position", line=line)
        python.request("analyse", line=line)
        reply, _ = python.request("reply", line=line, level=levels[game.position.player], seed=seed)
        game.play(reply["column"])
    python.request("review", line=line_of(game), names=["A", "B"], player=None)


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

    random = Random(1)
    print("| Games | Python's memory, MiB | Python's objects | Whole tab, MiB |")
    print("| --- " * 4 + "|")
    with shipped_python() as python:
        for played, size in zip(range(1, options.games + 1), cycle(BOARDS)):
            play(python, size, random)
            if played % (options.games // REPORTS) == 0:
                heap = python.worker.evaluate("pyodide._module.HEAPU8.length") / MIB
                objects, tab = python.run(COUNT_OBJECTS), resident_mib(python)
                print(f"| {played} | {heap:.0f} | {objects:,} | {tab} |", flush=True)
    return 0

"""Whether memory grows in Chromium over many games, each analysed at every move and reviewed.

Every fifth game is on another board, and there are more of those than the worker keeps.
"""

import argparse
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

from connect4.engine import MIB
from connect4.levels import LEVELS

from ..browser import REQUEST, ShippedPython, shipped_python

BOARDS = [size for other in ("5x4", "6x4", "5x5", "6x5", "4x6") for size in (*["7x6"] * 4, other)]
REPORTS = 4
COUNT_OBJECTS = "import gc; gc.collect(); len(gc.get_objects())"

# The loop runs in the page: Playwright leaves a little there at each call, which would add up.
PLAY_GAMES = f"""async (games) => {{
  const request = {REQUEST};
  for (const {{ size, seed, levels }} of games) {{
    const line = [size, 4, ""];
    while ((await request("advice.analyse", {{ line }})).best.length > 0) {{
      const level = String(levels[line[2].length % 2]);
      line[2] += (await request("playing.reply", {{ line, level, seed }})).column + 1;
    }}
    await request("reviewing.grade", {{ line, names: ["A", "B"], person: null }});
  }}
}}"""


def plan_games(random: Random) -> Iterator[dict[str, object]]:
    for size in cycle(BOARDS):
        seed = random.getrandbits(31)
        levels = [level.number for level in random.choices(LEVELS, k=2)]
        yield {"size": size, "seed": seed, "levels": levels}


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
            python.page.evaluate(PLAY_GAMES, list(islice(games, batch)))
            heap = python.worker.evaluate("pyodide._module.HEAPU8.length") / MIB
            objects, tab = python.run(COUNT_OBJECTS), resident_mib(python)
            print(f"| {report * batch} | {heap:.0f} | {objects:,} | {tab} |", flush=True)
    return 0

"""The wheel in stock Pyodide, which is the Python of JupyterLite."""

import subprocess
import sys

from tools.environment import ROOT, run_node_tool

CELLS = """
import warnings
warnings.simplefilter("error")  # Such as that the search runs interpreted.
import connect4
game = connect4.parse_game("4157312")
from connect4 import book
print(book.lookup(connect4.Position()), connect4.solve([[0] * 7] * 5 + [[0, 0, 0, 1, 0, 0, 0]]))
print(connect4.solve(connect4.Position(connect4.Size(6, 4))))
print(*(each._repr_svg_()[:4] for each in (game, game.position, connect4.review(game))))
print(connect4.play_match(lambda position: position.legal_moves()[0], 4, games=2).losses)
"""
KERNEL = """
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide();
await pyodide.loadPackage(process.argv[1], { messageCallback() {} });
pyodide.runPython(process.argv[2]);
"""


def test_the_wheel_solves_draws_and_plays_in_pyodide(tmp_path):
    build = [sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    output = run_node_tool("node", "--input-type=module", "-e", KERNEL, wheel, CELLS)
    assert output.splitlines() == ["1 -1", "-1", "<svg <svg <svg", "2"]

"""Solved positions to learn from."""

import re
import runpy
import sys
import zipfile

import numpy
import pytest

import connect4
from connect4.book import book_key
from connect4.bots import data as module
from connect4.bots.exam import Exam, is_reserved
from connect4.cli import main
from connect4.status import StatusLine
from tools.environment import ROOT


@pytest.fixture(scope="module")
def data():
    return connect4.dataset(150, seed=1)


def test_the_arrays_are_what_the_rules_and_the_solver_say(data):
    assert (data.planes.shape, data["scores"].shape) == ((150, 2, 6, 7), (150, 7))
    for moves, planes, scores, legal in zip(
        data.moves, data.planes, data.scores, data.legal, strict=True
    ):
        position = connect4.parse_game(moves).position
        board = numpy.asarray(position)
        assert (planes == [board == 1 + position.player, board == 2 - position.player]).all()
        assert numpy.where(legal, scores, None).tolist() == connect4.analyse(position)
        assert legal[scores.argmax()]


def test_positions_are_distinct_from_every_stage_and_never_a_grades(data):
    positions = [connect4.parse_game(moves).position for moves in data.moves]
    keys = {min(each.key, each.mirrored().key) for each in positions}
    assert len(keys) == 150
    assert {each.ply // 6 for each in positions} == set(range(7))
    assert not any(map(is_reserved, keys))
    for seed, number in ((1, 1), (7, 2), (0, 301)):
        assert is_reserved(book_key(Exam(400, seed).question(number).game.position))


def test_a_position_of_the_usual_grade_is_passed_over(monkeypatch):
    games = (Exam(300, 0).question(number).game for number in range(1, 9))
    monkeypatch.setattr(module, "careful_game", lambda *_: next(games, connect4.Game([1] * 6)))
    assert connect4.dataset(1).moves.tolist() == ["222222"]


def test_the_number_of_cores_changes_nothing(data, monkeypatch):
    monkeypatch.setattr(module, "cores", lambda: 2)
    monkeypatch.setattr(module, "WORTH_A_PROCESS", 1)
    assert connect4.dataset(30, seed=1).moves.tolist() == data.moves[:30].tolist()


def test_the_command_writes_what_the_library_gives(data, tmp_path, capsys):
    npz, text = tmp_path / "data.npz", tmp_path / "data.csv"
    for path in (npz, text):
        assert main(["dataset", "150", "--seed", "1", "--out", str(path)]) == 0
    with numpy.load(npz) as saved:
        assert all((saved[name] == data[name]).all() for name in data)
    with zipfile.ZipFile(npz) as archive:
        assert archive.comment == b"connect4 dataset 1"
    data.save(tmp_path / "library.csv")
    assert text.read_bytes() == (tmp_path / "library.csv").read_bytes()
    assert (main(["solve", str(text)]), capsys.readouterr().err) == (0, "")


def test_progress_is_shown_and_ctrl_c_keeps_the_rows_so_far(monkeypatch, capsys):
    def show(self, text):
        if text == "Solved 3 of 9 positions":
            raise KeyboardInterrupt

    monkeypatch.setattr(StatusLine, "show", show)
    assert main(["dataset", "9"]) == 130
    out, err = capsys.readouterr()
    assert (len(out.splitlines()), "only the first 2" in err) == (3, True)


def test_only_arrays_need_numpy(monkeypatch, tmp_path, capsys):
    monkeypatch.setitem(sys.modules, "numpy", None)
    assert main(["dataset", "2"]) == 0
    assert main(["dataset", "2", "--out", str(tmp_path / "data.npz")]) == 1
    out, err = capsys.readouterr()
    assert (len(out.splitlines()), "pip install numpy" in err) == (3, True)


def test_the_example_network_fits_a_screen_and_learns(monkeypatch, capsys):
    path = ROOT / "py/examples/network.py"
    assert len(path.read_text("utf-8").splitlines()) <= 50
    monkeypatch.setattr(sys, "argv", [path, "600"])
    runpy.run_path(str(path))
    share, _, chance = map(float, re.findall(r"([\d.]+)%", capsys.readouterr().out))
    assert share > chance + 5

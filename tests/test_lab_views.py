"""The lab's Python, without a browser."""

import json
import re
import sys

import pytest

from connect4 import Position
from connect4.bots import play_match
from connect4.web import lab as lab_module
from tools.environment import ROOT

LEFTMOST = "def bot(position):\n    return position.legal_moves()[0]\n"


@pytest.fixture
def views(monkeypatch):
    """Presses a button, and gives every view."""

    def press(action, code, columns=(), side=0, **more):
        for stream in ("stdout", "stderr"):
            monkeypatch.setattr(sys, stream, getattr(sys, stream))
        lab, columns = lab_module.Lab(lambda text: None, lambda seconds: None), iter(columns)
        request = {"action": action, "code": code, "file": "mine.py", "level": 1, "side": side}
        seen = [json.loads(lab.begin(json.dumps(request | more)))]
        while not seen[-1].get("done"):
            seen.append(json.loads(lab.advance(next(columns) if seen[-1].get("asks") else None)))
        return seen

    return press


def test_a_full_column_does_not_cost_the_turn(views):
    seen = views("play", LEFTMOST, [0, 0, 0, 0, 6, 6, 6, 5], side=1)
    assert "That column is full. Your move." in [view["status"] for view in seen]
    assert seen[-1]["status"] == "The bot wins."


def test_a_race_has_the_result_that_the_library_gives(views):
    last = views("race", LEFTMOST)[-1]
    expected = play_match(lambda position: position.legal_moves()[0], 1, lab_module.GAMES)
    assert expected.summary in last["status"]
    assert last["exhibits"][0]["scene"]["lines"]


def test_a_grade_shows_each_mistake_beside_a_better_move(views, monkeypatch):
    monkeypatch.setattr(lab_module, "POSITIONS", 12)
    last = views("grade", LEFTMOST)[-1]
    assert "of 12 moves" in last["status"]
    game, move, *mistakes = last["exhibits"]
    assert "loses 4141414. Move 6, in column 1, lost it. Column 4" in game["caption"]
    assert (len(move["scene"]["discs"]), move["scene"]["hint"]["column"]) == (6, 3)
    assert mistakes
    for exhibit in mistakes:
        played, better = (exhibit["scene"][mark]["column"] + 1 for mark in ("last", "hint"))
        assert f"played {played}. Playing {better} keeps" in exhibit["caption"]
        assert played != better


def test_a_bot_under_another_name_is_found_among_its_helpers(views):
    code = LEFTMOST.replace("bot", "choose") + "def search(board, depth): ..."
    assert views("play", code, [6, 6, 6], side=1)[-1]["status"] == "The bot wins."


def test_a_fault_ends_the_run_on_its_position_and_line(views):
    last = views("race", "def helper():\n    return {}[1]\ndef bot(position):\n    helper()")[-1]
    assert (last["status"], last["line"]) == ("The bot raised KeyError: 1.", 2)
    assert len(last["scene"]["discs"]) == 4


def test_two_bots_race_and_a_fault_is_laid_at_the_right_file(views):
    last = views("race", LEFTMOST, rival={"file": "twin.py", "code": LEFTMOST})[-1]
    assert re.fullmatch(r"Against twin.py: .*: 50.0% of the points.", last["status"])
    last = views("race", LEFTMOST, rival={"file": "bad.py", "code": "\ndef bot(p): 1 / 0"})[-1]
    assert last["status"].startswith("Its opponent, bad.py, raised ZeroDivisionError")
    assert (last["file"], last["line"]) == ("bad.py", 2)


def test_the_members_beside_the_editor_exist():
    terms = re.findall(r"<dt>([^(<]+)", (ROOT / "js/static/lab.html").read_text("utf-8"))
    assert {*", ".join(terms).split(", ")} - {*dir(Position)} == set()

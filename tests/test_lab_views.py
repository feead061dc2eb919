"""The lab's Python, without a browser."""

import json
import sys

import pytest

from connect4.bots import play_match
from connect4.web import lab as lab_module

LEFTMOST = "def bot(position):\n    return position.legal_moves()[0]\n"


@pytest.fixture
def views(monkeypatch):
    """Presses a button, and gives every view."""

    def press(action, code, columns=(), side=0):
        for stream in ("stdout", "stderr"):
            monkeypatch.setattr(sys, stream, getattr(sys, stream))
        lab, columns = lab_module.Lab(lambda text: None, lambda seconds: None), iter(columns)
        request = {"action": action, "code": code, "file": "mine.py", "level": 1, "side": side}
        seen = [json.loads(lab.begin(json.dumps(request)))]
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
    assert last["exhibits"]
    for exhibit in last["exhibits"]:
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

"""A class of bots, each against every other."""

import csv
import json

import pytest

from connect4 import Connect4Error, play_match, tournament
from connect4.bots import round_robin
from connect4.bots.roster import named
from connect4.bots.standings import fit_ratings
from connect4.status import StatusLine

LEFTMOST = "def bot(position):\n    return position.legal_moves()[0]\n"
RANDOM = "import random\ndef bot(position):\n    return random.choice(position.legal_moves())\n"


def test_every_bot_of_a_class_keeps_its_row(bot_file, tmp_path):
    for name, source in {
        "=1+1.py": LEFTMOST,
        "ann/main.py": "import helper\ndef act(obs, config): return obs.board.index(helper.EMPTY)",
        "ann/helper.py": "EMPTY = 0",
        "broken.py": "def bot(position)",
        "copies.py": "import connect4\ndef bot(p): return connect4.best_move(p).column",
        "dies.py": "import os\ndef bot(position): os._exit(1)",
        "raises.py": "def bot(position): raise ValueError('\\x1b[2J')",
        "notes.txt": "",
    }.items():
        bot_file(source, name)
    result = tournament([tmp_path, 2], games=2, positions=6, time_limit=100)
    rows = {row.name: row for row in result.standings}
    assert list(rows)[:2] == ["copies.py", "level 2 (Easy)"]
    assert [name for name in rows if rows[name].uses_solver] == ["copies.py"]
    assert (rows["copies.py"].points, rows["copies.py"].grade) == (12, 1)
    assert "SyntaxError" in rows["broken.py"].problem
    assert "ended its own process, and was withdrawn" in rows["dies.py"].problem
    assert "ValueError" in rows["raises.py"].problem
    assert rows["ann/main.py"].problem == ""
    assert rows["broken.py"].points == rows["dies.py"].points == 0
    assert "* copies.py: calls connect4's own solver" in str(result)
    assert "\x1b" not in str(result)

    table = list(csv.DictReader(result.as_csv().splitlines()))
    assert "'=1+1.py" in [row["name"] for row in table]
    assert table[0]["against raises.py"] == "2.0"
    standings = json.loads(json.dumps(result.as_dict()))["standings"]
    assert [(row["name"], row["points"]) for row in standings] == [r[1:3] for r in rows.values()]


def test_a_bot_that_hangs_is_withdrawn(bot_file):
    path = bot_file("import time\ndef bot(position): time.sleep(600)")
    last = tournament([path, 1], games=50, positions=6, time_limit=0.01).standings[-1]
    assert last.forfeits == 50
    assert last.problem == "took more than 0.01 s, and was withdrawn after 5 such moves"


def test_a_seed_gives_the_same_games_on_any_number_of_cores(bot_file, monkeypatch):
    entrants, results = [*(bot_file(RANDOM, f"{name}.py") for name in "abc"), "random"], []
    for cores in (1, 3):
        monkeypatch.setattr(round_robin, "cores", lambda cores=cores: cores)
        results.append(tournament(entrants, 2, seed=5, positions=1, time_limit=100).as_dict())
    assert results[0] == results[1]
    assert len(results[0]["matches"]) == 6


def test_a_pair_plays_the_games_of_a_match():
    def leftmost(position):
        return position.legal_moves()[0]

    result = tournament({"left": leftmost, "one": 1}, games=4, seed=3, positions=1)
    assert result.matches["left", "one"].as_dict() == play_match(leftmost, 1, 4, 3).as_dict()


def test_progress_is_logged_unless_it_is_turned_off(monkeypatch, capsys):
    monkeypatch.setattr(StatusLine, "SECONDS_BETWEEN_LINES", 0)
    tournament([1, "random"], games=1, positions=1, progress=False)
    assert capsys.readouterr().err == ""
    tournament([1, "random"], games=1, positions=1)
    assert capsys.readouterr().err.endswith("Graded 2 of 2. Match 1 of 1.\n")


def test_files_of_one_name_are_told_apart_and_none_plays_twice(bot_file, tmp_path):
    one, other = bot_file(LEFTMOST, "a/bot.py"), bot_file(LEFTMOST, "b/bot.py")
    assert list(named([one, other, one])) == [one.as_posix(), other.as_posix()]
    assert list(named([tmp_path, one])) == ["a/bot.py", "b/bot.py"]
    for entrants, cause in ([[one], "two entrants"], [[one, "nobody"], "no file or level"]):
        with pytest.raises(Connect4Error, match=cause):
            tournament(entrants)


def test_ratings_are_those_that_explain_the_points():
    truth = {"a": 1800, "b": 1450, "c": 1250}
    points = {
        (one, other): 10_000 / (1 + 10 ** ((truth[other] - truth[one]) / 400))
        for one in truth
        for other in truth
        if one != other
    }
    assert fit_ratings(list(truth), points) == pytest.approx(truth, abs=1)
    assert 1700 < fit_ratings(["a", "b"], {("a", "b"): 10, ("b", "a"): 0})["a"] < 2000

import os
import re
import signal

import pytest

from command_line import PATIENCE, SOURCE, run, start

LEFTMOST = "def bot(position):\n    return position.legal_moves()[0]\n"


@pytest.fixture
def file(tmp_path):
    def write(source, name="my bot.py"):
        (tmp_path / name).write_bytes(source.encode())
        return tmp_path / name

    return write


def test_a_seed_repeats_a_match_of_a_bot_that_uses_chance():
    arguments = "match", SOURCE / "examples/random_bot.py", "--against", "random", "--games", 40
    status, out, err = run(*arguments)
    assert (status, err) == (0, "")
    assert sum(map(int, re.search(r"(\d+) won, (\d+) drawn, (\d+) lost", out).groups())) == 40
    assert run(*arguments)[1] == out


def test_a_kaggle_file_from_windows_runs_with_its_neighbours(file):
    file("FIRST = 0", "settings.py")
    source = (
        "\ufefffrom settings import FIRST\r\n"
        "def is_open(board, c): return board[c] == FIRST\r\n"
        "def act(obs, config):\r\n"
        "    return max(c for c in range(config.columns) if is_open(obs.board, c))\r\n"
        "if __name__ == '__main__': raise SystemExit\r\n"
    )
    status, out, err = run("match", file(source), "--against", file(LEFTMOST, "b.py"), "--games", 2)
    assert (status, err) == (0, "")
    assert "b.py\n" in out


@pytest.mark.parametrize(
    ("misdeed", "cause"),
    [
        ("while True:\n            try: time.sleep(9)\n            except: pass", "more than 2 s"),
        ("os._exit(3)", "ended its own process"),
        ("position.ply / 0", "line 4, in bot"),
    ],
)
def test_a_bot_that_fails_loses_that_game_and_plays_the_next(file, misdeed, cause):
    source = f"import os, time\ndef bot(position):\n    if position.ply == 4:\n        {misdeed}\n"
    path = file(source + "    print('thinking')\n    return position.legal_moves()[0]")
    status, out, err = run("match", path, "--games", 2, "--time-limit", 2)
    assert status == 1
    assert re.findall(r"game (\d): After", err) == ["1"]
    assert cause in out
    assert "thinking" in out


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("x = 1\ndef bot(position)\n", "line 2"),
        ("import no_such_module", "No module named 'no_such_module'"),
        ("", "has no bot"),
        ("def pick(position): ...\ndef judge(position): ...", "could be pick or judge"),
        ("def bot(): pass", "must take (position)"),
    ],
)
def test_a_file_without_a_bot_is_refused(file, source, cause):
    status, out, err = run("grade", file(source))
    assert (status, out) == (1, "")
    assert cause in err
    assert "loading.py" not in err


def test_a_name_that_is_neither_file_nor_level_is_refused():
    assert "no file or level called '9'" in run("match", "random", "--against", 9)[2]


def test_a_grade_shows_stages_a_level_and_mistakes(file):
    status, out, err = run("grade", file(LEFTMOST), "--positions", 12)
    assert (status, err) == (0, "")
    for part in ("of 12 moves", "The nearest is level", "opening", "turns a win into a loss"):
        assert part in out


def test_a_person_plays_a_bot_and_undo_takes_back_both_moves(file):
    path = file(LEFTMOST)
    status, out, _ = run("play", "--bot", path, "--second", stdin="undo\n4\n5\nundo\nquit\n")
    assert status == 0
    assert "there is no move to undo" in out
    assert out.endswith(f"connect4 play --bot '{path}' --second --moves 141\n")
    assert "X wins!" in run("play", "--bot", path, stdin="4\n" * 4)[1]


def test_a_bot_forfeits_to_a_person(file):
    status, out, _ = run("play", "--bot", file("def bot(position): return 9"), stdin="4\n")
    assert status == 1
    assert 'After "4", the bot returned 9' in out


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_ctrl_c_stops_the_bot_and_gives_the_score_so_far(file):
    path = file("def bot(position):\n    print('here')\n    while True: pass")
    with start("match", path, "--time-limit", 1000) as process:
        assert process.stdout.readline() == "here\n"
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, err.strip()) == (130, "")
    assert "0 won" in out

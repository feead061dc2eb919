import json
import os
import re
import signal
import subprocess
import time

import pytest

from command_line import PATIENCE, SOURCE, run, start

LEFTMOST = "def bot(position):\n    return position.legal_moves()[0]\n"


def test_a_seed_repeats_a_match_of_a_bot_that_uses_chance():
    arguments = "match", SOURCE / "examples/random_bot.py", "--against", "random", "--games", 40
    status, out, err = run(*arguments)
    assert (status, err) == (0, "")
    assert sum(map(int, re.search(r"(\d+) won, (\d+) drawn, (\d+) lost", out).groups())) == 40
    assert run(*arguments)[1] == out


def test_a_kaggle_file_from_windows_runs_with_its_neighbours(bot_file):
    bot_file("FIRST = 0", "settings.py")
    source = (
        "\ufefffrom settings import FIRST\r\n"
        "def is_open(board, c): return board[c] == FIRST\r\n"
        "def act(obs, config):\r\n"
        "    return max(c for c in range(config.columns) if is_open(obs.board, c))\r\n"
        "if __name__ == '__main__': raise SystemExit\r\n"
    )
    status, out, err = run(
        "match", bot_file(source), "--against", bot_file(LEFTMOST, "b.py"), "--games", 2
    )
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
def test_a_bot_that_fails_loses_that_game_and_plays_the_next(bot_file, misdeed, cause):
    source = f"import os, time\ndef bot(position):\n    if position.ply == 4:\n        {misdeed}\n"
    path = bot_file(source + "    print('thinking')\n    return position.legal_moves()[0]")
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
def test_a_file_without_a_bot_is_refused(bot_file, source, cause):
    status, out, err = run("grade", bot_file(source))
    assert (status, out) == (1, "")
    assert cause in err
    assert "loading.py" not in err


def test_a_name_that_is_neither_file_nor_level_is_refused():
    assert "no file or level called '9'" in run("match", "random", "--against", 9)[2]


def test_a_grade_shows_stages_a_level_and_mistakes(bot_file):
    status, out, err = run("grade", bot_file(LEFTMOST), "--positions", 12)
    assert (status, err) == (0, "")
    for part in ("of 12 moves", "The nearest is level", "opening", "turns a win into a loss"):
        assert part in out


def test_a_person_plays_a_bot_and_undo_takes_back_both_moves(bot_file):
    path = bot_file(LEFTMOST)
    status, out, _ = run("play", "--bot", path, "--second", stdin="undo\n4\n5\nundo\nquit\n")
    assert status == 0
    assert "there is no move to undo" in out
    assert out.endswith(f"connect4 play --bot '{path}' --second --moves 141\n")
    assert "X wins!" in run("play", "--bot", path, stdin="4\n" * 4)[1]


def test_a_bot_forfeits_to_a_person(bot_file):
    status, out, _ = run("play", "--bot", bot_file("def bot(position): return 9"), stdin="4\n")
    assert status == 1
    assert 'After "4", the bot returned 9' in out


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_ctrl_c_stops_the_bot_and_gives_the_score_so_far(bot_file):
    path = bot_file("def bot(position):\n    print('here')\n    while True: pass")
    with start("match", path, "--time-limit", 1000) as process:
        assert process.stdout.readline() == "here\n"
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, err.strip()) == (130, "")
    assert "0 won" in out


def test_json_is_alone_on_standard_output(bot_file):
    path = bot_file("print('hello')\n" + LEFTMOST)
    _, out, err = run("match", path, "--games", 2, "--json")
    result = json.loads(out)
    assert (result["losses"], len(result["games"]), err) == (2, 2, "hello\n")
    own = bot_file("\ufeffmoves,score\r\n121212,18\r\n767676,18\r\n", "own.csv")
    grade = json.loads(run("grade", path, "--positions", own, "--json")[1])
    assert (grade["share"], grade["refutation"]["moves"]) == (0.5, "4141414")
    assert result["version"] == grade["version"] == 1
    status, _, err = run("grade", path, "--positions", bot_file("44\n48\n", "bad.txt"))
    assert (status, "bad.txt, line 2" in err) == (1, True)


def test_a_bot_may_use_a_pool_and_its_last_work_is_done(bot_file):
    path = bot_file(
        "import atexit, multiprocessing\n"
        "def worth(column): return -column\n"
        "def bot(position):\n"
        "    global log\n"
        "    if position.ply == 4:\n"
        "        log = open(__file__ + '.log', 'w')\n"
        "        atexit.register(log.write, ' and done')\n"
        "        with multiprocessing.get_context('spawn').Pool(1) as pool:\n"
        "            log.write(str(pool.map(worth, [1, 2])))\n"
        "    return position.legal_moves()[0]\n"
    )
    assert run("match", path, "--games", 1, "--time-limit", PATIENCE)[::2] == (0, "")
    assert path.with_suffix(".py.log").read_text() == "[-1, -2] and done"


def has_ended(pid):
    for _ in range(10 * PATIENCE):
        state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True).stdout
        if state.strip()[:1] in (b"", b"Z"):
            return True
        time.sleep(0.1)
    return False


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
@pytest.mark.parametrize("ending", ["return 0", "child.wait()", "os._exit(0)", "killed"])
def test_a_bots_children_end_with_it(bot_file, ending):
    path = bot_file(
        "import os, subprocess\n"
        "child = subprocess.Popen(['sleep', '600'], stdout=-3, stderr=-3)\n"
        "print(child.pid)\n"
        f"def bot(position): {'child.wait()' if ending == 'killed' else ending}"
    )
    limit = 1000 if ending == "killed" else 0.5
    with start("match", path, "--games", 1, "--time-limit", limit) as process:
        pid = process.stdout.readline().strip()
        if ending == "killed":
            process.kill()
        process.communicate(timeout=PATIENCE)
    assert pid.isdigit()
    assert has_ended(pid)


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_ctrl_c_keeps_what_a_tournament_has_played(bot_file, tmp_path):
    stuck = tmp_path / "stuck"
    os.mkfifo(stuck)
    path = bot_file(
        "games = 0\ndef bot(position):\n    global games\n    games += position.ply in (4, 5)\n"
        f"    if games == 4:\n        open({str(stuck)!r}, 'w').close()\n        while True: pass\n"
        "    return position.legal_moves()[0]"
    )
    options = "--positions", 1, "--time-limit", 1000, "--csv", tmp_path / "out.csv"
    with start("tournament", "--json", path, "random", *options) as process:
        stuck.read_text()
        process.send_signal(signal.SIGINT)
        out, _ = process.communicate(timeout=PATIENCE)
    result = json.loads(out)
    assert (process.returncode, result["finished"]) == (130, False)
    assert sum(row["points"] for row in result["standings"]) == 3
    assert "my bot.py" in (tmp_path / "out.csv").read_text("utf-8")

import os
import re
import signal

import pytest

from boards import DRAWN_GAME
from command_line import PATIENCE, run, start


def play(*arguments, answers):
    status, out, err = run("play", *arguments, stdin="".join(f"{a}\n" for a in answers))
    assert (status, err) == (0, "")
    return out


def test_two_people_play_to_a_win_or_a_draw():
    assert "X wins!" in play("--two", answers="1212121")
    assert "It is a draw." in play("--two", answers=DRAWN_GAME)


def test_letters_blanks_and_a_full_column_do_not_cost_the_turn():
    out = play("--two", answers=[*"444444", "4", "a", "", "0", "8", "1.5", " 5 "])
    assert out.count("X to move: Try again") == 6
    assert "column 4 is full" in out
    assert out.endswith("connect4 play --two --moves 4444445\n")


def test_the_computer_blocks_and_a_seed_repeats_its_game():
    out = play("--level", "beginner", "--moves", "1717", "--seed", 3, answers="145")
    assert re.findall(r"O plays column (\d)", out)[0] == "1"
    assert play("--level", 1, "--moves", "1717", "--seed", 3, answers="145") == out


def test_undo_takes_back_the_computers_move_too():
    out = play("--second", answers=["undo", "4", "undo", "quit"])
    assert "there is no move to undo" in out
    assert re.search(r"--level 3 --second --moves \d\n$", out)


def test_a_hint_can_be_asked_for():
    assert "Play column 1: it wins now." in play("--two", "--moves", "121212", answers=["hint"])


def test_other_boards_can_be_played():
    out = play("--two", "--width", 12, "--height", 4, "--connect", 3, answers=[10, 1, 11, 1, 12])
    assert out.endswith("connect4 review jakal --width 12 --height 4 --connect 3\n")


def test_perfect_says_when_it_is_guessing():
    assert "an estimate" in play("--level", "perfect", "--second", "--width", 9, answers=[])


def test_an_unknown_level_is_refused():
    status, _, err = run("play", "--level", "11")
    assert status == 2
    assert "there is no level '11'" in err


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_ctrl_c_leaves_without_a_traceback():
    with start("play", "--two") as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        process.stdin.close()
        assert process.wait(PATIENCE) == 130
        assert process.stderr.read().strip() == ""

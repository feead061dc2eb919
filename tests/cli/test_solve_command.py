import errno
import os
import signal

import pytest

from boards import DRAWN_GAME, quiet_game
from command_line import PATIENCE, run, say, start
from connect4 import STANDARD, Connect4Error, Size, cli, format_moves, solve
from connect4.cli.scored_line import parse_line

LITTLE = ("--width", 5, "--height", 4)
posix_only = pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")


def test_each_line_is_answered_with_its_score():
    assert run("solve", stdin=f"4455\n\ufeffd d e e f\r\n{DRAWN_GAME}") == (
        0,
        f"4455 18\n44556 -18\n{DRAWN_GAME} 0\n",
        "",
    )


def test_an_empty_line_is_the_empty_board():
    assert run("solve", "--width", 6, "--height", 4, stdin="\n") == (0, " -1\n", "")


def test_bad_lines_are_named_and_the_others_are_still_answered():
    status, out, err = run("solve", "--no-book", stdin="44?\n4455\n4444444\n1212121\n40\n4455 3\n")
    assert (status, out) == (1, "4455 18\n4455 18\n")
    causes = ["1: move 3: '?'", "3: move 7: column 4 is full", "4: the game is already won"]
    causes += ["5: move 2: there is no column 0", "6: the line gives the score 3, but it is 18"]
    for line, cause in zip(err.splitlines(), causes, strict=True):
        assert line.startswith(f"connect4: line {cause}")


@pytest.mark.parametrize(
    ("line", "moves", "scores"),
    [
        ("4453 2", "4453", [2]),
        ("4453\t-2\r\n", "4453", [-2]),
        ("4453 +2", "4453", [2]),
        ("4453 0", "4453", [0]),
        ("4453,2", "4453", [2]),
        ('"4453";"-2"', "4453", [-2]),
        ("1 2", "1", [2]),
        (" 1\n", "", [1]),
        ("-1", "", [-1]),
        ("ddec 2", "4453", [2]),
        ("d1 d2 e1 c1 2", "4453", [2]),
        ("1. d1 d2 2. e1 c1 2", "4453", [2]),
        ("4,4,5,3 2", "4453", [2]),
        ("4, 4, 5, 3 2", "4453", [2]),
        ("4 4 5 3 -2", "4453", [-2]),
        ("?moves=4453 2", "4453", [2]),
        ("4453 1 2 3 4 5 6 7", "4453", [1, 2, 3, 4, 5, 6, 7]),
        ("1 1 2 1 2 -1 1 -2", "1", [1, 2, 1, 2, -1, 1, -2]),
        (" -2 -1 0 1 0 -1 -2", "", [-2, -1, 0, 1, 0, -1, -2]),
        ("4", "4", []),
        ("4,4", "44", []),
        ("4, 4", "44", []),
        ("  4453  ", "4453", []),
        ("4 4 5 3", "4453", []),
        ("4 4 5 3 2 1 1 2", "44532112", []),
        ("1. 4", "4", []),
        ("1. 4 4 2. 5", "445", []),
    ],
)
def test_a_score_is_never_read_as_moves_nor_a_move_as_a_score(line, moves, scores):
    game, expected = parse_line(line, STANDARD)
    assert (format_moves(game.moves), expected) == (moves, scores)


@pytest.mark.parametrize(
    ("line", "size", "why"),
    [
        ("4\x004\x00", STANDARD, "UTF-16"),
        ("4453 2 1234", STANDARD, "2 numbers follow"),
        ("?moves=44", Size(8, 7), "--width 7"),
    ],
)
def test_an_unclear_line_is_refused(line, size, why):
    with pytest.raises(Connect4Error, match=why):
        parse_line(line, size)


def test_weak_scores_are_signs_and_are_checked_as_signs():
    assert run("solve", "-w", stdin="4455 18\n44556 -18\n") == (0, "4455 1\n44556 -1\n", "")


def test_every_column_is_scored_and_a_full_one_is_minus_1000():
    out = run("solve", "-a", stdin="1111114455 15\n")[1]
    moves, *scores = out.split()
    assert (moves, scores[0], scores[2], len(scores)) == ("1111114455", "-1000", "15", 7)


@pytest.mark.parametrize("flags", [[], ["-a"], ["-a", "-w"]], ids=str)
def test_its_own_output_is_valid_input(flags):
    _, out, _ = run("solve", *flags, *LITTLE, stdin="\n1\n3\n33\n3333\n")
    assert out.count("\n") == 5
    assert run("solve", *flags, *LITTLE, stdin=out) == (0, out, "")


def test_files_are_read_in_order_and_a_missing_one_is_named(tmp_path):
    (tmp_path / "a").write_bytes(b"4455\n\xff\n")
    status, out, err = run("solve", tmp_path / "a", tmp_path / "b", "-", stdin="44556\n")
    assert (status, out) == (1, "4455 18\n44556 -18\n")
    assert f"{tmp_path / 'a'}, line 2: move 1" in err
    assert f"{tmp_path / 'b'}: cannot be read" in err


def test_several_jobs_answer_in_the_order_asked():
    games = [quiet_game(seed, 16 + seed % 9) for seed in range(30)]
    lines = [format_moves(game.moves) for game in games]
    out = run("solve", "--jobs", 3, stdin="\n".join(lines))[1]
    assert out.splitlines() == [f"{line} {solve(line)}" for line in lines]


def test_a_line_that_takes_too_long_is_given_up():
    status, out, err = run("solve", "--width", 9, "--time-limit", 0.1, stdin="\n121212\n")
    assert (status, out) == (1, "121212 24\n")
    assert "line 1: no exact answer within 0.1 s" in err


def test_a_size_that_does_not_fit_is_refused():
    status, _, err = run("solve", "--width", 11, "--height", 11)
    assert status == 2
    assert "11x11 board is too big" in err


@posix_only
@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("searching", [True, False])
def test_it_answers_behind_a_pipe_and_stops_on_ctrl_c(jobs, searching):
    with start("solve", "--width", 9, "--jobs", jobs) as process:
        say(process, "121212\n" if searching else "121212")
        assert process.stdout.readline() == "121212 24\n"
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 130
        assert process.stderr.read().strip() == ""


@posix_only
def test_a_reader_that_leaves_early_causes_no_traceback():
    with start("solve") as process:
        process.stdout.close()
        say(process, "4455")
        assert process.wait(PATIENCE) == 141
        assert process.stderr.read() == ""


def test_a_closed_pipe_as_windows_reports_it_ends_quietly(monkeypatch, tmp_path):
    def write_to_closed_pipe(options, size):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(cli.solve, "run", write_to_closed_pipe)
    with (tmp_path / "out").open("w") as out:
        monkeypatch.setattr("sys.stdout", out)
        assert cli.main(["solve"]) == 141

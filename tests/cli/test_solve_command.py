import errno
import json
import os
import re
import signal
import subprocess

import pytest

from boards import DRAWN_GAME, quiet_game
from command_line import COMMAND, PATIENCE, SOURCE, run, say, start
from connect4 import STANDARD, Size, cli, format_moves, parse_game, solve
from connect4.cli.entries import entries
from connect4.cli.scored_line import Reader
from drawings import DRAWINGS, cells
from piping import answers as read
from piping import piped
from writings import episode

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
        ("4453 -2 31337 4020", "4453", [-2]),
        ("4453 2 12345678901 7", "4453", [2]),
        ("4 -1 1 3", "4", [-1]),
        ("1 2 2155 90", "1", [2]),
        (" 1 1 12", "", [1]),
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
    assert read(line) == [scored(moves, *scores)]


@pytest.mark.parametrize(
    ("line", "size", "why"),
    [
        ("4\x004\x00", STANDARD, "UTF-8"),
        ("4453 2 1234", STANDARD, "2 numbers follow"),
        ("2,4453", STANDARD, "2 could be a row number"),
        ("12;4453;-2", STANDARD, "12 could be a row number"),
        ("3,44", STANDARD, "3 could be a row number"),
        ("4.45312E+20,2", STANDARD, "a spreadsheet has rounded"),
        ("3302", STANDARD, "--from-zero"),
        ("?moves=44", Size(8, 7), "--width 7"),
    ],
)
def test_an_unclear_line_is_refused(line, size, why):
    (message,) = read(line, size=size)
    assert why in message


def scored(moves, *scores):
    return (parse_game(moves).position, *scores)


@pytest.mark.parametrize(
    "text",
    [
        "1 2\n4453 -2\n 1",
        "moves,score\n1,2\n,\n4453,-2\n,1\n",
        "1,2\n4453,-2\n,1\n",
        '"1","2"\n"4453","-2"\n"","1"\n',
        "Züge;Wert;;;\n1;2;;;\n4453;-2;;;\n;1;;;",
        "1.0,2\n4453.0,-2\n,1\n",
        '\ufeff"Moves";"Score"\r\n"1";"2"\r\n"";""\r\n"4453";"-2"\r\n"";"1"\r\n',
        "sep=;\n1;2,0\n4453;\N{MINUS SIGN}2,0\n;1,0",
        "My positions,,\n\n,,\nPosition,Value,\n1,2,\n  \n4453,-2,\n,1,\n",
        "Scores,,,,,,\n,,,,,,\nmoves,score,,,,,\n1,2,,,,,\n4453,-2,,,,,\n,1,,,,,\n",
        ",moves,score\n0,1.0,2\n1,4453.0,-2\n2,,1\n",
        'score\tnote\tsequence\n2\t"a, b"\t1\n-2\t\t4 4 5 3\n1\tempty\t\n',
        'game_id,moves,score\n7,1,2\ngame_id,moves,score\n8,"4,4,5,3",-2\n9,,1',
        "Nr;Züge;Wert\n1;1;2\n2;4453;-2\n3;;1",
        "moves score\n1 2\n# the usual one\n4453 -2\n 1\n",
    ],
)
def test_a_spreadsheet_gives_what_a_clean_file_does(text):
    assert read(text) == [scored("1", 2), scored("4453", -2), scored("", 1)]


def test_an_empty_line_in_a_table_is_nothing_and_a_bad_row_is_named():
    bad, long = read("moves,score\n\n#N/A,2\n4,4,5,3\n\n")
    assert "'#' is not a column" in bad
    assert "4 fields" in long


def test_a_bad_first_line_is_not_passed_over_as_a_title():
    status, out, err = run("solve", stdin="not a game\n4453\n")
    assert (status, out, "line 1: 'not a game' is no position" in err) == (1, "4453 -2\n", True)
    assert "no column" in read("inf,2\n4453,-2\n")[0]


def test_short_games_in_the_first_two_columns_make_no_grid():
    games = ["1122", "1212", "2211", "1221", "1234567"]
    assert read("\n".join(games)) == list(map(scored, games))
    assert read("1122 0\n1210 0\n2211 0\n1221 0")[0] == scored("1122", 0)


@pytest.mark.parametrize("form", DRAWINGS)
def test_grids_are_read_among_lines(form):
    early, late = parse_game("4453").position, quiet_game(1, 33).position
    first = DRAWINGS[form](early).rstrip("\n")
    gap = "\n\n" if "\n" in first else "\n"
    text = f"44\n{first}{gap}{DRAWINGS[form](late)}"
    assert read(text) == [scored("44"), (early,), (late,)]


def test_a_long_file_of_grids_is_read_whole_however_it_is_cut():
    late = quiet_game(1, 33).position
    grid = DRAWINGS["boxed"](late)
    assert read(f"{grid}\n\n" * 60, chunk=8193) == [(late,)] * 60


def test_a_grid_is_waited_for_as_it_is_typed_and_may_be_double_spaced():
    grid = str(parse_game("4453"))
    assert read(f"{grid}\n\n45\n", chunk=1) == [scored("4453"), scored("45")]
    assert read("Game 1\n\n" + grid.replace("\n", "\n\n")) == [scored("4453")]
    digits = DRAWINGS["digits"](parse_game("4453").position)
    assert read(digits.replace("\n", "\n\n")) == [scored("4453")]


def test_a_slip_in_a_row_does_not_cut_a_grid_in_two():
    fault, after = read(".......\n.......\n.......\n..qq?..\n...O...\n..OXX..\n44")
    assert ("row 4 from the top" in fault, after) == (True, scored("44"))


@pytest.mark.parametrize(
    "text",
    ["\n\n\n\n\n1\t2\t1", "O\nX\nXOXOXOO", "\n\n\n\n\nXOXOXOX", "\n\n\n\n2\n1\t2\t1\t2\t1\t2\t1"],
)
def test_a_board_that_lost_its_blanks_fails_and_no_part_of_it_is_a_grid(text):
    found = piped(text)
    assert any(entry.problem for entry in found)
    assert not any(entry.grid for entry in found)


def test_a_row_with_a_word_in_one_field_is_no_caption():
    (fault,) = read(",,,,,,\n" * 4 + ",,,inf,,,\n,,2,1,1,,")
    assert "'inf' is not a cell" in fault


def test_a_long_indented_episode_is_one_position():
    text = json.dumps(episode(parse_game("4453")), indent=16)
    assert (len(text) > 10_000, read(f"{text}\n44")) == (True, [scored("4453"), scored("44")])


def test_a_grid_of_another_size_is_told_which_options_it_needs():
    assert read(".....\n" * 3 + "..X..") == ["this is a 5x4 board: pass --width 5 --height 4"]


def test_a_utf_16_file_gets_one_message(tmp_path):
    (file := tmp_path / "wide.txt").write_text("44\n45\n46\n", "utf-16")
    status, out, err = run("solve", file)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "save the file again as UTF-8" in err


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"users": [{"id": n, "name": "Ann"} for n in range(200)]}, indent=2),
        json.dumps([{"id": n} for n in range(9)], indent=2),
        '{"id": 1}\n' * 300,
        "<html>\n\n<body>\n<p>Hello</p>\n" * 90,
        "Dear reader, hello.\n\nThis is just prose.\nIt goes on.\n" * 90,
        "name,age,city\n" + "Ann,31,Oslo\n" * 300,
        "0.25,1.5,3.75\n" * 300,
    ],
    ids=lambda text: text[:12],
)
def test_a_file_of_something_else_gets_one_message(text):
    status, out, err = run("solve", stdin=text)
    assert (status, out, err.count("\n")) == (1, "", 1)


def test_a_first_pair_waits_for_the_line_that_tells_what_it_is():
    assert read("1,2\n4453,-2\n", chunk=1) == [scored("1", 2), scored("4453", -2)]
    assert read("1,2\n4,4,5\n4,4\n", chunk=1) == [scored("12"), scored("445"), scored("44")]
    (doubt,) = read("1,2\n2,1\n")
    assert "together they are 21; choose with --format" in doubt
    assert read("4,4\n4,5\n") == [scored("44"), scored("45")]
    assert read("1,2\n2,1\n", format="moves") == [scored("12"), scored("21")]
    assert read("1,2\n2;1\n", format="scored") == [scored("1", 2), scored("2", 1)]


@pytest.mark.parametrize(
    "line", ["1122112", "1234567", "4,4,5", "1 2", "[1, 2, 1, 2]", "ebbe", "1 2 3 4", "4453"]
)
def test_a_game_that_looks_like_a_row_is_answered_before_the_next_line_comes(line):
    class Conversation:
        def readline(self, limit, lines=[line + "\n"]):  # noqa: B006
            return lines.pop()

    assert next(entries(Conversation(), Reader(STANDARD))).game


def test_lines_that_are_also_one_board_fail_until_a_format_is_chosen():
    full = parse_game(DRAWN_GAME).position
    text = DRAWINGS["digits"](full)
    assert "together they are" in read(text)[-1]
    assert read(text, format="grid") == [(full,)]


@pytest.mark.parametrize(("label", "status"), [("win", 1), ("draw", 1), ("loss", 0)])
@pytest.mark.parametrize("moves", ["4453", "44535"])
def test_the_label_of_a_uci_row_is_checked_for_the_first_player(moves, label, status):
    columns = zip(*cells(parse_game(moves).position, "bxo")[::-1], strict=True)
    assert run("solve", stdin=",".join([*sum(columns, ()), label]))[0] == status


@posix_only
@pytest.mark.parametrize(
    ("command", "start", "more"),
    [(c, s, "4") for c in ("solve", "review") for s in ("", '{"steps": ')]
    + [("review", "", "4\n"), ("solve", "[\n", "0,\n"), ("solve", "", "Some words\n")],
)
def test_endless_input_is_refused_at_the_limit(command, start, more):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([*COMMAND, command], cwd=SOURCE, preexec_fn=cap, **pipes) as process:
        with pytest.raises(BrokenPipeError):
            process.stdin.write(start.encode())
            for _ in range(400):  # A few times the greatest limit.
                process.stdin.write(more.encode() * 5000)
        assert process.wait(PATIENCE) == 1
        assert re.fullmatch(b".*(the limit is|is no position).*\n", process.stderr.read())


def test_columns_may_count_from_zero_in_and_out():
    status, out, err = run("solve", "--from-zero", "--analyze", stdin="3 3 4 4 0\n0000000\n")
    assert (status, out.split()[0], len(out.split())) == (1, "33440", 8)
    assert err == "connect4: line 2: move 7: column 0 is full\n"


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
    assert f"{tmp_path / 'a'}, line 2: this is not UTF-8" in err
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
        monkeypatch.setattr("sys.platform", "win32")
        assert cli.main(["solve"]) == 141


@pytest.mark.parametrize(("platform", "name"), [("linux", None), ("win32", "what?.txt")])
def test_no_other_invalid_argument_passes_for_a_closed_pipe(monkeypatch, platform, name):
    def fail(options, size):
        raise OSError(errno.EINVAL, "Invalid argument", name)

    monkeypatch.setattr(cli.solve, "run", fail)
    monkeypatch.setattr("sys.platform", platform)
    with pytest.raises(OSError, match="Invalid argument"):
        cli.main(["solve"])

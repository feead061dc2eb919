import json

import pytest

from command_line import run
from connect4 import parse_game
from writings import episode

LITTLE = ("--width", 5, "--height", 4)


def test_a_review_names_the_deciding_move_and_how_to_try_again():
    status, out, _ = run("review", "2233441", *LITTLE)
    assert status == 0
    assert "X won. Move 4 decided the game: O played column" in out
    assert "connect4 play --level 7 --second --moves" in out


def test_json_has_each_moves_column_scores_and_grade():
    result = json.loads(run("review", "--json", *LITTLE, stdin="2 2 3 3 4 4 1\n")[1])
    assert result["version"] == 1
    assert [move["column"] for move in result["moves"]] == [2, 2, 3, 3, 4, 4, 1]
    assert {"score": 7, "best_score": 7, "grade": "best"}.items() <= result["moves"][-1].items()
    assert result["moves"][result["deciding_move"] - 1]["grade"] == "lost the win"


def test_an_illegal_game_is_refused():
    assert run("review", "4444444") == (1, "", "connect4: move 7: column 4 is full\n")


def test_a_mistake_is_explained_with_a_plan_in_both_forms():
    _, out, _ = run("review", "4157312")
    assert "Now X has a winning plan. X plays column 3." in out
    assert out.endswith("--second --moves 415\n")
    (move, *_) = json.loads(run("review", "4157312", "--json", "--start", 3)[1])["moves"]
    assert (move["number"], move["severity"], move["why"]["line"]) == (4, "blunder", [])
    assert (move["why"]["plan"]["move"], move["why"]["plan"]["cells"]) == (3, ["c1", "b1", "f1"])


def reviewed(*arguments, stdin=""):
    _, out, err = run("review", "--json", *LITTLE, *arguments, stdin=stdin)
    return json.loads(out)["game"], err


def test_a_last_number_that_is_a_move_or_a_score_is_refused_until_a_format_is_chosen():
    status, _, err = run("review", *LITTLE, stdin="23351 2\n")
    assert status == 1
    assert "as the moves 233512" in err and "as 23351 and a score" in err and "--format" in err
    assert reviewed("--format", "scored", stdin="23351 2\n") == ("23351", "")
    assert reviewed("--format", "moves", "23351", 2) == ("233512", "")


def test_a_kaggle_episode_is_reviewed_on_its_own_board(tmp_path):
    text = json.dumps(episode(parse_game("?moves=2233441&size=5x4")), indent=8)
    assert len(text) > 10_000
    assert json.loads(run("review", "--json", stdin=text)[1])["game"] == "2233441"
    file = tmp_path / "episode.json"
    assert "cannot be read" in run("review", file)[2]
    file.write_text(text[:-9])
    assert "JSON is cut short" in run("review", file)[2]


def test_a_line_that_solve_printed_is_reviewed_without_its_score():
    assert reviewed(stdin="23351 -2\n") == ("23351", "")
    assert reviewed(stdin="2233 -1 0 1 0 -1000") == ("2233", "")


def test_columns_may_count_from_zero():
    assert reviewed("--from-zero", "1122330") == ("2233441", "")


@pytest.mark.parametrize(
    ("text", "advice"),
    [(".......\n" * 5 + "...X...", "connect4 solve"), ("4\x004\x00", "UTF-8")],
)
def test_what_is_not_a_game_is_told_what_to_do(text, advice):
    status, _, err = run("review", stdin=text)
    assert (status, advice in err) == (1, True)

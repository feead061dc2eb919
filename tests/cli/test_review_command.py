import json

from command_line import run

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
    assert "Now X has this winning plan: Play column 3." in out
    assert out.endswith("--second --moves 415\n")
    (move, *_) = json.loads(run("review", "4157312", "--json", "--start", 3)[1])["moves"]
    assert (move["number"], move["severity"], move["why"]["line"]) == (4, "blunder", [])
    assert (move["why"]["plan"]["move"], move["why"]["plan"]["cells"]) == (3, ["c1", "b1", "f1"])

import doctest
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import connect4
from boards import DRAWN_GAME, quiet_game
from connect4 import (
    OutOfTimeError,
    Position,
    Size,
    analyse,
    best_move,
    hint,
    plan,
    principal_variation,
    set_up,
    solve,
    threats,
)
from connect4.errors import GameOverError

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("page", ["README", "docs/library", "docs/notation", "docs/coach"])
def test_the_examples_in_the_docs_are_true(page):
    result = doctest.testfile(
        str(ROOT / f"{page}.md"),
        module_relative=False,
        optionflags=doctest.NORMALIZE_WHITESPACE,
        encoding="utf-8",
    )
    assert result.attempted
    assert not result.failed


def test_a_board_is_text_a_game_or_a_position():
    game = quiet_game(0, 20)
    assert solve(connect4.format_moves(game.moves)) == solve(game) == solve(game.position)
    with pytest.raises(TypeError, match="not int"):
        solve(4453)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "question",
    [solve, analyse, principal_variation, partial(best_move, seed=1), hint, plan, threats],
)
def test_every_question_takes_every_kind_of_board(question):
    game = quiet_game(2, 24)
    answer = question(game)
    for board in (np.asarray(game), game.position.rows(), str(game), {"board": np.ravel(game)}):
        assert question(board) == answer
    assert question("".join(map(str, game.moves)), from_zero=True) == answer


@pytest.mark.parametrize("question", [set_up, threats, solve])
def test_what_was_assumed_is_a_warning_that_points_at_the_caller(question):
    with pytest.warns(UserWarning, match="read as a 5x4 board") as caught:
        question(np.zeros((4, 5)))
    assert [warning.filename for warning in caught] == [__file__]


def test_a_last_move_that_could_be_a_score_is_played_with_a_warning():
    with pytest.warns(UserWarning, match="read as a move"):
        assert set_up("44532 5").moves == (3, 3, 4, 2, 1, 4)


def test_a_review_of_a_board_says_where_the_board_goes():
    position = quiet_game(2, 24).position
    for board in (position, np.asarray(position), str(position)):
        with pytest.raises((TypeError, ValueError), match="set_up"):
            connect4.review(board)


def test_numpy_is_not_needed():
    code = "import sys, connect4; sys.modules['numpy'] = None; print(connect4.set_up([[0]*7]*6))"
    output = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT / "py", text=True)
    assert output.split() == ["......."] * 6


def test_a_drawn_game_scores_0_and_a_won_one_is_refused():
    assert (solve(DRAWN_GAME), principal_variation(DRAWN_GAME)) == (0, [])
    with pytest.raises(GameOverError):
        solve("1212121")


@pytest.mark.parametrize("question", [solve, analyse, principal_variation])
def test_an_exact_question_raises_when_time_runs_out(question):
    with pytest.raises(OutOfTimeError):
        question(Position(Size(9, 6)), time_limit=0.01)


def test_importing_the_rules_does_not_start_the_solver():
    code = "import sys, connect4; connect4.Connect4(); print('connect4.solver' in sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT / "py", text=True)
    assert output.strip() == "False"

import re

import pytest

from boards import random_game
from connect4 import Connect4Error, Game, Size, analyse, parse_game, principal_variation, review
from connect4.coach import review as reviewing

LITTLE = Size(5, 4)


@pytest.mark.parametrize(
    ("score", "best_score", "grade"),
    [
        (3, 3, "best"),
        (0, 0, "best"),
        (-2, -2, "best"),
        (1, 3, "slower win"),
        (0, 3, "lost the win"),
        (-1, 3, "lost the win"),
        (-1, 0, "lost the draw"),
        (-5, -2, "faster loss"),
    ],
)
def test_a_grade_compares_a_move_with_the_best(score, best_score, grade):
    assert reviewing.grade(score, best_score) == grade


@pytest.mark.parametrize("seed", range(15))
def test_a_review_agrees_with_analysing_every_position(seed):
    game = random_game(seed, LITTLE)
    if seed % 3 == 0:
        game.undo()
    for move, position in zip(review(game).moves, game.positions[:-1], strict=True):
        scores = analyse(position)
        assert move.score == scores[move.column]
        assert move.best_score == scores[move.best_column]
        assert move.best_score == max(score for score in scores if score is not None)


def test_the_deciding_move_is_the_last_mistake():
    result = review(parse_game("2233441", LITTLE))
    assert [move.number for move in result.moves if move.is_mistake] == [3, 4]
    assert result.deciding_move == 4
    assert result.summary(("Red", "Yellow")) == (
        "Move 4 decided the game: Yellow played column 3, which turned a win into a loss."
    )
    assert "two threats at once by playing column 4" in result.moves[3].comment
    assert result.accuracy == (75, 33)  # Three best of four; and two of three, halved.


@pytest.mark.parametrize("number", [2, 4, 8, 0, -1])
def test_a_move_outside_the_review_is_refused(number):
    result = review("4157312", start=4)
    assert result.move(5).column == 2
    with pytest.raises(Connect4Error, match=f"no move {number}: it runs from move 5 to move 7"):
        result.move(number)


def test_a_missed_win_in_one_is_not_called_faultless():
    summary = review("445531516", start=4).summary()
    assert "Nobody" not in summary
    assert "At move 7, X missed a win in 1." in summary


def test_a_missed_win_is_explained_by_the_win_that_was_missed():
    game = parse_game("53533455334124")
    why = review(game, start=11).move(12).why
    assert (why.missed.start, why.missed.opening, why.plan) == (game.positions[11], (1,), None)
    assert "Column 2 was best: win in 2. This was the win: O plays column 2." in why.text


def test_a_review_calls_nobody_you():
    texts = [move.why.text for move in review("53533455334124").moves if move.why]
    assert sum("plan" in text for text in texts) >= 2
    assert not [text for text in texts if re.search(r"\b(you|your|Play)\b", text)]


def test_one_slip_that_throws_away_a_win_halves_the_accuracy():
    line = principal_variation("")[:12]
    slipped = Game((*line, 0))
    game = Game((*slipped.moves, *principal_variation(slipped)))
    assert game.winner == 1
    assert 40 <= review(game).accuracy[0] < 50


def test_perfect_play_has_full_accuracy_and_no_deciding_move():
    result = review(Game(principal_variation(Game(size=LITTLE)), LITTLE))
    assert (result.accuracy, result.deciding_move) == ((100, 100), None)
    assert result.summary() == "Nobody made a mistake: it was a draw from the start."


def test_the_graph_ends_on_the_side_of_the_winner():
    assert review(parse_game("1212121", LITTLE)).moves[-1].advantage == 1
    assert review(parse_game("12121232", LITTLE)).moves[-1].advantage == -1


def test_progress_counts_every_move():
    task = reviewing.review(parse_game("1212121", LITTLE))
    assert [step for step in task if step] == [(done, 7) for done in range(8)]


def test_moves_that_there_is_no_time_for_are_not_graded():
    result = review(parse_game("1212121", Size(9, 6)), time_limit=0.2)
    assert result.moves[0][3:6] == (None, None, "unknown")
    assert "no time to grade" in result.summary()
    assert "Nobody" not in result.summary()


def test_an_empty_game_has_an_empty_review():
    assert review("") == ((), (None, None), None)

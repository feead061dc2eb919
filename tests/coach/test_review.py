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
    assert result.accuracy == (75, 67)  # Three best moves of four, and two of three.


@pytest.mark.parametrize("number", [2, 4, 8, 0, -1])
def test_a_move_outside_the_review_is_refused(number):
    result = review("4157312", start=4)
    assert result.move(5).column == 2
    with pytest.raises(Connect4Error, match=f"no move {number}: it runs from move 5 to move 7"):
        result.move(number)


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

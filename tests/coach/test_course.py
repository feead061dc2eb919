"""The solver confirms the course's answers and claims, and the puzzles of the newer kinds."""

from collections import Counter

import pytest

import connect4
from connect4 import STANDARD, parse_game
from connect4.coach.course import LESSONS
from connect4.coach.puzzles import DEFENCE, practice_puzzles
from connect4.coach.themes import THEMES
from connect4.coach.verdict import verdict
from connect4.size import all_lines
from tools.data.practice import defence_hardness, plan_hardness, themes

EXERCISES = [exercise for lesson in LESSONS.values() for exercise in lesson]


def threats(moves):
    return {(t.player, t.column + 1, t.row + 1) for t in connect4.threats(moves)}


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.moves)
def test_the_answers_are_the_solvers(exercise):
    position = parse_game(exercise.moves).position
    scores = connect4.analyse(position, weak=exercise.goal != "fastest")
    best = max(score for score in scores if score is not None)
    right = "".join(str(column + 1) for column, score in enumerate(scores) if score == best)
    assert best >= 0
    assert exercise.answers in right if exercise.goal == "plan" else exercise.answers == right
    if exercise.goal == "fastest":
        assert verdict(position, best).moves == exercise.length


def test_the_claims_about_the_centre_and_the_first_moves():
    def lines_through(column, row):
        return sum(bool(line & STANDARD.bit(column, row)) for line in all_lines(STANDARD))

    assert (lines_through(3, 0), lines_through(0, 0), lines_through(3, 2)) == (7, 3, 13)
    assert connect4.analyse("", weak=True) == [-1, -1, 0, 1, 0, -1, -1]
    assert connect4.analyse("4", weak=True) == [-1] * 7


@pytest.mark.parametrize(
    ("lesson", "number", "named", "result"),
    [
        ("rules", 3, {(0, 6, 1)}, 1),
        ("double", 2, {(0, 5, 2)}, 1),
        ("under", 1, {(0, 2, 2), (0, 6, 2)}, 1),
        ("under", 2, {(1, 3, 5)}, 1),
        ("odd-even", 1, {(0, 1, 3)}, 1),
        ("odd-even", 2, {(1, 1, 4)}, 1),
        ("zugzwang", 1, {(0, 7, 3)}, 1),
        ("both", 1, {(0, 6, 5), (1, 7, 2)}, 1),
        ("both", 2, {(0, 2, 3), (1, 2, 4)}, 1),
        ("draw", 1, {(0, 6, 4), (0, 6, 6)}, 0),
        ("draw", 2, set(), 0),
    ],
)
def test_the_threats_that_a_lesson_names_are_there(lesson, number, named, result):
    exercise = LESSONS[lesson][number - 1]
    assert named <= threats(exercise.moves)
    assert connect4.solve(exercise.moves, weak=True) == result


def test_the_double_threats_have_the_shapes_that_their_lesson_names():
    apart, stacked, seven = (connect4.plan(exercise.moves) for exercise in LESSONS["double"])
    assert len({mark.column for mark in apart.marks if mark.role == "threat"}) == 2
    assert "one on top of the other" in stacked.text
    assert {mark.column + 1 for mark in stacked.marks if mark.role == "threat"} == {5}
    assert all(connect4.plan(exercise.moves).kind == "chain" for exercise in LESSONS["chains"])
    assert all(seven.end.player_at(*cell) == 0 for cell in [(2, 2), (3, 2), (4, 2), (3, 1), (2, 0)])
    assert "one on top of the other" in seven.text


@pytest.mark.parametrize("puzzle", practice_puzzles(), ids=lambda puzzle: puzzle.id)
def test_a_practice_puzzle_is_of_its_kind(puzzle):
    assert (defence_hardness if puzzle.kind == DEFENCE else plan_hardness)(puzzle.position)


def test_every_puzzle_has_the_themes_that_the_command_gives_it():
    counts = Counter(theme for puzzle in connect4.puzzles() for theme in puzzle.themes)
    assert counts.keys() == set(THEMES)
    assert all(25 <= count <= 140 for count in counts.values())
    assert all(list(puzzle.themes) == themes(puzzle) for puzzle in connect4.puzzles()[::14])

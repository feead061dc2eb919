from random import Random

import connect4
from connect4.coach.rating import START, fitting, rating_after, ratings


def career(strength, count):
    """The puzzles that somebody of this true rating is given, and how they do."""
    chance, tries = Random(strength), {}
    for _ in range(count):
        puzzle = fitting(connect4.puzzles(), rating_after(tries.items()), tries)
        tries[puzzle.id] = chance.random() < 1 / (
            1 + 10 ** ((ratings()[puzzle.id] - strength) / 400)
        )
    return tries


def test_a_newcomer_starts_with_a_win_in_two():
    puzzle = fitting(connect4.puzzles(), rating_after([]))
    assert (rating_after([]), puzzle.number, puzzle.win_in) == (START, 1, 2)


def test_the_rating_finds_the_player_and_no_puzzle_comes_twice():
    for strength in (900, 1400, 1900):
        tries = career(strength, 80)
        assert len(tries) == 80
        assert abs(rating_after(tries.items()) - strength) < 200


def test_when_all_are_solved_they_come_again_but_not_the_same_one():
    first, second = puzzles = connect4.puzzles()[:2]
    assert fitting(puzzles, START, {first.id}, {first.id, second.id}) == second


def test_a_puzzle_from_ones_own_games_is_not_rated():
    assert rating_after([("1-4455-8x7-4", True)]) == START

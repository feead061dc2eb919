from collections import Counter
from datetime import date, timedelta

import pytest

from connect4 import (
    Game,
    Size,
    daily_puzzle,
    parse_game,
    puzzles,
    review,
    try_puzzle,
)
from connect4.coach.puzzles import (
    find_puzzle,
    parse_collection,
    puzzle_at,
    puzzles_from_mistakes,
)
from connect4.coach.verdict import score_of_win_in
from connect4.errors import PuzzleError
from connect4.solver import solver_for
from connect4.tasks import finish
from tools.data.puzzles import make_puzzles


def fastest_moves(position, score):
    return [
        column
        for column in position.legal_moves()
        if position.wins_with(column)
        or not finish(solver_for().at_least(position.play(column), 1 - score))
    ]


def assert_sound(puzzle):
    position = puzzle.position
    score = score_of_win_in(position, puzzle.win_in)
    assert not finish(solver_for().at_least(position, score + 1)), puzzle
    assert len(fastest_moves(position, score)) == 1, puzzle


def test_there_are_over_500_puzzles_of_every_length_and_difficulty():
    assert len(puzzles()) >= 500
    assert set(Counter(puzzle.win_in for puzzle in puzzles())) == set(range(2, 9))
    difficulties = [puzzle.difficulty for puzzle in puzzles()]
    assert difficulties == sorted(difficulties)
    assert set(difficulties) == {1, 2, 3, 4, 5}


def test_every_puzzle_is_a_win_in_just_that_many_with_one_first_move():
    for puzzle in puzzles():
        assert_sound(puzzle)


def test_no_puzzle_repeats_another_even_in_a_mirror():
    keys = {min(p.position.key, p.position.mirrored().key) for p in puzzles()}
    assert len(keys) == len(puzzles())


def test_the_generator_makes_the_same_sound_puzzles_from_a_seed():
    made = make_puzzles(each=1, seed=5)
    assert made == make_puzzles(each=1, seed=5)
    assert sorted(puzzle.win_in for puzzle in made) == list(range(2, 9))
    for puzzle in made:
        assert_sound(puzzle)


def test_the_defence_holds_out_to_the_last_and_any_fastest_win_is_accepted():
    alternatives = 0
    for puzzle in puzzles()[::40]:
        game, played = Game(puzzle.game_moves), []
        score = score_of_win_in(game.position, puzzle.win_in)
        for left in reversed(range(puzzle.win_in)):
            right = fastest_moves(game.position, score)
            alternatives += len(right) - 1
            answers = {c: try_puzzle(puzzle, [*played, c]) for c in game.legal_moves()}
            assert [c for c in answers if answers[c].status != "wrong"] == right
            answer = answers[right[-1]]
            assert (answer.status, answer.win_in) == ("correct" if left else "solved", left)
            for column in [right[-1], answer.reply] if left else []:
                game.play(column)
                played.append(column)
    assert alternatives


def test_a_wrong_move_is_told_why():
    puzzle = finish(puzzle_at(parse_game("445566")))
    assert try_puzzle(puzzle, [0]).text.startswith("That move misses a win in column 3 or 7")


def test_each_day_has_its_puzzle_and_none_comes_twice_in_300_days():
    days = [date(2030, 1, 1) + timedelta(n) for n in range(300)]
    assert len({daily_puzzle(day) for day in days}) == len(days)
    assert daily_puzzle(days[0]) == daily_puzzle(days[0])


def test_a_puzzle_is_found_by_its_id_or_its_number():
    puzzle = puzzles()[16]
    assert finish(find_puzzle(puzzle.id)) == finish(find_puzzle("17")) == puzzle


def test_version_1_ids_and_files_still_open():
    assert finish(find_puzzle("1-4455"))[:3] == ((3, 3, 4, 4), Size(), 2)
    assert finish(find_puzzle("1-33-5x4-3"))[:3] == ((2, 2), Size(5, 4, 3), 2)
    assert parse_collection("connect4 puzzles 1\n4455 2 1\n") == (((3, 3, 4, 4), Size(), 2, 1, 1),)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("0", "there is no puzzle '0'"),
        ("99999", "there is no puzzle"),
        ("2-4455", "there is no puzzle"),
        ("1-4485", "damaged: move 3"),
        ("1-1212121", "the game is over"),
        ("1-44", "no forced win within 8 moves"),
    ],
)
def test_a_bad_id_is_refused(name, why):
    with pytest.raises(PuzzleError, match=why):
        finish(find_puzzle(name))


def test_a_missed_win_becomes_a_puzzle_with_a_working_link():
    game = parse_game("1212125", Size(5, 4))
    puzzle = puzzles_from_mistakes(game, review(game), player=0)[-1]
    assert (puzzle.game_moves, puzzle.win_in) == (game.moves[:6], 1)
    assert finish(find_puzzle(puzzle.id)) == puzzle
    assert puzzle not in puzzles_from_mistakes(game, review(game), player=1)

from itertools import count

import pytest

from boards import SMALL, column_scores, drawn, minimax, quiet_game, random_game
from connect4 import STANDARD, Position, Size, analyse, best_move, parse_game
from connect4.engine import interpreted_engine
from connect4.errors import GameOverError, LevelError
from connect4.levels import LEVELS, PERFECT, choose_move, find_level
from connect4.solver import Solver
from connect4.tasks import finish
from tools.tournament import level_entrant, match, mixed_games

each_level = pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)


def move(position, level, seed=0, time_limit=None):
    return finish(choose_move(position, level, seed=seed, time_limit=time_limit))


def choices(position, level):
    return [move(position, find_level(level), seed).column for seed in range(60)]


@pytest.fixture
def hurried_clock(monkeypatch):
    """A clock on which every look costs a twentieth of a second, however fast the machine is."""
    ticks = count()
    for module in ("tasks", "levels.player"):
        monkeypatch.setattr(f"connect4.{module}.monotonic", lambda: next(ticks) / 20)
    return lambda: next(ticks) / 20


@each_level
@pytest.mark.parametrize("size", [STANDARD, Size(9, 6, 5), SMALL], ids=str)
def test_every_level_takes_a_win_in_one_and_otherwise_blocks_one(level, size):
    checked = set()
    for seed in range(8):
        for position in random_game(seed, size).positions[:-1]:
            wins = position.winning_columns(position.player)
            if urgent := wins or position.winning_columns(1 - position.player):
                assert move(position, level, seed, time_limit=0.02).column in urgent
                checked.add(bool(wins))
    assert checked == {True, False}


@each_level
def test_a_seed_repeats_a_move(level):
    positions = [quiet_game(seed, 20).position for seed in range(5)]
    assert [move(p, level, seed=7) for p in positions] == [
        move(p, level, seed=7) for p in positions
    ]


@pytest.mark.parametrize("level", LEVELS[:4], ids=lambda level: level.name)
def test_other_seeds_give_other_games(level):
    assert len({game.moves for game in mixed_games(6, seed=0, levels=(level,))}) >= 5


def test_easy_sees_a_row_coming_but_often_misses_a_diagonal():
    """In both, column 4 would let X win on top of it."""
    row = drawn("""
        XXX....
        OOX...O
    """)
    diagonal = drawn("""
        ..X....
        .XOO...
        XOXXO..
    """)
    for position in (row, diagonal):
        assert position.play(3).wins_with(3)
    assert 3 not in choices(row, "easy")
    assert 3 in choices(diagonal, "easy")
    assert 3 not in choices(diagonal, "hard")


def test_an_open_pair_fools_beginner_but_not_medium():
    position = drawn("""
        ...O...
        ..XX...
    """)
    assert set(choices(position, "medium")) <= {1, 4}
    assert sum(column in (1, 4) for column in choices(position, "beginner")) < 30


def test_medium_outplays_beginner():
    medium, beginner = (level_entrant(find_level(name), None) for name in ("medium", "beginner"))
    assert match(medium, beginner, range(20)) >= 0.8


@pytest.mark.parametrize("seed", range(25))
def test_perfect_wins_fastest_loses_slowest_and_leaves_the_fewest_good_replies(seed):
    position = quiet_game(seed, 11 + seed % 2, Size(5, 4)).position
    scores = column_scores(position)
    column, score = move(position, PERFECT, seed)
    assert scores[column] == score == max(scores.values())

    def good_replies(column):
        after = position.play(column)
        replies = column_scores(after).values()
        return sum(r > 0 for r in replies), sum(r == minimax(after) for r in replies)

    assert good_replies(column) == min(good_replies(c) for c in scores if scores[c] == score)


def test_perfect_is_exact_on_the_standard_board():
    for seed in range(10):
        game = quiet_game(seed, 18)
        chosen, scores = best_move(game, time_limit=None), analyse(game)
        assert chosen.exact
        assert scores[chosen.column] == chosen.score == max(s for s in scores if s is not None)


@each_level
def test_a_board_too_big_to_solve_gets_an_estimate_in_time(level, hurried_clock):
    chosen = move(Position(Size(9, 6)), level, time_limit=4)
    assert hurried_clock() <= 4
    assert not chosen.exact


@each_level
def test_the_interpreted_search_answers_in_time_too(level, hurried_clock, monkeypatch):
    solver = Solver(interpreted_engine(STANDARD), book=False)
    for module in ("planner", "perfect"):
        monkeypatch.setattr(f"connect4.levels.{module}.solver_for", lambda size: solver)
    chosen = move(Position(), level, time_limit=4)
    assert hurried_clock() <= 4
    assert not chosen.exact


def test_a_level_is_found_by_number_or_name():
    assert find_level(7) == find_level("7") == find_level(" Perfect") == PERFECT
    with pytest.raises(LevelError, match="use 1 to 7, or one of beginner"):
        find_level(0)


def test_there_is_no_move_after_the_end():
    with pytest.raises(GameOverError):
        move(parse_game("1212121").position, PERFECT)

"""Matches and grades, and the agents of Kaggle and PettingZoo."""

import doctest
import pickle
import runpy
import sys

import numpy
import pettingzoo
import pytest

import connect4
from connect4 import Connect4Error, Position, Size
from connect4.bots import as_agent, grade, play_match
from tools.environment import ROOT

EXAMPLES = ROOT / "py/examples"


def leftmost(position):
    return position.legal_moves()[0]


class BadIndex:
    def __index__(self):
        raise ValueError("no")


def example(name):
    return runpy.run_path(str(EXAMPLES / f"{name}.py"))["bot"]


def test_each_opening_is_drawn_and_is_played_from_both_sides():
    result = connect4.play_match(leftmost, leftmost, games=20)
    assert [game.bot_player for game in result.games] == [0, 1] * 10
    openings = [game.positions[4] for game in result.games]
    assert openings[::2] == openings[1::2]
    assert len(set(openings)) == 10
    assert {connect4.solve(opening) for opening in openings} == {0}
    assert result.wins == result.losses == (20 - result.draws) / 2


def test_the_counts_are_those_of_the_games():
    result = play_match("medium", "random", games=9)
    assert all(game.is_over for game in result.games)
    assert result.wins == sum(game.winner == game.bot_player for game in result.games) >= 8
    assert result.wins + result.draws + result.losses == len(result.games) == 9


def test_a_seed_repeats_a_match():
    def moves(seed):
        return [game.moves for game in play_match("random", 2, 4, seed).games]

    assert moves(1) == moves(numpy.int64(1)) != moves(2)


def test_a_match_can_be_longer_than_its_openings_and_on_another_board():
    result = play_match("random", leftmost, games=600, size=Size(4, 4, 3))
    assert len(result.games) == 600
    assert not result.faults


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda position: 7, "returned 7, but columns run from 0 to 6"),
        (lambda position: -1, "returned -1, but columns run from 0 to 6"),
        (lambda position: None, "returned None"),
        (lambda position: "3", "returned '3'"),
        (lambda position: 3.0, "returned 3.0"),
        (lambda position: True, "returned True"),
        (lambda position: BadIndex(), "raised ValueError: no"),
        (lambda position: position.legal_moves(), "returned [0, 1,"),
        (lambda position: [0.5] * 6, "returned [0.5,"),
        (lambda position: [numpy.nan] * 7, "returned nan as column 0's worth"),
        (lambda position: 1 // 0, "raised ZeroDivisionError"),
        (lambda position: sys.exit(), "raised SystemExit"),
    ],
)
def test_a_bot_without_a_legal_move_loses_and_is_told_why(bot, cause):
    result = play_match(bot, "random", games=2)
    assert (result.wins, result.losses) == (0, 2)
    fault = result.faults[0]
    assert fault.position == connect4.parse_game(fault.moves).position == result.games[0].position
    assert cause in fault.cause
    assert fault.summary in str(result)
    assert "referee.py" not in fault.traceback

    reverse = play_match("random", bot, games=2)
    assert (reverse.wins, reverse.faults[0].who) == (2, "opponent")


def test_a_full_column_is_a_fault():
    fault = play_match(lambda position: 0, lambda position: 0, games=1).faults[0]
    assert fault.cause == "returned 0, but that column is full"


def test_numpys_integers_and_a_levels_move_are_columns():
    def by_numpy(position):
        return numpy.int8(leftmost(position))

    assert not play_match(by_numpy, lambda position: connect4.best_move(position, 1), 2).faults


def test_ctrl_c_is_not_a_bots_fault():
    def interrupted(position):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        play_match(interrupted, "random")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((leftmost, "rnadom"), "no file or level called 'rnadom'"),
        ((leftmost, 1, 0), "games must be"),
        ((leftmost, 1, 2.5), "games must be"),
        ((lambda: 3, 1), "must take"),
        ((lambda position, depth: 3, 1), "must take"),
    ],
)
def test_a_match_that_makes_no_sense_is_refused(arguments, cause):
    with pytest.raises(Connect4Error, match=cause):
        play_match(*arguments)


def test_a_grades_mistakes_are_what_the_solver_says():
    result = connect4.grade(leftmost, positions=30)
    assert list(result.stages) == ["opening", "middle", "end"]
    assert result.share == (30 - len(result.mistakes)) / 30 < 0.7
    assert (result.mistakes[0].before, result.mistakes[0].after) == ("win", "loss")
    names = {1: "win", 0: "draw", -1: "loss"}
    for mistake in result.mistakes:
        results = connect4.analyse(mistake.moves, weak=True)
        assert mistake.column == leftmost(mistake.position)
        assert names[results[mistake.column]] == mistake.after != mistake.before
        assert mistake.best == [c for c in range(7) if names.get(results[c]) == mistake.before]


def test_perfect_play_gets_full_marks_and_a_level_is_nearest_to_itself():
    perfect = grade("perfect", 12)
    assert (perfect.share, perfect.level, perfect.mistakes) == (1, 7, [])
    assert grade(2, 45).level == 2


def test_a_fault_keeps_nothing():
    result = grade(lambda position: [][0], 6)
    assert (result.share, len(result.faults)) == (0, 6)
    assert "IndexError" in str(result)


def test_a_policy_and_a_value_function_are_graded():
    assert grade(connect4.analyse, 6).share == grade(value=connect4.solve, positions=6).share == 1
    as_policy = grade(lambda position: -numpy.arange(7.0)[None], 12)
    assert as_policy == grade(leftmost, 12)
    assert grade(value=lambda position: -connect4.solve(position), positions=6).share < 0.5


def test_a_grade_takes_ones_own_positions():
    result = grade(leftmost, ["121212", Position.from_moves([6, 5] * 3)])
    assert (result.positions, result.stages) == (2, {"opening": 0.5})
    assert 6 in result.mistakes[0].best
    for positions, cause in ([["44", "1212121"], "position 2"], ["4453", "a list"], [[], "1 or"]):
        with pytest.raises(Connect4Error, match=cause):
            grade(leftmost, positions)


def test_a_bot_that_asks_the_solver_is_marked_and_no_other_is():
    def helped(position):
        return connect4.best_move(position).column

    assert "own solver" in grade(helped, 3).summary
    assert not grade(leftmost, 3).uses_solver
    assert play_match(leftmost, helped, 1).uses_solver == ("opponent",)
    assert play_match(leftmost, "perfect", 1).uses_solver == ()


def test_a_refutation_is_a_game_that_the_bot_plays_and_loses():
    bot = example("minimax")
    game = connect4.refute(bot)
    assert isinstance(game, connect4.Game)
    assert game.winner == 1 - game.bot_player
    assert len(game.moves) < 20
    for ply in range(game.bot_player, len(game.moves), 2):
        assert game.moves[ply] == bot(game.positions[ply])
    scores = connect4.analyse(game.positions[game.losing_move])
    assert scores[game.moves[game.losing_move]] < 0 <= scores[game.best[0]]


def test_a_refutation_may_be_a_forfeit_or_not_be_found_in_time():
    assert connect4.refute(lambda position: 9).outcome == "loss"
    assert connect4.refute("perfect", time_limit=0) is None


def test_a_grade_shows_how_to_beat_the_bot_even_after_pickling():
    result = pickle.loads(pickle.dumps(grade(lambda position: leftmost(position), 3)))
    assert 'loses "4141414". Move 6, in column 0, lost it. Column 3' in str(result)


def test_a_kaggle_agent_sees_what_kaggle_shows():
    seen = []

    def agent(observation, configuration):
        seen.append((observation, configuration))
        return next(c for c in range(configuration.columns) if not observation["board"][c])

    game = play_match(agent, "random", games=2, size=Size(5, 4, 4)).games[1]
    observation, configuration = seen[-1]
    assert (configuration.rows, configuration["inarow"], observation.mark) == (4, 4, 2)
    drawn = str(game.positions[observation.step]).replace("\n", "")
    assert observation.board == [".XO".index(cell) for cell in drawn]


def test_a_level_answers_kaggle():
    board = [0] * 15 + [2, 2, 0, 0, 0] + [1, 1, 1, 0, 0]
    configuration = {"columns": 5, "rows": 5, "inarow": 4}
    assert as_agent("perfect")({"board": board, "mark": 2}, configuration) == 3
    assert not play_match(as_agent(2), "random", games=2).faults


@pytest.mark.parametrize("strong", ["player_0", "player_1"])
def test_levels_play_inside_pettingzoo(strong):
    env = pettingzoo.make("aec", "classic/connect_four-v3")
    env.reset()
    expert, chance, rewards = as_agent("expert", seed=1), as_agent("random", seed=1), {}
    for player in env.agent_iter():
        observation, rewards[player], *_ = env.last()
        env.step((expert if player == strong else chance)(observation))
    assert rewards[strong] == 1
    assert sum(rewards.values()) == 0


@pytest.mark.parametrize("name", ["random_bot", "minimax", "alpha_beta", "monte_carlo"])
def test_an_example_fits_a_screen_and_plays_legally(name):
    assert len((EXAMPLES / f"{name}.py").read_text("utf-8").splitlines()) <= 50
    assert not play_match(example(name), "random", games=2).faults


@pytest.mark.parametrize("name", ["minimax", "alpha_beta", "monte_carlo"])
def test_an_example_that_searches_wins_and_blocks(name):
    bot = example(name)
    for column in range(7):
        other = (column + 3) % 7
        assert bot(Position.from_moves([column, other] * 3)) == column
    assert bot(Position.from_moves([0, 6, 0, 6, 0])) == 0


def test_the_examples_bitboards_find_the_threats_that_the_rules_do():
    threats = runpy.run_path(str(EXAMPLES / "alpha_beta.py"))["threats"]
    for game in play_match("random", "random", games=30).games:
        for position in game.positions:
            assert threats(position.mover, position.occupied) == position.threats(position.player)


def test_the_tutorials_session_is_true():
    assert doctest.testfile(str(ROOT / "docs/bots.md"), module_relative=False) == (0, 8)

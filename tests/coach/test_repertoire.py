"""Whoever knows the repertoire, and follows the plan at the end of its line, beats Perfect."""

from itertools import product

import pytest

import connect4
from connect4 import Position, Size, parse_game, repertoire
from connect4.coach.hints import reason_for
from connect4.coach.repertoire import chapters, mirrored, turns, upright
from connect4.levels.defences import DEFENCES, defence_in, fresh_reply
from connect4.levels.perfect import perfect_replies
from connect4.tasks import finish
from tools.data.repertoire import oracle, without_repeats
from tools.data.repertoire.search import smallest_tree


def moves_to_learn(last_stage):
    lines = [line for each in chapters() if each.stage <= last_stage for line in each.lines]
    return {position for line in lines for position in turns(line)}


def test_there_is_little_to_learn():
    assert len(moves_to_learn(1)) <= 12
    assert len(moves_to_learn(3)) <= 120
    assert 380 < len(moves_to_learn(4)) <= 400
    assert tuple(without_repeats(chapters())) == chapters()
    assert list(without_repeats(chapters()[:1] * 2))[1].lines == chapters()[0].lines[:1]


@pytest.mark.parametrize("stage", [1, 2, 3, 4])
def test_every_line_and_then_its_plan_beats_perfect(stage):
    lines = [line for each in chapters() if each.stage == stage for line in each.lines]
    for number, line in enumerate(lines):
        game = parse_game(mirrored(line) if number % 2 else line)
        for position, column in zip(game.positions[::2], game.moves[::2], strict=False):
            assert position.play(repertoire(position)) in (
                position.play(column),
                position.play(column).mirrored(),
            )
        position, plan = game.position, connect4.plan(game)
        assert (repertoire(position), plan.outcome) == (None, "win"), line
        while not position.is_over:
            reply = position.player and connect4.best_move(position, seed=number, time_limit=None)
            position = position.play(reply.column if reply else plan.move(position))
        assert position.winner == 0, line


def test_any_two_replies_and_then_any_of_perfects_stay_in_the_first_three_stages():
    known, seen, waiting = moves_to_learn(3), set(), [Position()]
    while waiting:
        position = waiting.pop()
        if position in seen or position.mirrored() in seen:
            continue
        seen.add(position)
        if (column := repertoire(position)) is None:
            assert connect4.plan(position).outcome == "win", f"\n{position}"
            continue
        assert position in known or position.mirrored() in known
        after = position.play(column)
        waiting += map(after.play, range(7) if after.ply < 4 else finish(perfect_replies(after)))


@pytest.mark.parametrize("board", ["4", "11", "4411", "1212121", Position(Size(8, 7))])
def test_a_board_outside_the_tree_has_no_move(board):
    assert repertoire(board) is None


def test_the_generator_takes_a_won_position_to_a_plan(tmp_path, monkeypatch):
    monkeypatch.setattr(oracle, "CACHE", tmp_path / "answers.sqlite")
    start = upright(parse_game("44444666622226").position)
    tree = smallest_tree(start, {}, effort=10)
    assert start in tree
    for position, column in tree.items():
        for end in oracle.answered(position, column):
            assert end in tree or connect4.plan(end).outcome == "win"
    assert smallest_tree(start, tree, effort=10) == {}


def test_a_move_comes_with_what_the_others_allow():
    assert finish(reason_for([3, 1], 5)) == (
        "Play column 6. Column 2 wins too, and the rest let the win slip. "
        "Against Perfect, this one leads to a plan."
    )
    assert finish(reason_for([3, 3], 3)).endswith("win. It goes right on top of the last disc.")


def opening_against(beaten, seed):
    columns = []
    for _ in range(2):
        columns.append(repertoire(Position.from_moves(columns)))
        reply = finish(fresh_reply(columns, beaten, seed))
        own = connect4.best_move(Position.from_moves(columns), seed=seed, time_limit=None)
        columns.append(own.column if reply is None else reply)
    return columns


def test_perfect_goes_through_every_defence_in_the_order_of_the_stages():
    beaten = []
    for seed in range(len(DEFENCES)):
        beaten.append(defence_in(opening_against(beaten, seed)))
    assert sorted(beaten) == DEFENCES
    early = [line for each in chapters() if each.stage <= 2 for line in each.lines]
    assert set(beaten[:4]) <= {defence_in(parse_game(line).moves) for line in early}
    assert len({defence_in(opening_against(beaten, seed)) for seed in range(8)}) > 3


def test_a_fresh_defence_never_gives_up_a_draw_or_a_win():
    for columns in [*product(range(7)), *product(range(7), repeat=3)]:
        if finish(fresh_reply(columns, [(3, 3)], 1)) is not None:
            assert connect4.solve(Position.from_moves(columns), weak=True) == -1

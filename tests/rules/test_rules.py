import copy
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boards import ALL_SIZES, DRAWN_GAME, Grid, drawn, random_game
from connect4 import STANDARD, Game, IllegalMoveError, Position, Size, parse_game
from connect4.errors import ColumnFullError, GameOverError, NoSuchColumnError, SizeError
from connect4.position import has_line
from connect4.size import all_lines

seeded = settings(derandomize=True, database=None, deadline=None)
sizes = st.just(STANDARD) | st.sampled_from(ALL_SIZES)

LINES = [
    line
    for x in range(7)
    for y in range(6)
    for dx, dy in ((0, 1), (1, 0), (1, 1), (1, -1))
    if (line := tuple((x + dx * i, y + dy * i) for i in range(4)))
    and all(0 <= column < 7 and 0 <= row < 6 for column, row in line)
]


@seeded
@given(sizes, st.randoms(use_true_random=False))
def test_every_position_of_a_game_agrees_with_a_plain_grid(size, chance):
    game, grid = Game(size=size), Grid(size)
    while not grid.runs() and grid.open_columns():
        assert (game.is_over, game.winner, game.winning_lines()) == (False, None, [])
        assert game.legal_moves() == grid.open_columns()
        mover = game.position.player
        column = chance.choice(grid.open_columns())
        assert game.position.wins_with(column) == grid.would_win(grid.landing(column), mover)
        game.play(column)
        grid.play(column)
    assert game.is_over
    assert game.legal_moves() == []
    assert game.winner == (mover if grid.runs() else None)
    assert game.is_draw == (not grid.runs())
    assert {frozenset(line) for line in game.winning_lines()} == grid.runs()
    assert game.position.rows() == [
        [grid.cells.get((x, y)) for x in range(size.width)] for y in reversed(range(size.height))
    ]


@seeded
@given(sizes, st.integers(0, 10**6))
def test_threats_are_the_empty_cells_that_would_win(size, seed):
    game = random_game(seed, size)
    game.undo()
    grid = Grid(size, game.moves)
    cells = [(x, y) for x in range(size.width) for y in range(size.height)]
    for player in (0, 1):
        threats = size.cells_in(game.position.threats(player))
        assert threats == [cell for cell in cells if grid.would_win(cell, player)]


@seeded
@given(sizes, st.integers(0, 10**6))
def test_undo_and_redo_retrace_a_game(size, seed):
    game = random_game(seed, size)
    moves, positions = game.moves, game.positions
    for ply in reversed(range(len(moves))):
        assert game.undo() == moves[ply]
        assert game.position == positions[ply]
    assert tuple(game.redo() for _ in moves) == moves
    assert game.positions == positions


@seeded
@given(sizes, st.integers(0, 10**6))
def test_mirrored_moves_lead_to_the_mirrored_position(size, seed):
    game = random_game(seed, size)
    mirrored = Game([size.width - 1 - column for column in game.moves], size)
    assert mirrored.position == game.position.mirrored()


def test_the_standard_board_has_69_lines():
    assert len(LINES) == 69
    assert {tuple(STANDARD.cells_in(line)) for line in all_lines(STANDARD)} == set(LINES)


@pytest.mark.parametrize("line", LINES, ids=str)
def test_each_line_wins_and_no_three_of_its_cells_do(line):
    bits = [STANDARD.bit(*cell) for cell in line]
    position = Position(STANDARD, mover=0, occupied=sum(bits))
    assert position.winner is not None
    assert position.winning_lines() == [line]
    assert not any(has_line(sum(bits) - bit, STANDARD) for bit in bits)


@pytest.mark.parametrize("size", [STANDARD, Size(8, 7), Size(9, 6, 5), Size(4, 4, 3)], ids=str)
def test_nothing_wraps_round_an_edge(size):
    """Cells evenly spaced in reading order, by rows or by columns, win only if they are a line."""
    by_columns = [(x, y) for x in range(size.width) for y in range(size.height)]
    for cells in (by_columns, sorted(by_columns, key=lambda cell: cell[::-1])):
        for step in range(1, 11):
            for start in range(len(cells) - step * (size.connect - 1)):
                chosen = cells[start::step][: size.connect]
                is_line = bool(Grid(size).runs(dict.fromkeys(chosen, 0)))
                assert has_line(sum(size.bit(*cell) for cell in chosen), size) == is_line


def test_five_in_a_row_is_one_line_of_five():
    assert parse_game("112244553").winning_lines() == [tuple((x, 0) for x in range(5))]


def test_one_move_can_make_two_lines():
    position = drawn("""
        XXX....
        OOXO...
        OXOX...
        XOOXOXO
    """)
    lines = position.play(3).winning_lines()
    assert [" ".join(map(str, line)) for line in lines] == ["a4 b4 c4 d4", "a1 b2 c3 d4"]


def test_a_full_board_without_a_line_is_a_draw():
    game = parse_game(DRAWN_GAME)
    assert (game.is_draw, game.is_over, game.winner) == (True, True, None)


def test_a_win_with_the_42nd_disc_is_not_a_draw():
    game = parse_game("733651575511722656534266327317322716144444")
    assert len(game.moves) == 42
    assert (game.is_draw, game.winner) == (False, 1)


def test_the_number_of_positions_after_each_of_the_first_eight_moves():
    positions, counts = {Position()}, [1]
    for _ in range(8):
        positions = {p.play(column) for p in positions for column in p.legal_moves()}
        counts.append(len(positions))
    assert counts == [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]


@pytest.mark.parametrize(
    ("moves", "column", "error", "message"),
    [
        ("444444", 3, ColumnFullError, "move 7: column 4 is full"),
        ("4", 7, NoSuchColumnError, "move 2: there is no column 8"),
        ("4", -1, NoSuchColumnError, "move 2: there is no column 0"),
        ("1212121", 4, GameOverError, "move 8: the game is already won"),
        (DRAWN_GAME, 0, GameOverError, "move 43: the game is already drawn"),
    ],
)
def test_an_illegal_move_names_its_cause_and_changes_nothing(moves, column, error, message):
    game = parse_game(moves)
    before = game.positions
    with pytest.raises(error, match=message):
        game.play(column)
    assert game.positions == before


def test_numpy_integers_are_columns_even_where_all_64_bits_are_used():
    size = Size(8, 7)
    assert Game(np.full(7, 7), size).position == Game([7] * 7, size).position


def test_a_new_move_forgets_what_was_undone():
    game = Game([3, 3])
    game.undo()
    game.play(0)
    with pytest.raises(IllegalMoveError, match="no move to redo"):
        game.redo()


def test_there_is_nothing_to_undo_on_an_empty_board():
    with pytest.raises(IllegalMoveError, match="no move to undo"):
        Game().undo()


def test_a_position_cannot_be_changed_but_can_be_copied():
    position = Position.from_moves([3])
    position.play(3)
    with pytest.raises(AttributeError):
        position.mover = 1
    assert position == copy.deepcopy(position) == pickle.loads(pickle.dumps(position))
    assert position == Position.from_moves([3])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((3, 6), "too small"),
        ((11, 11), "too big"),
        ((26, 4), "too big"),
        ((7, 6, 2), "3, 4 or 5"),
        ((7, 6, 6), "3, 4 or 5"),
        (("7", 6), "whole number"),
    ],
)
def test_other_sizes_are_refused(arguments, message):
    with pytest.raises(SizeError, match=message):
        Size(*arguments)

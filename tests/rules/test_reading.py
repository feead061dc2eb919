"""Boards as people and programs write them: each is read rightly, or refused with its cause."""

import json
import pprint
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import connect4
from boards import DRAWN_GAME, random_game
from connect4 import STANDARD, Connect4, Connect4Error, Game, Position, Size, parse_game
from connect4.cli.terminal import draw
from connect4.coach.setup import position_of, read_position
from connect4.tasks import finish
from drawings import DRAWINGS, cells, lines
from writings import episode, flat

ASSUMED = "The size is not given, so 7x6 was assumed."
OPENING = parse_game("4453").position


def positions(size, games):
    """The start, the middle and the end of some games."""
    for seed in range(games):
        every = random_game(seed, size).positions
        yield from {*every[1:4], every[len(every) // 2], *every[-2:]}


POSITIONS = [Position(), *positions(STANDARD, 5), *parse_game(DRAWN_GAME).positions[-8:]]


def read(board, size=STANDARD, **options):
    game, note = finish(read_position(board, size, **options))
    return game.position, note.removesuffix(ASSUMED)


@pytest.mark.parametrize("form", DRAWINGS)
def test_a_drawn_board_is_read_at_every_stage_of_a_game(form):
    for position in POSITIONS:
        text = DRAWINGS[form](position)
        assert read(text) == (position, ""), text
        assert read(f"\ufeff\r\n{text}\n\n".replace("\n", "\r\n")) == (position, ""), text


@pytest.mark.parametrize("size", [Size(5, 4), Size(7, 7), Size(6, 7), Size(12, 4), Size(4, 12)])
@pytest.mark.parametrize("form", ["plain", "dashes", "markdown", "labelled", "numpy floats", "csv"])
def test_a_grid_brings_its_own_size_and_a_note_says_so(form, size):
    for position in positions(size, 2):
        text = DRAWINGS[form](position)
        assert read(text) == (position, f"The grid was read as a {size} board."), text
        assert read(text, size) == (position, ""), text
        assert read(draw(position), size) == (position, "")


def array(position, marks=(0, 1, 2), dtype=None):
    return np.array(cells(position, marks), dtype)


def planes(position, observer):
    return np.stack([array(position) == 1 + player for player in (observer, 1 - observer)], -1)


def classic(position):
    game = Connect4()
    for column in connect4.set_up(position).moves:
        game.make_move(column)
    return game


HELD = {
    "lists": lambda p: cells(p, (0, 1, 2)),
    "tuples": lambda p: tuple(map(tuple, cells(p, (None, "X", "O")))),
    "None, 1 and 2": lambda p: cells(p, (None, 1, 2)),
    "-1 for empty": lambda p: cells(p, (-1, 0, 1)),
    "strings": lambda p: str(p).split(),
    "strings with spaces": lambda p: str(p).replace(".", " ").split("\n"),
    "spaced strings": lambda p: lines(p, gap=" ").split("\n"),
    "words": lambda p: [cell for row in cells(p, ("empty", "red", "yellow")) for cell in row],
    "rows()": Position.rows,
    "rows() as floats": lambda p: np.array(p.rows(), float),
    "asarray": np.asarray,
    "signs": lambda p: array(p, (0, 1, -1), np.float32),
    "characters": lambda p: array(p, " RY"),
    "list of arrays": lambda p: list(array(p)),
    "flat": lambda p: array(p).ravel().tolist(),
    "batch of one": lambda p: array(p)[None, :, :, None],
    "planes last": lambda p: planes(p, 0),
    "planes first": lambda p: planes(p, 0).transpose(2, 0, 1),
    "Kaggle": lambda p: {"board": array(p).ravel().tolist(), "mark": p.player + 1, "step": p.ply},
    "attributes": lambda p: SimpleNamespace(board=array(p).ravel(), mark=p.player + 1),
    "Connect4": classic,
    "Connect4, printed": lambda p: str(classic(p)),
    "Connect4.board": lambda p: classic(p).board,
    "Position": lambda p: p,
}


@pytest.mark.parametrize("form", HELD)
def test_a_board_is_read_as_python_programs_hold_it(form):
    for position in POSITIONS:
        assert read(HELD[form](position)) == (position, ""), position


@pytest.mark.parametrize("printed", [str, repr, pprint.pformat])
@pytest.mark.parametrize(
    "form",
    ["lists", "tuples", "strings", "rows()", "asarray", "signs", "characters", "flat", "Kaggle"],
)
def test_what_python_prints_of_a_board_is_read_too(form, printed):
    for position in POSITIONS[::3]:
        text = printed(HELD[form](position))
        assert read(text) == (position, ""), text


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_pettingzoo_is_understood_from_either_seat():
    import pettingzoo

    for seed in range(6):
        table, game = pettingzoo.make("aec", "classic/connect_four-v3"), random_game(seed)
        table.reset()
        for column, position in zip(game.moves, game.positions[1:], strict=True):
            table.step(column)
            for agent in table.possible_agents:
                assert read(table.observe(agent)) == (position, "")
            assert position_of(table.last()[0]["observation"]) == position


@pytest.mark.parametrize("marks", [("·", "red", "yellow"), ("None", "X", "O"), ("0", "1", "-1")])
def test_cells_of_several_characters_may_touch(marks):
    for position in POSITIONS[::3]:
        assert read(lines(position, marks)) == (position, "")


def test_bars_with_empty_outer_columns_are_no_frame():
    text = lines(OPENING, " XO", " | ")
    assert read("\n".join(map(str.lstrip, text.splitlines()))) == (OPENING, "")
    with pytest.warns(UserWarning, match="7x6 was assumed"):
        assert connect4.set_up("\n".join(map(str.rstrip, text.splitlines()))).position == OPENING


def test_a_board_is_read_from_a_python_comment():
    assert read(lines(OPENING, row="# {}")) == (OPENING, "")


def test_planes_are_read_as_json_and_are_never_taken_for_rows():
    for position in POSITIONS[::4]:
        both = planes(position, 0).astype(int)
        assert read(str(both.tolist())) == (position, "")
        for text in (str(both), repr(both.transpose(2, 0, 1).astype(float))):
            with pytest.raises(Connect4Error, match="looks like a board"):
                read(text)


@pytest.mark.parametrize("gap", ["", " "])
def test_spaces_are_empty_cells_in_lines_just_as_wide_as_the_board(gap):
    for position in POSITIONS[1:]:
        assert read(lines(position, " XO", gap)) == (position, "")


@pytest.mark.parametrize(
    "text", ["e1 e2\nb1 b2", "1. e1 e2\n2. b1 b2", "eebb\nbbee", "b e b e b e e"]
)
def test_games_in_columns_b_and_e_are_not_taken_for_grids(text):
    assert read(text)[0].ply >= 4
    assert {column for column in range(7) if read(text)[0].height(column)} == {1, 4}


def test_a_flat_list_is_of_the_expected_size():
    position = random_game(1, Size(8, 7, 5)).position
    assert position_of({"board": np.ravel(position).tolist()}, position.size) == position


def test_a_flat_list_says_so_if_another_size_would_fit_too():
    tall = flat(Game([2], Size(6, 7)).position)
    with pytest.warns(UserWarning, match="7x6 was assumed"):
        connect4.set_up({"board": tall, "mark": 2})
    told = {"observation": {"board": tall}, "configuration": {"rows": 7, "columns": 6}}
    assert read(told) == (Game([2], Size(6, 7)).position, "")
    assert finish(read_position(flat(parse_game("1").position))).note == ""


def test_openspiel_has_three_planes_and_the_bottom_row_first():
    for position in POSITIONS:
        tensor = np.stack([array(position)[::-1] == who for who in (1, 2, 0)]).astype(float)
        for board in (tensor, tensor.ravel().tolist(), str(tensor.tolist())):
            assert read(board)[0] == position


def test_a_kaggle_episode_is_a_game_even_if_its_last_action_was_refused():
    game = parse_game("4157312")
    saved = episode(game)
    saved["steps"].append(saved["steps"][-1])
    assert parse_game(json.dumps(saved)).moves == parse_game(repr(saved)).moves == game.moves
    assert connect4.review(saved, start=6).moves[-1].column == 1
    del saved["steps"][2]
    with pytest.raises(Connect4Error, match="step 2 of this episode"):
        read(saved)


def test_the_uci_data_set_runs_up_each_column():
    for position in POSITIONS[:20]:
        text = ",".join(np.array(cells(position, "bxo"))[::-1].T.ravel())
        assert read(f"{text},win") == (position, "")


def test_a_grid_without_its_top_rows_is_completed_and_a_note_says_so():
    for board in (
        "...O...\n..OXX..",
        "2 ...O...\n1 ..OXX..",
        ",,,2,,,\n,,2,1,1,,",
        array(OPENING)[-3:],
    ):
        position, note = read(board)
        assert position == OPENING
        assert "top rows were missing" in note
    assert read(array(OPENING)[-4:])[1] == "The grid was read as a 7x4 board."


@pytest.mark.parametrize(
    "caption", ["Game 3", "O to move", "Board:", "Player 1's turn", "# a test"]
)
def test_a_caption_is_left_out_and_a_note_says_so(caption):
    for text in (f"{caption}\n{OPENING}", f"{DRAWINGS['markdown'](OPENING)}\n\n{caption}"):
        assert read(text) == (OPENING, f"The line {caption!r} was left out.")


@pytest.mark.parametrize(
    ("board", "why"),
    [
        (array(OPENING)[::-1], "upside down"),
        (array(OPENING).T, "on its side"),
        (array(OPENING)[::-1].T, "on its side"),
        (array(OPENING).ravel()[1:], "must have 42 cells for 7x6, but this has 41"),
        (str(array(OPENING).ravel().tolist()[1:]), "but this has 41"),
        (array(OPENING, (0, 1, 3)), "'3' is not a cell; use 1 and 2 for discs, and 0 for"),
        (array(OPENING, (0, 1, 0.5)), "'0.5' is not a cell"),
        (str(array(OPENING, (0, 1, 0.5))), "'0.5' is not a cell"),
        (array(OPENING, (0, 1, 1)), "player 1 has 4 and player 2 has 0"),
        (np.ones((6, 7, 2)), "a cell holds"),
        ([[0] * 7] * 5 + [[0] * 6], "uneven"),
        ([[0] * 7, 0], "uneven"),
        ([], "empty"),
        ('{"board": true}', "no board"),
        ('{"steps": []}', "no board"),
        ('{"board": [0, 0,', "JSON is cut short"),
        (lines(OPENING, row="- {}"), "hold something else"),
        ({"mark": 2, "remainingOverageTime": 60}, "first seat"),
        ('{"observation": {"mark": 2}, "status": "ACTIVE"}', "first seat"),
        (np.stack([*planes(OPENING, 0).transpose(2, 0, 1), np.ones((6, 7))]), "third plane"),
        ([[[0] * 9000] * 9000] * 9000, "too large"),
        ([3, 3, 4, 2], r"Game\("),
        (np.zeros((2000, 2000)), "too large"),
        (str(OPENING).replace("O", "0", 1), "row 5 from the top: '0' is not a cell"),
        (lines(OPENING, ".pq"), "'q' is not a cell"),
        (lines(OPENING, "~XO"), "'~' is not a"),
        (str(OPENING).replace("..OXX..", "..Oxq.."), "'q' is not a cell"),
        (str(OPENING)[1:], "row 1 from the top has 6 cells, but others have 7"),
        (f"{OPENING}\n12345678", "8 column labels, but its rows have 7"),
        (f"{OPENING}\n\n{OPENING}", "too big|floating"),
        ("   O\n  OXX", "write . for each empty cell"),
        ("XO XO\nXO XO\nOX OX\nOX OX", "seem to be spaces"),
        (lines(OPENING, " XO", "</td><td>", "<tr><td>{}</td></tr>"), "hold something else"),
        (lines(OPENING, " XO", " & ", r"{} \\"), "hold something else"),
        ("XO..\nOX..", "4x2 board is too small"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_faulty_board_is_refused_with_its_true_cause(board, why):
    with pytest.raises(Connect4Error, match=why):
        read(board)


def test_numbers_and_hyphens_between_moves_are_not_taken_for_empty_cells():
    for text in ("1. 1 2. 1 3. 2 4. 2 5. 2 6. 1 7. 1 8. 2", "2-1-2-1-1-1-2-1-1-2-2-2"):
        assert read(text) == (parse_game(text).position, "")


def test_games_in_the_first_columns_are_not_taken_for_grids():
    moves = (0, 1, 2, 0, 1, 2, 2, 1, 0, 0, 2, 2, 1, 0)
    for first in (0, 1):
        numbers = [column + first for column in moves]
        pairs = [f"{a} {b}" for a, b in zip(numbers[::2], numbers[1::2], strict=True)]
        numbered = "\n".join(f"{n}. {pair}" for n, pair in enumerate(pairs, 1))
        for text in ("".join(map(str, numbers)), json.dumps(numbers), numbered):
            assert read(text, from_zero=not first) == (Game(moves).position, "")


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    st.sampled_from(sorted(DRAWINGS)),
    st.sampled_from(POSITIONS),
    st.integers(0, 400),
    st.integers(0, 3),
    st.text("XO0129.-|,[] \n\t/:q'", max_size=3),
)
def test_a_damaged_drawing_is_read_or_refused_but_never_crashes(form, position, at, cut, added):
    text = DRAWINGS[form](position)
    at %= len(text)
    try:
        found, note = read(text[:at] + added + text[at + cut :])
    except Connect4Error as error:
        assert str(error)
    else:
        assert found.size == STANDARD or str(found.size) in note

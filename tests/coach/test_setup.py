from itertools import product

import pytest

from boards import ALL_SIZES, DRAWN_GAME, random_game
from connect4 import Connect4Error, Position, Size, parse_game
from connect4.coach.setup import read_position, set_up
from connect4.errors import SetupError
from connect4.tasks import finish


def read(text):
    return finish(read_position(text))


def grid(lowest_rows):
    rows = lowest_rows.split()
    return "\n".join(["......."] * (6 - len(rows)) + rows)


PICTURE = grid("...O... ..OXX..")


@pytest.mark.parametrize(
    "text",
    [
        PICTURE,
        PICTURE.lower(),
        PICTURE.translate(str.maketrans(".XO", "012")),
        PICTURE.translate(str.maketrans("XO", "RY")),
        PICTURE.translate(str.maketrans(".XO", "-RB")),
        PICTURE.replace("\n", "/"),
        "\ufeff\r\n" + PICTURE.replace("\n", "\r\n") + "\r\n\r\n",
        "\n".join(f"| {' '.join(row)} |" for row in PICTURE.split()) + "\n+-------+\n1 2 3 4 5 6 7",
        "\n".join(f"|{'|'.join(row)}|" for row in PICTURE.replace(".", " ").split("\n"))
        + "\n 0 1 2 3 4 5 6",
        "\n".join(f"{6 - y} {' '.join(row)}" for y, row in enumerate(PICTURE.split()))
        + "\n  a b c d e f g",
        str([[".XO".index(mark) for mark in row] for row in PICTURE.split()]),
        PICTURE.translate(str.maketrans(".XO", "⚪🔴🟡")),
        "4453",
        "4\n4\n5\n3",
        "1. d1 d2\n2. e1 c1",
        "1. 4 4\n2. 5 3",
    ],
)
def test_a_position_is_read_from_a_grid_or_from_moves(text):
    game, note = read(text)
    assert (game.position, note) == (parse_game("4453").position, "")


def test_moves_in_the_first_two_columns_are_not_taken_for_a_grid():
    assert read("1 2\n1 2\n2 1\n2 1").game.moves == (0, 1, 0, 1, 1, 0, 1, 0)


def test_an_order_is_found_for_the_end_of_any_game():
    games = [random_game(seed, size) for seed, size in enumerate(ALL_SIZES[::3] + [Size()] * 40)]
    for game in [*games, parse_game(DRAWN_GAME)]:
        found = finish(set_up(game.position.rows(), game.size.connect)).game
        assert found.position == game.position


def test_a_board_is_accepted_exactly_when_some_game_reaches_it():
    size, heights = Size(4, 4, 3), (3, 2, 2, 1)
    reachable = {Position(size)}
    for _ in range(sum(heights)):
        reachable = {
            p.play(c) for p in reachable for c in p.legal_moves() if p.height(c) < heights[c]
        }
    accepted = set()
    for colours in product((0, 1), repeat=sum(heights)):
        discs = iter(colours)
        rows = [[next(discs) if y < height else None for height in heights] for y in (3, 2, 1, 0)]
        try:
            accepted.add(finish(set_up(rows, 3)).game.position)
        except SetupError:
            continue
    assert accepted == reachable


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (grid("...X... ......."), "the disc on d2 .* is floating"),
        (grid("XX.X..O"), "X has 3 and O has 1"),
        (grid("OOOO... XXXX..."), "both players have a winning line"),
        (grid("OOO.... XXXX..O"), "X has a winning line, so O cannot have moved last"),
        (grid("OOXO... XXXXO.."), "the game would have ended earlier"),
        (grid("X...... O......"), "no order of moves .* if O started, swap the colours"),
        (grid("O...... O...... X...... X......"), "no order of moves leads here"),
        (grid("...X.. ...O..."), "row 5 from the top has 6 cells, but others have 7"),
        (grid("...XZ.."), "row 6 from the top: 'Z' is not a cell"),
    ],
)
def test_an_impossible_board_is_refused_with_the_reason(text, why):
    with pytest.raises(Connect4Error, match=why):
        read(text)


def test_if_the_second_colour_started_the_colours_are_swapped_and_a_note_says_so():
    game, note = read(grid("...O..."))
    assert game.moves == (3,)
    assert "O has one disc more" in note

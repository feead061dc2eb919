"""Positions, games and reviews as Python values: copied, stored, printed and drawn."""

import copy
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

from boards import DRAWN_GAME, random_game
from connect4 import Game, Position, Size, parse_game, review
from connect4.svg import COLOURS

# The position after 4453, as release 1.0.0 pickles it.
OLD_PICKLE = (
    b"ccopy_reg\n_reconstructor\np0\n(cconnect4.position\nPosition\np1\nc__builtin"
    b"__\nobject\np2\nNtp3\nRp4\n(dp5\nVsize\np6\ng0\n(cconnect4.size\nSize\np7\ng2\nNtp8"
    b"\nRp9\n(dp10\nVwidth\np11\nI7\nsVheight\np12\nI6\nsVconnect\np13\nI4\nsVcells\np14\n"
    b"I42\nsVstride\np15\nI7\nsVbottom_row\np16\nL4432676798593L\nsVall_cells\np17\nL"
    b"279258638311359L\nsVdirections\np18\n(I1\nI7\nI8\nI6\ntp19\nsbsVmover\np20\nI270"
    b"532608\nsVoccupied\np21\nI274743296\nsVply\np22\nI4\nsb."
)


def shapes(value, tag):
    picture = ElementTree.fromstring(value._repr_svg_())
    return list(picture.iter(f"{{http://www.w3.org/2000/svg}}{tag}"))


def words(value):
    return [shape.text for shape in shapes(value, "text")]


def test_a_copy_of_a_position_plays_on_as_the_original_does():
    for position in random_game(3, Size(5, 4, 3)).positions:
        stored = [pickle.loads(pickle.dumps(position, protocol)) for protocol in (0, 5)]
        for twin in (copy.copy(position), copy.deepcopy(position), *stored):
            assert (twin, hash(twin), twin.winner) == (position, hash(position), position.winner)
            assert twin.legal_moves() == position.legal_moves()


def test_a_position_pickled_by_the_last_release_opens():
    assert pickle.loads(OLD_PICKLE).play(3) == parse_game("44534").position


def test_nothing_changes_a_position():
    position = Position()
    position.legal_moves().clear()
    assert position.legal_moves() == list(range(7))
    for name in ("size", "mover", "occupied", "ply", "winner", "anything"):
        with pytest.raises(AttributeError):
            setattr(position, name, 1)


def test_numpy_sees_small_integers_and_its_own_integers_are_columns():
    game = Game(np.array([6, 6, 5], np.int8))
    cells = np.asarray(game.position)
    assert (cells.dtype, cells.shape, cells[-2:, -2:].tolist()) == (
        "int8",
        (6, 7),
        [[0, 2], [1, 1]],
    )
    assert repr(game) == "Game([6, 6, 5])"
    six, zero = np.int8(6), np.int8(0)
    assert (game.position.height(six), game.position.player_at(six, zero)) == (2, 0)
    assert not game.position.wins_with(six)
    with pytest.raises(TypeError):
        game.play(3.0)


def test_printing_shows_the_board_and_reprs_are_short():
    game = parse_game("4453")
    assert str(game) == ".......\n" * 4 + "...O...\n..OXX.."
    assert repr(game.position) == "<Position 7x6 ...O.../..OXX.., X to move>"
    assert repr(parse_game(DRAWN_GAME).position).endswith("a draw>")
    graded = review(parse_game("2233441", Size(5, 4)))
    assert repr(graded).startswith("<Review of 7 moves, decided by move 4, accuracy X ")
    assert repr(graded.moves[-1]) == "<Move 7: X column=0, best>"


@pytest.mark.parametrize("size", [Size(), Size(12, 4), Size(4, 12, 3)], ids=str)
def test_a_picture_has_each_disc_in_its_place(size):
    game = random_game(2, size)
    circles = sorted(shapes(game.position, "circle"), key=lambda c: float(c.get("cy")))
    fills = [circle.get("fill") for circle in circles]
    players = [COLOURS.index(fill) if fill in COLOURS else None for fill in fills]
    assert players == [player for row in game.position.rows() for player in row]
    lit = {cell for line in game.winning_lines() for cell in line}
    assert sum("stroke" in circle.attrib for circle in circles) == len(lit)
    assert str(size.width) in words(game.position)


def test_a_games_picture_numbers_its_moves():
    assert words(parse_game("4453")) == [*"4132", *"1234567", "Red (X) to move"]


def test_a_reviews_picture_marks_the_mistakes_and_tells_the_story():
    graded = review(parse_game("2233441", Size(5, 4)))
    assert len(shapes(graded, "circle")) == sum(move.is_mistake for move in graded.moves) > 0
    assert graded.summary() in " ".join(words(graded))
    assert "unknown" in " ".join(words(review("")))

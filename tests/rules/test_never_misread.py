"""Random games in every form, with the usual damage: the true position, or a refusal."""

from random import Random

import pytest

from boards import random_game
from connect4 import Connect4Error, Game
from connect4.coach.setup import read_position
from connect4.tasks import finish
from drawings import DRAWINGS, lines
from piping import piped
from writings import DAMAGE, WRITINGS, start_of

BOARDS = DRAWINGS | {
    "spaces": lambda position: lines(position, " XO"),
    "wide spaces": lambda position: lines(position, " XO", " "),
}
FORMS = WRITINGS | {name: lambda game, d=draw: d(game.position) for name, draw in BOARDS.items()}


def some_game(random):
    """One in four keeps to the first columns, whose numbers are also a board's cells."""
    game = random_game(random.randrange(10**6))
    if random.random() < 0.25:
        game = Game()
        while columns := [column for column in game.legal_moves() if column < 3]:
            game.play(random.choice(columns))
    return start_of(game, random.choice([3, 4, 6, random.randrange(3, 43)]))


def texts(form):
    random = Random(form)
    for name, damage in DAMAGE.items():
        game = some_game(random)
        yield name, damage(FORMS[form](game)), game.position, random


def discs(position):
    """Without the empty rows: where damage has taken some away, a note gives the size."""
    return [row for row in position.rows() if set(row) != {None}]


@pytest.mark.parametrize("form", FORMS)
def test_the_library_never_reads_another_position(form):
    for damage, text, position, _ in texts(form):
        try:
            game, note = finish(read_position(text))
        except Connect4Error as error:
            assert damage != "none" or "--format" in str(error), text
        else:
            assert discs(game.position) == discs(position), text
            assert game.size == position.size or str(game.size) in note, text


@pytest.mark.parametrize("form", FORMS)
def test_solve_never_reads_another_position_however_the_bytes_arrive(form):
    for _, text, position, random in texts(form):
        entries = piped(text, chunk=random.randint(1, 40))
        assert repr(entries) == repr(piped(text)), text
        found = [entry.game.position for entry in entries if entry.game]
        is_refused = any(entry.problem is not None for entry in entries)
        # `1 4` is a move and a score, which is checked. A move on a line of its own is a game.
        is_by_line = any(entry.scores for entry in entries) or form.split(" ", 1)[-1] == r"'\n'"
        assert is_refused or is_by_line or found == [position], text

"""Positions for tests, and a slow, obvious model of the game to check the package against."""

from functools import cache
from random import Random

from connect4 import STANDARD, Game, Position, Size

DRAWN_GAME = "455714637617614767242476316455122212535333"
SMALL = Size(4, 4, 3)
ALL_SIZES = [
    Size(width, height, connect)
    for width in range(4, 13)
    for height in range(4, 64 // width)
    for connect in (3, 4, 5)
]
# The tallest board of every width, and some that only just need more than 64 bits.
WIDE_SIZES = [
    *(Size(width, 128 // width - 1, 3 + width % 3) for width in range(4, 26)),
    *(Size(*sides) for sides in [(13, 4), (4, 16), (5, 12), (11, 5), (8, 8), (9, 7), (10, 7)]),
    *(Size(*sides) for sides in [(10, 10), (4, 31, 5), (8, 15), (16, 7, 5), (25, 4, 3)]),
]


def drawn(picture, size=STANDARD):
    """The position in a picture of its lowest rows. X started."""
    discs = {"X": 0, "O": 0, ".": 0}
    for row, line in enumerate(reversed(picture.split())):
        for column, mark in enumerate(line):
            discs[mark] |= size.bit(column, row)
    lead = discs["X"].bit_count() - discs["O"].bit_count()
    assert lead in (0, 1)
    return Position(size, discs["XO"[lead]], discs["X"] | discs["O"])


def random_game(seed, size=STANDARD):
    """A finished game of random moves."""
    chance, game = Random(seed), Game(size=size)
    while not game.is_over:
        game.play(chance.choice(game.legal_moves()))
    return game


def quiet_game(seed, plies, size=STANDARD):
    """A random game of this length, after which nobody can win at once."""
    chance = Random(seed)
    while True:
        game = Game(size=size)
        while len(game.moves) < plies:
            columns = [c for c in game.legal_moves() if not game.position.wins_with(c)]
            if not columns:
                break
            game.play(chance.choice(columns))
        position = game.position
        if position.ply == plies and not any(map(position.winning_columns, (0, 1))):
            return game


@cache
def minimax(position):
    """The score for the side to move, by trying everything."""
    return max(column_scores(position).values(), default=0)


def column_scores(position):
    """The score of each legal move, by trying everything."""
    win = (position.size.cells + 1 - position.ply) // 2
    return {
        column: win if position.wins_with(column) else -minimax(position.play(column))
        for column in position.legal_moves()
    }


class Grid:
    """The rules with a dictionary and loops, and not a bit in sight."""

    def __init__(self, size, moves=()):
        self.size = size
        self.cells = {}
        for column in moves:
            self.play(column)

    def landing(self, column):
        return column, sum(x == column for x, _ in self.cells)

    def open_columns(self):
        return [x for x in range(self.size.width) if (x, self.size.height - 1) not in self.cells]

    def play(self, column):
        self.cells[self.landing(column)] = len(self.cells) % 2

    def runs(self, cells=None):
        """Every unbroken run of one colour that is long enough to win."""
        cells, runs = cells or self.cells, set()
        for (x, y), player in cells.items():
            for dx, dy in ((0, 1), (1, 0), (1, 1), (1, -1)):
                run = []
                while cells.get(cell := (x + dx * len(run), y + dy * len(run))) == player:
                    run.append(cell)
                if len(run) >= self.size.connect and cells.get((x - dx, y - dy)) != player:
                    runs.add(frozenset(run))
        return runs

    def would_win(self, cell, player):
        inside = cell[1] < self.size.height and cell not in self.cells
        return inside and any(cell in run for run in self.runs({**self.cells, cell: player}))

    def winning_columns(self, player):
        return [x for x in self.open_columns() if self.would_win(self.landing(x), player)]

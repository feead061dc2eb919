"""Tic-tac-toe on bitboards: the idea behind Connect Four, small enough to see whole.

Each player's marks are one integer, with a bit for each cell:

    0 1 2
    3 4 5
    6 7 8

Run this file to watch two perfect players draw.
"""

from functools import cache

Bitboard = int

CELLS = [1 << index for index in range(9)]
FULL = 0b111_111_111

ROWS = (0b000_000_111, 0b000_111_000, 0b111_000_000)
COLUMNS = (0b001_001_001, 0b010_010_010, 0b100_100_100)
DIAGONALS = (0b100_010_001, 0b001_010_100)
LINES = ROWS + COLUMNS + DIAGONALS


def has_won(marks: Bitboard) -> bool:
    """AND keeps the marks that lie on a line. If that is the whole line, it is won."""
    return any(marks & line == line for line in LINES)


def empty_cells(occupied: Bitboard) -> list[Bitboard]:
    """The moves that are left."""
    return [cell for cell in CELLS if not cell & occupied]


@cache
def score(mover: Bitboard, waiter: Bitboard) -> int:
    """1, 0 or -1 as the side to move wins, draws or loses. One side's gain is the other's loss."""
    if has_won(waiter):
        return -1
    return max((-score(waiter, mover | cell) for cell in empty_cells(mover | waiter)), default=0)


def best_move(mover: Bitboard, waiter: Bitboard) -> Bitboard:
    """The cell that leaves the opponent worst off."""
    return min(empty_cells(mover | waiter), key=lambda cell: score(waiter, mover | cell))


def picture(crosses: Bitboard, noughts: Bitboard) -> str:
    """The board as three lines of text."""
    marks = ["X" if cell & crosses else "O" if cell & noughts else "." for cell in CELLS]
    return "\n".join(" ".join(marks[start : start + 3]) for start in (0, 3, 6))


def main() -> None:
    """Solve the game, and play it out."""
    print("With best play:", {1: "X wins", 0: "a draw", -1: "O wins"}[score(0, 0)])
    marks, player = [0, 0], 0
    while marks[0] | marks[1] != FULL and not has_won(marks[1 - player]):
        marks[player] |= best_move(marks[player], marks[1 - player])
        player = 1 - player
        print(f"\n{picture(*marks)}")


if __name__ == "__main__":
    main()

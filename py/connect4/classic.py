"""The class that Connect Four tutorials build, over the bitboard engine."""

from .position import Position, has_line
from .size import STANDARD, Bitboard

MARKS = "RB"
BLANK = " "


class Connect4:
    """A game for two people, Red and Black. Columns are 0 to 6, and row 0 is on top.

    `board` is the game's whole memory, so a lesson may set up a position by writing into it.
    """

    board: list[list[str]]
    current_player: str
    """'R' or 'B'. After a win it stays on the winner."""
    status: str
    """'ongoing', 'win' or 'draw'."""

    def __init__(self) -> None:
        self.start_game()

    def start_game(self) -> None:
        """Clear the board. Red starts."""
        self.board = [[BLANK] * STANDARD.width for _ in range(STANDARD.height)]
        self.current_player = MARKS[0]
        self.status = "ongoing"

    def make_move(self, column: int) -> bool:
        """Drop the current player's disc. If that cannot be done, print why and return False."""
        if refusal := self._refusal(column):
            print(refusal)
            return False
        row = STANDARD.height - 1 - self._position().height(column)
        self.board[row][column] = self.current_player
        if self.check_win_condition():
            self.status = "win"
        elif self.check_draw_condition():
            self.status = "draw"
        else:
            self.switch_player()
        return True

    def check_win_condition(self) -> bool:
        """Whether there are four in a row on the board."""
        return any(has_line(self._discs(mark), STANDARD) for mark in MARKS)

    def check_draw_condition(self) -> bool:
        """Whether the board is full without four in a row."""
        return self._position().ply == STANDARD.cells and not self.check_win_condition()

    def switch_player(self) -> None:
        """Give the turn to the other player."""
        self.current_player = MARKS[1 - MARKS.index(self.current_player)]

    def print_board(self) -> None:
        """Print the board, with the column numbers below it."""
        print(Connect4.__str__(self))

    def play(self) -> None:
        """Ask for moves at the terminal until the game ends, or the input does."""
        try:
            while self.status == "ongoing":
                self.print_board()
                while not self.make_move(self._ask()):
                    pass
        except (EOFError, KeyboardInterrupt):
            print("\nGame stopped.")
            return
        self.print_board()
        print(f"Player {self.current_player} wins!" if self.status == "win" else "It's a draw!")

    def __str__(self) -> str:
        rows = [f"|{'|'.join(row)}|" for row in self.board]
        return "\n".join([*rows, "".join(f" {column}" for column in range(STANDARD.width))])

    def _ask(self) -> int:
        while True:
            text = input(f"Player {self.current_player}, choose a column (0-6): ")
            try:
                return int(text)
            except ValueError:
                print("Please type a number from 0 to 6.")

    def _refusal(self, column: int) -> str | None:
        if self.status != "ongoing":
            return "The game is over. Call start_game() to play again."
        is_whole_number = hasattr(column, "__index__") and not isinstance(column, bool)
        if not is_whole_number or not 0 <= column < STANDARD.width:
            return f"There is no column {column!r}. Choose one from 0 to 6."
        if self.board[0][column] != BLANK:
            return f"Column {column} is full. Choose another."
        return None

    def _position(self) -> Position:
        occupied = sum(self._discs(mark) for mark in MARKS)
        return Position(STANDARD, self._discs(self.current_player), occupied)

    def _discs(self, mark: str) -> Bitboard:
        return sum(
            STANDARD.bit(column, row)
            for row, cells in enumerate(reversed(self.board))
            for column, cell in enumerate(cells)
            if cell == mark
        )

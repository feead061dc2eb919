"""Play a game, against the computer or another person."""

import argparse
import io
import sys

from ..api import handicaps
from ..coach.hints import hint
from ..coach.setup import read_position
from ..errors import Connect4Error, LevelError
from ..game import Game
from ..levels import LEVELS, PERFECT, Level, choose_move, find_level
from ..notation import format_moves, parse_column
from ..size import STANDARD, Size
from ..tasks import finish
from .terminal import NAMES, complain, draw

DEFAULT_LEVEL = find_level("medium")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of `connect4 play`."""
    levels = ", ".join(f"{level.number} {level.name.lower()}" for level in LEVELS)
    opponent = parser.add_mutually_exclusive_group()
    opponent.add_argument(
        "--level", type=_level, help=f"{levels} (default: {DEFAULT_LEVEL.number})"
    )
    opponent.add_argument("--two", action="store_true", help="two people, and no computer")
    parser.add_argument("--second", action="store_true", help="play O, who moves second")
    parser.add_argument("--moves", default="", help="start after these moves, such as 4453")
    parser.add_argument("--seed", type=int, metavar="N", help="make the computer repeat its game")


def run(options: argparse.Namespace, size: Size) -> int:
    """Play until the game ends, or the input does."""
    game, note = finish(read_position(options.moves, size))
    if note:
        complain(note)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    level = options.level or DEFAULT_LEVEL
    computer = None if options.two else 0 if options.second else 1
    if computer is not None:
        for message in handicaps(game.size):
            complain(message)
        print(f"You are {NAMES[1 - computer]}, against level {level.number}, {level.name}.")
    print(f"Type a column from 1 to {game.size.width}, or undo, hint or quit.")

    while not game.is_over:
        if game.position.player == computer:
            _computer_moves(game, level, options.seed)
        elif not _person_moves(game, against_computer=computer is not None):
            command = play_command(game, None if options.two else level, second=options.second)
            print(f"Stopped. To go on: {command}")
            return 0
    print(f"\n{draw(game.position)}\n")
    print("It is a draw." if game.winner is None else f"{NAMES[game.winner]} wins!")
    print(f"To see why: connect4 review {_game_arguments(game)}")
    return 0


def play_command(game: Game, level: Level | None, *, second: bool) -> str:
    """The command that goes on with a game; between two people if there is no level."""
    words = [
        "connect4 play",
        f"--level {level.number}" if level else "--two",
        "--second" if second else "",
        "--moves" if game.moves else "",
        _game_arguments(game),
    ]
    return " ".join(filter(None, words))


def _computer_moves(game: Game, level: Level, seed: int | None) -> None:
    move = finish(choose_move(game.position, level, seed=seed))
    caveat = " (an estimate: an exact answer would take too long)"
    print(
        f"{NAMES[game.position.player]} plays column {move.column + 1}"
        f"{caveat if level == PERFECT and not move.exact else ''}."
    )
    game.play(move.column)


def _person_moves(game: Game, *, against_computer: bool) -> bool:
    """Ask until a move is made or taken back. False if the person leaves."""
    print(f"\n{draw(game.position)}\n")
    while True:
        try:
            answer = input(f"{NAMES[game.position.player]} to move: ").strip()
        except EOFError:
            print()
            return False
        try:
            match answer.lower():
                case "quit" | "exit":
                    return False
                case "hint":
                    print(finish(hint(game.position)).text)
                case "undo":
                    _take_back(game, 2 if against_computer else 1)
                    return True
                case _:
                    game.play(parse_column(answer, game.size))
                    return True
        except Connect4Error as error:
            print(f"Try again: {error}.")


def _take_back(game: Game, count: int) -> None:
    if len(game.moves) < count:
        raise Connect4Error("you have no move to undo")
    for _ in range(count):
        game.undo()


def _game_arguments(game: Game) -> str:
    flags = [
        f"--{name} {getattr(game.size, name)}"
        for name in ("width", "height", "connect")
        if getattr(game.size, name) != getattr(STANDARD, name)
    ]
    return " ".join([format_moves(game.moves, game.size), *flags]).strip()


def _level(text: str) -> Level:
    try:
        return find_level(text)
    except LevelError as error:
        raise argparse.ArgumentTypeError(str(error)) from None

"""Play a game, against the computer or another person."""

import argparse
import io
import sys
from typing import Any

from ..api import handicaps
from ..app.line import Line
from ..app.options import DEFAULT_LEVEL
from ..app.record import SIDES
from ..coach.grid import looks_like_grid
from ..coach.setup import read_position
from ..errors import Connect4Error, LevelError
from ..game import Game
from ..levels import LEVELS, Level, find_level
from ..notation import format_moves, parse_column
from ..size import STANDARD, Size
from ..tasks import finish
from ..wording import say
from .host import Host
from .terminal import NAMES, complain, draw, draw_plan


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of `connect4 play`."""
    levels = ", ".join(f"{level.number} {level.name.lower()}" for level in LEVELS)
    opponent = parser.add_mutually_exclusive_group()
    opponent.add_argument("--level", type=_level, help=f"{levels} (default: {DEFAULT_LEVEL})")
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
    level = None if options.two else options.level or find_level(DEFAULT_LEVEL)
    side = int(options.second)
    if level:
        for message in handicaps(game.size):
            complain(message)
        name = say(f"level.{level.number}")
        print(say("terminal.players", name=NAMES[side], number=level.number, level=name))
    print(say("terminal.help", width=game.size.width))

    start = Line.of(game)
    attributes = {"moves": start.moves, "size": start.size, "connect": str(start.connect)}
    attributes |= {"level": str(level.number), "side": SIDES[side]} if level else {"mode": "two"}
    host = Host(attributes | {"names": ",".join(NAMES)}, options.seed)
    while True:
        _report(host, host.settle())
        game = start.at(host.view["game"]["moves"]).game
        print(f"\n{draw(game.position)}\n")
        if game.is_over:
            break
        if not _person_moves(host, game):
            print(say("terminal.stopped", command=play_command(game, level, second=options.second)))
            return 0
    print(
        say("terminal.draw") if game.winner is None else say("game.wins", name=NAMES[game.winner])
    )
    invented = f" --start {len(start.moves)}" if looks_like_grid(options.moves) else ""
    print(say("terminal.why", arguments=_game_arguments(game) + invented))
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


def _report(host: Host, moves: list[dict[str, Any]]) -> None:
    for move in moves:
        if move["by"] == "computer":
            key = "terminal.guesses" if host.view["is_guess"] else "terminal.plays"
            print(say(key, name=NAMES[move["player"] - 1], column=move["column"]))


def _person_moves(host: Host, game: Game) -> bool:
    """Ask until a move is made or taken back. False if the person leaves."""
    while True:
        try:
            answer = input(say("terminal.prompt", name=NAMES[game.position.player])).strip()
        except EOFError:
            print()
            return False
        try:
            match answer.lower():
                case "quit" | "exit":
                    return False
                case "hint":
                    host.send("advice.ask_hint")
                    host.settle()
                    print(host.view["advice"])
                    if marks := host.view["scene"]["marks"]:
                        print(f"\n{draw_plan(game.position, marks)}\n")
                    continue
                case "undo":
                    host.call("undo")
                case _:
                    host.call("play", parse_column(answer, game.size) + 1)
            _report(host, host.settle())
            return True
        except Connect4Error as error:
            print(say("terminal.refused", cause=error))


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

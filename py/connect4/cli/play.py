"""Play a game, against the computer, a bot or another person."""

import argparse
import io
import shlex
import sys
from typing import Any

from ..api import handicaps
from ..app.game.line import Line
from ..app.game.record import DEFAULT_LEVEL, SIDES
from ..bots.entrants import as_bot
from ..bots.referee import Bot, Fault, ask
from ..coach.setup import read_position
from ..errors import Connect4Error, LevelError
from ..game import Game
from ..levels import LEVELS, Level, find_level
from ..notation import format_moves, parse_column
from ..reading import Grid, read
from ..size import STANDARD, Size
from ..tasks import finish
from ..wording import say
from .entrants import add_time_limit, enter, title
from .host import Host
from .terminal import NAMES, add_notation, complain, draw, draw_plan


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of `connect4 play`."""
    levels = ", ".join(f"{level.number} {level.name.lower()}" for level in LEVELS)
    opponent = parser.add_mutually_exclusive_group()
    opponent.add_argument("--level", type=_level, help=f"{levels} (default: {DEFAULT_LEVEL})")
    opponent.add_argument("--two", action="store_true", help="two people, and no computer")
    opponent.add_argument("--bot", metavar="FILE", help="the bot in a Python file")
    parser.add_argument("--second", action="store_true", help="play O, who moves second")
    parser.add_argument("--moves", default="", help="start after these moves, such as 4453")
    parser.add_argument("--seed", type=int, metavar="N", help="make the computer repeat its game")
    add_time_limit(parser)
    add_notation(parser)


def run(options: argparse.Namespace, size: Size) -> int:
    """Play until the game ends, or the input does."""
    if options.bot is None:
        return _play(options, size, None)
    with enter(options.bot, options) as bot:
        return _play(options, size, as_bot(bot, options.seed))


def _play(options: argparse.Namespace, size: Size, bot: Bot | None) -> int:
    game, note = finish(
        read_position(options.moves, size, from_zero=options.from_zero, format=options.format)
    )
    if note:
        complain(note)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    level = None if options.two or bot else options.level or find_level(DEFAULT_LEVEL)
    side = int(options.second)
    if level:
        for message in handicaps(game.size):
            complain(message)
        name = say(f"level.{level.number}")
        print(say("terminal.players", name=NAMES[side], number=level.number, level=name))
    if bot:
        print(f"You are {NAMES[side]}, against {title(options.bot)}.")
    print(say("terminal.help", width=game.size.width))

    start = Line.of(game)
    attributes = {"moves": start.moves, "size": start.size, "connect": str(start.connect)}
    attributes |= {"level": str(level.number)} if level else {"mode": "two"}
    host = Host(attributes | {"names": ",".join(NAMES), "side": SIDES[side]}, options.seed)
    if bot:
        host.send("element.attributes.seat_bot")
    while True:
        _report(host, host.settle())
        game = start.at(host.view["game"]["moves"]).game
        if bot and not game.is_over and game.position.player != side:
            if not _bot_moves(host, game, bot):
                return 1
            continue
        print(f"\n{draw(game.position)}\n")
        if game.is_over:
            break
        if not _person_moves(host, game):
            command = play_command(game, level, second=options.second, bot=options.bot)
            print(say("terminal.stopped", command=command))
            return 0
    print(
        say("terminal.draw") if game.winner is None else say("game.wins", name=NAMES[game.winner])
    )
    given = read(options.moves, size, from_zero=options.from_zero, format=options.format)
    invented = f" --start {len(start.moves)}" if isinstance(given, Grid) else ""
    print(say("terminal.why", arguments=_game_arguments(game) + invented))
    return 0


def play_command(game: Game, level: Level | None, *, second: bool, bot: str | None = None) -> str:
    """The command that goes on with a game; between two people if there is no level or bot."""
    other = f"--bot {shlex.quote(bot)}" if bot else "--two"
    words = [
        "connect4 play",
        f"--level {level.number}" if level else other,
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


def _bot_moves(host: Host, game: Game, bot: Bot) -> bool:
    """False if it forfeits."""
    answer, player = ask(bot, game), game.position.player
    if isinstance(answer, Fault):
        print(f"\n{answer}\n\n{say('game.wins', name=NAMES[1 - player])}")
        return False
    host.send("game.play.bot_moved", column=answer)
    return True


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
                    host.send("analysis.hints.ask_hint")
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

"""Play many bots against each other, and rank them. They run with your rights."""

import argparse
import json
from pathlib import Path

from ..api import handicaps
from ..bots import tournament
from ..bots.exam import POSITIONS
from ..bots.round_robin import GAMES_A_PAIR
from ..size import Size
from .entrants import add_time_limit, require_writable
from .terminal import complain

FORMATS = ("json", "csv")
STANDARD_OUTPUT = "-"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of `connect4 tournament`."""
    parser.add_argument(
        "entrants", nargs="*", metavar="PATH", help='files, folders of them, levels or "random"'
    )
    for flag, default, meaning in (
        ("--games", GAMES_A_PAIR, "for each pair"),
        ("--positions", POSITIONS, "in each grade"),
        ("--seed", 0, "for other games"),
    ):
        help_text = f"{meaning} (default: {default})"
        parser.add_argument(flag, type=int, default=default, metavar="N", help=help_text)
    add_time_limit(parser)
    for kind in FORMATS:
        help_text = f"write {kind.upper()} to this file, or else print it in place of the tables"
        parser.add_argument(
            f"--{kind}", nargs="?", const=STANDARD_OUTPUT, metavar=f"FILE.{kind}", help=help_text
        )


def run(options: argparse.Namespace, size: Size) -> int:
    """Print and write the standings, even of a tournament cut short."""
    targets = {kind: name for kind in FORMATS if (name := getattr(options, kind))}
    for kind, name in targets.items():
        if name == STANDARD_OUTPUT:
            continue
        if name.lower().endswith(f".{kind}"):
            require_writable(name)
        else:  # As in `--json first.py second.py`, which must not overwrite a bot.
            options.entrants.insert(0, name)
            targets[kind] = STANDARD_OUTPUT
    for message in handicaps(size):
        complain(message)
    result = tournament(
        options.entrants,
        options.games,
        options.seed,
        size=size,
        positions=options.positions,
        time_limit=options.time_limit,
    )
    for kind, name in targets.items():
        text = result.as_csv() if kind == "csv" else json.dumps(result.as_dict()) + "\n"
        if name == STANDARD_OUTPUT:
            print(text, end="")
        else:  # Excel takes a file for UTF-8 only if it starts with the mark.
            Path(name).write_text(text, "utf-8-sig" if kind == "csv" else "ascii")
    if STANDARD_OUTPUT not in targets.values():
        print(result)
    if not result.finished:
        raise KeyboardInterrupt
    return 0

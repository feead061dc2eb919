"""Grade every move of a game, and name the one that decided it."""

import argparse
import json
import sys
from functools import partial

from ..api import handicaps
from ..app.analysis.drawing import marks_of
from ..coach.review import Progress, Review, ReviewedMove, review
from ..coach.why import Why
from ..errors import NotationError
from ..forms import agreed, matches
from ..game import Game
from ..levels import PERFECT
from ..notation import MAX_LENGTH, format_moves
from ..reading import length_limit, parse_game, shown
from ..size import STANDARD, Size
from ..status import StatusLine
from ..tasks import Task, finish
from .play import play_command
from .scored_line import parse_scores, split_line
from .terminal import NAMES, add_notation, complain, draw, draw_plan, open_text, seconds

JSON_VERSION = 1
OTHER_BOARDS_SECONDS = 30
GRAPH_REACH = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of `connect4 review`."""
    parser.add_argument(
        "game", nargs="*", help="moves, a link, or a .txt or .json file (default: standard input)"
    )
    parser.add_argument(
        "--start", type=int, default=0, metavar="N", help="leave out the first N moves"
    )
    add_notation(parser, "scored")
    parser.add_argument("--json", action="store_true", help="print JSON, for scripts")
    parser.add_argument(
        "--time-limit",
        type=seconds,
        metavar="SECONDS",
        help="after this, leave the earliest moves ungraded "
        f"(default: none on the standard board, else {OTHER_BOARDS_SECONDS})",
    )


def run(options: argparse.Namespace, size: Size) -> int:
    """Review one game."""
    game = _game(_text(options.game), size, options.from_zero, options.format)
    for message in handicaps(game.size):
        complain(message)
    limit = options.time_limit or (None if game.size == STANDARD else OTHER_BOARDS_SECONDS)
    result = finish(_showing_progress(review(game, time_limit=limit, start=options.start)))
    print(json.dumps(_as_json(game, result), indent=2) if options.json else _as_text(game, result))
    return 0


def _text(arguments: list[str]) -> str:
    if not arguments and sys.stdin.isatty():
        raise NotationError("give the moves of a game, as in: connect4 review 4453")
    name = " ".join(arguments) if arguments else "-"
    if name != "-" and not name.endswith((".json", ".txt")):
        return name
    try:
        with open_text(name) as file:
            text = file.read(MAX_LENGTH + 1)
            return text + file.read(max(0, length_limit(text) + 1 - len(text)))
    except OSError as error:
        raise NotationError(f"{name} cannot be read: {error.strerror}") from None


def _game(text: str, size: Size, from_zero: bool, format: str | None) -> Game:
    """A game, or a line that `connect4 solve` printed. `44532 5` could be either."""
    read = partial(parse_game, size=size, from_zero=from_zero)

    def scored() -> Game | None:
        if len(text.strip().splitlines()) != 1:
            return None
        moves, written = split_line(text, size, from_zero)
        game, scores = read(moves), parse_scores(written, size)
        return game if scores and max(scores) <= size.cells // 2 and not game.is_over else None

    if format:
        return (scored() or read(text)) if format == "scored" else read(text, format=format)
    readings = matches([("moves", lambda: read(text)), ("scored", scored)])
    try:
        return agreed(readings, partial(shown, from_zero=from_zero))
    except NotationError as error:
        raise NotationError(f"{error}; choose moves or scored with --format") from None


def _showing_progress(task: Task[Review]) -> Task[Review]:
    status, text = StatusLine(), ""
    try:
        while True:
            if isinstance(progress := next(task), Progress):
                text = f"graded {progress.done} of {progress.total} moves"
            status.show(text)
            yield None
    except StopIteration as done:
        result: Review = done.value
        return result
    finally:
        status.clear()


def _as_json(game: Game, result: Review) -> dict[str, object]:
    """Columns count from 1, as in the notation."""
    size = game.size
    return {
        "version": JSON_VERSION,
        "game": format_moves(game.moves, size),
        "size": {"width": size.width, "height": size.height, "connect": size.connect},
        "moves": [
            {
                "number": move.number,
                "player": NAMES[move.player],
                "column": move.column + 1,
                "score": move.score,
                "best_score": move.best_score,
                "best_column": None if move.best_column is None else move.best_column + 1,
                "grade": move.grade,
                "comment": move.comment,
                "severity": move.severity,
                "why": move.why and _why_as_json(move.why),
            }
            for move in result.moves
        ],
        "accuracy": dict(zip(NAMES, result.accuracy, strict=True)),
        "deciding_move": result.deciding_move,
        "hastening_move": result.hastening_move,
        "summary": result.summary(NAMES),
    }


def _why_as_json(why: Why) -> dict[str, object]:
    plan = why.plan
    return {
        "text": why.text,
        "reasons": [
            {"kind": reason.kind, "text": reason.text, "cells": list(map(str, reason.cells))}
            for reason in why.reasons
        ],
        "line": [column + 1 for column in why.line],
        "plan": plan
        and {
            "outcome": plan.outcome,
            "text": plan.text,
            "cells": list(map(str, plan.cells)),
            "move": plan.opening[0] + 1,
        },
    }


def _drawing(game: Game, number: int, why: Why) -> list[str]:
    if not (plan := why.missed or why.plan):
        return []
    position = game.positions[number - bool(why.missed)]
    return [draw_plan(position, marks_of(position, why.line, plan))]


def _as_text(game: Game, result: Review) -> str:
    if game.winner is not None:
        ending = f"{NAMES[game.winner]} won."
    else:
        ending = "The game was drawn." if game.is_draw else "The game is not over."
    accuracy = ", ".join(
        f"{name} {'unknown' if percent is None else f'{percent}%'}"
        for name, percent in zip(NAMES, result.accuracy, strict=True)
    )
    lines = [
        draw(game.position),
        "",
        f"Move  Column  {'Winning':9}  {'Leads to':10}  Grade",
        *map(_row, result.moves),
        "",
        f"{ending} {result.summary(NAMES)}",
        f"Accuracy: {accuracy}",
    ]
    for move in result.moves:
        if move.why and move.severity:
            lines += [
                "",
                f"Move {move.number}. {move.why.text}",
                *_drawing(game, move.number, move.why),
            ]
    if number := result.deciding_move or result.hastening_move:
        move = result.move(number)
        before = Game(game.moves[: move.number - 1], game.size)
        command = play_command(before, PERFECT, second=move.player == 1)
        lines += ["", f"Try again from there: {command}"]
    return "\n".join(lines)


def _row(move: ReviewedMove) -> str:
    leads_to = move.verdict.text if move.verdict else "?"
    return (
        f"{move.number:3}.  {NAMES[move.player]} {move.column + 1:<4}  {_bar(move.advantage)}  "
        f"{leads_to:10}  {move.grade:13}  {move.comment}"
    ).rstrip()


def _bar(advantage: float | None) -> str:
    """One row of a graph that runs down the page: X's lead to the left, O's to the right."""
    length = round((advantage or 0) * GRAPH_REACH)
    return f"{NAMES[0] * length:>{GRAPH_REACH}}|{NAMES[1] * -length:<{GRAPH_REACH}}"

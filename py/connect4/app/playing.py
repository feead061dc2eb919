"""Playing a game: what the person does, and the computer's replies."""

from typing import Any

from ..levels import PERFECT, choose_move, find_level
from ..solver import solver_for
from ..tasks import Task
from . import calls
from . import table as tables
from .context import App
from .formats import SEATS, require
from .line import Line
from .record import FRIEND, Seat, line_of, opponent_of
from .state import GUESS

ACTIONS = ("pick", "undo", "redo", "new_game", "new_board", "choose_opponent", "choose_side")

REPLY_PAUSE_MS = 500
"""An answer that came sooner would land on the person's falling disc, or their second click."""

THINKING_SECONDS = 0.85
"""Leaves room, within the promised second, for a slow phone to finish its last slice."""

FIRST_LEVEL_WITH_BOOK = 6
SLOTS = ("prepare", "reply", "ladder")


def pick(app: App, column: int, is_early: bool = False) -> None:
    """A click or a key. Out of turn it is dropped, unless it was made while the game loaded."""
    table, position = app.table, tables.shown(app.table).position
    if is_early and table["game"]["sent"]:
        return  # It was picked on an empty board, before the friend's moves were there to see.
    if app.is_busy("puzzle") or position.is_over or not 0 <= column < position.size.width:
        return
    if tables.is_opponents_turn(table):
        table["waiting"] = column if is_early and not tables.is_sealed(table) else None
        app.forget_failure("reply")
    elif not tables.can_advise(table):
        return
    elif position.landing(column):
        tables.drop(app, column)
    else:
        table["remark"] = column


def undo(app: App) -> None:
    if tables.undo_target(app.table) >= 0 and not app.table["puzzle"]:
        calls.abandon(app)
        tables.undo(app)


def redo(app: App) -> None:
    if tables.can_redo(app.table):
        calls.abandon(app)
        tables.redo(app)


def new_game(app: App) -> None:
    game = app.game_table["game"]
    new_board(app, game["size"], game["connect"])


def new_board(app: App, size: str, connect: int) -> None:
    open_from(app, Line.read("", size, connect), app.state["choices"]["side"])
    tables.remember(app)


def open_from(app: App, line: Line, side: int | None = None) -> None:
    """Start a game at the player's wish, and clear away whatever covers it."""
    calls.abandon(app)
    tables.open_game(app, line, side)
    app.effects.append({"type": "close-dialog"})


def branch_off(app: App, moves: str) -> None:
    """Start a game from a position of the one on show, in its colours."""
    game = app.table["game"]
    open_from(app, line_of(game).at(moves))
    app.table["game"]["set_up"], app.table["game"]["is_swapped"] = (
        game["set_up"],
        game["is_swapped"],
    )


def choose_opponent(app: App, seat: Seat) -> None:
    require(seat in SEATS)
    before, game = app.state["choices"]["opponent"], app.table["game"]
    app.state["choices"]["opponent"] = seat
    # A game with a friend is begun with them, and waits in the history for their next move.
    if seat != before and FRIEND in (seat, *game["seats"]):
        new_game(app)
    else:
        tables.reseat(app)


def choose_side(app: App, side: int) -> None:
    """In the middle of a game the sides are swapped. Before or after one, the next is meant."""
    app.state["choices"]["side"] = side
    game = app.table["game"]
    if game["result"] or len(game["moves"]) < 2:
        new_game(app)
    else:
        tables.reseat(app, side)


def play_waiting(app: App) -> None:
    table = app.table
    if table["waiting"] is not None and not tables.is_opponents_turn(table):
        column, table["waiting"] = table["waiting"], None
        pick(app, column)


def follow(app: App) -> None:
    """Let the computer get on with it, if it is to move."""
    table = app.table
    line, opponent = line_of(table["game"]), opponent_of(table["game"]["seats"])
    if opponent.isdigit():
        app.want("prepare", prepare, line=line.at(""))
    if not tables.is_opponents_turn(table) or app.state["is_paused"] or app.is_busy("puzzle"):
        app.drop("reply")
    elif opponent.isdigit():
        app.want(
            "reply",
            reply,
            replied,
            pause_ms=REPLY_PAUSE_MS,
            uses_book=int(opponent) >= FIRST_LEVEL_WITH_BOOK,
            line=line,
            level=opponent,
            # Two tabs with the same game then get the same reply, and do not part it in two.
            seed=table["game"]["started"] if table["is_kept"] else table["seed"],
        )


def prepare(line: Line) -> None:
    """Compile the search for a board while the person thinks, and not during the first reply."""
    solver_for(line.board)


def reply(line: Line, level: Seat, seed: int) -> Task[dict[str, Any]]:
    player = find_level(level)
    move = yield from choose_move(line.position, player, seed=seed, time_limit=THINKING_SECONDS)
    return {"column": move.column, "is_guess": player == PERFECT and not move.exact}


def replied(app: App, answer: dict[str, Any]) -> None:
    app.drop("reply")
    tables.drop(app, answer["column"])
    if answer["is_guess"]:
        app.table["remark"] = GUESS

"""Moving about in a game and its variations, while the game itself stands still."""

from typing import Any

from ..coach import analysis
from ..notation import format_moves
from ..tasks import Task
from ..wording import say
from . import calls, playing
from . import table as tables
from .context import App
from .formats import LEVEL_SEATS, require
from .line import Line
from .record import Seat

ACTIONS = ("open_coach", "move", "go_to", "back_to_game", "show_best_line", "play_from_here")

BEST_LINE_SECONDS = 8.0
STEP_MS = 700


def open_coach(app: App, is_open: bool) -> None:
    tables.refuse_help(app, is_open)
    app.state["is_coach_open"] = is_open
    if not is_open:
        app.drop("best-line")
        if app.game_table["study"] is not None:
            tables.show(app.game_table, app.game_table["game"]["moves"])


def move(app: App, to: str) -> None:
    ply, path = len(tables.shown(app.table).moves), app.table["path"]
    target = {"start": 0, "back": max(ply - 1, 0), "next": ply + 1, "end": len(path)}[to]
    _look_at(app, path[:target])


def go_to(app: App, line: str, ply: int) -> None:
    """The click may be from a list that has since changed."""
    table = app.table
    lines = (table["game"]["moves"] + table["game"]["undone"], *table["variations"])
    if any(known.startswith(line) for known in lines):
        tables.follow_line(table, line)
        _look_at(app, line[:ply])


def back_to_game(app: App) -> None:
    _look_at(app, app.table["game"]["moves"])


def show_best_line(app: App) -> None:
    tables.refuse_help(app)
    line = tables.shown(app.table)
    if not line.position.is_over and not app.is_busy("best-line"):
        app.drop("best-line")
        app.want("best-line", best_line, play_out, uses_book=True, line=line)


def best_line(line: Line) -> Task[dict[str, Any]]:
    columns = yield from analysis.best_line(line.position, time_limit=BEST_LINE_SECONDS)
    whole = line.at(line.moves + format_moves(columns, line.board))
    return {"moves": whole.moves, "is_whole": whole.position.is_over}


def play_out(app: App, answer: dict[str, Any]) -> None:
    if not answer["is_whole"]:
        app.tell(say("coach.too-hard"))
    tables.note_help(app, "analysis")
    tables.follow_line(app.table, answer["moves"])
    next_step(app, None)


def follow(app: App) -> None:
    line = tables.shown(app.table)
    app.drop_unless_about("best-line", line)
    if app.table["is_playing_out"]:
        app.want("pace", None, next_step, pause_ms=STEP_MS, line=line)
    else:
        app.drop("pace")


def next_step(app: App, _: None) -> None:
    table, path = app.table, app.table["path"]
    _look_at(app, path[: len(tables.shown(table).moves) + 1])
    # A line may pass through the game's own position, where the computer would start to think.
    if tables.shown(table).moves != path:
        table["study"], table["path"], table["is_playing_out"] = (
            tables.shown(table).moves,
            path,
            True,
        )


def play_from_here(app: App, level: Seat) -> None:
    tables.refuse_help(app)
    require(level in LEVEL_SEATS)
    line, was_kept = tables.shown(app.table), app.table["is_kept"]
    if not line.position.is_over:
        app.state["choices"]["opponent"] = level
        playing.branch_off(app, line.moves)
        app.tell(
            say(
                "coach.plays-on-kept" if was_kept else "coach.plays-on",
                name=app.names[line.position.player],
            )
        )


def _look_at(app: App, moves: str) -> None:
    tables.refuse_help(app)
    if moves != tables.shown(app.table).moves:
        calls.abandon(app)
    tables.show(app.table, moves)

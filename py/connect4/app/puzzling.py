"""A puzzle is a game against a defender who plays best, and hands back any move that fails."""

from typing import Any

from ..coach import puzzles
from ..errors import Connect4Error
from ..notation import format_moves
from ..tasks import Task
from ..wording import say
from . import calls, study
from . import table as tables
from .advice import hint_text
from .context import App
from .line import Line
from .marks import SOLVED, add_marks
from .playing import REPLY_PAUSE_MS
from .record import DEFENDER, line_of, new_record, seats_for, wound_to
from .state import Attempt

ACTIONS = ("restart", "solution")

DAILY = "daily"
TAKE_BACK_PAUSE_MS = 500


def seek(app: App, name: str, line: Line | None = None) -> None:
    """Open a puzzle by its id or number, the daily one, or with no name the one after `line`."""
    app.start("puzzle", find, found, puzzle=name, day=app.day, line=line or Line())


def find(puzzle: str, day: int, line: Line) -> Task[dict[str, Any]]:
    try:
        if puzzle == DAILY:
            match = puzzles.daily_puzzle(day)
        else:
            match = yield from (
                puzzles.find_puzzle(puzzle) if puzzle else puzzles.puzzle_at(line.game)
            )
    except Connect4Error as error:
        return {"problem": str(error)}
    moves = format_moves(match.game_moves, match.size)
    attempt: Attempt = {
        "id": match.id,
        "number": match.number,
        "moves": moves,
        "win_in": match.win_in,
        "difficulty": match.difficulty,
        "day": day if puzzle == DAILY else None,
        "note": "",
        "is_wrong": False,
    }
    return {"line": Line(str(match.size), match.size.connect, moves), "attempt": attempt}


def found(app: App, answer: dict[str, Any]) -> None:
    if "attempt" in answer:
        _begin(app, Line(*answer["line"]), answer["attempt"])
    elif app.state["is_page"]:
        app.tell(say("puzzle.daily-instead", cause=answer["problem"]))
        seek(app, DAILY)
    else:
        app.show_problem(answer["problem"])


def renew_daily(app: App) -> None:
    """Yesterday's daily puzzle gives way to today's, unless it is half solved."""
    attempt, game = app.table["puzzle"], app.table["game"]
    is_old = attempt and attempt["day"] not in (None, app.day)
    if attempt and is_old and (game["result"] or game["moves"] == attempt["moves"]):
        seek(app, DAILY)


def restart(app: App) -> None:
    calls.abandon(app)
    start_over(app)


def start_over(app: App) -> None:
    if attempt := app.table["puzzle"]:
        line = line_of(app.table["game"]).at(attempt["moves"])
        _begin(app, line, {**attempt, "note": "", "is_wrong": False})


def solution(app: App) -> None:
    restart(app)
    if app.table["puzzle"]:
        study.show_best_line(app)


def follow(app: App) -> None:
    table, attempt = app.table, app.table["puzzle"]
    assert attempt
    if tables.is_opponents_turn(table) and not app.state["is_paused"] and not app.is_busy("puzzle"):
        line = line_of(table["game"])
        if attempt["is_wrong"]:
            app.want("reply", None, take_back, pause_ms=TAKE_BACK_PAUSE_MS, line=line)
        else:
            start, win_in = len(attempt["moves"]), attempt["win_in"]
            app.want(
                "reply",
                judge,
                judged,
                pause_ms=REPLY_PAUSE_MS,
                line=line,
                start=start,
                win_in=win_in,
            )
    shelves = app.state["shelves"]
    if shelves and table["game"]["result"] and attempt["id"] not in shelves["solved"]:
        add_marks(app.store, SOLVED, {attempt["id"]: app.now})
        shelves["solved"].append(attempt["id"])


def judge(line: Line, start: int, win_in: int) -> Task[dict[str, Any]]:
    puzzle = puzzles.Puzzle(tuple(line.columns[:start]), line.board, win_in, difficulty=1)
    judgement = yield from puzzles.judge(puzzle, line.columns[start:])
    return {"reply": judgement.reply, "text": judgement.text}


def judged(app: App, answer: dict[str, Any]) -> None:
    attempt = app.table["puzzle"]
    assert attempt
    attempt["note"], attempt["is_wrong"] = answer["text"], answer["reply"] is None
    if answer["reply"] is not None:
        tables.drop(app, answer["reply"])


def take_back(app: App, _: None) -> None:
    table, game = app.table, app.table["game"]
    assert table["puzzle"]
    table["puzzle"]["is_wrong"] = False
    table["game"] = {**wound_to(game, len(game["moves"]) - 1), "undone": ""}
    tables.show(table, table["game"]["moves"])
    app.drop("reply")


def status(app: App) -> str:
    attempt, game = app.table["puzzle"], app.table["game"]
    assert attempt
    if game["result"]:
        return say("puzzle.solved")
    if tables.is_opponents_turn(app.table):
        return say("puzzle.checking")
    left = attempt["win_in"] - (len(game["moves"]) - len(attempt["moves"])) // 2
    return say("puzzle.to-win", name=_solver(app, attempt), moves=left)


def note(app: App) -> str:
    attempt = app.table["puzzle"]
    assert attempt
    if app.table["study"] is not None:
        return say("puzzle.is-solution")
    if app.table["game"]["result"]:
        return say("puzzle.fastest", moves=attempt["win_in"])
    return hint_text(app) or attempt["note"] or say("puzzle.task", name=_solver(app, attempt))


def _solver(app: App, attempt: Attempt) -> str:
    return app.names[len(attempt["moves"]) % 2]


def _begin(app: App, line: Line, attempt: Attempt) -> None:
    game = new_record(line, seats_for(DEFENDER, line.position.player), app.now)
    table = tables.new_table(game, app.chance)
    table["puzzle"] = attempt
    problem = app.state["problem"]  # A bad attribute beside `puzzle` is still bad.
    tables.lay(app, table)
    app.state["problem"] = problem

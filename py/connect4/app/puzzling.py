"""An attempt is a game against a defender who plays best, and hands back any move that fails.

Puzzles, the exercises of the course, the opening trainer and the trial of a plan are all attempts.
"""

from typing import Any

from ..coach import puzzles
from ..errors import Connect4Error
from ..notation import format_moves
from ..tasks import Task
from ..wording import say
from . import calls, judging, progress, study
from . import table as tables
from .context import App
from .drawing import drawing_of
from .line import Line
from .playing import REPLY_PAUSE_MS
from .record import DEFENDER, line_of, new_record, seats_for, wound_to
from .state import Attempt

ACTIONS = ("restart", "solution", "try_plan")

DAILY = "daily"
TAKE_BACK_PAUSE_MS = 500


def new_attempt(name: str, room: str, goal: str, moves: str, length: int) -> Attempt:
    return {
        "id": name,
        "room": room,
        "goal": goal,
        "moves": moves,
        "length": length,
        "number": None,
        "difficulty": 0,
        "day": None,
        "plan": None,
        "is_swapped": False,
        "shows_threats": False,
        "note": "",
        "is_wrong": False,
        "ending": None,
    }


def begin(app: App, line: Line, attempt: Attempt) -> None:
    game = new_record(line, seats_for(DEFENDER, line.position.player), app.now)
    game["is_swapped"] = attempt["is_swapped"]
    table = tables.new_table(game, app.chance)
    table["puzzle"] = {**attempt, "note": "", "is_wrong": False, "ending": None}
    problem = app.state["problem"]  # A bad attribute beside `puzzle` is still bad.
    tables.lay(app, table)
    app.state["problem"] = "" if app.state["is_page"] else problem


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
    goals = {
        puzzles.WIN: ("fastest", match.win_in),
        puzzles.DEFENCE: ("keep", 1),
        puzzles.PLAN: ("keep", 0),
    }
    goal, length = goals[match.kind]
    attempt = new_attempt(match.id, "puzzles", goal, moves, length)
    attempt["number"], attempt["difficulty"] = match.number, match.difficulty
    attempt["day"] = day if puzzle == DAILY else None
    return {"line": Line(str(match.size), match.size.connect, moves), "attempt": attempt}


def found(app: App, answer: dict[str, Any]) -> None:
    if "attempt" in answer:
        begin(app, Line(*answer["line"]), answer["attempt"])
    elif app.state["is_page"]:
        app.tell(say("puzzle.daily-instead", cause=answer["problem"]))
        seek(app, DAILY)
    else:
        app.show_problem(answer["problem"])


def try_plan(app: App, trial: dict[str, Any]) -> None:
    calls.abandon(app)
    attempt = new_attempt("plan", "plan", "plan", trial["moves"], 0)
    attempt["is_swapped"] = app.table["game"]["is_swapped"]
    seek_plan(app, tables.shown(app.table).at(trial["moves"]), attempt, trial, app.names)


def seek_plan(
    app: App, line: Line, attempt: Attempt, trial: dict[str, Any], names: list[str]
) -> None:
    app.start("puzzle", find_plan, found, line=line, attempt=attempt, trial=trial, names=names)


def find_plan(
    line: Line, attempt: Attempt, trial: dict[str, Any], names: list[str]
) -> Task[dict[str, Any]]:
    plan = yield from judging.plan_of(line, trial)
    texts = {
        "sentences": plan.sentences(names[1 - plan.start.player]),
        "opening": len(plan.opening),
    }
    attempt["plan"] = {**drawing_of(line, (), plan), **texts, "trial": trial}
    return {"line": line, "attempt": attempt}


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
        begin(app, line_of(app.table["game"]).at(attempt["moves"]), attempt)


def solution(app: App) -> None:
    restart(app)
    if app.table["puzzle"]:
        study.show_best_line(app)


def follow(app: App) -> None:
    table, attempt = app.table, app.table["puzzle"]
    assert attempt
    if table["game"]["result"] and not attempt["ending"]:
        _end(app, attempt)
    if not tables.is_opponents_turn(table) or app.state["is_paused"] or app.is_busy("puzzle"):
        return
    line, start = line_of(table["game"]), len(attempt["moves"])
    if attempt["is_wrong"]:
        app.want("reply", None, take_back, pause_ms=TAKE_BACK_PAUSE_MS, line=line)
        return
    is_last = len(line.moves) - start == 2 * attempt["length"] - 1
    questions: dict[str, tuple[Any, dict[str, Any]]] = {
        "fastest": (judging.fastest, {"start": start, "win_in": attempt["length"]}),
        "keep": (judging.keeping, {"start": start, "is_last": is_last, "uses_book": True}),
        "plan": (judging.following, {"trial": attempt["plan"] and attempt["plan"]["trial"]}),
        "opening": (
            judging.opening,
            {"is_last": is_last, "seed": table["seed"], "uses_book": True},
        ),
    }
    judge, arguments = questions[attempt["goal"]]
    app.want("reply", judge, judged, pause_ms=REPLY_PAUSE_MS, line=line, **arguments)


def judged(app: App, answer: dict[str, Any]) -> None:
    attempt = app.table["puzzle"]
    assert attempt
    attempt["note"] = answer["text"]
    if answer["reply"] is not None:
        tables.drop(app, answer["reply"])
    elif answer["is_right"]:
        _end(app, attempt)
    elif attempt["goal"] == "opening":
        attempt["ending"] = "slipped"
        progress.note_ending(app, attempt, slipped_at=app.table["game"]["moves"][:-1])
    else:
        attempt["is_wrong"] = True


def take_back(app: App, _: None) -> None:
    table, game = app.table, app.table["game"]
    assert table["puzzle"]
    table["puzzle"]["is_wrong"] = False
    table["game"] = {**wound_to(game, len(game["moves"]) - 1), "undone": ""}
    tables.show(table, table["game"]["moves"])
    app.drop("reply")


def _end(app: App, attempt: Attempt) -> None:
    attempt["ending"] = "solved"
    progress.note_ending(app, attempt)
    if not app.table["game"]["result"]:
        app.emit("gameover", **tables.game_state(tables.shown(app.table)))

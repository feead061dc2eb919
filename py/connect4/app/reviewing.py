"""The review of a game, and a second go at its mistakes."""

from typing import Any

from ..coach import review as grading
from ..coach.course import lesson_for
from ..coach.puzzles import puzzles_from_mistakes
from ..tasks import Task, reporting
from ..wording import say
from . import calls, playing
from . import table as tables
from .advice import patience
from .context import App
from .drawing import drawing_of
from .line import Line
from .marks import MISTAKES, add_marks
from .options import DEFAULT_LEVEL
from .record import Record, line_of, names_in, person_of

ACTIONS = ("review", "find_turning_move", "cancel", "show_why", "try_again", "come_back")


def review(app: App) -> None:
    """Review the game on the table, even if that is a retry from another review."""
    tables.refuse_help(app)
    app.state["is_coach_open"] = True
    if len(app.table["game"]["moves"]) > app.table["game"]["set_up"] and not app.table["puzzle"]:
        app.table["retry"] = None
        app.forget_failure("review")
        _want(app)


def find_turning_move(app: App) -> None:
    """Review the game, and go to the move that lost it."""
    review(app)
    app.table["seeks_turning_move"] = True


def cancel(app: App) -> None:
    app.drop("review")


def follow(app: App) -> None:
    """A review lasts for as long as its game is on the table."""
    app.drop_unless_about("review", line_of(reviewed_game(app)))
    if app.has("review"):
        _want(app)  # The players' names may have changed.
    answer = None if app.is_busy("review") else app.result("review")
    if answer and app.table["seeks_turning_move"]:
        app.table["seeks_turning_move"] = False
        if number := answer["deciding_move"] or answer["hastening_move"]:
            show_why(app, number)


def reviewed_game(app: App) -> Record:
    retry = app.game_table["retry"]
    return (retry["table"] if retry else app.game_table)["game"]


def show_why(app: App, number: int) -> None:
    tables.refuse_help(app)
    calls.abandon(app)
    app.drop("hint")
    tables.show(app.table, app.table["game"]["moves"][:number])
    app.table["is_explaining"] = True


def try_again(app: App, number: int) -> None:
    tables.refuse_help(app)
    table, choices = app.table, app.state["choices"]
    line, opponent = line_of(table["game"]), choices["opponent"]
    if table["retry"] or table["puzzle"] or not table["game"]["set_up"] < number <= len(line.moves):
        return
    choices["opponent"] = opponent if opponent.isdigit() else DEFAULT_LEVEL
    playing.branch_off(app, line.moves[: number - 1])
    app.table["retry"] = {"number": number, "table": table, "opponent": opponent}


def come_back(app: App) -> None:
    if retry := app.table["retry"]:
        calls.abandon(app)
        app.state["choices"]["opponent"] = retry["opponent"]
        tables.lay(app, retry["table"])
        tables.show(app.table, app.table["game"]["moves"])


def grade(line: Line, names: list[str], person: int | None, start: int = 0) -> Task[dict[str, Any]]:
    """Every move graded, with puzzles made from the wins that the person (or either) missed."""
    task = grading.review(line.game, time_limit=patience(line), start=start)
    result = yield from reporting(task, lambda progress: {"share": progress.done / progress.total})
    moves = [_plain(move, line, names) for move in result.moves]
    return {
        "moves": moves,
        "accuracy": result.accuracy,
        "deciding_move": result.deciding_move,
        "hastening_move": result.hastening_move,
        "summary": result.summary(names),
        "puzzles": [puzzle.id for puzzle in puzzles_from_mistakes(line.game, result, person)],
    }


def _plain(move: grading.ReviewedMove, line: Line, names: list[str]) -> dict[str, Any]:
    why, best = move.why, move.best_verdict
    remarks = list(why.remarks) if why else []
    if best and move.best_column is not None and move.grade != grading.BEST:
        remarks.append(
            say(f"review.best-{best.outcome}", column=move.best_column + 1, moves=best.moves)
        )
    after = line.at(line.moves[: move.number])
    return {
        "number": move.number,
        "grade": move.grade,
        "severity": move.severity,
        "advantage": move.advantage,
        "remarks": " ".join(remarks),
        "why": why.describe(names) if why and why.plan else " ".join(remarks),
        "drawing": drawing_of(after, why.line, why.plan) if why and why.plan else None,
        "lesson": lesson_for(move),
    }


def graded(app: App, answer: dict[str, Any]) -> dict[str, Any]:
    add_marks(app.store, MISTAKES, dict.fromkeys(answer["puzzles"], app.now))
    if not app.game_table["retry"]:
        tables.note_help(app, "analysis", app.game_table)
    return answer


def _want(app: App) -> None:
    game = reviewed_game(app)
    app.want(
        "review",
        grade,
        graded,
        uses_book=True,
        line=line_of(game),
        names=names_in(game, app.state["look"]["names"]),
        start=game["set_up"],
        person=person_of(game["seats"]),
    )

"""Hints, and what each column leads to."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..coach import analysis, hints
from ..coach.verdict import verdict as verdict_of
from ..size import STANDARD
from ..tasks import Task, reporting
from ..wording import ENGLISH, say, speaking
from . import calls, jobs
from . import table as tables
from .context import App
from .drawing import drawing_of
from .line import Line

if TYPE_CHECKING:
    from .protocol import ColumnLabel

ACTIONS = ("ask_hint", "dismiss")

PATIENCE_SECONDS = 20.0


def patience(line: Line) -> float | None:
    """The standard board has a book. On others, an exact answer may never come."""
    return None if line.board == STANDARD else PATIENCE_SECONDS


def ask_hint(app: App) -> None:
    tables.refuse_help(app)
    if tables.can_advise(app.table):
        app.forget_failure("hint")
        # A plan need not be the fastest win, which is what such a puzzle asks for.
        plans = not (attempt := app.table["puzzle"]) or attempt["goal"] != "fastest"
        app.want(
            "hint",
            hint,
            hinted,
            uses_book=True,
            line=tables.shown(app.table),
            names=app.names,
            plans=plans,
        )


def dismiss(app: App) -> None:
    app.drop("hint")
    app.table["is_explaining"] = False


def hint(line: Line, names: list[str], plans: bool = True) -> Task[dict[str, Any]]:
    found = yield from hints.hint(
        line.position, opponent=names[1 - line.position.player], plans=plans
    )
    is_obvious = line.position.wins_with(found.column)
    drawing = drawing_of(line, found.way, found.plan) if found.plan and not is_obvious else None
    return {"column": found.column, "text": found.text, "drawing": drawing}


def hinted(app: App, answer: dict[str, Any]) -> dict[str, Any]:
    tables.note_help(app, "hint")
    return answer


def hint_text(app: App) -> str:
    if app.is_busy("hint"):
        return say("coach.looking")
    return str(answer["text"]) if (answer := app.result("hint")) else ""


def follow(app: App) -> None:
    line = tables.shown(app.table)
    app.drop_unless_about("hint", line)
    # The computer gets the processor to itself while it thinks.
    if (
        tables.shows(app, "analysis")
        and tables.can_advise(app.table)
        and not app.state["is_paused"]
    ):
        app.want("analysis", analyse, uses_book=True, line=line)
    else:
        app.drop("analysis")


def analyse(line: Line) -> Task[dict[str, Any]]:
    """Reported as the answers arrive."""
    task = analysis.analyse(line.position, time_limit=patience(line))
    return _plain((yield from reporting(task, _plain)))


def column_labels(app: App) -> list[ColumnLabel]:
    position = tables.shown(app.table).position
    found = app.result("analysis") or {"verdicts": [None] * position.size.width, "best": []}
    labels: list[ColumnLabel] = []
    for column, verdict in enumerate(found["verdicts"]):
        if verdict:
            text, heading = verdict["text"], say(f"column.{verdict['outcome']}")
        elif not position.landing(column):
            text = heading = say("cell.full")
        else:
            text, heading = say("column.unknown"), "…" if app.is_busy("analysis") else "?"
        is_best, moves = column in found["best"], verdict and verdict["moves"]
        labels.append(
            {
                "outcome": verdict["outcome"] if verdict else "unknown",
                "is_best": is_best,
                "heading": heading,
                "detail": say("column.in", moves=moves) if moves else "",
                "brief": f"{heading[0].upper()}\n{moves or ''}",
                "spoken": say(
                    "column.best" if is_best else "column.other", column=column + 1, verdict=text
                ),
            }
        )
    return labels


def analyse_for(app: App, call: int) -> None:
    """The element's `analyse()`, which answers even if the game moves on meanwhile."""
    tables.refuse_help(app)
    tables.note_help(app, "analysis")
    line = tables.shown(app.table)
    app.start(f"{jobs.CALL}{call}", report, reported, uses_book=True, line=line, call=call)


def report(line: Line, call: int) -> Task[dict[str, Any]]:
    """In the form of docs/element.md, whose words programs rely on."""
    task = analysis.analyse(line.position, time_limit=patience(line))
    verdicts, pending, best = yield from reporting(task, lambda _: None)
    closed = "game over" if line.position.is_over else "full"
    columns = [
        {
            "column": column + 1,
            "score": verdict.score if verdict else None,
            "text": _in_english(line, verdict.score)
            if verdict
            else "unknown"
            if column in pending
            else closed,
        }
        for column, verdict in enumerate(verdicts)
    ]
    result = {
        "moves": line.moves,
        "exact": not pending,
        "best": [c + 1 for c in best],
        "columns": columns,
    }
    return {"call": call, "result": result}


def _in_english(line: Line, score: int) -> str:
    with speaking(ENGLISH):
        return verdict_of(line.position, score).text


def reported(app: App, answer: dict[str, Any]) -> None:
    app.drop(f"{jobs.CALL}{answer['call']}")
    calls.resolve(app, answer["call"], answer["result"])


def _plain(result: analysis.Analysis) -> dict[str, Any]:
    verdicts = [verdict and verdict._asdict() for verdict in result.verdicts]
    return {"verdicts": verdicts, "best": result.best}

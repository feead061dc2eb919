"""What the board says and offers during an attempt."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..coach.course import LESSONS
from ..wording import alternatives, say
from . import table as tables
from .advice import hint_text
from .context import App, button
from .state import Attempt

if TYPE_CHECKING:
    from .protocol import Banner, Button


def status(app: App, attempt: Attempt) -> str:
    moves, goal = app.table["game"]["moves"], attempt["goal"]
    if attempt["ending"] == "slipped":
        return say("trainer.slipped")
    if attempt["ending"]:
        return say("puzzle.solved" if attempt["room"] == "puzzles" else "practice.done")
    if tables.is_opponents_turn(app.table):
        return say("puzzle.checking")
    left = attempt["length"] - (len(moves) - len(attempt["moves"])) // 2
    if goal == "fastest":
        return say("puzzle.to-win", name=_player(app, attempt), moves=left)
    if goal != "plan" and attempt["length"] > 1:
        return say("practice.to-go", name=_player(app, attempt), count=left)
    return say("practice.you-play", name=_player(app, attempt))


def note(app: App, attempt: Attempt) -> str:
    if app.table["study"] is not None:
        return say("puzzle.is-solution")
    if attempt["ending"] == "solved":
        return _praise(app, attempt)
    remark = hint_text(app) or attempt["note"]
    if plan := attempt["plan"]:
        is_under_way = len(app.table["game"]["moves"]) - len(attempt["moves"]) >= plan["opening"]
        return remark or " ".join(plan["sentences"][is_under_way:])
    return remark or _task(app, attempt)


def banner(app: App, attempt: Attempt, text: str) -> Banner:
    again = button("puzzle.again", "puzzling.restart")
    if not app.state["is_page"]:
        buttons = [again]
    elif attempt["goal"] == "opening":
        buttons = [button("trainer.next", "learning.train")]
    elif attempt["room"] == "learn":
        buttons = [button("practice.continue", "learning.go_on"), again]
    elif attempt["room"] == "plan":
        buttons = [button("browser.back-to-game", "shelves.leave"), again]
    else:
        buttons = [again, button("puzzle.next", "shelves.next_puzzle")]
        if attempt["day"] is not None:
            buttons[0] = button("ending.share", "sharing.share_daily")
    return {"text": text, "buttons": buttons}


def buttons(app: App, attempt: Attempt) -> list[Button]:
    can_hint = app.table["study"] is None and tables.can_advise(app.table)
    has_hint = attempt["goal"] in ("fastest", "keep")
    found = [button("browser.hint", "advice.ask_hint", can_hint)] if has_hint else []
    if attempt["room"] == "puzzles" and attempt["goal"] == "fastest":
        found.append(button("puzzle.solution", "puzzling.solution"))
    return [*found, button("puzzle.restart", "puzzling.restart")]


def place_in_course(attempt: Attempt) -> tuple[str, int] | None:
    """The lesson, and the exercise's number in it."""
    name, _, number = attempt["id"].removeprefix("lesson-").rpartition("-")
    return (name, int(number)) if attempt["room"] == "learn" and name in LESSONS else None


def _task(app: App, attempt: Attempt) -> str:
    if place := place_in_course(attempt):
        return say(f"lesson.{place[0]}-{place[1]}")
    if attempt["goal"] == "opening":
        return say("trainer.again" if attempt["moves"] else "trainer.task")
    key = "task" if attempt["goal"] == "fastest" else "defend" if attempt["length"] else "plan"
    return say(f"puzzle.{key}", name=_player(app, attempt))


def _praise(app: App, attempt: Attempt) -> str:
    if place := place_in_course(attempt):
        answers = alternatives(LESSONS[place[0]][place[1] - 1].answers)
        return say(f"lesson.{place[0]}-{place[1]}-done", columns=answers)
    if attempt["goal"] == "fastest":
        return say("puzzle.fastest", moves=attempt["length"])
    if attempt["goal"] == "opening":
        return say("trainer.held")
    return say("puzzle.defended" if attempt["length"] else "practice.plan-worked")


def _player(app: App, attempt: Attempt) -> str:
    return app.names[len(attempt["moves"]) % 2]

""" "Why not my move?": the move that was handed back, and how best play punishes it."""

from typing import NamedTuple

from ...coach import ways
from ...coach.plans import Plan
from ...notation import format_moves
from ...tasks import Task
from ...wording import say
from ..analysis.drawing import draw_plan
from ..analysis.hints import dismiss
from ..analysis.variations import STEP_MS
from ..context import App, action, button
from ..game.activity import Activity, Shown, Turn
from ..game.line import Line, is_standard
from ..jobs import job
from ..protocol import Button, View
from .attempt import Attempting


class Refutation(NamedTuple):
    line: Line
    plan: Plan | None
    """What settles the game, if the line stops before its end."""


class Refuting(Activity):
    """The attempt waits behind it, just as it was."""

    def __init__(self, attempt: Attempting, mistake: Line) -> None:
        self.attempt, self.line, self.column = attempt, mistake, mistake.columns[-1]
        self.found: Refutation | None = None

    def shown(self, app: App) -> Shown:
        return self.attempt.shown(app)._replace(line=self.line)

    def turn(self, app: App) -> Turn:
        return Turn.NOBODY

    def allows_overlay(self, app: App) -> bool:
        return False

    def follow(self, app: App) -> None:
        if not self.found or self.line != self.found.line:
            next_move.want(app, self.line, self.found)

    def for_reload(self, app: App) -> dict[str, object]:
        return self.attempt.for_reload(app)

    def status(self, app: App) -> str:
        return say("practice.why-not-column", column=self.column + 1)

    def buttons(self, app: App) -> list[Button]:
        return [button(say("browser.try-again"), "practice.refutation.come_back")]

    def draw(self, app: App, view: View) -> None:
        names, winner = self.shown(app).names, self.line.position.winner
        if not self.found or self.line != self.found.line:
            view["note"] = say("practice.refuting", column=self.column + 1)
        elif plan := self.found.plan:
            planner, opponent = names[plan.start.player], names[1 - plan.start.player]
            heading = say(f"why.now-{plan.outcome}", name=planner)
            view["note"] = f"{heading} {plan.tell(planner, opponent, has_begun=True)}"
            draw_plan(view["scene"], names, self.line.position, (), plan)
        elif winner is None:
            view["note"] = say("practice.refuted-draw")
        else:
            view["note"] = say("practice.refuted-loss", name=names[winner])
        self.attempt.exercise.draw(app, view, self.attempt)


@action
def show(app: App) -> None:
    if (attempt := Attempting.find(app)) and attempt.mistake:
        dismiss(app)
        Refuting(attempt, attempt.mistake).open(app)


@action
def come_back(app: App) -> None:
    if refuting := Refuting.find(app):
        refuting.attempt.open(app)


@job(pause_ms=STEP_MS, needs_book=is_standard)
def next_move(line: Line, found: Refutation | None) -> Task[Refutation]:
    if not found:
        columns, plan = yield from ways.refutation(line.position)
        found = Refutation(line.at(line.moves + format_moves(columns, line.board)), plan)
    return found


@next_move.then
def _step_on(app: App, found: Refutation) -> None:
    if refuting := Refuting.find(app):
        refuting.found = found
        refuting.line = found.line.at(found.line.moves[: len(refuting.line.moves) + 1])

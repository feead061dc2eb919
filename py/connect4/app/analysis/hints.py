"""Advice about the position on show: a hint, or the reason for a reviewed move."""

from collections.abc import Sequence

from ...coach import hints
from ...coach.plans import Plan
from ...notation import format_moves
from ...tasks import Task
from ...wording import say
from ..context import App, Feature, action, button
from ..game.activity import Activity, Turn, line_on_show
from ..game.current import arrival, refuse_help
from ..game.line import Line, is_standard
from ..jobs import job
from ..protocol import View
from .drawing import draw_plan


class Advice(Feature):
    """A `Hint`, or review.py's `Explanation`. It goes when the position does."""

    def __init__(self, app: App) -> None:
        self.line, self._arrival = line_on_show(app), arrival(app)

    def follow(self, app: App) -> None:
        is_same = (self.line, self._arrival) == (line_on_show(app), arrival(app))
        if not is_same or not Activity.of(app).is_ready:
            self.close(app)

    def advise(
        self, app: App, view: View, text: str, way: Sequence[int], plan: Plan | None
    ) -> None:
        activity, view["advice"] = Activity.of(app), text
        if plan:
            shown = activity.shown(app)
            draw_plan(view["scene"], shown.names, self.line.position, way, plan)
        if plan and activity.is_about_game:
            moves = self.line.moves + format_moves(way, self.line.board)
            trial = {"moves": moves, "column": plan.opening[0], "outcome": plan.outcome}
            label = say("practice.try-plan")
            view["advice_buttons"].append(button(label, "practice.trial.try_plan", **trial))
        view["advice_buttons"].append(button(say("coach.dismiss"), "analysis.hints.dismiss"))


class Hint(Advice):
    def follow(self, app: App) -> None:
        super().follow(app)
        if Hint.find(app):
            opponent = Activity.of(app).shown(app).names[1 - self.line.position.player]
            find_hint.want(app, self.line, opponent, Activity.of(app).hints_at_plans)

    def draw(self, app: App, view: View) -> None:
        view["advice"], position = hint_text(app), self.line.position
        if found := find_hint.answer(app):
            plan = None if position.wins_with(found.column) else found.plan
            self.advise(app, view, found.text, found.way, plan)
            if not plan:
                view["scene"]["hint"] = {
                    "column": found.column,
                    "row": position.height(found.column),
                }


@action
def ask_hint(app: App) -> None:
    refuse_help(app)
    if Activity.of(app).turn(app) is Turn.PERSON:
        if not find_hint.is_busy(app) and not find_hint.answer(app):
            find_hint.forget(app)
        Hint(app).open(app)


@action
def dismiss(app: App) -> None:
    Advice.close(app)


def hint_text(app: App) -> str:
    if find_hint.is_busy(app):
        return say("coach.looking")
    return found.text if (found := find_hint.answer(app)) else ""


@job(needs_book=is_standard)
def find_hint(line: Line, opponent: str, plans: bool) -> Task[hints.Hint]:
    return hints.hint(line.position, opponent=opponent, plans=plans)


@find_hint.then
def _note_help(app: App, _: hints.Hint) -> None:
    Activity.of(app).note_help(app, "hint")

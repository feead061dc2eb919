"""Advice about the position on show: a hint, or the reason for a reviewed move."""

from ...coach import hints
from ...coach.ways import Way
from ...notation import format_moves
from ...tasks import Task
from ...wording import say
from ..context import App, Feature, action, button
from ..game.activity import Activity, Turn, line_on_show
from ..game.current import arrival, current_game, refuse_help
from ..game.line import Line, is_standard
from ..game.opening import is_against_perfect
from ..game.play import Playing
from ..jobs import job
from ..protocol import View
from .drawing import draw_plan, point_at


class Advice(Feature):
    """A `Hint`, a `Guide`, or review.py's `Explanation`. It goes when it no longer applies."""

    def __init__(self, app: App) -> None:
        self.line, self._arrival = line_on_show(app), arrival(app)

    def applies_to(self, line: Line) -> bool:
        return line == self.line

    def follow(self, app: App) -> None:
        is_same_game = self._arrival == arrival(app) and Activity.of(app).is_ready
        if not is_same_game or not self.applies_to(line_on_show(app)):
            self.close(app)

    def text(self, app: App) -> str:
        raise NotImplementedError

    def draw(self, app: App, view: View) -> None:
        view["advice"] = self.text(app)
        view["advice_buttons"].append(button(say("coach.dismiss"), "analysis.hints.dismiss"))

    def offer_trial(self, app: App, view: View, way: Way) -> None:
        if Activity.of(app).is_about_game:
            moves = self.line.moves + format_moves(way.line, self.line.board)
            trial = {"moves": moves, "column": way.plan.opening[0], "outcome": way.plan.outcome}
            label = say("practice.try-plan")
            view["advice_buttons"].append(button(label, "practice.trial.try_plan", **trial))


class Hint(Advice):
    """A move, while it is looked for, and afterwards if no plan comes with it."""

    def follow(self, app: App) -> None:
        super().follow(app)
        if Hint.find(app):
            activity = Activity.of(app)
            opponent = activity.shown(app).names[1 - self.line.position.player]
            is_taught = isinstance(activity, Playing) and is_against_perfect(current_game(app))
            find_hint.want(app, self.line, opponent, activity.hints_at_plans, is_taught)

    def text(self, app: App) -> str:
        if find_hint.is_busy(app):
            return say("coach.looking")
        return found.text if (found := find_hint.answer(app)) else ""

    def draw(self, app: App, view: View) -> None:
        view["advice"] = self.text(app)
        if found := find_hint.answer(app):
            super().draw(app, view)
            point_at(view["scene"], self.line.position, found.column)


class Guide(Advice):
    """A hint's plan, and the way to it. It stays while it is followed, and says when it is not."""

    def __init__(self, app: App, way: Way, first_words: str) -> None:
        super().__init__(app)
        self._way, self._first_words = way, first_words

    def _progress(self, line: Line) -> tuple[int, int]:
        """How many moves have been played since the hint, and how many of them kept to it."""
        played = line.columns[len(self.line.moves) :]
        return len(played), self._way.moves_kept(played)

    def applies_to(self, line: Line) -> bool:
        """That it is off is said until the player's next move."""
        if not line.moves.startswith(self.line.moves) or line.position.is_over:
            return False
        played, kept = self._progress(line)
        return played <= kept + 2 - kept % 2

    def for_reload(self, app: App) -> dict[str, object]:
        played, kept = self._progress(line_on_show(app))
        return {"plan": True} if kept == played and Playing.find(app) else {}

    def text(self, app: App) -> str:
        shown, (way, plan) = Activity.of(app).shown(app), self._way
        (played, kept), opponent = self._progress(shown.line), shown.names[1 - plan.start.player]
        if kept < played:
            return say("hint.opponent-left" if kept % 2 else "hint.you-left", opponent=opponent)
        if not played:
            return self._first_words
        if played < len(way):
            return hints.condition(way[played:], plan, opponent)
        return plan.describe(opponent, shown.line.position)

    def draw(self, app: App, view: View) -> None:
        shown, (way, plan) = Activity.of(app).shown(app), self._way
        played, kept = self._progress(shown.line)
        if kept < played:
            if Activity.of(app).turn(app) is Turn.PERSON:
                view["advice_buttons"] = [button(say("browser.hint"), "analysis.hints.ask_hint")]
            super().draw(app, view)
            return
        view["advice"], ahead = self.text(app), way[played:]
        draw_plan(view["scene"], shown.names, shown.line.position, ahead, None if ahead else plan)
        if not played:
            self.offer_trial(app, view, self._way)
        view["advice_buttons"].append(button(say("coach.hide-plan"), "analysis.hints.dismiss"))


@action
def ask_hint(app: App) -> None:
    refuse_help(app)
    if Activity.of(app).turn(app) is Turn.PERSON:
        if not find_hint.is_busy(app) and not find_hint.answer(app):
            find_hint.forget(app)
        Hint(app).open(app)


def reopen(app: App, _: object) -> None:
    """A plan that was being followed is found again from here."""
    ask_hint(app)


@action
def dismiss(app: App) -> None:
    Advice.close(app)


def advice_text(app: App) -> str:
    return advice.text(app) if (advice := Advice.find(app)) else ""


@job(needs_book=is_standard)
def find_hint(line: Line, opponent: str, plans: bool, is_taught: bool) -> Task[hints.Hint]:
    if is_taught:  # Against Perfect, a hint must not lead away from what Learn teaches.
        return hints.as_taught(line.columns, opponent)
    return hints.hint(line.position, opponent=opponent, plans=plans)


@find_hint.then
def _take_hint(app: App, found: hints.Hint) -> None:
    Activity.of(app).note_help(app, "hint")
    if found.plan and not line_on_show(app).position.wins_with(found.column):
        Guide(app, Way(found.way, found.plan), found.text).open(app)

"""A plan from a hint or a review, tried against Perfect while the game waits."""

import json

from ...tasks import Task
from ...wording import say
from ..context import App, action, button
from ..game.current import current_game
from ..game.line import Line
from ..protocol import Button, View
from ..store import Store
from .attempt import Bookmark, go_to
from .exercise import Attempt, Exercise, Judgement
from .judges import by_goal, plan_from


class Trial(Exercise):
    room = "plan"
    keeps_task = True

    def judge(self, line: Line) -> Task[Judgement]:
        return by_goal(self, line)

    def praise(self, app: App, attempt: Attempt) -> str:
        return say("practice.plan-worked")

    def ending_buttons(self, app: App, attempt: Attempt) -> list[Button]:
        back = button(say("browser.back-to-game"), "practice.attempt.leave")
        return [back, *super().ending_buttons(app, attempt)]

    def draw(self, app: App, view: View, attempt: Attempt) -> None:
        assert view["page"]
        view["page"]["puzzles"] = {
            "room": self.room,
            "title": say("practice.trial"),
            "id": self.name,
            "text": say("practice.trial-text"),
            "tools": [],
            "filter": None,
            "shelves": [],
            "progress": None,
        }


@action
def try_plan(app: App, moves: str, column: int, outcome: str) -> None:
    size, connect, _ = current_game(app).line
    name = json.dumps([moves, size, connect, column, outcome, current_game(app).is_swapped])
    go_to(app, Bookmark("trial", name))


def load(store: Store, name: str, day: int) -> Task[Exercise]:
    moves, size, connect, column, outcome, is_swapped = json.loads(name)
    trial = Trial(name, Line.read(moves, size, connect), 0)
    trial.plan, trial.is_swapped = (yield from plan_from(trial.start, column, outcome)), is_swapped
    return trial

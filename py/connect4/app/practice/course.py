"""The exercises of the course's lessons."""

from ...coach.course import LESSONS, LESSONS_WITH_THREATS_SHOWN
from ...tasks import Task
from ...wording import alternatives, say
from ..context import App, action, button
from ..game.line import Line, column_of
from ..protocol import Button, View
from ..storage.ticks import PRACTICE
from ..store import Store
from . import learn
from .attempt import Bookmark, exercise_on_show, go_to
from .exercise import Attempt, Exercise, Judgement
from .judges import by_goal, plan_from
from .learn import EXERCISES
from .progress import note_done


class Lesson(Exercise):
    room = learn.ROOM
    keeps_task = True

    def __init__(self, name: str) -> None:
        self.lesson, self.number = EXERCISES[name]
        self.content = LESSONS[self.lesson][self.number - 1]
        super().__init__(name, Line(moves=self.content.moves), self.content.length)
        self.is_race = self.content.goal == "fastest"
        self.shows_threats = self.lesson in LESSONS_WITH_THREATS_SHOWN

    def judge(self, line: Line) -> Task[Judgement]:
        return by_goal(self, line)

    def task(self, player: str) -> str:
        return say(f"lesson.{self.lesson}-{self.number}")

    def praise(self, app: App, attempt: Attempt) -> str:
        answers = alternatives(self.content.answers)
        return say(f"lesson.{self.lesson}-{self.number}-done", columns=answers)

    def ending_buttons(self, app: App, attempt: Attempt) -> list[Button]:
        go_on = button(say("practice.continue"), "practice.course.go_on")
        return [go_on, *super().ending_buttons(app, attempt)]

    def begin(self, app: App) -> None:
        learn.come_in(app, learn.COURSE)

    def end(self, app: App, attempt: Attempt) -> None:
        note_done(app, PRACTICE, self.name)

    def draw(self, app: App, view: View, attempt: Attempt) -> None:
        step = say("course.step", number=self.number, total=len(LESSONS[self.lesson]))
        title = f"{learn.lesson_title(self.lesson)} · {step}"
        learn.draw_room(app, view, self.name, title, say(f"lesson.{self.lesson}-text"))


def load(store: Store, name: str, day: int) -> Task[Exercise]:
    lesson = Lesson(name)
    if lesson.content.goal == "plan":
        lesson.plan = yield from plan_from(lesson.start, column_of(lesson.content.answers))
    return lesson


@action
def open_lesson(app: App, lesson: str) -> None:
    go_to(app, Bookmark("course", f"lesson-{lesson}-1"))


@action
def go_on(app: App) -> None:
    """After the last exercise comes the repertoire."""
    if isinstance(lesson := exercise_on_show(app), Lesson):
        if later := list(EXERCISES)[list(EXERCISES).index(lesson.name) + 1 :]:
            go_to(app, Bookmark("course", later[0]))
        else:
            learn.go_on_with_repertoire(app)

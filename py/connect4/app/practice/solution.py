"""A puzzle's solution, played out. The board takes no move meanwhile, and nothing is solved."""

from ...tasks import Task
from ...wording import say
from ..analysis.hints import dismiss
from ..analysis.variations import STEP_MS, best_line
from ..context import App, action
from ..game.activity import Turn, status_of
from ..game.line import Line, is_standard
from ..jobs import job
from .attempt import Attempting, Bookmark
from .exercise import Guidance


class Watching(Attempting):
    solution: Line | None = None

    def bookmark(self) -> Bookmark:
        return Attempting(self.exercise).bookmark()

    def turn(self, app: App) -> Turn:
        return Turn.NOBODY

    def follow(self, app: App) -> None:
        super().follow(app)
        if self.line != self.solution:
            next_move.want(app, self.line, self.solution)

    def status(self, app: App) -> str:
        return status_of(self.shown(app))

    def note(self, app: App, guidance: Guidance) -> str:
        return say("puzzle.is-solution")


@action
def show(app: App) -> None:
    if attempt := Attempting.find(app):
        dismiss(app)
        attempt.note_help(app, "hint")
        Watching(attempt.exercise).open(app)


@job(pause_ms=STEP_MS, needs_book=is_standard)
def next_move(line: Line, solution: Line | None) -> Task[Line]:
    return solution or (yield from best_line(line))


@next_move.then
def _step_on(app: App, solution: Line) -> None:
    watching = Watching.of(app)
    if not watching.solution and not solution.position.is_over:
        app.tell(say("coach.too-hard"))
    watching.solution = solution
    watching.line = solution.at(solution.moves[: len(watching.line.moves) + 1])

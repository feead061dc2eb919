"""The review of a game, and a second go at its mistakes."""

from typing import Any, NamedTuple

from ...coach import review as grading
from ...coach.puzzles import puzzles_from_mistakes
from ...coach.ways import Way
from ...tasks import Task
from ..context import App, Feature, action
from ..game.activity import Activity
from ..game.current import arrival, current_game, note_help
from ..game.line import Line, is_standard
from ..game.match import branch_off
from ..game.play import open_game
from ..game.record import DEFAULT_LEVEL, Record
from ..jobs import job
from ..protocol import View
from ..storage import formats, keeping
from ..storage.ticks import MISTAKES, Tick, add_ticks
from .drawing import draw_plan
from .hints import Advice
from .overlays import patience
from .variations import Variations, lines_of, look_at


class Graded(NamedTuple):
    review: grading.Review
    puzzles: list[str]
    """Made from the wins that the person missed, or else either side."""

    @property
    def turning_move(self) -> int | None:
        return self.review.deciding_move or self.review.hastening_move


class Retry(NamedTuple):
    """A second go at a move, which is a game of its own."""

    number: int
    arrival: int
    variations: list[str]
    """Those of the reviewed game."""


class Review(Feature):
    """It lasts for as long as its game is on the board, or a second go at it."""

    def __init__(self, record: Record, seeks_turning_move: bool = False) -> None:
        self.record, self.seeks_turning_move = record, seeks_turning_move
        self.retry: Retry | None = None
        self.adds_puzzles = True

    def begin(self, app: App) -> None:
        before, graded = Review.find(app), grade.answer(app)
        self.open(app)
        if graded and before and not before.retry:
            _take_in(app, graded)
        else:
            grade.forget(app)

    def follow(self, app: App) -> None:
        if self.retry and self.retry.arrival != arrival(app):
            self.retry = None
        record = self.record if self.retry else current_game(app)
        if record.line == self.record.line:
            self.record = record
            grade.want(app, record.line, record.set_up, record.person)
        else:
            self.close(app)

    def for_reload(self, app: App) -> dict[str, object]:
        game = {"version": formats.VERSION, **formats.written(self.record)}
        return {"review": {"game": game, "retry": self.retry and self.retry.number}}


def reopen(app: App, data: Any) -> None:
    review = Review(formats.replayed(formats.read_stored(data["game"])))
    review.retry = Retry(int(data["retry"]), arrival(app), []) if data["retry"] else None
    review.adds_puzzles = False  # The player may have deleted them since.
    review.open(app)


class Explanation(Advice):
    """Why a move was a mistake: on the board after it, or before it if it missed a quick win."""

    def __init__(self, app: App, number: int) -> None:
        super().__init__(app)
        self.number = number

    def text(self, app: App) -> str:
        move = graded_moves(app).get(self.number)
        return move.why.describe(Activity.of(app).shown(app).names) if move and move.why else ""

    def draw(self, app: App, view: View) -> None:
        if (move := graded_moves(app).get(self.number)) and (why := move.why):
            if plan := why.missed or why.plan:
                names = Activity.of(app).shown(app).names
                draw_plan(view["scene"], names, self.line.position, why.line, plan)
                self.offer_trial(app, view, Way(why.line, plan))
            super().draw(app, view)


def graded_moves(app: App) -> dict[int, grading.ReviewedMove]:
    """Those of the game on show, by their numbers."""
    review, graded = Review.find(app), grade.answer(app)
    is_on_show = review and not review.retry and Activity.of(app).is_about_game
    return {move.number: move for move in graded.review.moves} if graded and is_on_show else {}


def remarks_on(move: grading.ReviewedMove) -> str:
    return " ".join([*move.why.remarks, move.why.better]).strip() if move.why else move.comment


@action
def cancel(app: App) -> None:
    Review.close(app)


@action
def show_why(app: App, number: int) -> None:
    if move := graded_moves(app).get(number):
        look_at(app, current_game(app).moves[: number - bool(move.why and move.why.missed)])
        Explanation(app, number).open(app)


@action
def try_again(app: App, number: int) -> None:
    if number in graded_moves(app):
        record, variations = current_game(app), lines_of(app)[1:]
        level = record.opponent if record.opponent.is_level else DEFAULT_LEVEL
        branch_off(app, record.moves[: number - 1], level)
        Review.of(app).retry = Retry(number, arrival(app), variations)


@action
def come_back(app: App) -> None:
    if (review := Review.find(app)) and review.retry:
        open_game(app, review.record)
        keeping.catch_up(app)
        Variations(app, review.retry.variations).open(app)


@job(needs_book=is_standard)
def grade(line: Line, start: int, person: int | None) -> Task[Graded]:
    review = yield from grading.review(line.game, time_limit=patience(line), start=start)
    return Graded(review, [each.id for each in puzzles_from_mistakes(line.game, review, person)])


@grade.then
def _take_in(app: App, graded: Graded) -> None:
    review = Review.of(app)
    if review.adds_puzzles:
        found = [Tick(name, app.now, review.record.is_swapped) for name in graded.puzzles]
        add_ticks(app.store, MISTAKES, found)
    if not review.retry:
        note_help(app, "analysis")
    if review.seeks_turning_move and graded.turning_move:
        show_why(app, graded.turning_move)

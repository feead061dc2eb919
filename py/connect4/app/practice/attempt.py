"""An attempt at an exercise of any kind, and the place that each room keeps."""

from typing import Any, NamedTuple, get_args

from ...errors import IllegalMoveError
from ...tasks import Task
from ...wording import say
from ..analysis.drawing import draw_plan
from ..analysis.hints import dismiss, hint_text
from ..analysis.overlays import draw_threats
from ..context import App, Feature, action, named
from ..game.activity import Activity, Shown, Turn, announce_move, game_state
from ..game.host import Host
from ..game.line import Line, is_standard
from ..game.look import Look
from ..game.play import REPLY_PAUSE_MS, Playing
from ..game.record import by_side
from ..jobs import job, storage_job
from ..protocol import Banner, Button, View
from ..store import Store, require
from .exercise import Exercise, Judgement, Stage

TAKE_BACK_PAUSE_MS = 500


class Bookmark(NamedTuple):
    """What to load, and how far the player had got if that turns out to be `exercise`."""

    kind: str
    name: str
    exercise: str = ""
    moves: str = ""
    stage: Stage = "solving"


class Bookmarks(Feature):
    def __init__(self, rooms: dict[str, Bookmark] | None = None) -> None:
        self.rooms = rooms or {}

    def for_reload(self, app: App) -> dict[str, object]:
        return {"bookmarks": self.rooms}


def reopen_bookmarks(app: App, data: Any) -> None:
    Bookmarks({room: _read_bookmark(each) for room, each in data.items()}).open(app)


def reopen_exercise(app: App, data: Any) -> None:
    go_to(app, _read_bookmark(data))


def _read_bookmark(data: Any) -> Bookmark:
    mark = Bookmark(*data)
    require(all(type(each) is str for each in mark) and mark.stage in get_args(Stage))
    return mark


class Loading(Activity):
    """What was on show stays there, and takes no move, until the exercise has come."""

    is_ready = False

    def __init__(self, mark: Bookmark, before: Activity) -> None:
        self.mark, self.before = mark, before

    def shown(self, app: App) -> Shown:
        return self.before.shown(app)

    def turn(self, app: App) -> Turn:
        return Turn.COMING

    def allows_overlay(self, app: App) -> bool:
        return False

    def status(self, app: App) -> str:
        return self.before.status(app)

    def buttons(self, app: App) -> list[Button]:
        return self.before.buttons(app)

    def follow(self, app: App) -> None:
        load.want(app, self.mark.kind, self.mark.name, app.day)

    def for_reload(self, app: App) -> dict[str, object]:
        return {"exercise": self.mark}

    def draw(self, app: App, view: View) -> None:
        self.before.draw(app, view)
        view["is_ready"] = False


class Attempting(Activity):
    def __init__(self, exercise: Exercise, moves: str = "", stage: Stage = "solving") -> None:
        self.exercise, self.stage = exercise, stage
        self.line = exercise.start.at(moves or exercise.start.moves)
        self.remark, self.seed = "", 0
        self.hints_at_plans = not exercise.is_race  # A plan need not be the fastest win.

    @property
    def has_ended(self) -> bool:
        return self.stage in ("solved", "slipped")

    @property
    def player(self) -> int:
        return self.exercise.start.position.player

    def bookmark(self) -> Bookmark:
        exercise, kind = self.exercise, type(self.exercise).__module__.rpartition(".")[2]
        name = exercise.name_to_resume(self.line != exercise.start and not self.has_ended)
        return Bookmark(kind, name, exercise.name, self.line.moves, self.stage)

    def shown(self, app: App) -> Shown:
        is_swapped = self.exercise.is_swapped
        return Shown(self.line, by_side(Look.of(app).colours, is_swapped), is_swapped)

    def turn(self, app: App) -> Turn:
        if self.has_ended:
            return Turn.NOBODY
        return Turn.PERSON if self.line.position.player == self.player else Turn.COMING

    def play(self, app: App, column: int) -> None:
        if self.turn(app) is Turn.NOBODY and not self.line.position.is_over:
            raise IllegalMoveError(say("practice.over"))
        self.line, self.seed = self.line.then(column), app.now
        announce_move(app, self.line, self.player)
        if self.line.position.is_over:
            self.end(app, "solved")

    def end(self, app: App, stage: Stage) -> None:
        self.stage = stage
        self.exercise.end(app, self.line, stage)

    def undo(self, app: App) -> None:
        raise IllegalMoveError(say("element.puzzle-undo"))

    def reset(self, app: App, moves: str) -> None:
        restart(app)

    def allows_overlay(self, app: App) -> bool:
        """The page's switches are for its game, and give none of its puzzles away."""
        return not self.exercise.room

    def wake(self, app: App) -> None:
        if self.exercise.is_outdated(app.day) and self.bookmark().name != self.exercise.name:
            go_to(app, self.bookmark())

    def follow(self, app: App) -> None:
        Bookmarks.of(app).rooms |= {self.exercise.room: self.bookmark()}
        if self.stage == "wrong":
            take_back.want(app, self.line)
        elif self.turn(app) is Turn.COMING:
            judge.want(app, self.line, self.exercise, self.seed)

    def for_reload(self, app: App) -> dict[str, object]:
        return {"exercise": self.bookmark()}

    def status(self, app: App) -> str:
        exercise, name = self.exercise, self.shown(app).names[self.player]
        if self.has_ended:
            return exercise.ending(self.stage)
        if self.turn(app) is Turn.COMING:
            return say("puzzle.checking")
        if exercise.is_race:
            return say("puzzle.to-win", name=name, moves=exercise.moves_left(self.line))
        if exercise.length > 1:
            return say("practice.to-go", name=name, count=exercise.moves_left(self.line))
        return say("practice.you-play", name=name)

    def note(self, app: App) -> str:
        exercise, names = self.exercise, self.shown(app).names
        if self.stage == "solved":
            return exercise.praise()
        if remark := hint_text(app) or self.remark:
            return remark
        if plan := exercise.plan:
            is_under_way = self.line.position.ply - plan.start.ply >= len(plan.opening)
            return " ".join(plan.sentences(names[1 - self.player])[is_under_way:])
        return exercise.task(names[self.player])

    def banner(self, app: App) -> Banner | None:
        if not self.has_ended:
            return None
        return {"text": self.status(app), "buttons": self.exercise.ending_buttons()}

    def buttons(self, app: App) -> list[Button]:
        return self.exercise.buttons(self.turn(app) is Turn.PERSON)

    def draw(self, app: App, view: View) -> None:
        exercise, shown = self.exercise, self.shown(app)
        view["note"] = self.note(app)
        if exercise.shows_threats:
            draw_threats(view["scene"], shown)
        if exercise.plan:
            draw_plan(view["scene"], shown.names, exercise.start.position, (), exercise.plan)
        exercise.draw(app, view, self.has_ended)


def go_to(app: App, mark: Bookmark) -> None:
    before = Activity.of(app)
    Host.of(app).clear_problem()
    Loading(mark, before.before if isinstance(before, Loading) else before).open(app)


def exercise_on_show(app: App) -> Exercise | None:
    return attempt.exercise if (attempt := Attempting.find(app)) else None


@action
def restart(app: App) -> None:
    if exercise := exercise_on_show(app):
        dismiss(app)
        Attempting(exercise).open(app)


@action
def leave(app: App) -> None:
    if not Activity.of(app).is_about_game:
        dismiss(app)
        Playing().open(app)


@storage_job()
def load(store: Store, kind: str, name: str, day: int) -> Task[Exercise]:
    loading: Task[Exercise] = named(f"practice.{kind}.load")(store, name, day)
    return loading


@load.then
def _begin(app: App, exercise: Exercise) -> None:
    mark = Loading.of(app).mark
    is_resumed = mark.exercise == exercise.name and mark.moves.startswith(exercise.start.moves)
    Attempting(exercise, *mark[3:] if is_resumed else ()).open(app)
    exercise.begin(app)


@load.otherwise
def _stay(app: App, message: str) -> None:
    Loading.of(app).before.open(app)
    app.refuse(message)


@job(
    pause_ms=REPLY_PAUSE_MS,
    needs_book=lambda line, exercise, seed: is_standard(line) and not exercise.is_race,
)
def judge(line: Line, exercise: Exercise, seed: int) -> Task[Judgement]:
    return exercise.judge(line, seed)


@judge.then
def _take_judgement(app: App, judgement: Judgement) -> None:
    attempt = Attempting.of(app)
    attempt.stage, attempt.remark, reply = judgement
    if reply is not None:
        attempt.play(app, reply)
    elif attempt.has_ended:
        attempt.end(app, attempt.stage)
        if attempt.stage == "solved":
            app.emit("gameover", **game_state(attempt.line))


@job(pause_ms=TAKE_BACK_PAUSE_MS)
def take_back(line: Line) -> Task[Line]:
    yield None
    return line.at(line.moves[:-1])


@take_back.then
def _try_again(app: App, line: Line) -> None:
    attempt = Attempting.of(app)
    attempt.line, attempt.stage = line, "solving"

"""An attempt at an exercise of any kind, and the place that each room keeps."""

from typing import Any, NamedTuple, get_args

from ...errors import IllegalMoveError
from ...tasks import Task
from ...wording import say
from ..analysis.drawing import draw_plan, point_at
from ..analysis.hints import advice_text, dismiss
from ..analysis.overlays import draw_threats
from ..context import App, Feature, action, button, named
from ..game.activity import Activity, Shown, Turn, announce_move, game_state
from ..game.host import Host
from ..game.line import Line, is_standard
from ..game.look import Look
from ..game.play import REPLY_PAUSE_MS, Playing
from ..game.record import by_side
from ..jobs import job, storage_job
from ..protocol import Banner, Button, View
from ..store import Store, require
from .exercise import Exercise, Guidance, Judgement, Stage

TAKE_BACK_PAUSE_MS = 500


class Bookmark(NamedTuple):
    """What to load, and how far the player had got if that turns out to be `exercise`."""

    kind: str
    name: str
    exercise: str = ""
    moves: str = ""
    stage: Stage = "solving"
    slip: int = -1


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
    require(list(map(type, mark)) == [*[str] * 5, int] and mark.stage in get_args(Stage))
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
    def __init__(
        self, exercise: Exercise, moves: str = "", stage: Stage = "solving", slip: int = -1
    ) -> None:
        self.exercise, self.stage, self.slip = exercise, stage, slip
        self.line = exercise.start.at(moves or exercise.start.moves)
        self.remark, self.is_remark_a_fault = "", False
        self.mistake: Line | None = None
        """The move that was last handed back, if it can be refuted."""
        self.hints_at_plans = not exercise.is_race  # A plan need not be the fastest win.

    @property
    def has_ended(self) -> bool:
        return self.stage == "solved"

    @property
    def player(self) -> int:
        return self.exercise.start.position.player

    def _settled(self, app: App) -> "Attempting":
        """A move that is not judged yet, or is wrong, changes nothing about the task."""
        if self.turn(app) is not Turn.COMING:
            return self
        return Attempting(self.exercise, self.line.moves[:-1], slip=self.slip)

    def bookmark(self) -> Bookmark:
        exercise, kind = self.exercise, type(self.exercise).__module__.rpartition(".")[2]
        name = exercise.name_to_resume(self.line != exercise.start and not self.has_ended)
        return Bookmark(kind, name, exercise.name, self.line.moves, self.stage, self.slip)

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
        self.line, self.remark, self.mistake = self.line.then(column), "", None
        announce_move(app, self.line, self.player)
        if self.line.position.is_over:
            self.end(app)

    def end(self, app: App) -> None:
        self.stage = "solved"
        self.exercise.end(app, self)

    def note_slip(self, app: App, ply: int) -> None:
        if self.slip < 0:
            self.exercise.slipped(app)
        self.slip = ply

    def note_help(self, app: App, kind: str) -> None:
        if kind == "hint":
            self.note_slip(app, len(self.line.moves))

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
        self.exercise.follow(app, self._settled(app))
        if self.stage == "wrong":
            take_back.want(app, self.line)
        elif self.turn(app) is Turn.COMING:
            judge.want(app, self.line, self.exercise)

    def for_reload(self, app: App) -> dict[str, object]:
        return {"exercise": self.bookmark()}

    def status(self, app: App) -> str:
        exercise, name = self.exercise, self.shown(app).names[self.player]
        if self.has_ended:
            return exercise.ending()
        if self.turn(app) is Turn.COMING:
            return say("puzzle.checking")
        if exercise.is_race:
            return say("puzzle.to-win", name=name, moves=exercise.moves_left(self.line))
        if exercise.length > 1:
            return say("practice.to-go", name=name, count=exercise.moves_left(self.line))
        return say("practice.you-play", name=name)

    def note(self, app: App, guidance: Guidance) -> str:
        if self.has_ended:
            return self.exercise.praise(app, self)
        if self.remark and self.is_remark_a_fault and self.exercise.keeps_task:
            return f"{self.remark}\n{advice_text(app) or guidance.text}"
        return advice_text(app) or self.remark or guidance.text

    def banner(self, app: App) -> Banner | None:
        if not self.has_ended:
            return None
        return {"text": self.status(app), "buttons": self.exercise.ending_buttons(app, self)}

    def buttons(self, app: App) -> list[Button]:
        can_move = self.turn(app) is Turn.PERSON
        buttons = self.exercise.buttons(self._settled(app), can_move)
        if self.mistake and self.exercise.room:
            why_not = button(say("practice.why-not"), "practice.refutation.show", can_move)
            return [why_not, *buttons[:-1]]
        return buttons

    def draw(self, app: App, view: View) -> None:
        exercise, shown = self.exercise, self.shown(app)
        guidance = exercise.guidance(app, self._settled(app), shown.names)
        view["note"] = self.note(app, guidance)
        if exercise.shows_threats:
            draw_threats(view["scene"], shown)
        if guidance.plan:
            draw_plan(view["scene"], shown.names, self.line.position, (), guidance.plan)
        if guidance.column is not None and self.turn(app) is Turn.PERSON:
            point_at(view["scene"], self.line.position, guidance.column)
        exercise.draw(app, view, self._settled(app))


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
def give_up(app: App) -> None:
    """Ask for a hint that the exercise gives itself."""
    if (attempt := Attempting.find(app)) and attempt.turn(app) is Turn.PERSON:
        attempt.note_help(app, "hint")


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
    needs_book=lambda line, exercise: is_standard(line) and not exercise.is_race,
)
def judge(line: Line, exercise: Exercise) -> Task[Judgement]:
    return exercise.judge(line)


@judge.then
def _take_judgement(app: App, judgement: Judgement) -> None:
    attempt = Attempting.of(app)
    if judgement.reply is not None:
        attempt.play(app, judgement.reply)
    elif judgement.stage == "wrong":
        attempt.stage, attempt.mistake = "wrong", attempt.line if judgement.is_refutable else None
        attempt.note_slip(app, len(attempt.line.moves) - 1)
    else:
        attempt.end(app)
        app.emit("gameover", **game_state(attempt.line))
    attempt.remark, attempt.is_remark_a_fault = judgement.remark, judgement.stage == "wrong"


@job(pause_ms=TAKE_BACK_PAUSE_MS)
def take_back(line: Line) -> Task[Line]:
    yield None
    return line.at(line.moves[:-1])


@take_back.then
def _try_again(app: App, line: Line) -> None:
    attempt = Attempting.of(app)
    attempt.line, attempt.stage = line, "solving"

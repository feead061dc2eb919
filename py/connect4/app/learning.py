"""Learn: the course, the opening trainer, and the player's progress."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..coach.course import LESSONS, LESSONS_WITH_THREATS_SHOWN
from ..coach.review import review
from ..levels import PERFECT
from ..tasks import Task, reporting
from ..wording import say
from . import archive, calls, playing, progress, puzzling, shelves
from . import table as tables
from .attempt_view import place_in_course
from .context import App, button
from .line import Line, column_of
from .merging import merge
from .record import line_of
from .store import Store
from .totals import standing

if TYPE_CHECKING:
    from .protocol import ProgressView, PuzzlesView, ShelfItem

ACTIONS = ("enter", "open_lesson", "go_on", "train", "play_perfect")

TRAINER_MOVES = 10
RECENT_GAMES = 20
EXERCISES = [
    (name, number) for name, lesson in LESSONS.items() for number in range(1, len(lesson) + 1)
]


def enter(app: App) -> None:
    """Go on where the player left off."""
    done = _come_in(app)
    if parked := app.state["parked"].get("learn"):
        tables.lay(app, parked)
    elif tables.room_of(app.table) != "learn":
        _open(app, *next((place for place in EXERCISES if _id(*place) not in done), EXERCISES[0]))


def open_lesson(app: App, lesson: str) -> None:
    _come_in(app)
    _open(app, lesson, 1)


def go_on(app: App) -> None:
    """After the last exercise comes the trainer."""
    if app.table["puzzle"] and (place := place_in_course(app.table["puzzle"])):
        if later := EXERCISES[EXERCISES.index(place) + 1 :]:
            _open(app, *later[0])
        else:
            train(app)


def train(app: App) -> None:
    """A line with a slip in it goes on from the slip."""
    _come_in(app)
    moves = progress.due_line(app)
    attempt = puzzling.new_attempt(
        "trainer", "learn", "opening", moves, TRAINER_MOVES - len(moves) // 2
    )
    puzzling.begin(app, Line(moves=moves), attempt)


def play_perfect(app: App) -> None:
    app.state["choices"]["opponent"] = str(PERFECT.number)
    playing.open_from(app, Line(), 0)


def accuracies(store: Store, line: Line) -> Task[list[int]]:
    """The player's, in their last whole games against a level on this board, oldest first."""
    records = yield from archive.read_games(store, archive.stored_texts(store))
    found: list[int] = []
    for record, _ in merge(records):
        _, level, side = standing(record)
        if record["result"] and level and side is not None and line_of(record).board == line.board:
            try:
                game = line_of(record).game
            except ValueError:
                continue  # History says what is wrong with it, when it is opened.
            percent = (yield from reporting(review(game, explains=False), lambda _: None)).accuracy[
                side
            ]
            found.append(percent or 0)
        if len(found) == RECENT_GAMES:
            break
    return found[::-1]


def view_of(app: App) -> PuzzlesView:
    attempt, state = app.table["puzzle"], app.state["shelves"]
    assert attempt and state
    place, done = place_in_course(attempt), set(state["solved"])
    title, text = say("trainer.title"), say("trainer.text")
    if place:
        name, number = place
        step = say("course.step", number=number, total=len(LESSONS[name]))
        title, text = f"{_title(name)} · {step}", say(f"lesson.{name}-text")

    def item(name: str) -> ShelfItem:
        is_done = all(_id(name, number + 1) in done for number in range(len(LESSONS[name])))
        label = say("course.done", title=_title(name)) if is_done else _title(name)
        return {
            "text": f"{_title(name)} ✓" if is_done else label,
            "is_solved": is_done,
            "is_shown": place is not None and place[0] == name,
            "open": {
                "label": label,
                "action": {"type": "learning.open_lesson", "lesson": name},
                "enabled": True,
            },
            "remove": None,
        }

    items = [item(name) for name in LESSONS]
    tally = say("course.tally", done=sum(each["is_solved"] for each in items), total=len(items))
    return {
        "room": "learn",
        "title": title,
        "id": attempt["id"],
        "text": text,
        "tools": [
            button("trainer.title", "learning.train"),
            button("course.play-perfect", "learning.play_perfect"),
        ],
        "shelves": [
            {
                "name": say("course.title"),
                "tally": tally,
                "note": "",
                "is_list": True,
                "items": items,
                "fold": None,
            }
        ],
        "progress": _progress(app, state["days"]),
    }


def _progress(app: App, days: list[int]) -> ProgressView:
    percents: list[Any] = app.result("accuracies") or []
    count = progress.streak(days, app.day)
    if percents:
        caption = say(
            "course.accuracy",
            count=len(percents),
            figures=", ".join(f"{each}%" for each in percents),
        )
    else:
        caption = say("coach.looking" if app.is_busy("accuracies") else "course.no-games")
    return {
        "streak": say("course.streak", count=count) if count else say("course.no-streak"),
        "heading": say("course.accuracy-heading"),
        "accuracies": percents,
        "caption": caption,
    }


def _come_in(app: App) -> list[str]:
    calls.abandon(app)
    done = shelves.refresh(app)["solved"]
    if tables.room_of(app.table) != "learn":
        app.start("accuracies", accuracies, uses_book=True, line=Line())
    return done


def _open(app: App, name: str, number: int) -> None:
    exercise = LESSONS[name][number - 1]
    line = Line(moves=exercise.moves)
    attempt = puzzling.new_attempt(
        _id(name, number), "learn", exercise.goal, line.moves, exercise.length
    )
    attempt["shows_threats"] = name in LESSONS_WITH_THREATS_SHOWN
    if exercise.goal == "plan":
        trial = {"moves": line.moves, "column": column_of(exercise.answers), "outcome": None}
        puzzling.seek_plan(app, line, attempt, trial, app.state["look"]["names"])
    else:
        puzzling.begin(app, line, attempt)


def _id(name: str, number: int) -> str:
    return f"lesson-{name}-{number}"


def _title(name: str) -> str:
    return f"{list(LESSONS).index(name) + 1}. {say(f'lesson.{name}')}"

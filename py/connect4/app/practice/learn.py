"""The room Learn: the lessons, the map of the repertoire, and the player's streak and accuracy."""

from collections.abc import Callable, Sequence

from ...coach.course import LESSONS
from ...coach.repertoire import STAGES, chapters
from ...coach.review import review
from ...tasks import Task, reporting
from ...wording import say
from ..context import App, Feature, action, button
from ..game.activity import Activity
from ..game.line import is_standard
from ..game.standing import standing
from ..jobs import storage_job
from ..protocol import Button, ProgressView, Shelf, ShelfItem, View
from ..storage.games import read_games, texts_under
from ..storage.merging import merge
from ..store import Store
from .attempt import Bookmark, Bookmarks, go_to
from .chapters import chapter_of, chapter_tiles, drill_for, due_lines, line_tiles, unlearnt_lines
from .progress import Progress

ROOM = "learn"
COURSE = "course"
LINES = "lines"
RECENT_GAMES = 20
EXERCISES = {
    f"lesson-{lesson}-{number}": (lesson, number)
    for lesson, exercises in LESSONS.items()
    for number in range(1, len(exercises) + 1)
}


class Learn(Feature):
    unfolded = frozenset([LINES])
    shelf = ""
    """The one that the exercise on show is from."""

    def follow(self, app: App) -> None:
        if Activity.of(app).is_about_game:
            self.close(app)
        else:
            accuracies.want(app)


def come_in(app: App, shelf: str) -> None:
    Progress.of(app).refresh(app)
    learn = Learn.of(app)
    if shelf != learn.shelf:
        learn.shelf, learn.unfolded = shelf, frozenset([LINES, shelf])


@action
def enter(app: App) -> None:
    """A line that was left half way; else what is due today; else where the player left off."""
    done, left = Progress.of(app).refresh(app), Bookmarks.of(app).rooms.get(ROOM)
    is_half_way = left and left.kind == "drill" and left.moves and left.stage != "solved"
    lessons = [name for name in EXERCISES if name not in done]
    if left and (is_half_way or not due_lines(app)):
        go_to(app, left)
    elif lessons and not Progress.of(app).learnt:
        go_to(app, Bookmark(COURSE, lessons[0]))
    else:
        go_on_with_repertoire(app)


@action
def go_on_with_repertoire(app: App) -> None:
    Progress.of(app).refresh(app)
    line, *_ = *due_lines(app), *unlearnt_lines(app), chapters()[0].lines[0]
    open_drill(app, drill_for(app, line))


@action
def open_drill(app: App, name: str) -> None:
    go_to(app, Bookmark("drill", name))


def drill_button(label: str, name: str) -> Button:
    return button(label, "practice.learn.open_drill", name=name)


@action
def unfold(app: App, shelf: str, is_unfolded: bool) -> None:
    learn = Learn.of(app)
    learn.unfolded = learn.unfolded | {shelf} if is_unfolded else learn.unfolded - {shelf}


@storage_job(needs_book=lambda: True)
def accuracies(store: Store) -> Task[list[int]]:
    """The player's, in their last whole games against a level, oldest first."""
    found: list[int] = []
    for record, _ in merge((yield from read_games(store, texts_under(store)))):
        _, level, side, outcome = standing(record)
        if outcome and level and side is not None and is_standard(record.line):
            try:
                game = record.line.game
            except ValueError:
                continue  # History says what is wrong with it, when it is opened.
            graded = yield from reporting(review(game, explains=False), lambda _: None)
            found.append(graded.accuracy[side] or 0)
        if len(found) == RECENT_GAMES:
            break
    return found[::-1]


def lesson_title(lesson: str) -> str:
    return f"{list(LESSONS).index(lesson) + 1}. {say(f'lesson.{lesson}')}"


def draw_room(app: App, view: View, name: str, title: str, text: str, line: str = "") -> None:
    """Around the exercise of this name, which may be about a line of the repertoire."""
    shelves = [_course(app, name), *(_stage(app, stage, line) for stage in STAGES)]
    assert view["page"]
    view["page"]["puzzles"] = {
        "room": ROOM,
        "title": title,
        "id": name,
        "text": text,
        "tools": _tools(app, line),
        "filter": None,
        "shelves": [_lines(app, line), *shelves] if line else shelves,
        "progress": _progress(app),
    }


def game_button(line: str) -> Button:
    return button(say("course.play-perfect"), "practice.drill.play_chapter", line=line)


def _tools(app: App, line: str) -> list[Button]:
    due = len(due_lines(app))
    label = say("drill.due-today", count=due) if due else say("drill.onwards")
    onwards = [button(label, "practice.learn.go_on_with_repertoire")]
    return [*(onwards if due else []), game_button(line)] if line else onwards


def _shelf(
    app: App, key: str, name: str, done: Sequence[bool], items: Callable[[], list[ShelfItem]]
) -> Shelf:
    is_unfolded = key in Learn.of(app).unfolded
    return {
        "name": name,
        "tally": say("course.step", number=sum(done), total=len(done)),
        "items": items() if is_unfolded else None,
        "fold": {"type": "practice.learn.unfold", "shelf": key, "is_unfolded": not is_unfolded},
    }


def _course(app: App, on_show: str) -> Shelf:
    def item(lesson: str) -> ShelfItem:
        names = [each for each, place in EXERCISES.items() if place[0] == lesson]
        is_done, title = Progress.of(app).done.issuperset(names), lesson_title(lesson)
        label = say("course.done", title=title) if is_done else title
        return {
            "text": f"{title} ✓" if is_done else title,
            "picture": None,
            "is_solved": is_done,
            "is_shown": on_show in names,
            "open": button(label, "practice.course.open_lesson", lesson=lesson),
        }

    items = [item(lesson) for lesson in LESSONS]
    return _shelf(app, COURSE, say("course.title"), [x["is_solved"] for x in items], lambda: items)


def _stage(app: App, stage: int, line: str) -> Shelf:
    done = [not unlearnt_lines(app, each) for each in chapters() if each.stage == stage]
    name = say(f"drill.stage-{stage}")
    return _shelf(app, f"stage-{stage}", name, done, lambda: chapter_tiles(app, stage, line))


def _lines(app: App, line: str) -> Shelf:
    done = [each in Progress.of(app).learnt for each in chapter_of(line).lines]
    return _shelf(app, LINES, say("drill.lines"), done, lambda: line_tiles(app, line))


def _progress(app: App) -> ProgressView:
    percents, count = accuracies.answer(app) or [], Progress.of(app).streak(app.day)
    caption = say("coach.looking" if accuracies.is_busy(app) else "course.no-games")
    if percents:
        figures = ", ".join(f"{each}%" for each in percents)
        caption = (
            f"{say('course.accuracy', count=len(percents), figures=figures)} {say('course.halved')}"
        )
    return {
        "streak": say("course.streak", count=count) if count else say("course.no-streak"),
        "heading": say("course.accuracy-heading"),
        "accuracies": percents,
        "caption": caption,
    }

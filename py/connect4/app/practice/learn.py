"""The room Learn: the list of lessons, and the player's streak and accuracy."""

from ...coach.course import LESSONS
from ...coach.review import review
from ...tasks import Task, reporting
from ...wording import say
from ..context import App, Feature, action, button
from ..game.activity import Activity
from ..game.line import Line, is_standard
from ..game.match import next_game, start
from ..game.record import Seat
from ..game.standing import standing
from ..jobs import storage_job
from ..protocol import ProgressView, ShelfItem, View
from ..storage.games import read_games, texts_under
from ..storage.merging import merge
from ..store import Store
from .attempt import Bookmark, Bookmarks, go_to
from .progress import Progress

ROOM = "learn"
RECENT_GAMES = 20
EXERCISES = {
    f"lesson-{lesson}-{number}": (lesson, number)
    for lesson, exercises in LESSONS.items()
    for number in range(1, len(exercises) + 1)
}


class Learn(Feature):
    def follow(self, app: App) -> None:
        if Activity.of(app).is_about_game:
            self.close(app)
        else:
            accuracies.want(app)


def come_in(app: App) -> None:
    Progress.of(app).refresh(app)
    Learn.of(app)


@action
def enter(app: App) -> None:
    """Go on where the player left off."""
    done = Progress.of(app).refresh(app)
    due = next((name for name in EXERCISES if name not in done), next(iter(EXERCISES)))
    go_to(app, Bookmarks.of(app).rooms.get(ROOM, Bookmark("course", due)))


@action
def play_perfect(app: App) -> None:
    start(app, next_game(app, Line(), Seat.PERFECT, 0))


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


def draw_room(app: App, view: View, name: str, title: str, text: str) -> None:
    """Around the exercise of this name."""
    done = Progress.of(app).done

    def item(lesson: str) -> ShelfItem:
        names = [each for each, place in EXERCISES.items() if place[0] == lesson]
        is_done, title = done.issuperset(names), lesson_title(lesson)
        label = say("course.done", title=title) if is_done else title
        return {
            "text": f"{title} ✓" if is_done else title,
            "is_solved": is_done,
            "is_shown": name in names,
            "open": button(label, "practice.course.open_lesson", lesson=lesson),
            "remove": None,
        }

    items = [item(lesson) for lesson in LESSONS]
    tally = say("course.tally", done=sum(each["is_solved"] for each in items), total=len(items))
    assert view["page"]
    view["page"]["puzzles"] = {
        "room": ROOM,
        "title": title,
        "id": name,
        "text": text,
        "tools": [
            button(say("trainer.title"), "practice.trainer.train"),
            button(say("course.play-perfect"), "practice.learn.play_perfect"),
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
        "progress": _progress(app),
    }


def _progress(app: App) -> ProgressView:
    percents, count = accuracies.answer(app) or [], Progress.of(app).streak(app.day)
    caption = say("coach.looking" if accuracies.is_busy(app) else "course.no-games")
    if percents:
        figures = ", ".join(f"{each}%" for each in percents)
        caption = say("course.accuracy", count=len(percents), figures=figures)
    return {
        "streak": say("course.streak", count=count) if count else say("course.no-streak"),
        "heading": say("course.accuracy-heading"),
        "accuracies": percents,
        "caption": caption,
    }

"""The page's puzzles: the next one by the player's rating, the daily one, and one filter."""

from typing import Any

from ...coach import puzzles
from ...coach.course import THEME_LESSONS
from ...coach.rating import fitting, rating_after, ratings
from ...coach.themes import THEMES
from ...errors import Connect4Error
from ...tasks import Task
from ...wording import say
from ..context import App, Feature, action, button
from ..game.activity import Activity
from ..game.sharing import share
from ..protocol import Button, View
from ..storage.ticks import MISTAKES, SOLVED, TRIES, Tick, add_ticks, ticks
from ..store import Store, require
from .attempt import Attempting, Bookmark, Bookmarks, go_to
from .exercise import Attempt, Exercise
from .progress import MISSED, Progress, note, note_done
from .puzzles import DAILY, Puzzle, find

ALL, OWN = "puzzle.all", "puzzle.own"
KINDS = [f"kind.{kind}" for kind in (puzzles.DEFENCE, puzzles.PLAN)]
FILTERS = (ALL, *(f"theme.{theme}" for theme in THEMES), *KINDS, OWN)
"""Each goes by the key of its name."""


class RatedPuzzle(Puzzle):
    room = "puzzles"
    apology = ""

    def ending_buttons(self, app: App, attempt: Attempt) -> list[Button]:
        (again,) = super().ending_buttons(app, attempt)
        if self.day is not None:
            again = button(say("ending.share"), "practice.collection.share_daily")
        return [button(say("puzzle.next"), "practice.collection.next_puzzle"), again]

    def begin(self, app: App) -> None:
        collection = Collection.of(app)
        collection.refresh(app)
        collection.seen |= {self.name}
        if self.apology:
            app.tell(self.apology)

    def slipped(self, app: App) -> None:
        if self.puzzle.number and self.name not in Progress.of(app).refresh(app):
            note(app, TRIES, MISSED + self.name)

    def end(self, app: App, attempt: Attempt) -> None:
        note_done(app, SOLVED, self.name)

    def draw(self, app: App, view: View, attempt: Attempt) -> None:
        page, puzzle, progress = view["page"], self.puzzle, Progress.of(app)
        assert page
        name = say(
            "puzzle.numbered" if puzzle.number else "puzzle.unnumbered", number=puzzle.number
        )
        name = say("puzzle.daily") if self.name == puzzles.daily_puzzle(app.day).id else name
        grade = say(f"difficulty.{puzzle.difficulty}" if self.is_race else f"kind.{puzzle.kind}")
        solved = len(progress.done & ratings().keys())
        standing = say("puzzle.rating", rating=_rating(app), solved=solved, total=len(ratings()))
        # The theme would give the answer away, so it is named afterwards.
        themes = puzzle.themes if attempt.stage == "solved" else ()
        page["link"] = {"puzzle": self.name}
        page["address"]["puzzle"] = DAILY if self.day == app.day else self.name
        page["puzzles"] = {
            "room": self.room,
            "title": f"{name} · {grade}{' ✓' if self.name in progress.done else ''}",
            "id": self.name,
            "text": " · ".join([*(say(f"theme.{theme}") for theme in themes), standing]),
            "tools": self._tools(app, themes),
            "filter": {
                "label": say("puzzle.filter"),
                "options": [[key, say(key)] for key in FILTERS],
                "chosen": Collection.of(app).filter,
            },
            "shelves": [],
            "progress": None,
        }

    def _tools(self, app: App, themes: tuple[str, ...]) -> list[Button]:
        tools = [
            button(say("puzzle.next"), "practice.collection.next_puzzle"),
            button(say("puzzle.daily"), "practice.collection.enter", puzzle=DAILY),
        ]
        for lesson in (THEME_LESSONS[theme] for theme in themes):
            tools.append(button(say("coach.lesson"), "practice.course.open_lesson", lesson=lesson))
        if self.name in Collection.of(app).deleted:
            tools.append(
                button(say("browser.undo"), "practice.collection.restore", puzzle=self.name)
            )
        elif self.name in Collection.of(app).own:
            tools.append(
                button(say("history.delete"), "practice.collection.delete", puzzle=self.name)
            )
        return tools


def load(store: Store, name: str, day: int) -> Task[Exercise]:
    missed_wins = ticks(store, MISTAKES)
    try:
        puzzle = RatedPuzzle(*(yield from find(name, day)))
    except Connect4Error as error:
        puzzle = RatedPuzzle(puzzles.daily_puzzle(day), day)
        puzzle.apology = say("puzzle.daily-instead", cause=error)
    puzzle.is_swapped = puzzle.name in missed_wins and missed_wins[puzzle.name].is_swapped
    return puzzle


class Collection(Feature):
    def __init__(self, chosen: str = ALL) -> None:
        self.filter = chosen
        self.own: list[str] = []
        """Made from the player's missed wins, oldest first."""
        self.deleted: dict[str, Tick] = {}
        """Those of them that can still be brought back."""
        self.seen: frozenset[str] = frozenset()
        """So that skipping two puzzles does not bring back the first."""

    def refresh(self, app: App) -> None:
        self.own = list(ticks(app.store, MISTAKES))
        Progress.of(app).refresh(app)

    def follow(self, app: App) -> None:
        if Activity.of(app).is_about_game:
            self.deleted = {}

    def for_reload(self, app: App) -> dict[str, object]:
        return {"filter": self.filter}


def reopen(app: App, chosen: Any) -> None:
    require(chosen in FILTERS)
    Collection(chosen).open(app)


def _rating(app: App) -> int:
    return rating_after(Progress.of(app).first_tries.items())


@action
def enter(app: App, puzzle: str | None = None) -> None:
    """With no puzzle named, the one that was left goes on."""
    if puzzle is not None:
        go_to(app, Bookmark("collection", puzzle.strip() or DAILY))
    elif left := Bookmarks.of(app).rooms.get(RatedPuzzle.room):
        go_to(app, left)
    else:
        next_puzzle(app)


def enter_by_link(app: App, puzzle: str) -> None:
    """A reload brings the link again, and the puzzle goes on from where it was."""
    left = Bookmarks.of(app).rooms.get(RatedPuzzle.room, Bookmark("collection", DAILY))
    go_to(app, left._replace(name=puzzle.strip() or DAILY))


@action
def next_puzzle(app: App) -> None:
    """One that is not on show; if there is a choice, unsolved, not just skipped, and untried."""
    collection, progress = Collection.of(app), Progress.of(app)
    collection.refresh(app)
    left = Bookmarks.of(app).rooms.get(RatedPuzzle.room)
    avoided = (
        {left.exercise} if left else set(),
        progress.done,
        collection.seen,
        progress.first_tries,
    )
    if collection.filter == OWN and not collection.own:
        collection.filter = ALL
        app.tell(say("puzzle.none-yet"))
    if collection.filter == OWN:
        enter(app, min(collection.own, key=lambda name: [name in ids for ids in avoided]))
    else:
        every = (*puzzles.collection(), *puzzles.practice_puzzles())
        offered = [each for each in every if collection.filter in _filters_of(each)]
        enter(app, fitting(offered, _rating(app), *avoided).id)


def _filters_of(puzzle: puzzles.Puzzle) -> list[str]:
    return [ALL, f"kind.{puzzle.kind}", *(f"theme.{theme}" for theme in puzzle.themes)]


@action
def choose(app: App, name: str) -> None:
    Collection.of(app).filter = name if name in FILTERS else ALL
    next_puzzle(app)


@action
def delete(app: App, puzzle: str) -> None:
    if tick := ticks(app.store, MISTAKES).get(puzzle):
        Collection.of(app).deleted[puzzle] = tick
        app.store.put_text(MISTAKES + puzzle, None)


@action
def restore(app: App, puzzle: str) -> None:
    if tick := Collection.of(app).deleted.pop(puzzle, None):
        add_ticks(app.store, MISTAKES, [tick])
        Collection.of(app).refresh(app)


@action
def share_daily(app: App) -> None:
    """With no picture, which would give the solution away."""
    if (attempt := Attempting.find(app)) and attempt.stage == "solved":
        text = say("share.daily", moves=attempt.exercise.length, site=say("browser.title"))
        share(app, [text], query={"puzzle": attempt.exercise.name})

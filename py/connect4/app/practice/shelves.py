"""The page's puzzles: the daily one, the collection by difficulty and theme, and missed wins."""

from functools import cache

from ...coach import puzzles
from ...coach.course import THEME_LESSONS
from ...coach.themes import THEMES
from ...errors import Connect4Error
from ...tasks import Task
from ...wording import say
from ..context import App, Feature, action, button
from ..game.activity import Activity
from ..game.line import Line
from ..game.sharing import share
from ..protocol import Button, Shelf, ShelfItem, View
from ..storage.ticks import MISTAKES, SOLVED, Tick, add_ticks, in_order, ticks
from ..store import Store
from .attempt import Attempting, Bookmark, Bookmarks, exercise_on_show, go_to
from .exercise import Exercise, Stage
from .progress import Progress, note_done
from .puzzles import DAILY, Puzzle, find

OWN = "puzzle.own"
"""A shelf goes by the key of its name."""


class ShelvedPuzzle(Puzzle):
    room = "puzzles"
    apology = ""

    def ending_buttons(self) -> list[Button]:
        (again,) = super().ending_buttons()
        if self.day is not None:
            again = button(say("ending.share"), "practice.shelves.share_daily")
        return [again, button(say("puzzle.next"), "practice.shelves.next_puzzle")]

    def begin(self, app: App) -> None:
        Shelves.of(app).refresh(app)
        if self.apology:
            app.tell(self.apology)

    def end(self, app: App, line: Line, stage: Stage) -> None:
        note_done(app, SOLVED, self.name)
        app.effects.append({"type": "persist"})

    def draw(self, app: App, view: View, has_ended: bool) -> None:
        page, puzzle, shelves = view["page"], self.puzzle, Shelves.of(app)
        assert page
        name = say(
            "puzzle.numbered" if puzzle.number else "puzzle.unnumbered", number=puzzle.number
        )
        name = say("puzzle.daily") if self.name == puzzles.daily_puzzle(app.day).id else name
        grade = say(f"difficulty.{puzzle.difficulty}" if self.is_race else f"kind.{puzzle.kind}")
        tools = [
            button(say("puzzle.next"), "practice.shelves.next_puzzle"),
            button(say("puzzle.daily"), "practice.shelves.enter", puzzle=DAILY),
        ]
        # The theme would give the answer away, so it is named afterwards.
        if themes := puzzle.themes if has_ended else ():
            lesson = THEME_LESSONS[themes[0]]
            tools.append(button(say("coach.lesson"), "practice.course.open_lesson", lesson=lesson))
        page["link"] = {"puzzle": self.name}
        page["address"]["puzzle"] = DAILY if self.day == app.day else self.name
        page["puzzles"] = {
            "room": self.room,
            "title": f"{name} · {grade}{' ✓' if self.name in Progress.of(app).done else ''}",
            "id": self.name,
            "text": " · ".join(say(f"theme.{theme}") for theme in themes),
            "tools": tools,
            "shelves": [_shelf(app, *each, self.name) for each in shelves.every().items()],
            "progress": None,
        }


def load(store: Store, name: str, day: int) -> Task[Exercise]:
    missed_wins = ticks(store, MISTAKES)
    try:
        puzzle = ShelvedPuzzle(*(yield from find(name, day)))
    except Connect4Error as error:
        puzzle = ShelvedPuzzle(puzzles.daily_puzzle(day), day)
        puzzle.apology = say("puzzle.daily-instead", cause=error)
    puzzle.is_swapped = puzzle.name in missed_wins and missed_wins[puzzle.name].is_swapped
    return puzzle


class Shelves(Feature):
    def __init__(self) -> None:
        self.own: list[str] = []
        self.deleted: dict[str, Tick] = {}
        """The personal puzzles that can still be brought back."""
        self.unfolded: frozenset[str] = frozenset()
        self.current: str | None = None
        """The one that the puzzle on show was taken from."""

    def refresh(self, app: App) -> None:
        self.own = list(in_order([*ticks(app.store, MISTAKES).values(), *self.deleted.values()]))
        Progress.of(app).refresh(app)

    def every(self) -> dict[str, dict[str, int]]:
        """For each shelf, its puzzles' numbers by id."""
        return {**_shipped(), OWN: {name: n for n, name in enumerate(self.own, 1)}}

    def follow(self, app: App) -> None:
        if Activity.of(app).is_about_game:
            self.deleted = {}


@action
def enter(app: App, puzzle: str | None = None, shelf: str | None = None) -> None:
    """With no puzzle named, the one that was left goes on."""
    if puzzle is None:
        go_to(app, Bookmarks.of(app).rooms.get(ShelvedPuzzle.room, Bookmark("shelves", DAILY)))
    else:
        Shelves.of(app).current = shelf
        go_to(app, Bookmark("shelves", puzzle.strip() or DAILY))


def enter_by_link(app: App, puzzle: str) -> None:
    """A reload brings the link again, and the puzzle goes on from where it was."""
    left = Bookmarks.of(app).rooms.get(ShelvedPuzzle.room, Bookmark("shelves", DAILY))
    go_to(app, left._replace(name=puzzle.strip() or DAILY))


@action
def next_puzzle(app: App) -> None:
    """The next one unsolved, on the shelf that the last came from. Else the easiest comes first."""
    shelves, puzzle = Shelves.of(app), exercise_on_show(app)
    shelves.refresh(app)
    every, shown = shelves.every(), puzzle.name if puzzle else ""
    for shelf in (shelves.current, None):
        ids = list(every[shelf] if shelf else {name: 0 for each in every.values() for name in each})
        is_shelved = isinstance(puzzle, Puzzle) and puzzle.day is None and shown in ids
        at = ids.index(shown) if is_shelved else 0
        others = [name for name in ids[at:] + ids[:at] if name not in (shown, *shelves.deleted)]
        unsolved = (name for name in others if name not in Progress.of(app).done)
        if name := next(unsolved, None if shelf else others[0]):
            enter(app, name, shelf)
            return


@action
def unfold(app: App, shelf: str, is_unfolded: bool) -> None:
    shelves = Shelves.of(app)
    shelves.refresh(app)
    shelves.unfolded = shelves.unfolded | {shelf} if is_unfolded else shelves.unfolded - {shelf}


@action
def delete(app: App, puzzle: str) -> None:
    if tick := ticks(app.store, MISTAKES).get(puzzle):
        Shelves.of(app).deleted[puzzle] = tick
        app.store.put_text(MISTAKES + puzzle, None)


@action
def restore(app: App, puzzle: str) -> None:
    if tick := Shelves.of(app).deleted.pop(puzzle, None):
        add_ticks(app.store, MISTAKES, [tick])


@action
def share_daily(app: App) -> None:
    """With no picture, which would give the solution away."""
    if (attempt := Attempting.find(app)) and attempt.stage == "solved":
        text = say("share.daily", moves=attempt.exercise.length, site=say("browser.title"))
        share(app, [text], query={"puzzle": attempt.exercise.name})


@cache
def _shipped() -> dict[str, dict[str, int]]:
    keys = [f"difficulty.{n + 1}" for n in range(len(puzzles.DIFFICULTIES))]
    keys += [f"kind.{kind}" for kind in (puzzles.DEFENCE, puzzles.PLAN)]
    keys += [f"theme.{theme}" for theme in THEMES]
    shelves: dict[str, dict[str, int]] = {key: {} for key in keys}
    for puzzle in puzzles.collection():
        for key in (f"difficulty.{puzzle.difficulty}", *(f"theme.{t}" for t in puzzle.themes)):
            shelves[key][puzzle.id] = puzzle.number or 0
    for puzzle in puzzles.practice_puzzles():
        shelves[f"kind.{puzzle.kind}"][puzzle.id] = puzzle.number or 0
    return shelves


def _shelf(app: App, key: str, numbers: dict[str, int], shown: str) -> Shelf:
    shelves, solved = Shelves.of(app), Progress.of(app).done
    is_own, is_unfolded = key == OWN, key in shelves.unfolded
    deleted = shelves.deleted.keys() if is_own else set()

    def item(name: str, number: int) -> ShelfItem:
        is_solved, is_there = name in solved, name not in deleted
        entry = "puzzle.numbered-solved" if is_solved else "puzzle.numbered"
        label = say(entry if is_there else "puzzle.deleted", number=number)
        remove = button(say("history.delete"), "practice.shelves.delete", puzzle=name)
        regret = button(say("browser.undo"), "practice.shelves.restore", puzzle=name)
        return {
            "text": label if is_own else "✓" if is_solved else str(number),
            "is_solved": is_solved,
            "is_shown": name == shown,
            "open": button(label, "practice.shelves.enter", is_there, puzzle=name, shelf=key),
            "remove": (remove if is_there else regret) if is_own else None,
        }

    present = numbers.keys() - deleted
    return {
        "name": say(key),
        "tally": say("puzzle.tally", solved=len(present & solved), total=len(present)),
        "note": "" if numbers else say("puzzle.none-yet"),
        "is_list": is_own,
        "items": [item(*pair) for pair in numbers.items()] if is_unfolded else None,
        "fold": {"type": "practice.shelves.unfold", "shelf": key, "is_unfolded": not is_unfolded},
    }

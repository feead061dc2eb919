"""What the player has done, how it went, and on which days."""

from ..context import App, Feature
from ..storage.ticks import PRACTICE, SOLVED, TRIES, Tick, add_ticks, in_order, ticks
from .memory import Memory, memories

MISSED = "missed-"


class Progress(Feature):
    def __init__(self) -> None:
        self.done: frozenset[str] = frozenset()
        """The ids of puzzles, exercises and days."""
        self.first_tries: dict[str, bool] = {}
        """Whether each puzzle was solved with no slip and no help, oldest first."""
        self.learnt: dict[str, Memory] = {}

    def refresh(self, app: App) -> frozenset[str]:
        """Another tab may have added to it."""
        app.store.expect(SOLVED, PRACTICE, TRIES)
        solved, tries = ticks(app.store, SOLVED), ticks(app.store, TRIES)
        self.done = frozenset([*solved, *ticks(app.store, PRACTICE)])
        self.learnt, self.first_tries = memories(tries), {}
        for name in in_order([*solved.values(), *tries.values()]):
            if name in solved or name.startswith(MISSED):
                self.first_tries.setdefault(name.removeprefix(MISSED), name in solved)
        return self.done

    def wake(self, app: App) -> None:
        self.refresh(app)

    def streak(self, today: int) -> int:
        """Today can still be added to a streak that reaches yesterday."""
        last = today if f"day-{today}" in self.done else today - 1
        return next(n for n in range(len(self.done) + 1) if f"day-{last - n}" not in self.done)


def note(app: App, kind: str, *names: str) -> None:
    app.store.expect(SOLVED, PRACTICE, TRIES)
    add_ticks(app.store, kind, [Tick(name, app.now) for name in names])
    Progress.of(app).refresh(app)


def note_done(app: App, kind: str, *names: str) -> None:
    """Something was finished, which counts for the streak."""
    note(app, kind, *names)
    note(app, PRACTICE, f"day-{app.day}")
    app.effects.append({"type": "persist"})

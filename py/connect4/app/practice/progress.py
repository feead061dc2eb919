"""What the player has done, and on which days."""

from ..context import App, Feature
from ..storage.ticks import PRACTICE, SOLVED, Tick, add_ticks, ticks


class Progress(Feature):
    done: frozenset[str] = frozenset()
    """The ids of puzzles, and of other practice."""

    def refresh(self, app: App) -> frozenset[str]:
        """Another tab may have added to it."""
        app.store.expect(SOLVED, PRACTICE)
        self.done = frozenset([*ticks(app.store, SOLVED), *ticks(app.store, PRACTICE)])
        return self.done

    def streak(self, today: int) -> int:
        """Today can still be added to a streak that reaches yesterday."""
        last = today if f"day-{today}" in self.done else today - 1
        return next(n for n in range(len(self.done) + 1) if f"day-{last - n}" not in self.done)


def note_done(app: App, kind: str, *names: str) -> None:
    app.store.expect(SOLVED, PRACTICE)
    add_ticks(app.store, kind, [Tick(name, app.now) for name in names])
    add_ticks(app.store, PRACTICE, [Tick(f"day-{app.day}", app.now)])
    Progress.of(app).refresh(app)

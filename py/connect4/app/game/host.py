"""Where the board stands: on the site's own page, or embedded in somebody else's."""

from ...levels.defences import Defence
from ...wording import as_sentence
from ..context import App, Feature, action
from ..protocol import Button, View
from .line import Line
from .record import Record


class Host(Feature):
    """One of element/attributes.py's `Element` and page/site.py's `Page`."""

    problem = ""
    """It stays under the board until the next move or the next game."""
    has_relays = False
    """Whether friends can play live here."""

    def configure(self, app: App, attributes: dict[str, str], shown: str | None) -> None:
        """Take those of the element's attributes that choose a game."""

    def new_game(self, app: App, line: Line | None = None) -> None:
        """Start a game between the present players; with no line, from the usual beginning."""
        raise NotImplementedError

    def keep(self, app: App, before: Record, after: Record) -> Record:
        """Save a change to the game. Returns the record as it now stands."""
        raise NotImplementedError

    def ending_buttons(self, app: App) -> list[Button]:
        """Those that stand on the board itself."""
        return []

    def beaten_defences(self, app: App) -> tuple[Defence, ...]:
        """Those of Perfect's that it is to avoid."""
        return ()

    def end_step(self, app: App) -> None:
        """Show the step's refusals, and save what a reload needs."""
        raise NotImplementedError

    def show_problem(self, app: App, message: str) -> None:
        self.problem = f"{self.problem} {as_sentence(message)}".strip()
        app.emit("error", message=message)

    def clear_problem(self) -> None:
        self.problem = ""

    def draw(self, app: App, view: View) -> None:
        view["problem"] = self.problem


@action
def wake(app: App) -> None:
    app.each_feature(lambda feature: feature.wake(app))

"""The current game. It changes through `revise` alone, which has the host save it."""

from ...errors import Connect4Error
from ...wording import say
from ..context import App, Feature
from .activity import Activity, Shown
from .host import Host
from .look import Look
from .record import Record


class Current(Feature):
    def __init__(self, record: Record, arrival: int) -> None:
        self.record = record
        self.arrival = arrival
        """Counts the games that have been put on this board."""


def current_game(app: App) -> Record:
    return Current.of(app).record


def arrival(app: App) -> int:
    """What a feature notes to know later that the game is still the one that it was about."""
    return Current.of(app).arrival


def put(app: App, record: Record) -> None:
    """Make another game the current one."""
    Current(record, arrival(app) + 1 if Current.find(app) else 0).open(app)


def revise(app: App, record: Record) -> None:
    game = Current.of(app)
    if record != game.record:
        record = record._replace(updated=max(app.now, game.record.updated + 1))
        game.record = Host.of(app).keep(app, game.record, record)


def note_help(app: App, kind: str) -> None:
    record = current_game(app)
    if not record.ending and not record.is_sealed:
        revise(app, record.with_help(kind))


def refuse_help(app: App) -> None:
    if Activity.of(app).is_about_game and current_game(app).is_sealed:
        raise Connect4Error(say("friend.no-help"))


def shown_at(app: App, moves: str) -> Shown:
    """A position in the current game's names and colours."""
    record = current_game(app)
    names = record.names_by_side(Look.of(app).colours)
    return Shown(record.line.at(moves), names, record.is_swapped, record.set_up)

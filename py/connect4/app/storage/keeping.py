"""The current game's entry in the history."""

from ..context import App, Feature
from ..game.current import arrival, current_game
from ..game.play import open_game, replace_game
from ..game.record import Record, Seat
from .games import GAMES, find_games, put_game
from .merging import Entry, covers
from .totals import Totals


class Kept(Feature):
    def __init__(self, entry: Entry, arrival: int) -> None:
        self.entry, self.arrival = entry, arrival


class Saves(Feature):
    """Counts them, so that a list of the games can tell when it is out of date."""

    count = 0


def kept_entry(app: App) -> Entry | None:
    """None until a person has moved in the game."""
    kept = Kept.find(app)
    return kept.entry if kept and kept.arrival == arrival(app) else None


def keep(app: App, before: Record, record: Record) -> Record:
    entry = kept_entry(app)
    if entry and _is_taken_back(record, entry.record):
        # A result stands. Until another move is made, this is only a look at the finished game.
        if entry.record.moves.startswith(record.whole):
            return entry.record if record.ending else record
        entry = None
    elif not entry and Seat.PERSON not in before.by:
        if Seat.PERSON not in record.by:
            return record
        # Until now, any number of tabs could be showing this same untouched game.
        record = record._replace(id=app.now)
    _keep(app, record, [entry] if entry else [])
    return record


def resume(app: App, entry: Entry) -> None:
    open_game(app, entry.record)
    Kept(entry, arrival(app)).open(app)


def add(app: App, record: Record) -> None:
    """Open a game that is worth keeping before the player has moved in it."""
    open_game(app, record)
    _keep(app, record, [])


def put_aside(app: App, record: Record, before: list[Entry]) -> Record:
    """Save a game that is not on the board, in place of what it was."""
    record = record._replace(updated=max(app.now, record.updated + 1))
    return _write(app, record, before).record


def forget(app: App, entries: list[Entry]) -> None:
    for key in [key for entry in entries for key in entry.keys]:
        app.store.put_text(key, None)
    Totals.of(app).adjust(app, entries, [])


def catch_up(app: App) -> None:
    """If the game has gone on elsewhere, show how. Playing on from here would double it."""
    record = current_game(app)
    if Seat.PERSON not in record.by and record.opponent is not Seat.FRIEND:
        return
    entries = find_games(app.store, record.id)
    later = [each for each in entries if covers(each.record, record)]
    finished = [each for each in entries if _is_taken_back(record, each.record)]
    if entry := next(iter(later + finished), None):
        if entry.record != record and entry not in finished:
            replace_game(app, entry.record)
        Kept(entry, arrival(app)).open(app)


def _is_taken_back(record: Record, finished: Record) -> bool:
    return bool(finished.ending and record.reopened) and record.reopened == finished.moves


def _keep(app: App, record: Record, before: list[Entry]) -> None:
    Kept(_write(app, record, before), arrival(app)).open(app)


def _write(app: App, record: Record, before: list[Entry]) -> Entry:
    """Keys of older formats stay, for any tab of an older release that is still open."""
    keys = [key for entry in before for key in entry.keys]
    replaced = [key for key in keys if key.startswith(GAMES)]
    older = [key for key in keys if key not in replaced]
    kept = Entry(record, [put_game(app.store, record, replaced), *older])
    Totals.of(app).adjust(app, before, [kept])
    Saves.of(app).count += 1
    if record.ending or (not before and record.opponent is Seat.FRIEND):
        app.effects.append({"type": "persist"})
    return kept

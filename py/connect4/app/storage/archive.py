"""The history file: written from storage, and merged into it."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from ...errors import Connect4Error
from ...tasks import Task
from ...wording import say
from ..jobs import storage_job
from ..store import DAMAGE, Store
from . import formats
from .games import ALL_GAMES, RECORDS_IN_A_SLICE, put_game, read_games, texts_under
from .merging import merge
from .ticks import MISTAKES, PRACTICE, SOLVED, TRIES, add_ticks, checker, ticks

T = TypeVar("T")

FORMAT = "connect4-history"
TICKS = {"solved": SOLVED, "mistakes": MISTAKES, "practice": PRACTICE, "tries": TRIES}


class Added(NamedTuple):
    """The keys that an import has written."""

    games: list[str]
    updated: list[str]
    puzzles: list[str]


@storage_job()
def write_file(store: Store) -> Task[str]:
    """Everything is replayed first, so that no file is written that could not be read."""
    store.expect(*ALL_GAMES, *TICKS.values())
    lists = {
        name: [tick.written() for tick in ticks(store, kind, replay=True).values()]
        for name, kind in TICKS.items()
    }
    records = yield from read_games(store, texts_under(store), replay=True)
    games = [formats.written(entry.record) for entry in merge(records)]
    return json.dumps({"format": FORMAT, "version": formats.VERSION, "games": games, **lists})


@storage_job()
def merge_file(store: Store, text: str) -> Task[Added]:
    """Add what is new. A file with any fault adds nothing."""
    store.expect(*ALL_GAMES, *TICKS.values())
    archive, added = _parse(text), Added([], [], [])
    games = yield from _entries(
        archive,
        "games",
        lambda data: formats.replayed(formats.read_record(data, archive["version"])),
    )
    for name, kind in TICKS.items():
        found = yield from _entries(archive, name, checker(kind))
        added.puzzles.extend(add_ticks(store, kind, found))

    kept = yield from read_games(store, texts_under(store))
    offered = {f"#{number}": game for number, game in enumerate(games)}
    for count, (record, keys) in enumerate(merge(offered | kept), 1):
        stored = [key for key in keys if key in kept]
        if all(kept[key] != record for key in stored):
            (added.updated if stored else added.games).append(put_game(store, record, stored))
        if count % RECORDS_IN_A_SLICE == 0:
            yield None
    return added


def _parse(text: str) -> Any:
    try:
        archive = json.loads(text)
    except DAMAGE:
        raise Connect4Error(say("archive.not-json")) from None
    if not isinstance(archive, dict) or archive.get("format") != FORMAT:
        raise Connect4Error(say("archive.not-history"))
    if type(version := archive.get("version")) is not int or not 1 <= version <= formats.VERSION:
        written = json.dumps(version)[:20]
        raise Connect4Error(say("archive.version", version=written, newest=formats.VERSION))
    return {"tries": [], **({"practice": []} if version == 1 else {}), **archive}


def _entries(archive: Any, name: str, read: Callable[[Any], T]) -> Task[list[T]]:
    if not isinstance(archive.get(name), list):
        raise Connect4Error(say("archive.no-list", name=name))
    entries = []
    for number, data in enumerate(archive[name], 1):
        try:
            entries.append(read(data))
        except Connect4Error as error:
            raise Connect4Error(
                say("archive.illegal", number=number, name=name, cause=error)
            ) from None
        except DAMAGE:
            raise Connect4Error(say("archive.damaged", number=number, name=name)) from None
        if number % RECORDS_IN_A_SLICE == 0:
            yield None
    return entries

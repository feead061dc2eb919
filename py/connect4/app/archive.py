"""The whole history: read from storage, written to a file, and merged with one."""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ..errors import Connect4Error
from ..tasks import Task
from ..wording import say
from . import formats
from .marks import MISTAKES, PRACTICE, SOLVED, add_marks, marks, playable_mark, practice_mark
from .merging import merge
from .record import Record
from .store import DAMAGE, Store

T = TypeVar("T")

FORMAT = "connect4-history"
MARKS = {"solved": SOLVED, "mistakes": MISTAKES, "practice": PRACTICE}
RECORDS_IN_A_SLICE = 100


def stored_texts(store: Store) -> dict[str, str]:
    store.expect(formats.GAMES, formats.GAMES_1, *MARKS.values())
    return store.texts(formats.GAMES) | store.texts(formats.GAMES_1)


def read_games(
    store: Store, texts: Mapping[str, str], *, replay: bool = False
) -> Task[dict[str, Record]]:
    """Each record by its key. Those that are damaged are set aside."""

    def read(data: Any) -> Record:
        record = formats.read_stored(data)
        return formats.replayed(record) if replay else record

    records = {}
    for count, (key, text) in enumerate(texts.items(), 1):
        if record := store.decode(key, text, read):
            records[key] = record
        if count % RECORDS_IN_A_SLICE == 0:
            yield None
    return records


def write_file(store: Store) -> Task[str]:
    """Everything is replayed first, so that no file is written that could not be read."""
    texts = stored_texts(store)
    lists: dict[str, list[Any]] = {
        name: [
            {"id": puzzle, "time": time} for puzzle, time in marks(store, kind, replay=True).items()
        ]
        for name, kind in MARKS.items()
    }
    records = yield from read_games(store, texts, replay=True)
    games = [entry.record for entry in merge(records)]
    return json.dumps({"format": FORMAT, "version": formats.VERSION, "games": games, **lists})


def merge_file(store: Store, text: str) -> Task[dict[str, int]]:
    """Add what is new. A file with any fault adds nothing."""
    texts = stored_texts(store)
    archive = _parse(text)
    games = yield from _entries(
        archive,
        "games",
        lambda data: formats.replayed(formats.read_record(data, archive["version"])),
    )
    added = {"games": 0, "updated": 0, "puzzles": 0}
    for name, kind in MARKS.items():
        found = yield from _entries(
            archive, name, practice_mark if kind == PRACTICE else playable_mark
        )
        added["puzzles"] += add_marks(store, kind, dict(sorted(found, reverse=True)))

    kept = yield from read_games(store, texts)
    for count, (record, keys) in enumerate(
        merge({f"#{n}": game for n, game in enumerate(games)} | kept), 1
    ):
        stored = [key for key in keys if key in kept]
        if all(kept[key] != record for key in stored):
            formats.keep(store, record, replaces=stored)
            added["updated" if stored else "games"] += 1
        if count % RECORDS_IN_A_SLICE == 0:
            yield None
    return added


def _parse(text: str) -> dict[str, Any]:
    if "\0" in text:
        raise Connect4Error(say("archive.not-utf-8"))
    try:
        archive = json.loads(text)
    except DAMAGE:
        raise Connect4Error(say("archive.not-json")) from None
    if not isinstance(archive, dict) or archive.get("format") != FORMAT:
        raise Connect4Error(say("archive.not-history"))
    if archive.get("version") not in (1, formats.VERSION):
        version = json.dumps(archive.get("version"))[:20]
        raise Connect4Error(say("archive.version", version=version, newest=formats.VERSION))
    return {"practice": [], **archive} if archive["version"] == 1 else archive


def _entries(archive: dict[str, Any], name: str, read: Callable[[Any], T]) -> Task[list[T]]:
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

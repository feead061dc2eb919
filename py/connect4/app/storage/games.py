"""The keys that games are stored under, and how they are found again."""

import json
import zlib
from collections.abc import Iterable, Mapping
from typing import Any

from ...tasks import Task
from ..game.record import Record
from ..store import Store
from . import formats
from .merging import Entry, merge

# A tab of an older release sets aside what it cannot read, so each format has keys of its own.
GAMES = "v3:game:"
GAMES_BY_ID = (GAMES, "v2:game:")
ALL_GAMES = (*GAMES_BY_ID, "game:")
RECORDS_IN_A_SLICE = 100


def put_game(store: Store, record: Record, replaces: Iterable[str] = ()) -> str:
    """A key depends on all of its record, so no tab can write over what another has saved."""
    text = json.dumps(
        {"version": formats.VERSION, **formats.written(record)}, separators=(",", ":")
    )
    key = f"{GAMES}{record.id}-{zlib.crc32(text.encode()):08x}"
    store.put_text(key, text, replaces)
    return key


def read_game(data: Any) -> Record:
    return formats.replayed(formats.read_stored(data))


def prefixes_of(*ids: int) -> list[str]:
    return [f"{prefix}{game}-" for game in ids for prefix in GAMES_BY_ID]


def find_games(store: Store, *ids: int) -> list[Entry]:
    """The games with these ids: one for each, unless it has parted in two."""
    texts = texts_under(store, prefixes_of(*ids))
    found = {key: store.decode(key, text, read_game) for key, text in texts.items()}
    return merge({key: record for key, record in found.items() if record})


def texts_under(store: Store, prefixes: Iterable[str] = ALL_GAMES) -> dict[str, str]:
    store.expect(*prefixes)
    return {key: text for prefix in prefixes for key, text in store.texts(prefix).items()}


def read_games(
    store: Store, texts: Mapping[str, str], *, replay: bool = False
) -> Task[dict[str, Record]]:
    """Each record by its key. Those that are damaged are set aside."""
    records = {}
    for count, (key, text) in enumerate(texts.items(), 1):
        if record := store.decode(key, text, read_game if replay else formats.read_stored):
            records[key] = record
        if count % RECORDS_IN_A_SLICE == 0:
            yield None
    return records

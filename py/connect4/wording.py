"""The catalogue, data/en.json: all that players read, in Python and in the browser.

Each entry is a whole sentence or label, so that another language is free to reorder it.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

from .resources import read_file

ENGLISH = ""
"""No translation."""
PLURAL_RANGE = 200
"""Above 100, a plural form goes by the last two digits."""

_spoken: dict[str, Any] | None = None


@cache
def catalogue() -> dict[str, Any]:
    """Every entry, under a key such as "game.your-turn"."""
    sections = json.loads(read_file("data", "en.json")[1])
    return {
        f"{section}.{name}": entry
        for section, entries in sections.items()
        for name, entry in entries.items()
    }


_unpacked = lru_cache(4)(json.loads)


@contextmanager
def speaking(words: str) -> Iterator[None]:
    """Use a translation, as py/tools/translations.py packs it.

    Only the page speaks another language than English, and it has one thread.
    """
    global _spoken
    before, _spoken = _spoken, _unpacked(words) if words else None
    try:
        yield
    finally:
        _spoken = before


def say(key: str, /, **values: Any) -> str:
    """An entry with its blanks filled. One that has plural forms goes by `count`."""
    if _spoken and (entry := _spoken["entries"].get(key)):
        if not isinstance(entry, str):
            count = values["count"]
            entry = entry[int(_spoken["forms"][count if count < 100 else 100 + count % 100])]
    elif not isinstance(entry := catalogue()[key], str):
        entry = entry["one" if values["count"] == 1 else "other"]
    return str(entry).format_map(values)


def alternatives(items: Sequence[object]) -> str:
    """A list to choose from: "3, 4 or 5"."""
    *others, last = map(str, items)
    return say("list.or", others=", ".join(others), last=last) if others else last


def as_sentence(message: str) -> str:
    """An error as the page shows it. In Python it starts small and has no full stop."""
    # Only a plain word gets a capital: a name such as "x.json" keeps its spelling.
    is_word = message.partition(" ")[0].rstrip(":,").isalpha()
    text = message[0].upper() + message[1:] if is_word else message
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."

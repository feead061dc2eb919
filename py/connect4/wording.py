"""The catalogue, data/en.json: all that players read, in Python and in the browser.

Each entry is a whole sentence or label, so that another language is free to reorder it.
"""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

from .resources import read_file


@cache
def catalogue() -> dict[str, Any]:
    """Every entry, under a key such as "game.your-turn"."""
    sections = json.loads(read_file("data", "en.json")[1])
    return {
        f"{section}.{name}": entry
        for section, entries in sections.items()
        for name, entry in entries.items()
    }


def say(key: str, /, **values: object) -> str:
    """An entry with its blanks filled. One that has plural forms goes by `count`."""
    entry = catalogue()[key]
    text: str = (
        entry if isinstance(entry, str) else entry["one" if values["count"] == 1 else "other"]
    )
    return text.format_map(values)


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

"""Storage, as a pure function can have it: reads are asked for, and writes are handed back."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from .protocol import Stored, Write

T = TypeVar("T")

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
"""What reading raises when data is not as its format says."""

# Two questions that a host answers as if they were prefixes.
FINGERPRINT = "fingerprint/"
"""Before a prefix: the `fingerprint` of its keys, which costs far less than their texts."""
UNSAVED = "unsaved/"
"""Before each key for which storage had no room, and that lasts only until the page closes."""


class Unread(Exception):  # noqa: N818 - a request, not an error
    """Stops a step that needs storage. The host reads the prefixes, and the step runs again."""


def require(is_sound: object) -> None:
    if not is_sound:
        raise ValueError("the data is not as its format says")


def fingerprint(keys: Iterable[str]) -> int:
    """A sum, so that one key can be added or taken out. js/storage.js has the same."""
    total = 0
    for key in keys:
        code = 0
        for character in key[-8:]:
            code = code * 31 + ord(character)
        total += code
    return total % 2**32


class Store:
    def __init__(self, stored: Stored, now: int) -> None:
        self.writes: list[Write] = []
        self.has_set_aside = False
        self._stored = stored
        self._changed: dict[str, str | None] = {}
        self._now = now

    def expect(self, *prefixes: str) -> None:
        """Ask for several at once, which saves running the step again for each."""
        if missing := [each for each in prefixes if not each.startswith(tuple(self._stored))]:
            raise Unread(*missing)

    def texts(self, prefix: str) -> dict[str, str]:
        """What is under every key that starts so, with the writes so far."""
        self.expect(prefix)
        read = next(texts for known, texts in self._stored.items() if prefix.startswith(known))
        texts = {**read, **self._changed}.items()
        return {key: text for key, text in texts if text is not None and key.startswith(prefix)}

    def load(self, key: str, read: Callable[[Any], T]) -> T | None:
        text = self.texts(key).get(key)
        return None if text is None else self.decode(key, text, read)

    def decode(self, key: str, text: str, read: Callable[[Any], T]) -> T | None:
        """What cannot be read is moved to another key, never erased."""
        try:
            return read(json.loads(text))
        except DAMAGE:
            self.put_text(f"unreadable:{self._now}:{key}", text, replaces=[key])
            self.has_set_aside = True
            return None

    def put(self, key: str, data: Mapping[str, object], replaces: Iterable[str] = ()) -> None:
        self.put_text(key, json.dumps(data, separators=(",", ":")), replaces)

    def put_text(self, key: str, text: str | None, replaces: Iterable[str] = ()) -> None:
        """None deletes it."""
        others = [other for other in replaces if other != key]
        self.writes.append({"key": key, "text": text, "replaces": others})
        self._changed |= {**dict.fromkeys(others), key: text}

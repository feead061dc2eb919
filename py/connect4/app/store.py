"""Storage, as a pure function can have it: reads are asked for, and writes are handed back."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from .protocol import Stored, Write

T = TypeVar("T")

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
"""What reading raises when data is not as its format says."""


class Unread(Exception):  # noqa: N818 - a request, not an error
    """Stops a step that needs storage. The host reads the prefixes, and the step runs again."""


class Store:
    def __init__(self, stored: Stored, now: int) -> None:
        self.writes: list[Write] = []
        self.has_set_aside = False
        self._stored = stored
        self._now = now

    def expect(self, *prefixes: str) -> None:
        """Ask for several at once, which saves running the step again for each."""
        if missing := [each for each in prefixes if not each.startswith(tuple(self._stored))]:
            raise Unread(*missing)

    def texts(self, prefix: str) -> dict[str, str]:
        """What was stored under every key that starts so, before this step."""
        self.expect(prefix)
        texts = next(texts for known, texts in self._stored.items() if prefix.startswith(known))
        return {key: text for key, text in texts.items() if key.startswith(prefix)}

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

    def put_text(self, key: str, text: str, replaces: Iterable[str] = ()) -> None:
        others = [other for other in replaces if other != key]
        self.writes.append({"key": key, "text": text, "replaces": others})

    def delete(self, key: str) -> None:
        self.writes.append({"key": key, "text": None, "replaces": []})

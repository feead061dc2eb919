"""What the page needs to know of the whole history, kept so that it need not be read.

The summary is stored with a fingerprint of the keys that it was made from, and each change to a
game adjusts both. If the fingerprint is ever not that of the keys in storage, whatever the
cause, everything is counted again.
"""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ...levels.defences import DEFENCES, Defence, defence_in
from ...tasks import Task
from ...wording import say
from ..context import App, Feature
from ..game.record import Record, Seat
from ..game.standing import COUNTED, OUTCOMES, standing
from ..jobs import storage_job
from ..store import DAMAGE, FINGERPRINT, Store, fingerprint, require
from .games import ALL_GAMES, find_games, read_games, texts_under
from .merging import Entry, merge

KEY = "v3:summary"
VERSION = 1


class Summary(NamedTuple):
    fingerprint: int = 0
    counts: Counter[str] = Counter()  # noqa: RUF012 - never changed in place
    """By "<kind> <level> <outcome>"; and wins against Perfect by "defence (<first>, <second>)"."""
    friends: frozenset[int] = frozenset()
    """The ids of the games with friends that may still go on."""

    def with_games(self, entries: Iterable[Entry], sign: int = 1) -> Summary:
        """With a sign of -1, without them."""
        total, counts, friends = self.fingerprint, self.counts.copy(), set(self.friends)
        for record, keys in entries:
            total += sign * fingerprint(keys)
            kind, level, _, outcome = standing(record)
            if kind in COUNTED and outcome:
                counts[f"{kind} {level if level and kind != 'other-board' else ''} {outcome}"] += (
                    sign
                )
            if (kind, level, outcome) == ("alone", Seat.PERFECT, "won"):
                counts[f"defence {defence_in(record.line.columns)}"] += sign
            if goes_on_with_friend(record):
                friends.add(record.id)
        return Summary(total % 2**32, +counts, frozenset(friends))

    def results(self, kind: str, level: str = "") -> list[int]:
        """Won, drawn and lost."""
        return [self.counts[f"{kind} {level} {outcome}"] for outcome in OUTCOMES]

    @property
    def beaten_defences(self) -> tuple[Defence, ...]:
        return tuple(each for each in DEFENCES if self.counts[f"defence {each}"])

    def put(self, store: Store) -> None:
        store.put(KEY, {"version": VERSION, **self._asdict(), "friends": sorted(self.friends)})


class Checked(NamedTuple):
    summary: Summary
    friends: list[Entry]
    has_set_aside: bool


class Totals(Feature):
    def __init__(self, summary: Summary | None = None) -> None:
        self.summary = summary or Summary()
        self.friends: list[Entry] = []
        self.is_known = False
        self._doubts = 0

    def adjust(self, app: App, gone: Iterable[Entry], come: Iterable[Entry]) -> None:
        before, self.summary = self.summary, self.summary.with_games(gone, -1).with_games(come)
        self.summary.put(app.store)
        if check.is_busy(app) or before.counts != self.summary.counts or self.summary.friends:
            self.doubt()

    def take_stored(self, app: App) -> None:
        """After `count_again`."""
        self.summary = stored_summary(app.store)
        self.doubt()

    def doubt(self) -> None:
        """Have the summary checked against storage."""
        self._doubts += 1

    def wake(self, app: App) -> None:
        self.doubt()

    def follow(self, app: App) -> None:
        check.want(app, self._doubts)


def goes_on_with_friend(record: Record) -> bool:
    return record.opponent is Seat.FRIEND and (not record.ending or record.is_unsent)


def stored_summary(store: Store) -> Summary:
    """It holds nothing that cannot be counted again, so a damaged one is merely passed over."""
    try:
        data = json.loads(store.texts(KEY)[KEY])
        require(data["version"] == VERSION)
        counts = Counter({name: int(count) for name, count in data["counts"].items()})
        return Summary(int(data["fingerprint"]), counts, frozenset(map(int, data["friends"])))
    except DAMAGE:
        return Summary()


def count_again(store: Store) -> Task[list[Entry]]:
    """Read the whole history, and store its summary."""
    store.expect(KEY, *ALL_GAMES)
    entries = merge((yield from read_games(store, texts_under(store))))
    if (summary := Summary().with_games(entries)) != stored_summary(store):
        summary.put(store)
    return entries


@storage_job()
def check(store: Store, doubts: int) -> Task[Checked]:
    prints = [FINGERPRINT + prefix for prefix in ALL_GAMES]
    store.expect(KEY, *prints)
    actual = sum(int(store.texts(name)[name]) for name in prints) % 2**32
    if stored_summary(store).fingerprint != actual:
        yield from count_again(store)
    summary = stored_summary(store)
    games = [e for e in find_games(store, *summary.friends) if goes_on_with_friend(e.record)]
    summary = summary._replace(friends=frozenset(entry.record.id for entry in games))
    return Checked(summary, games, store.has_set_aside)


@check.then
def _adopt(app: App, checked: Checked) -> None:
    totals = Totals.of(app)
    totals.summary, totals.friends, totals.is_known = checked.summary, checked.friends, True
    if checked.has_set_aside:
        app.tell(say("history.set-aside"))

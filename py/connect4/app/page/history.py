"""History: the results and the games, to open, delete, export and import."""

from typing import Any, NamedTuple

from ...errors import Connect4Error
from ...tasks import Task
from ...wording import say
from ..analysis import coach, review
from ..context import App, Feature, action, button
from ..game.current import current_game
from ..game.look import Look
from ..game.match import next_game
from ..game.play import replace_game
from ..game.record import LEVEL_SEATS, Record
from ..game.standing import COUNTED
from ..jobs import storage_job
from ..practice.progress import Progress
from ..protocol import HistoryEntry, Listing, Total, View
from ..storage import keeping
from ..storage.archive import Added, merge_file, write_file
from ..storage.games import read_game
from ..storage.merging import Entry, covers
from ..storage.totals import Totals, count_again
from ..store import DAMAGE, UNSAVED, Store
from .titles import details_of, title_of

PAGE = 30
IMPORT_LIMIT = 25_000_000
"""In bytes: several times what a browser's storage holds."""


class Listed(NamedTuple):
    entries: list[Entry]
    has_more: bool
    has_set_aside: bool


class Deleted(NamedTuple):
    entry: Entry
    texts: dict[str, str]


class History(Feature):
    def __init__(self) -> None:
        self.count, self.readings, self.news = PAGE, 0, ""
        self.listed: Listed | None = None
        """The last list stays on show until the next is ready."""
        self.deleted: dict[str, Deleted] = {}
        """By key. A deleted game keeps its place in the list, with a way back."""

    def follow(self, app: App) -> None:
        list_games.want(app, self.count, self.readings + keeping.Saves.of(app).count)

    def entries(self) -> list[Entry]:
        listed = self.listed.entries if self.listed else []
        entries = {
            each.keys[0]: each for each in [*listed, *(d.entry for d in self.deleted.values())]
        }
        return sorted(entries.values(), key=lambda entry: entry.record.updated, reverse=True)

    def draw(self, app: App, view: View) -> None:
        news = say("archive.exporting") if write_file.is_busy(app) else self.news
        listing: Listing | None = self.listed and {
            "totals": _totals(app),
            "entries": [_row(app, each, each.keys[0] in self.deleted) for each in self.entries()],
            "has_more": self.listed.has_more,
        }
        assert view["page"]
        view["page"]["history"] = {
            "listing": listing,
            "news": say("archive.importing") if merge_file.is_busy(app) else news,
            "import_limit": IMPORT_LIMIT,
        }


@action
def show(app: App) -> None:
    History().open(app)
    list_games.forget(app)


@action
def close(app: App) -> None:
    """An import or an export goes on to its end."""
    History.close(app)


@action
def show_more(app: App) -> None:
    if history := History.find(app):
        history.count += PAGE


@action
def open_game(app: App, keys: list[str]) -> None:
    causes = []

    def read(data: Any) -> Record:
        try:
            return read_game(data)
        except DAMAGE as error:
            causes.append(str(error))
            raise

    if not (record := app.store.load(keys[0], read)):
        app.refuse(say("history.illegal", cause=causes[0]) if causes else say("history.gone"))
        _read_again(app)
        return
    keeping.resume(app, Entry(record, keys))
    app.close_dialog()
    if record.ending and not record.is_unsent:
        coach.review(app)


@action
def delete(app: App, key: str) -> None:
    history = History.find(app)
    entry = (
        next((each for each in history.entries() if each.keys[0] == key), None) if history else None
    )
    if not history or not entry or key in history.deleted:
        return
    app.store.expect(*entry.keys)
    texts = {each: text for each in entry.keys if (text := app.store.texts(each).get(each))}
    if key not in texts:
        app.refuse(say("history.gone"))
        _read_again(app)
        return
    for each in texts:
        app.store.put_text(each, None)
    history.deleted[key] = Deleted(entry, texts)
    Totals.of(app).adjust(app, [entry], [])
    # It leaves the board too, or its next move would bring it back.
    kept, reviewing = keeping.kept_entry(app), review.Review.find(app)
    if reviewing and covers(entry.record, reviewing.record):
        review.cancel(app)
    if covers(entry.record, kept.record if kept else current_game(app)):
        replace_game(app, next_game(app, entry.record.line.at("")))


@action
def restore(app: App, key: str) -> None:
    if (history := History.find(app)) and history.listed and key in history.deleted:
        history.listed = history.listed._replace(entries=history.entries())
        entry, texts = history.deleted.pop(key)
        for each, text in texts.items():
            app.store.put_text(each, text)
        Totals.of(app).adjust(app, [], [entry])


@action
def export(app: App) -> None:
    write_file.start(app)


@write_file.then
def _download(app: App, text: str) -> None:
    app.effects.append({"type": "download", "name": "connect-four-history.json", "text": text})


@action
def import_file(app: App, size: int, text: str) -> None:
    if size > IMPORT_LIMIT:
        raise Connect4Error(say("archive.too-big", megabytes=IMPORT_LIMIT // 10**6))
    if merge_file.is_busy(app):
        raise Connect4Error(say("archive.busy"))
    if history := History.find(app):
        history.news = ""
    merge_file.start(app, text)


@merge_file.then
def _report_import(app: App, added: Added) -> None:
    unsaved = {key.removeprefix(UNSAVED) for key in app.store.texts(UNSAVED)}
    keeping.catch_up(app)
    if progress := Progress.find(app):
        progress.refresh(app)
    counts = {
        "archive.new-games": len(set(added.games) - unsaved),
        "archive.new-updated": len(set(added.updated) - unsaved),
        "archive.new-puzzles": len(set(added.puzzles) - unsaved),
        "archive.no-room": sum(len(unsaved.intersection(keys)) for keys in added),
    }
    sentences = [say(key, count=count) for key, count in counts.items() if count]
    news = " ".join(sentences) or say("archive.nothing-new")
    _read_again(app)
    if history := History.find(app):
        history.news, back = news, {*added.games, *added.updated}
        history.deleted = {key: each for key, each in history.deleted.items() if key not in back}
    else:
        app.tell(news)


def _read_again(app: App) -> None:
    if history := History.find(app):
        history.readings += 1
    else:
        Totals.of(app).doubt()


@storage_job()
def list_games(store: Store, count: int, readings: int) -> Task[Listed]:
    entries = yield from count_again(store)
    return Listed(entries[:count], len(entries) > count, store.has_set_aside)


@list_games.then
def _take_list(app: App, listed: Listed) -> None:
    history = History.of(app)
    history.listed = listed
    Totals.of(app).take_stored(app)
    if listed.has_set_aside:
        history.news = say("history.set-aside")
    if listed.entries:
        app.effects.append({"type": "persist"})


def _totals(app: App) -> list[Total]:
    summary = Totals.of(app).summary
    return [
        {"label": say(f"totals.{kind}", level=level and level.level_name), "counts": counts}
        for level in (*LEVEL_SEATS, None)
        for kind in COUNTED
        if any(counts := summary.results(kind, level or ""))
    ]


def _row(app: App, entry: Entry, is_deleted: bool) -> HistoryEntry:
    (record, keys), title = entry, title_of(entry.record, Look.of(app).colours)
    label = say("coach.review" if record.ending else "history.resume")
    buttons = [
        button(label, "page.history.open_game", keys=keys),
        button(say("history.delete"), "page.history.delete", key=keys[0]),
    ]
    if is_deleted:
        title = say("history.deleted", title=title)
        buttons = [button(say("browser.undo"), "page.history.restore", key=keys[0])]
    details = details_of(record)
    return {"title": title, "time": record.updated, "details": details, "buttons": buttons}

"""What can be done in History: open, delete, export and import."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..errors import Connect4Error
from ..wording import say
from . import archive, calls, formats, listing, reviewing, shelves, sitting
from . import table as tables
from .context import App
from .merging import covers
from .record import FRIEND, Record, line_of
from .store import DAMAGE

if TYPE_CHECKING:
    from .protocol import HistoryView

ACTIONS = ("show", "close", "show_more", "open_game", "delete", "restore", "export", "import_file")

PAGE = 30
IMPORT_LIMIT = 25_000_000
"""In bytes: several times what a browser's storage holds."""


def show(app: App) -> None:
    app.state["history"] = {"count": PAGE, "deleted": {}, "news": ""}
    app.drop("listing")
    _list(app)


def close(app: App) -> None:
    """An import or an export goes on to its end."""
    app.state["history"] = None
    app.drop("listing")


def show_more(app: App) -> None:
    if history := app.state["history"]:
        history["count"] += PAGE
        _list(app)


def open_game(app: App, key: str) -> None:
    causes = []

    def read(data: Any) -> Record:
        try:
            return formats.replayed(formats.read_stored(data))
        except DAMAGE as error:
            causes.append(str(error))
            raise

    if not (game := app.store.load(key, read)):
        app.refuse(say("history.illegal", cause=causes[0]) if causes else say("history.gone"))
        _list(app)
        return
    calls.abandon(app)
    sitting.resume(app, game)
    app.effects.append({"type": "close-dialog"})
    if game["result"] and (FRIEND not in game["seats"] or game["sent"] == len(game["moves"])):
        reviewing.review(app)


def delete(app: App, keys: list[str]) -> None:
    if not (history := app.state["history"]):
        return
    app.store.expect(*keys)
    for key in keys:
        if (text := app.store.texts(key).get(key)) is not None:
            history["deleted"][key] = text
            app.store.delete(key)
            if game := app.store.decode(key, text, formats.read_stored):
                _clear_away(app, game)
    sitting.save(app)  # Or a new tab might go on with it.
    _list(app)


def restore(app: App, keys: list[str]) -> None:
    if history := app.state["history"]:
        for key in history["deleted"].keys() & keys:
            app.store.put_text(key, history["deleted"].pop(key))
        _list(app)


def export(app: App) -> None:
    app.start("export", archive.write_file, exported)


def exported(app: App, text: str) -> None:
    app.effects.append({"type": "download", "name": "connect-four-history.json", "text": text})


def import_file(app: App, size: int, text: str) -> None:
    if size > IMPORT_LIMIT:
        raise Connect4Error(say("archive.too-big", megabytes=IMPORT_LIMIT // 10**6))
    if app.is_busy("import"):
        raise Connect4Error(say("archive.busy"))
    if history := app.state["history"]:
        history["news"] = ""
    app.start("import", archive.merge_file, imported, text=text)


def imported(app: App, added: dict[str, int]) -> None:
    sitting.catch_up(app)
    app.state["revision"] += 1
    if app.state["shelves"]:
        shelves.refresh(app)
    counts = [say(f"archive.new-{kind}", count=count) for kind, count in added.items() if count]
    news = " ".join(counts) or say("archive.nothing-new")
    if history := app.state["history"]:
        history["news"] = news
        _list(app)
    else:
        app.tell(news)


def listed(app: App, answer: dict[str, Any]) -> dict[str, Any]:
    if answer["has_set_aside"] and (history := app.state["history"]):
        history["news"] = say("history.set-aside")
    if answer["listing"]["entries"]:
        app.effects.append({"type": "persist"})
    return answer


def view_of(app: App) -> HistoryView:
    history, answer = app.state["history"], app.result("listing")
    assert history
    busy = next((slot for slot in ("import", "export") if app.is_busy(slot)), None)
    return {
        "listing": answer and answer["listing"],
        "news": say(f"archive.{busy}ing") if busy else history["news"],
        "import_limit": IMPORT_LIMIT,
    }


def _list(app: App) -> None:
    """The last list stays on show until the next is ready."""
    app.state["revision"] += 1
    if history := app.state["history"]:
        last = app.result("listing")
        app.start(
            "listing",
            listing.list_games,
            listed,
            count=history["count"],
            deleted=history["deleted"],
            names=app.state["look"]["names"],
        )
        app.state["slots"]["listing"]["result"] = last


def _clear_away(app: App, deleted: Record) -> None:
    """A deleted game leaves the table too, or its next move would bring it back."""
    table = app.game_table
    if table["retry"] and covers(deleted, table["retry"]["table"]["game"]):
        table["retry"] = None
    if covers(deleted, table["game"]):
        calls.abandon(app)
        side = app.state["choices"]["side"]
        table.update(tables.fresh_table(app, line_of(deleted).at(""), side))

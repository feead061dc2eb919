"""The page's game and choices, kept for a reload of this tab and for the next tab to open."""

from typing import Any, NamedTuple

from . import formats
from . import table as tables
from .context import App
from .formats import SEATS, require
from .merging import covers, merge
from .record import FRIEND, PERSON, SIDES, Record, opponent_of, tidy_name
from .state import Choices, new_choices

# The host keeps keys that start with "session/" for one tab only.
OWN = ("session/v2:tab", "session/tab")
LATEST = ("v2:latest", "latest")


class Sitting(NamedTuple):
    game: Record
    is_kept: bool
    choices: Choices


def sitting_of(app: App) -> Sitting:
    table = app.game_table
    return Sitting(table["game"], table["is_kept"], app.state["choices"].copy())


def save(app: App) -> None:
    data = {"version": formats.VERSION, **sitting_of(app)._asdict(), "updated": app.now}
    for key in (OWN[0], LATEST[0]):
        app.store.put(key, data)


def recall(app: App) -> None:
    """Go on with this tab's game, or else with the last unfinished one that any tab had."""
    own = _newest(app, OWN)
    if not (sitting := own or _newest(app, LATEST)):
        return
    app.state["choices"] = sitting.choices
    tables.lay(app, tables.new_table(sitting.game, app.chance, is_kept=sitting.is_kept))
    catch_up(app)
    game = app.table["game"]
    is_unsent = FRIEND in game["seats"] and game["sent"] < len(game["moves"])
    if not own and game["result"] and not is_unsent:
        tables.open_game(app, tables.shown(app.table).at(""), sitting.choices["side"])


def resume(app: App, game: Record) -> None:
    """Put a game of the history on the table, with the opponent that it had."""
    tables.lay(app, tables.new_table(game, app.chance, is_kept=True))
    if game["result"] is None or FRIEND in game["seats"]:
        app.state["choices"]["opponent"] = opponent_of(game["seats"])


def catch_up(app: App) -> None:
    """If the game has gone on elsewhere, show how. Playing on from here would double it."""
    table = app.game_table
    if not table["is_kept"]:
        return
    game = table["game"]
    later = next((each for each in stored_states(app, game["started"]) if covers(each, game)), game)
    if later != game:
        table.update(tables.new_table(later, table["seed"], is_kept=True))
        if later["result"] is None:
            app.state["choices"]["opponent"] = opponent_of(later["seats"])


def stored_states(app: App, started: int) -> list[Record]:
    """The games of the history that started at this moment: one, unless it has parted in two."""
    texts = app.store.texts(f"{formats.GAMES}{started}-")
    found = {key: app.store.decode(key, text, _read_game) for key, text in texts.items()}
    return [entry.record for entry in merge({key: game for key, game in found.items() if game})]


def _newest(app: App, keys: tuple[str, ...]) -> Sitting | None:
    """A tab of the last release may have written since this one did."""
    found = filter(None, [app.store.load(key, _read_sitting) for key in keys])
    return max(found, key=lambda pair: pair[0], default=(0, None))[1]


def _read_game(data: Any) -> Record:
    return formats.replayed(formats.read_stored(data))


def _read_sitting(data: Any) -> tuple[int, Sitting]:
    require(formats.is_time(data["updated"]))
    if data["version"] == 1:
        game = _read_game(data)
        opponent = PERSON if data["mode"] == "two" else str(data["level"])
        side = SIDES.index(data["side"]) if data["side"] else None
        if not game["log"]:
            game["help"] = []  # All of it is still to be recorded.
        return data["updated"], Sitting(game, bool(game["log"]), new_choices(opponent, side))
    game = formats.replayed(formats.read_record(data["game"], data["version"]))
    saved = data["choices"]
    require(saved["opponent"] in SEATS and saved["side"] in (0, 1, None))
    (own, other), (won, lost) = map(tidy_name, saved["names"]), map(int, saved["score"])
    choices = new_choices(saved["opponent"], saved["side"])
    choices.update(
        {"names": [own, other], "score": [won, lost], "scored_against": saved["scored_against"]}
    )
    return data["updated"], Sitting(game, bool(data["is_kept"]), choices)

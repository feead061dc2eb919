"""What the page was doing, kept for a reload of this tab and for the next tab to open."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from ..context import App, Feature, named
from ..game.activity import Activity, Shown
from ..game.current import current_game, shown_at
from ..game.line import Line
from ..game.match import Match, Player, next_game, put_winners
from ..game.play import open_game
from ..game.record import NO_NAMES, OPPONENTS, SIDES, Record, Seat, tidy_name, tidy_names
from ..storage import formats, keeping
from ..storage.games import read_game
from ..store import DAMAGE, require

# The host keeps keys that start with "session/" for one tab only.
OWN = ("session/v3:tab", "session/v2:tab", "session/tab")
LATEST = ("v3:latest", "v2:latest", "latest")

REOPENERS = {
    "bookmarks": "practice.attempt.reopen_bookmarks",
    "live": "friends.live.reopen",
    "invitation": "friends.lobby.reopen",
    "coach": "analysis.coach.open_coach",
    "review": "analysis.review.reopen",
    "plan": "analysis.hints.reopen",
    "rehearsal": "game.opening.reopen",
    "filter": "practice.collection.reopen",
    "exercise": "practice.attempt.reopen_exercise",
}
"""For each name that a feature's `for_reload` gives, the function that takes it back."""


class Session(NamedTuple):
    updated: int
    game: Record
    player: Player
    opponent: Seat
    """Format 2 could have another chosen for the next game."""
    place: Any = None
    """What was open."""
    points: tuple[int, ...] = ()
    """Format 2 had the score here, of the one match that `player` then has a score in."""
    scored_match: int = 0


class Saved(Feature):
    text = ""


def save(app: App) -> None:
    record, player = current_game(app), Player.of(app)
    place: dict[str, object] = {}
    app.each_feature(lambda feature: place.update(feature.for_reload(app)))
    data = {
        "version": formats.VERSION,
        "game": formats.written(record),
        "opponent": record.opponent.outward,
        "name": player.name,
        "side": player.side,
        "matches": {seat.outward: match._asdict() for seat, match in player.matches.items()},
    }
    own, latest = _glimpses(app)
    if (text := json.dumps([data, place, own])) != Saved.of(app).text:
        Saved.of(app).text = text
        app.store.put(LATEST[0], {**data, "updated": app.now, "glimpse": latest})
        app.store.put(OWN[0], {**data, "updated": app.now, "glimpse": own, "place": place})


def _glimpses(app: App) -> list[dict[str, object]]:
    """What a reload and a new tab will open with, for js/page/guess.js to draw before Python."""
    record, activity = current_game(app), Activity.of(app)
    game = shown_at(app, record.moves), not record.ending and record.to_move is Seat.PERSON
    own = game if activity.is_about_game else (activity.shown(app), False)
    latest = (Shown(record.line.at(""), NO_NAMES), True) if _is_spent(record) else game
    return [
        {"size": line.size, "moves": line.moves, "isSwapped": is_swapped, "mayMove": may_move}
        for (line, _, is_swapped, _), may_move in (own, latest)
    ]


def _is_spent(record: Record) -> bool:
    """Whether a new tab starts the next game. A friend may yet offer a rematch."""
    return bool(record.ending) and record.opponent is not Seat.FRIEND


def recall(app: App, link: str) -> bool:
    """Go on with this tab's game, or else with the last unfinished one that any tab had.

    Returns whether this is a reload, with the very link that the tab had open.
    """
    own = _newest(app, OWN)
    if not (session := own or _newest(app, LATEST)):
        open_game(app, next_game(app, Line(), Seat.EASY))
        return False
    session.player.open(app)
    if any(session.points):
        winners = [side for side, count in enumerate(session.points) for _ in range(count)]
        put_winners(app, session.scored_match, {f"earlier-{n}": w for n, w in enumerate(winners)})
    open_game(app, session.game)
    keeping.catch_up(app)
    record, has_chosen = current_game(app), session.opponent is not session.game.opponent
    if (has_chosen and record.ending and not record.is_unsent) or (_is_spent(record) and not own):
        open_game(app, next_game(app, record.line.at(""), session.opponent if has_chosen else None))
    place = session.place or {}
    is_reload = own is not None and place.get("link", "") == link
    for name, reopener in REOPENERS.items():
        if name in place and (is_reload or name in ("bookmarks", "filter", "live")):
            with suppress(*DAMAGE):  # It is only where the player was.
                named(reopener)(app, place[name])
    return is_reload


def _newest(app: App, keys: tuple[str, ...]) -> Session | None:
    """A tab of an older release may have written since this one did."""
    found = filter(None, [app.store.load(key, _read) for key in keys])
    return max(found, key=lambda session: session.updated, default=None)


def _read(data: Any) -> Session:
    require(formats.is_time(data["updated"]))
    if data["version"] == 1:
        return _read_format_1(data)
    game = formats.replayed(formats.read_record(data["game"], data["version"]))
    if data["version"] == 2:
        return _read_format_2(data["updated"], game, data["choices"])
    require(data["side"] in (0, 1) and type(data.get("place", {})) is dict)
    matches = {
        OPPONENTS[name]: Match(int(match["id"]), tidy_names(match["names"]))
        for name, match in data["matches"].items()
    }
    player = Player(tidy_name(data["name"]), data["side"], matches)
    return Session(data["updated"], game, player, game.opponent, data.get("place"))


def _read_format_1(data: Any) -> Session:
    game = read_game(data)
    opponent = Seat.PERSON if data["mode"] == "two" else formats.SEATS[str(data["level"])]
    player = Player(side=SIDES.index(data["side"] or SIDES[0]))
    # If nothing has been played, all of it is still to be recorded.
    return Session(data["updated"], game if game.log else game._replace(help=()), player, opponent)


def _read_format_2(updated: int, game: Record, choices: Any) -> Session:
    """It had two names, of which the first was also the player's own."""
    names, rival = tidy_names(choices["names"]), formats.SEATS[choices["scored_against"]]
    points = tuple(min(int(each), 9999) for each in choices["score"])
    require(choices["side"] in (0, 1, None) and len(points) == 2)
    own = "" if names[1] else names[0]
    if game.opponent is Seat.FRIEND:
        own = game.names[game.seats.index(Seat.PERSON)]
    match = game.match if game.match and game.opponent is rival else updated
    matches = {Seat.PERSON: Match(updated + 1, names)}
    matches[rival] = Match(match, names) if rival is Seat.PERSON else Match(match)
    player = Player(own, choices["side"] or 0, matches)
    return Session(updated, game, player, formats.SEATS[choices["opponent"]], None, points, match)

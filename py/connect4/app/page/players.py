"""Who is playing, and whom else there is to play."""

from ...levels.defences import DEFENCES
from ...wording import say
from ..context import App, button
from ..game.activity import Activity
from ..game.current import current_game, shown_at
from ..game.look import Look
from ..game.match import Player, Score
from ..game.record import LEVEL_SEATS, Record, Seat, by_side
from ..game.standing import OUTCOMES
from ..protocol import Button, Card, Naming, PlayersView, Rung
from ..storage.keeping import kept_entry
from ..storage.merging import Entry, covers
from ..storage.totals import Totals
from .titles import title_of


def view_of(app: App) -> PlayersView:
    record, totals, points = current_game(app), Totals.of(app), Score.of(app).points
    # The player's card, or the first colour's, is on the left.
    left = int(record.is_swapped) if record.person is None else record.person
    is_new = not totals.summary.fingerprint and not record.moves
    rules = say("browser.rules", length=record.line.connect) if is_new else ""
    return {
        "opponent": record.opponent.outward,
        "cards": [_card(app, record, left), _card(app, record, 1 - left)],
        "score": f"{points[0]} : {points[1]}" if any(points) else say("players.versus"),
        "rules": rules if totals.is_known or not rules else None,
        "rungs": {level.outward: _rung(app, level) for level in LEVEL_SEATS},
        "about": _about(app, record.opponent),
        "side": _side(app, record),
        "has_score": any(points) and record.opponent is not Seat.FRIEND,
        "naming": _naming(app, record),
        "friends": [
            _friend(app, entry)
            for entry in sorted(totals.friends, key=lambda entry: entry.record.is_up_to_friend)
            if not _is_shown(app, entry)
        ],
    }


def _card(app: App, record: Record, side: int) -> Card:
    activity, colour = Activity.of(app), side ^ record.is_swapped
    shown = activity.shown(app) if activity.is_about_game else shown_at(app, record.moves)
    seat = Seat.PERSON if record.person is None else record.seats[side]
    name, position = shown.names[side], shown.line.position
    winner = position.winner if record.resigned is None else 1 - record.resigned
    if seat.is_level:
        name = seat.level_name
    elif record.person is not None and not record.names[colour]:
        name = say("browser.you" if seat is Seat.PERSON else "players.friend")
    return {
        "name": name,
        "detail": _defences(app) if seat is Seat.PERFECT else "",
        "face": seat.outward,
        "colour": colour,
        "is_to_move": winner is None and not position.is_over and position.player == side,
        "has_won": winner == side,
    }


def _defences(app: App) -> str:
    beaten = len(Totals.of(app).summary.beaten_defences)
    return say("players.defences-beaten", beaten=beaten, total=len(DEFENCES)) if beaten else ""


def _results(app: App, level: Seat) -> list[int]:
    return Totals.of(app).summary.results("alone", level)


def _rung(app: App, level: Seat) -> Rung:
    results = _results(app, level)
    return {
        "style": say(f"about.{level.outward}"),
        "record": "\N{EN DASH}".join(map(str, results)) if any(results) else "",
        "is_beaten": results[0] > 0,
    }


def _about(app: App, opponent: Seat) -> str:
    if not opponent.is_level:
        return say(f"about.{opponent.outward}")
    results = dict(zip(OUTCOMES, _results(app, opponent), strict=True))
    record = say("players.record" if any(results.values()) else "players.no-record", **results)
    if opponent is Seat.PERFECT and (beaten := Totals.of(app).summary.beaten_defences):
        names = ", ".join(f"{first + 1}\N{EN DASH}{second + 1}" for first, second in beaten)
        defences = say("players.defences", count=len(beaten), total=len(DEFENCES), defences=names)
        return f"{defences} {record}"
    return record


def _side(app: App, record: Record) -> int | None:
    if not record.opponent.is_level:
        return None
    return Player.of(app).side if record.ending else record.person


def _naming(app: App, record: Record) -> Naming | None:
    if record.opponent.is_level:
        return None
    is_with_friend = record.opponent is Seat.FRIEND
    labels = say("players.your-name"), say("players.friend-name")
    return {
        "labels": list(labels if is_with_friend else Look.of(app).colours),
        "names": list(by_side(record.names, record.person == 1)),
        "is_with_friend": is_with_friend,
    }


def _is_shown(app: App, entry: Entry) -> bool:
    return (kept := kept_entry(app)) is not None and covers(kept.record, entry.record)


def _friend(app: App, entry: Entry) -> Button:
    moves = say("history.moves", count=len(entry.record.moves))
    label = f"{title_of(entry.record, Look.of(app).colours)} · {moves}"
    return button(label, "page.history.open_game", keys=entry.keys)

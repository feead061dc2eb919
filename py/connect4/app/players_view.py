"""Who is playing, whom else there is to play, and what the end of a game leads to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..levels import LEVELS
from ..wording import say
from . import table as tables
from .context import App, button
from .formats import LEVEL_SEATS
from .record import FRIEND, PERSON, Record, friend_title, names_in, opponent_of, person_of
from .totals import OUTCOMES, outcome, standing

if TYPE_CHECKING:
    from .protocol import Banner, Button, Card, PlayersView, Rung


def view_of(app: App) -> PlayersView:
    table, choices, ladder = app.game_table, app.state["choices"], app.state["ladder"]
    game, opponent = table["game"], choices["opponent"]
    person, seated = person_of(game["seats"]), opponent_of(game["seats"])
    # The player's card, or the first colour's, is on the left.
    left = int(game["is_swapped"]) if person is None else person
    score = choices["score"] if choices["scored_against"] == seated else [0, 0]
    is_new = ladder and not ladder["has_games"] and not game["moves"]
    rules = say("browser.rules", length=game["connect"]) if is_new else ""
    return {
        "opponent": opponent,
        "cards": [_card(app, game, left), _card(app, game, 1 - left)],
        "score": f"{score[0]} : {score[1]}" if any(score) else say("players.versus"),
        "rules": rules if ladder or game["moves"] else None,
        "rungs": {seat: _rung(app, seat) for seat in LEVEL_SEATS},
        "about": _about(app, opponent),
        "tools": _tools(app, game),
        "can_rename": not seated.isdigit(),
        "name_labels": [say("players.your-name"), say("players.friend-name")]
        if seated == FRIEND
        else app.state["look"]["names"],
        "names": game["names"][:: -1 if person else 1],
        "friends": [
            _friend(each["game"], each["key"])
            for each in ladder["friends"]
            if each["game"]["started"] != game["started"]
        ]
        if ladder
        else [],
    }


def ending(app: App) -> Banner | None:
    """What happened in a game against a level, and the next step."""
    game, ladder = app.table["game"], app.state["ladder"]
    kind, level, side = standing(game)
    if not level or not (result := outcome(game, side)) or app.table["study"] is not None:
        return None
    values = {"level": say(f"level.{level}"), "count": (len(game["moves"]) + 1) // 2}
    if result == "lost":
        return {
            "text": say("ending.lost", **values),
            "buttons": [button("ending.turning-move", "reviewing.find_turning_move")],
        }
    if result == "drawn":
        return {"text": say("ending.drawn", **values), "buttons": []}
    is_first, is_top = (
        ladder and ladder["first_wins"].get(level) == game["started"],
        int(level) == len(LEVELS),
    )
    key = "helped" if kind != "alone" else "top" if is_top else "first" if is_first else "won"
    buttons = [button("ending.share", "sharing.share_win")]
    if not is_top and kind == "alone":
        above = str(int(level) + 1)
        label = say("ending.next", level=say(f"level.{above}"))
        buttons.insert(
            0, {"label": label, "action": {"type": "match.climb", "level": above}, "enabled": True}
        )
    return {"text": say(f"ending.{key}", **values), "buttons": buttons}


def _card(app: App, game: Record, side: int) -> Card:
    seat, colour = game["seats"][side], side ^ game["is_swapped"]
    name = names_in(game, app.state["look"]["names"])[side]
    if seat.isdigit():
        name = say(f"level.{seat}")
    elif person_of(game["seats"]) is not None and not game["names"][colour]:
        name = say("players.you" if seat == PERSON else "players.friend")
    position = tables.shown(app.game_table).position
    return {
        "name": name,
        "face": seat,
        "colour": colour,
        "is_to_move": not position.is_over and position.player == side,
        "has_won": position.winner == side,
    }


def _record(app: App, level: str) -> list[int]:
    ladder = app.state["ladder"]
    return list(ladder["records"].get(level, [])) if ladder else []


def _rung(app: App, level: str) -> Rung:
    record = _record(app, level)
    return {
        "style": say(f"about.{level}"),
        "record": "\N{EN DASH}".join(map(str, record)),
        "is_beaten": any(record[:1]),
    }


def _about(app: App, opponent: str) -> str:
    style = say(f"about.{opponent}")
    if not opponent.isdigit():
        return style
    record = dict(zip(OUTCOMES, _record(app, opponent), strict=False))
    results = say("players.record", **record) if record else say("players.no-record")
    return f"{say('players.about', level=say(f'level.{opponent}'), style=style)} {results}"


def _tools(app: App, game: Record) -> list[Button]:
    if not app.state["choices"]["opponent"].isdigit():
        return []
    person = person_of(game["seats"]) if game["result"] is None else None
    side = app.state["choices"]["side"] or 0 if person is None else person
    return [
        button(
            "players.go-first" if side else "players.go-second",
            "playing.choose_side",
            side=1 - side,
        )
    ]


def _friend(game: Record, key: str) -> Button:
    label = f"{friend_title(game)} · {say('history.moves', count=len(game['moves']))}"
    return {"label": label, "action": {"type": "history.open_game", "key": key}, "enabled": True}

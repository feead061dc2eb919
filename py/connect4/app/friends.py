"""A game with a friend somewhere else. Each move travels as a link that holds the whole game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..wording import say
from . import calls, formats, sharing, sitting
from . import table as tables
from .context import App, button
from .letters import Letter, read_letter, write_letter
from .line import Line, column_of, shared_moves
from .record import FRIEND, Record, line_of, new_record, person_of, seats_for, with_move, wound_to

if TYPE_CHECKING:
    from .protocol import Banner

ACTIONS = ("receive", "receive_apart", "send", "sent", "rematch")


def receive(app: App, text: str) -> None:
    if not (letter := read_letter(text)):
        return
    known = _known(app, letter.started, letter.line)
    agreeing = [game for game in known if _agrees(game, letter.line.moves)]
    calls.abandon(app)
    app.effects.append({"type": "close-dialog"})
    if agreeing:
        _bring_up_to_date(app, agreeing[0], letter)
    elif known:
        sitting.resume(app, known[0])
        parting = shared_moves(known[0]["moves"], letter.line.moves) + 1
        app.table["news"] = {"text": say("friend.contradicts", move=parting), "letter": text}
    else:
        receive_apart(app, text)


def receive_apart(app: App, text: str) -> None:
    """Take a link as a game of its own."""
    if not (letter := read_letter(text)):
        return
    line = letter.line
    game = _new_game(app, letter.started, line.at(""), len(line.moves) % 2, letter.names)
    _keep(app, _played_on(game, line.moves))
    if len(line.moves) > 1:
        _report(app, "friend.unknown")
    _show_last_move(app)


def send(app: App) -> None:
    """A finished game is sent on by whoever ended it."""
    game = app.table["game"]
    if FRIEND in game["seats"] and _is_with_friend(game):
        line, name = line_of(game), app.names[(len(game["moves"]) + 1) % 2]
        key = "friend.last-message" if game["result"] else "friend.message"
        column = column_of(line.moves[-1]) + 1 if line.moves else 0
        text = say(key if line.moves else "friend.invitation", name=name, column=column)
        fragment = write_letter(Letter(game["started"], line, game["names"]))
        done = {"type": "friends.sent", "started": game["started"], "moves": line.moves}
        sharing.share(app, [text, sharing.picture(game)], fragment=fragment, after=done)


def sent(app: App, started: int, moves: str) -> None:
    """Once it is out of the player's hands, a move stands."""
    table = app.game_table
    game = table["game"]
    if game["started"] == started and (game["moves"] + game["undone"]).startswith(moves):
        if len(game["moves"]) < len(moves):
            game = wound_to(game, len(moves))
        tables.revise(app, {**game, "sent": len(moves)}, table)
        tables.show(table, game["moves"])
        table["news"] = None


def rematch(app: App) -> None:
    """The other one starts. Its id follows from this game's, so both may offer it at once."""
    game = app.table["game"]
    if FRIEND not in game["seats"] or not game["result"]:
        return
    line, started = line_of(game).at(""), game["started"] + 1
    if known := _known(app, started, line):
        sitting.resume(app, known[0])
    else:
        side = game["seats"].index(FRIEND)
        _keep(app, _new_game(app, started, line, side, game["names"][::-1]))


def notice(app: App) -> Banner | None:
    game, news = app.table["game"], app.table["news"]
    ply, friend = len(game["moves"]), app.names[game["seats"].index(FRIEND)]
    buttons, text = [], ""
    if _is_with_friend(game):
        is_sent = game["sent"] == ply > 0
        label = "friend.send-again" if is_sent else "friend.send" if ply else "friend.invite"
        buttons = [button(label, "friends.send")]
        if ply and not game["result"]:
            text = say("friend.was-sent" if is_sent else "friend.unsent", name=friend)
    elif ply:
        text = say("friend.played", name=friend, column=column_of(game["moves"][-1]) + 1)
    else:
        text = say("friend.begin")
    if news:
        text = news["text"]
    if news and news["letter"]:
        buttons.append(button("friend.open-apart", "friends.receive_apart", text=news["letter"]))
    return {"text": text, "buttons": buttons}


def _is_with_friend(game: Record) -> bool:
    """Whether the last word was the player's."""
    return game["seats"][len(game["moves"]) % 2] == FRIEND


def _known(app: App, started: int, line: Line) -> list[Record]:
    games = sitting.stored_states(app, started)
    return [
        game for game in games if FRIEND in game["seats"] and line_of(game).at("") == line.at("")
    ]


def _agrees(game: Record, moves: str) -> bool:
    """A move that was never sent contradicts nothing, unless it ended the game."""
    fixed = game["moves"] if game["result"] else game["moves"][: game["sent"]]
    return moves.startswith(fixed) or game["moves"].startswith(moves)


def _bring_up_to_date(app: App, game: Record, letter: Letter) -> None:
    sitting.resume(app, game)
    moves, friend = letter.line.moves, game["seats"].index(FRIEND)
    is_own = len(moves) % 2 == friend
    if len(moves) < len(game["moves"]) and game["moves"].startswith(moves):
        _report(app, "friend.old")
        return
    # Each player has the say over their own name.
    names = [
        theirs or ours if side == friend else ours or theirs
        for side, (ours, theirs) in enumerate(zip(game["names"], letter.names, strict=True))
    ]
    tables.revise(app, {**_played_on(game, moves), "names": names})
    tables.show(app.table, moves)
    if is_own:
        _report(app, "friend.own")
        return
    if len(moves) > shared_moves(game["moves"], moves) + 1:
        _report(app, "friend.ahead")
    _show_last_move(app)


def _played_on(game: Record, moves: str) -> Record:
    if (shared := shared_moves(game["moves"], moves)) < len(game["moves"]):
        game = wound_to(game, shared)
    for move in moves[shared:]:
        game = with_move(game, column_of(move))
    return {**game, "sent": len(moves)}


def _new_game(app: App, started: int, line: Line, side: int, names: list[str]) -> Record:
    game = new_record(line, seats_for(FRIEND, side), app.now)
    names = [
        name or (app.state["choices"]["names"][0] if at == side else "")
        for at, name in enumerate(names)
    ]
    return {**game, "started": started, "names": names}


def _keep(app: App, game: Record) -> None:
    formats.keep(app.store, game)
    sitting.resume(app, game)
    app.state["revision"] += 1
    app.effects.append({"type": "persist"})


def _report(app: App, key: str) -> None:
    seats = app.table["game"]["seats"]
    you, friend = app.names[person_of(seats) or 0], app.names[seats.index(FRIEND)]
    app.table["news"] = {"text": say(key, you=you, name=friend), "letter": None}


def _show_last_move(app: App) -> None:
    if app.table["game"]["moves"]:
        app.effects.append({"type": "drop-again"})

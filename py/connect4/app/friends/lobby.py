"""Inviting and joining. No relay hears of a game before `invite` or `join`."""

from ...wording import say
from ..context import App, action, button
from ..game.current import current_game
from ..game.host import Host
from ..game.match import Player, next_game, start
from ..game.play import change
from ..game.record import Seat, by_side, tidy_name
from ..protocol import Button, Form, Handover, Keys, LobbyView
from ..storage import keeping
from . import games
from .link import Message, read_link, write_link
from .live import Live
from .panel import Lobby
from .room import Room, stored_rooms


class Inviting(Lobby):
    def __init__(self) -> None:
        super().__init__(say("live.invite-a-friend"), say("live.privacy"))

    def fill_in(self, app: App, dialog: LobbyView) -> None:
        dialog["form"] = _form(
            Player.of(app).name, button(say("live.invite"), "friends.lobby.invite")
        )
        dialog["buttons"] = [button(say("live.by-link"), "friends.lobby.play_by_link")]


class Joining(Lobby):
    """An invitation, or the player's own seat from another browser."""

    def __init__(self, message: Message) -> None:
        self.message, self._is_own = message, len(message.keys) > 2
        title = say("live.asks" if message.name else "live.asks-unnamed", name=message.name)
        super().__init__(say("live.own-seat") if self._is_own else title, say("live.privacy"))

    def fill_in(self, app: App, dialog: LobbyView) -> None:
        name = self.message.name if self._is_own else Player.of(app).name
        dialog["form"] = _form(name, button(say("live.join"), "friends.lobby.join"))

    def for_reload(self, app: App) -> dict[str, object]:
        return {"invitation": write_link(self.message)}


class Invited(Lobby):
    def __init__(self) -> None:
        super().__init__(say("live.invite-a-friend"), say("live.pass-on"))

    def follow(self, app: App) -> None:
        if not (live := Live.on_board(app)) or live.room.friend:
            self.close(app)

    def fill_in(self, app: App, dialog: LobbyView) -> None:
        live = Live.find(app)
        assert live
        dialog["handover"] = _handover(invitation(live), say("live.message"))
        if live.is_connected is False:
            dialog["text"] = say("live.down")
            dialog["buttons"] = [button(say("live.by-link"), "friends.lobby.close")]


class Carrying(Lobby):
    def __init__(self) -> None:
        super().__init__(say("live.carry"), say("live.carry-text"))

    def follow(self, app: App) -> None:
        if not Live.on_board(app):
            self.close(app)

    def fill_in(self, app: App, dialog: LobbyView) -> None:
        live = Live.find(app)
        assert live
        message, private = invitation(live), filter(None, (live.room.key, live.room.friend))
        dialog["handover"] = _handover(message._replace(keys=(*message.keys, *private)), "")


def invitation(live: Live) -> Message:
    return games.message_of(live.record)._replace(keys=(live.room.secret, live.room.own))


def open_link(app: App, message: Message) -> None:
    """Whoever has a seat already is taken to their game."""
    for room in stored_rooms(app.store, message.keys[0]):
        for entry in games.stored_games(app, room.game, room.match)[:1]:
            keeping.resume(app, entry)
            app.close_dialog()
            if not room.friend:
                app.tell(say("live.own-invitation"))
            return
    Joining(message).open(app)


def reopen(app: App, text: str) -> None:
    if message := read_link(text):
        open_link(app, message)


@action
def ask(app: App) -> None:
    """The way to a game with a friend. Until they choose how, the game on the board stays."""
    if Host.of(app).has_relays:
        Inviting().open(app)
    else:
        play_by_link(app)


@action
def play_by_link(app: App) -> None:
    Lobby.close(app)
    start(app, next_game(app, current_game(app).line.at(""), Seat.FRIEND))


@action
def invite(app: App, name: str, keys: Keys) -> None:
    if Inviting.find(app):
        Player.of(app).rename(tidy_name(name))
        record = next_game(app, current_game(app).line.at(""), Seat.FRIEND)
        keeping.add(app, record)
        _enter(app, Room(keys["secret"], keys["key"], keys["public"], "", "claimed", record.id, 0))
        Invited().open(app)


@action
def join(app: App, name: str, keys: Keys) -> None:
    if not (joining := Joining.find(app)):
        return
    Lobby.close(app)
    Player.of(app).rename(tidy_name(name))
    message, room = joining.message, _room_for(app, joining.message, keys)
    side = message.sender if room.own == message.keys[1] else 1 - message.sender
    if known := games.stored_games(app, message.id, room.match):
        keeping.resume(app, known[0])
    else:
        keeping.add(app, games.empty_game(app, message, side))
    record, moves = games.on_side(app, current_game(app), side), message.line.moves
    record = games.with_message(record, message, max(record.moves, moves, key=len))
    match = record.match or room.match or (app.now if room.friend else 0)
    names = by_side((Player.of(app).name, record.names[1 - side]), side == 1)
    change(app, record._replace(match=match, names=names))
    _enter(app, room._replace(game=record.id, match=match))


@action
def show_invitation(app: App) -> None:
    Invited().open(app)


@action
def carry(app: App) -> None:
    Carrying().open(app)


@action
def close(app: App) -> None:
    Lobby.close(app)


def _room_for(app: App, message: Message, keys: Keys) -> Room:
    """A seat outlasts a game that was deleted, and may have been taken in another tab."""
    secret, sender, *private = message.keys
    if rooms := stored_rooms(app.store, secret):
        return rooms[0]
    if private:
        key, friend = [*private, ""][:2]
        return Room(secret, key, sender, friend, "claimed", message.id, message.match)
    return Room(secret, keys["key"], keys["public"], sender, "new", message.id, message.match)


def _enter(app: App, room: Room) -> None:
    room.put(app.store)
    Live(app, room, current_game(app)).open(app)


def _form(name: str, submit: Button) -> Form:
    return {"label": say("players.your-name"), "name": name, "submit": submit}


def _handover(message: Message, text: str) -> Handover:
    return {
        "fragment": write_link(message),
        "text": text,
        "share_label": say("ending.share"),
        "code_label": say("live.code"),
    }

"""What the page says of a game with a friend that it does not say of others."""

from ...wording import say
from ..context import App, Feature, button
from ..game.current import arrival, current_game
from ..game.host import Host
from ..game.line import column_of
from ..game.look import Look
from ..game.play import Playing
from ..game.record import Record, Seat
from ..protocol import Banner, Button, View
from ..storage.keeping import kept_entry
from ..storage.merging import covers
from ..storage.totals import Totals
from .exchange import News
from .games import names_of, own_side, reader_of
from .live import Live
from .panel import friend_view
from .room import stored_rooms


class Friend(Feature):
    """Open while the game on the board is with one."""

    _looked_at: int | None = None

    def advance(self, app: App) -> None:
        """A game that has a room goes on live."""
        record = current_game(app)
        if self._looked_at != arrival(app) and kept_entry(app) and not Live.on_board(app):
            for room in [room for room in stored_rooms(app.store) if room.holds(record)][:1]:
                Live(app, room, record).open(app).advance(app)
        self._looked_at = arrival(app)

    def follow(self, app: App) -> None:
        if current_game(app).opponent is not Seat.FRIEND:
            self.close(app)

    def wake(self, app: App) -> None:
        self._looked_at = None

    def draw(self, app: App, view: View) -> None:
        record, live, part, page = (
            current_game(app),
            Live.on_board(app),
            friend_view(view),
            view["page"],
        )
        assert page
        if live:
            own, friend = page["players"]["cards"]
            own["detail"], friend["detail"] = _delivery(live), _presence(live)
        if not Playing.find(app):
            return
        is_live = live is not None and live.is_connected is not False
        notice = _news(app, _live_notice(live) if live and is_live else _notice(app, live))
        page["notice"] = notice
        part["tools"] = [] if record.ending or News.find(app) else _tools(record, live)
        if record.resigned is not None:
            view["player"] = 1 - record.resigned
        elif record.is_sealed and record.to_move is Seat.FRIEND:
            key = "friend.to-send" if record.is_unsent and not is_live else "friend.waiting"
            view["status"] = say(key, name=names_of(record)[1])
            if record.is_up_to_friend and _is_wanted_elsewhere(app, record) and not News.find(app):
                # On a phone, the list of other games is out of sight below all this.
                notice["buttons"][:0] = page["players"]["friends"][:1]
                del page["players"]["friends"][:1]


def _is_wanted_elsewhere(app: App, shown: Record) -> bool:
    others = [entry.record for entry in Totals.of(app).friends if not covers(shown, entry.record)]
    return not all(other.is_up_to_friend for other in others)


def _notice(app: App, live: Live | None) -> Banner:
    """When moves go by link."""
    record = current_game(app)
    text, buttons = _last_event(record), _ending_buttons(record, "game.rematch")
    if record.is_side_guessed and not record.is_unsent:
        return _which_side(app, record)
    if _has_word(record) and not (live and live.is_delivered):
        if record.is_unsent:
            buttons = [_send_button(record), *buttons[1:]]
        elif record.moves or not live:
            buttons.append(button(say("friend.send-again"), "friends.exchange.send"))
        if not record.ending:
            key = "friend.unsent" if record.moves else "friend.offer-unsent"
            text = say(key if record.is_unsent else "friend.was-sent", name=names_of(record)[1])
    elif not record.moves and not record.ending:
        text = say("friend.begin")
        if Host.of(app).has_relays and not kept_entry(app):
            buttons = [button(say("live.invite-a-friend"), "friends.lobby.ask")]
    return {"text": say("live.down") if live else text, "buttons": buttons}


def _live_notice(live: Live) -> Banner:
    record, name = live.record, names_of(live.record)[1]
    text, buttons = _last_event(record), _ending_buttons(record, "game.rematch")
    if not record.match:
        show = button(say("live.show-invitation"), "friends.lobby.show_invitation")
        return {"text": say("live.nobody-yet"), "buttons": [show]}
    if live.is_rematch_offered:
        text, buttons = say("live.offers", name=name), _ending_buttons(record, "live.accept")
    elif live.waiting:
        believe = button(say("live.believe", name=name), "friends.live.believe")
        return {"text": say("live.differs", name=name), "buttons": [believe]}
    if record.ending and live.room.wish == record.id + 1:
        text = say("live.offered", name=name)
        buttons[0] = button(say("game.rematch"), "friends.exchange.rematch", False)
    if record.ending and _is_awaited(live):
        buttons.append(button(say("live.send-link"), "friends.exchange.send"))
    elif _is_awaited(live):
        text = say("live.kept", name=name)
    return {"text": text, "buttons": buttons}


def _news(app: App, notice: Banner) -> Banner:
    news = News.find(app)
    return {"text": news.text, "buttons": news.buttons or notice["buttons"]} if news else notice


def _which_side(app: App, record: Record) -> Banner:
    reader, colours = reader_of(record), Look.of(app).colours
    buttons = [
        button(say(key, colour=colours[side]), "friends.exchange.choose_side", side=side)
        for key, side in (("friend.for-me", reader), ("friend.from-me", 1 - reader))
    ]
    return {"text": f"{_last_event(record)} {say('friend.which-side')}".strip(), "buttons": buttons}


def _last_event(record: Record) -> str:
    name = names_of(record)[1]
    if record.resigned is not None:
        return say("friend.you-resigned" if _has_word(record) else "friend.resigned", name=name)
    if record.moves and not _has_word(record):
        return say("friend.played", name=name, column=column_of(record.moves[-1]) + 1)
    return ""


def _has_word(record: Record) -> bool:
    """Whether the last thing to happen was the player's doing."""
    return reader_of(record) != own_side(record)


def _is_awaited(live: Live) -> bool:
    """Whether the friend, who is away, has yet to learn of it."""
    record = live.record
    is_news = _has_word(record) and bool(record.moves or record.ending)
    return (
        is_news and bool(live.is_connected) and not live.is_delivered and not live.is_friend_there
    )


def _send_button(record: Record) -> Button:
    label = "friend.send" if record.moves else "friend.invite"
    label = label if record.resigned is None else "friend.send-resignation"
    return button(say(label), "friends.exchange.send")


def _ending_buttons(record: Record, label: str) -> list[Button]:
    rematch = button(say(label), "friends.exchange.rematch")
    return [rematch, button(say("coach.review"), "analysis.coach.review")] if record.ending else []


def _tools(record: Record, live: Live | None) -> list[Button]:
    tools = []
    if live and record.match and _is_awaited(live):
        tools.append(button(say("live.send-link"), "friends.exchange.send"))
    if (record.match or Seat.FRIEND in record.by) and not record.is_side_guessed:
        tools.append(button(say("friend.resign"), "friends.exchange.ask_to_resign"))
    if live:
        tools.append(button(say("live.carry"), "friends.lobby.carry"))
    return tools


def _delivery(live: Live) -> str:
    record = live.record
    if not _has_word(record) or not (record.moves or record.ending):
        return ""
    if live.is_delivered:
        return say("live.delivered")
    if not record.is_owed:
        return say("live.sent")
    return say("friend.to-send" if live.is_connected is False else "live.sending")


def _presence(live: Live) -> str:
    if live.is_friend_there:
        return say("live.here")
    if not live.is_connected:
        return say("live.connecting" if live.is_connected is None else "live.no-connection")
    return say("live.away" if live.room.friend else "live.not-joined")

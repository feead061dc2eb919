"""A game with a friend somewhere else. Each move travels as a link that holds the whole game."""

from ...wording import say
from ..context import App, Feature, action, button
from ..game.current import arrival, current_game, revise, shown_at
from ..game.line import Line, column_of, shared_moves
from ..game.match import Player
from ..game.play import Playing, change
from ..game.record import Pair, Record, Seat, by_side, tidy_names
from ..game.sharing import picture, share
from ..protocol import Banner, View
from ..storage import keeping
from ..storage.games import find_games
from ..storage.merging import Entry
from .link import Message, read_link, write_link


class News(Feature):
    """What a link turned out to be. It is shown until the game changes."""

    def __init__(self, app: App, text: str, link: str = "") -> None:
        self.text, self.link = text, link
        self._about = _stage(app)

    def follow(self, app: App) -> None:
        if self._about != _stage(app):
            self.close(app)


def _stage(app: App) -> tuple[int, str, int]:
    return arrival(app), current_game(app).moves, current_game(app).sent


@action
def receive(app: App, text: str) -> None:
    if not (message := read_link(text)):
        return
    known = _known(app, message.id, message.line)
    agreeing = [entry for entry in known if _agrees(entry.record, message.line.moves)]
    app.close_dialog()
    if agreeing:
        keeping.resume(app, agreeing[0])
        _bring_up_to_date(app, message)
    elif known:
        keeping.resume(app, known[0])
        parting = shared_moves(known[0].record.moves, message.line.moves) + 1
        News(app, say("friend.contradicts", move=parting), text).open(app)
    else:
        receive_apart(app, text)


@action
def receive_apart(app: App, text: str) -> None:
    """Take a link as a game of its own."""
    if message := read_link(text):
        moves = message.line.moves
        record = _new_game(app, message._replace(line=message.line.at("")), len(moves) % 2)
        keeping.add(app, _played_on(record, moves))
        if len(moves) > 1:
            _report(app, "friend.unknown")
        _show_last_move(app)


@action
def send(app: App) -> None:
    """A finished game is sent on by whoever ended it."""
    record = current_game(app)
    if record.to_move is Seat.FRIEND:
        key = "friend.last-message" if record.ending else "friend.message"
        column = column_of(record.moves[-1]) + 1 if record.moves else 0
        text = say(key if record.moves else "friend.invitation", name=_names(app)[0], column=column)
        fragment = write_link(Message(record.id, record.line, record.names))
        done = {"type": "friends.exchange.sent", "id": record.id, "moves": record.moves}
        share(app, [text, picture(record)], fragment=fragment, after=done)


@action
def sent(app: App, id: int, moves: str) -> None:
    """Once it is out of the player's hands, a move stands."""
    record = current_game(app)
    if record.id == id and record.whole.startswith(moves):
        record = record.wound_to(max(len(moves), len(record.moves)))
        change(app, record._replace(sent=max(record.sent, len(moves))))


@action
def rematch(app: App) -> None:
    """The other one starts. Its id follows from this game's, so both may offer it at once."""
    record = current_game(app)
    if record.opponent is Seat.FRIEND and record.ending:
        offer = Message(record.id + 1, record.line.at(""), by_side(record.names, True))
        if known := _known(app, offer.id, offer.line):
            keeping.resume(app, known[0])
        else:
            keeping.add(app, _new_game(app, offer, record.seats.index(Seat.FRIEND)))


@action
def rename(app: App, names: list[str]) -> None:
    """The player's own, and then the friend's."""
    record, (own, friend) = current_game(app), tidy_names(names)
    if record.opponent is Seat.FRIEND:
        Player.of(app).rename(own)
        revise(app, record._replace(names=by_side((own, friend), record.person == 1)))
    app.close_dialog()


def draw_game(app: App, view: View) -> None:
    """What a game with a friend says that others do not."""
    record = current_game(app)
    if Playing.find(app) and view["page"]:
        view["page"]["notice"] = _notice(app)
        if record.is_sealed and record.to_move is Seat.FRIEND:
            key = "friend.to-send" if record.is_unsent else "friend.waiting"
            view["status"] = say(key, name=_names(app)[1])


def _notice(app: App) -> Banner:
    record, friend = current_game(app), _names(app)[1]
    buttons, text = [], ""
    if record.to_move is Seat.FRIEND:
        label = "friend.send" if record.is_unsent else "friend.send-again"
        buttons = [button(say(label if record.moves else "friend.invite"), "friends.exchange.send")]
        if record.moves and not record.ending:
            text = say("friend.unsent" if record.is_unsent else "friend.was-sent", name=friend)
    elif record.moves:
        text = say("friend.played", name=friend, column=column_of(record.moves[-1]) + 1)
    else:
        text = say("friend.begin")
    if record.ending and not record.is_unsent:
        rematch = button(say("game.rematch"), "friends.exchange.rematch")
        buttons = [rematch, button(say("coach.review"), "analysis.coach.review"), *buttons]
    if news := News.find(app):
        text = news.text
        if news.link:
            apart = "friends.exchange.receive_apart"
            buttons.append(button(say("friend.open-apart"), apart, text=news.link))
    return {"text": text, "buttons": buttons}


def _names(app: App) -> Pair:
    """The player's, and the friend's."""
    return by_side(shown_at(app, "").names, current_game(app).person == 1)


def _known(app: App, id: int, line: Line) -> list[Entry]:
    return [
        entry
        for entry in find_games(app.store, id)
        if entry.record.opponent is Seat.FRIEND and entry.record.line.at("") == line.at("")
    ]


def _agrees(record: Record, moves: str) -> bool:
    """A move that was never sent contradicts nothing, unless it ended the game."""
    fixed = record.moves if record.ending else record.moves[: record.sent]
    return moves.startswith(fixed) or record.moves.startswith(moves)


def _bring_up_to_date(app: App, message: Message) -> None:
    record, moves = current_game(app), message.line.moves
    friend = record.seats.index(Seat.FRIEND)
    if len(moves) < len(record.moves) and record.moves.startswith(moves):
        _report(app, "friend.old")
        return
    # Each player has the say over their own name.
    first, second = (
        theirs or ours if side == friend else ours or theirs
        for side, (ours, theirs) in enumerate(zip(record.names, message.names, strict=True))
    )
    change(app, _played_on(record, moves)._replace(names=(first, second)))
    if len(moves) % 2 == friend:
        _report(app, "friend.own")
        return
    if len(moves) > shared_moves(record.moves, moves) + 1:
        _report(app, "friend.ahead")
    _show_last_move(app)


def _played_on(record: Record, moves: str) -> Record:
    if (shared := shared_moves(record.moves, moves)) < len(record.moves):
        record = record.wound_to(shared)
    for move in moves[shared:]:
        record = record.with_move(column_of(move))
    return record._replace(sent=len(moves))


def _new_game(app: App, message: Message, side: int) -> Record:
    own, friend = by_side(message.names, side == 1)
    names = by_side((own or Player.of(app).name, friend), side == 1)
    return Record.new(message.line, Seat.FRIEND, side, app.now)._replace(id=message.id, names=names)


def _report(app: App, key: str) -> None:
    you, friend = _names(app)
    News(app, say(key, you=you, name=friend)).open(app)


def _show_last_move(app: App) -> None:
    if current_game(app).moves:
        app.effects.append({"type": "drop-again"})

"""Playing by link, and what either player can do whichever way the moves travel."""

from ...wording import say
from ..context import App, Feature, action, button
from ..game.current import arrival, current_game, revise
from ..game.line import column_of, shared_moves
from ..game.match import Player, Score
from ..game.play import change
from ..game.record import Record, Seat, by_side, tidy_names
from ..game.sharing import picture, share
from ..protocol import Action, Button
from ..storage import keeping
from . import games, lobby
from .link import Message, read_link, write_link
from .live import Live


class News(Feature):
    """What a link turned out to be, or a question. It is shown until the game changes."""

    def __init__(self, app: App, text: str, *buttons: Button) -> None:
        self.text, self.buttons = text, list(buttons)
        self._about = _stage(app)

    def follow(self, app: App) -> None:
        if self._about != _stage(app):
            self.close(app)


def _stage(app: App) -> object:
    record = current_game(app)
    return arrival(app), record.moves, record.is_unsent, record.ending


@action
def receive(app: App, text: str) -> None:
    if not (message := read_link(text)):
        return
    if message.keys:
        lobby.open_link(app, message)
        return
    app.close_dialog()
    board = message.line.board
    known = [e for e in games.stored_games(app, message.id) if e.record.line.board == board]
    ours = [e for e in games.stored_games(app, message.id, message.match) if e in known]
    if agreeing := [entry for entry in ours if _agrees(entry.record, message.line.moves)]:
        keeping.resume(app, agreeing[0])
        _bring_up_to_date(app, message)
    elif known:
        keeping.resume(app, (ours or known)[0])
        parting = shared_moves(current_game(app).moves, message.line.moves) + 1
        News(
            app,
            say("friend.contradicts" if ours else "friend.someone-else", move=parting),
            button(say("friend.open-apart"), "friends.exchange.receive_apart", text=text),
            button(say("friend.ignore"), "friends.exchange.dismiss"),
        ).open(app)
    else:
        _open_apart(app, message, 1 - message.sender, is_side_guessed=True)


@action
def receive_apart(app: App, text: str) -> None:
    """Take a link as a game of its own, beside the one on the board."""
    if (message := read_link(text)) and News.find(app):
        record = current_game(app)
        _open_apart(app, message, games.own_side(record), record.is_side_guessed)


@action
def choose_side(app: App, side: int) -> None:
    if (record := current_game(app)).is_side_guessed:
        change(app, games.on_side(app, record, side)._replace(is_side_guessed=False))
        Score.of(app).count(app, current_game(app))


@action
def send(app: App) -> None:
    record = current_game(app)
    if record.opponent is Seat.FRIEND and games.reader_of(record) != games.own_side(record):
        key = "friend.last-message" if record.ending else "friend.message"
        key = key if record.moves else "friend.invitation"
        column = column_of(record.moves[-1]) + 1 if record.moves else 0
        text = say(key if record.resigned is None else "friend.resignation", column=column)
        _hand_over(app, [text, picture(record)])


@action
def copy_link(app: App) -> None:
    """The link that would be sent now, or else one to the game as it stands."""
    record, live = current_game(app), Live.on_board(app)
    if record.opponent is not Seat.FRIEND:
        return
    if live and not record.match:
        share(app, [], fragment=write_link(lobby.invitation(live)))
    elif games.reader_of(record) != games.own_side(record):
        _hand_over(app, [])
    else:
        message = games.message_of(record)
        share(app, [], fragment=write_link(message._replace(sender=1 - message.sender, name="")))


@action
def sent(app: App, text: str) -> None:
    """Once it is out of the player's hands, a move stands."""
    record, message = current_game(app), read_link(text)
    if message and record.id == message.id and record.whole.startswith(moves := message.line.moves):
        if len(moves) > len(record.moves) and not record.ending:
            record = record.wound_to(len(moves))
        stands = max(record.sent, min(len(moves), len(record.moves)))
        is_owed = record.is_owed and not games.is_same_state(record, message)
        change(app, record._replace(sent=stands, is_owed=is_owed, is_side_guessed=False))


@action
def ask_to_resign(app: App) -> None:
    if current_game(app).is_sealed:
        yes = button(say("friend.resign"), "friends.exchange.resign")
        no = button(say("friend.play-on"), "friends.exchange.dismiss")
        News(app, say("friend.resign-question"), no, yes).open(app)


@action
def resign(app: App) -> None:
    if (record := current_game(app)).is_sealed:
        record = record.with_resignation(games.own_side(record))
        change(app, record._replace(sent=len(record.moves), is_owed=True))


@action
def dismiss(app: App) -> None:
    News.close(app)


@action
def rematch(app: App) -> None:
    """By link, the end of this game must have been sent first."""
    record, live = current_game(app), Live.on_board(app)
    if record.opponent is not Seat.FRIEND or not record.ending:
        return
    if live and live.room.friend and live.is_connected is not False:
        live.wish_for_rematch(app)
    elif known := games.stored_games(app, record.id + 1, record.match):
        keeping.resume(app, known[0])
    elif not record.is_unsent:
        game = games.later_game(app, record, record.id + 1)
        keeping.add(app, game._replace(is_owed=game.to_move is Seat.FRIEND))


@action
def rename(app: App, names: list[str]) -> None:
    """The player's own, and then the friend's."""
    record, (own, friend) = current_game(app), tidy_names(names)
    if record.opponent is Seat.FRIEND:
        Player.of(app).rename(own)
        revise(app, record._replace(names=by_side((own, friend), record.person == 1)))
    app.close_dialog()


def _hand_over(app: App, lines: list[str]) -> None:
    record = current_game(app)
    if not record.match and Seat.FRIEND in record.by:
        revise(app, record._replace(match=app.now))
    fragment = write_link(games.message_of(current_game(app)))
    done: Action = {"type": "friends.exchange.sent", "text": fragment}
    share(app, lines, fragment=fragment, after=done)


def _agrees(record: Record, moves: str) -> bool:
    """A move that was never sent contradicts nothing, unless it ended the game."""
    fixed = record.moves if record.ending else record.moves[: record.sent]
    return moves.startswith(fixed) or record.moves.startswith(moves)


def _bring_up_to_date(app: App, message: Message) -> None:
    record, moves = current_game(app), message.line.moves
    new_moves = len(moves) - shared_moves(record.moves, moves)
    is_news = new_moves > 0 or (message.resigned is not None and not record.ending)
    if not is_news and message.resigned in (None, record.resigned) and moves != record.moves:
        _report(app, "friend.old")
        return
    if is_news and record.is_side_guessed:
        record = games.on_side(app, record, 1 - message.sender)
    is_own = message.sender == games.own_side(record)
    fixed = record.moves if record.ending else record.moves[: record.sent]
    if is_own and record.names[message.sender]:
        message = message._replace(name="")
    record = games.with_message(record, message, max(moves, fixed, key=len))
    # Either the player did that in another browser, or they are on the wrong side here.
    change(app, record._replace(is_side_guessed=record.is_side_guessed or (is_own and is_news)))
    if not is_own:
        _show_last_move(app)
    if not current_game(app).is_side_guessed and (is_own or new_moves > 1):
        _report(app, "friend.own" if is_own else "friend.ahead")


def _open_apart(app: App, message: Message, side: int, is_side_guessed: bool) -> None:
    record = games.empty_game(app, message, side)._replace(is_side_guessed=is_side_guessed)
    keeping.add(app, games.with_message(record, message, message.line.moves))
    if current_game(app).ending:
        Score.of(app).count(app, current_game(app))
    _show_last_move(app)


def _report(app: App, key: str) -> None:
    News(app, say(key, name=games.names_of(current_game(app))[1])).open(app)


def _show_last_move(app: App) -> None:
    record = current_game(app)
    if record.moves and record.resigned is None:
        app.effects.append({"type": "drop-again"})

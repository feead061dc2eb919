"""What a message does to a game, whichever way it came."""

from ..context import App
from ..game.line import column_of, shared_moves
from ..game.match import Player
from ..game.record import Pair, Record, Seat, by_side, ending_of, seats_for
from ..storage.games import find_games
from ..storage.merging import Entry
from .link import Message


def own_side(record: Record) -> int:
    return record.seats.index(Seat.PERSON)


def reader_of(record: Record) -> int:
    """The side that the last thing to happen is news to."""
    return len(record.moves) % 2 if record.resigned is None else 1 - record.resigned


def names_of(record: Record) -> Pair:
    """The player's, and the friend's."""
    return by_side(record.names_by_side(("", "")), own_side(record) == 1)


def message_of(record: Record) -> Message:
    """What the player calls the friend stays here."""
    side = own_side(record)
    return Message(record.id, record.match, record.line, side, record.names[side], record.resigned)


def may_be_one_match(one: int, other: int) -> bool:
    return one == other or 0 in (one, other)


def is_same_state(record: Record, message: Message) -> bool:
    return (record.id, record.line, record.resigned) == (message.id, message.line, message.resigned)


def stored_games(app: App, id: int, match: int = 0) -> list[Entry]:
    """Those of this very match come first."""
    found = [
        entry
        for entry in find_games(app.store, id)
        if entry.record.opponent is Seat.FRIEND and may_be_one_match(entry.record.match, match)
    ]
    return sorted(found, key=lambda entry: entry.record.match != match)


def empty_game(app: App, message: Message, side: int) -> Record:
    """The message's game before its first move."""
    record = Record.new(message.line.at(""), Seat.FRIEND, side, app.now)
    names = by_side((Player.of(app).name, ""), side == 1)
    return record._replace(id=message.id, match=message.match, names=names)


def later_game(app: App, record: Record, id: int) -> Record:
    """Each rematch has the next id, so both may begin it at once. They take turns to start."""
    is_swapped = (id - record.id) % 2 == 1
    game = Record.new(record.line.at(""), Seat.FRIEND, own_side(record) ^ is_swapped, app.now)
    return game._replace(id=id, match=record.match, names=by_side(record.names, is_swapped))


def on_side(app: App, record: Record, side: int) -> Record:
    """With the player on this side, as if they had been all along."""
    if side == own_side(record):
        return record
    seats, own = seats_for(Seat.FRIEND, side), Player.of(app).name
    name, friend = by_side(record.names, side == 1)
    return record._replace(
        seats=seats,
        by=("".join(seats) * len(record.by))[: len(record.by)],
        names=by_side((name or own, "" if friend == own else friend), side == 1),
    )


def with_message(record: Record, message: Message, moves: str) -> Record:
    """The game at these moves, which then stand, with all else that the message says.

    Both sides must come to the same end, whichever of two messages that crossed they saw first.
    So a line or a full board counts before a resignation, and of two the first player's does.
    """
    quitters = [side for side in (record.resigned, message.resigned) if side is not None]
    if (shared := shared_moves(record.moves, moves)) < len(record.moves):
        record = record.wound_to(shared)
    for move in moves[shared:]:
        record = record.with_move(column_of(move))
    record = record._replace(ending=ending_of(record.line.position))
    if quitters and not record.ending:
        record = record.with_resignation(min(quitters))
    names = list(record.names)
    names[message.sender] = message.name or names[message.sender]
    return record._replace(
        names=(names[0], names[1]),
        match=record.match or message.match,
        sent=len(moves),
        is_owed=record.is_owed and not is_same_state(record, message),
    )

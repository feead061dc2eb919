"""A match is a run of games between the same two. It owns their names and their score.

Each game knows its match, so what comes next is always read off the game on the board.
"""

from typing import Any, NamedTuple

from ..context import App, Feature, action
from ..store import require
from .current import current_game, revise
from .line import Line, is_standard
from .play import change, open_game
from .record import (
    DEFAULT_LEVEL,
    NO_NAMES,
    OPPONENTS,
    Pair,
    Record,
    Seat,
    seats_for,
    tidy_names,
)
from .standing import standing

SCORES = "v3:score:"
VERSION = 1


class Match(NamedTuple):
    id: int
    names: Pair = NO_NAMES


class Player(Feature):
    """What belongs to whoever uses this browser, whomever they play."""

    def __init__(
        self, name: str = "", side: int = 0, matches: dict[Seat, Match] | None = None
    ) -> None:
        self.name, self.side = name, side
        self.matches = matches or {}
        """Those to come back to: the last of two players, and the last against a level."""

    def join(self, opponent: Seat, match: Match) -> None:
        kept = [seat for seat in self.matches if seat.is_level != opponent.is_level]
        self.matches = {seat: self.matches[seat] for seat in kept} | {opponent: match}

    def rename(self, name: str) -> None:
        self.name = name

    def prefer(self, side: int) -> None:
        self.side = side


class Score(Feature):
    """Of the current game's match: the player's and the level's, or else each colour's."""

    match: int | None = None
    points = (0, 0)

    def follow(self, app: App) -> None:
        match = current_game(app).match
        if match != self.match:
            is_new = match in (0, app.now)
            winners = [] if is_new else list(winners_of(app, match).values())
            self.match, self.points = match, (winners.count(0), winners.count(1))

    def wake(self, app: App) -> None:
        self.match = None

    def count(self, app: App, record: Record) -> None:
        """The game has ended, or its end was taken back."""
        kind, level, side, _ = standing(record._replace(reopened=""))
        is_whole = level is record.opponent or (kind == "two-players" and is_from_start(record))
        if record.match and (is_whole or kind == "friend"):
            winners = winners_of(app, record.match)
            winners.pop(str(record.id), None)
            if record.ending and (winner := record.ending.winner) is not None:
                winners[str(record.id)] = winner ^ (record.is_swapped if side is None else side)
                if is_whole:
                    Player.of(app).join(record.opponent, Match(record.match, record.names))
            put_winners(app, record.match, winners)
            self.match = None


def put_winners(app: App, match: int, winners: dict[str, int]) -> None:
    """By game, so that one that ends twice, or in two tabs, still counts once."""
    app.store.put(f"{SCORES}{match}", {"version": VERSION, "winners": winners})


def winners_of(app: App, match: int) -> dict[str, int]:
    def read(data: Any) -> dict[str, int]:
        require(data["version"] == VERSION and set(data["winners"].values()) <= {0, 1})
        return dict(data["winners"])

    return app.store.load(f"{SCORES}{match}", read) or {}


def is_from_start(record: Record) -> bool:
    return Seat.GIVEN not in record.by


def next_game(
    app: App, line: Line, opponent: Seat | None = None, side: int | None = None
) -> Record:
    """Against the present opponent, unless another is named.

    One from a given position is part of no match, and there the person is to move.
    """
    player, opponent = Player.of(app), opponent or current_game(app).opponent
    if line.moves:
        opponent = DEFAULT_LEVEL if opponent is Seat.FRIEND else opponent
        return Record.new(line, opponent, line.position.player if side is None else side, app.now)
    if opponent is Seat.FRIEND:  # The first move is the invitation.
        return Record.new(line, opponent, 0, app.now)._replace(names=(player.name, ""))
    record = Record.new(line, opponent, player.side if side is None else side, app.now)
    return _as_part_of(record, _match_against(app, opponent))


def start(app: App, record: Record) -> None:
    """Open a game at the player's wish, and clear away whatever covers it."""
    open_game(app, record)
    app.close_dialog()


def branch_off(app: App, moves: str, level: Seat) -> None:
    """Start a game from a position of the current one, in its colours."""
    record = current_game(app)
    branch = next_game(app, record.line.at(moves), level, len(moves) % 2)
    start(app, branch._replace(set_up=record.set_up, is_swapped=record.is_swapped))


def _match_against(app: App, opponent: Seat) -> Match:
    record = current_game(app)
    if record.match and record.opponent is opponent:
        return Match(record.match, record.names)
    return Player.of(app).matches.get(opponent, Match(app.now))


def _as_part_of(record: Record, match: Match) -> Record:
    return record._replace(match=match.id, names=match.names)


def _reseat(app: App, opponent: Seat, side: int) -> None:
    record = current_game(app)
    match = _match_against(app, opponent) if is_from_start(record) else Match(0)
    change(app, _as_part_of(record._replace(seats=seats_for(opponent, side)), match))


@action
def new_board(app: App, size: str, connect: int) -> None:
    start(app, next_game(app, Line.read("", size, connect)))


@action
def choose_opponent(app: App, name: str) -> None:
    """In the middle of a game they take over. Before or after one, the next is meant."""
    record, opponent = current_game(app), OPPONENTS[name]
    app.close_dialog()
    if opponent is record.opponent:
        return
    given = len(record.by) - len(record.by.lstrip(Seat.GIVEN))
    usual_side = given % 2 if given else Player.of(app).side
    side = usual_side if record.person is None else record.person
    if record.ending or Seat.FRIEND in (opponent, record.opponent):
        start(app, next_game(app, record.line.at(""), opponent))
    elif Seat.PERSON not in record.by[: len(record.moves)] and len(record.moves) > given:
        # The last opponent's opening move would make this a game against two.
        again = next_game(app, record.line.at(record.moves[:given]), opponent, side)
        start(app, again._replace(set_up=record.set_up, is_swapped=record.is_swapped))
    else:
        _reseat(app, opponent, side)


@action
def climb(app: App, level: str) -> None:
    start(app, next_game(app, current_game(app).line.at(""), OPPONENTS[level]))


@action
def choose_side(app: App, side: int) -> None:
    """In the middle of a game the sides are swapped."""
    Player.of(app).prefer(side)
    record = current_game(app)
    if side == record.person and not record.ending:
        return
    if record.ending or len(record.moves) < 2:
        open_game(app, next_game(app, record.line.at("")))
    elif record.opponent.is_level:
        _reseat(app, record.opponent, side)


@action
def rematch(app: App) -> None:
    """The other one starts. Two people keep their colours, so the colour that starts changes."""
    record = current_game(app)
    if record.ending:
        side = None if record.person is None else 1 - record.person
        if record.opponent is Seat.PERFECT and is_standard(record.line):
            side = 0  # The second player cannot win.
        is_swapped = record.opponent is Seat.PERSON and not record.is_swapped
        start(app, next_game(app, record.line.at(""), side=side)._replace(is_swapped=is_swapped))


@action
def rename(app: App, names: list[str]) -> None:
    """Other names are another match."""
    if current_game(app).opponent is Seat.PERSON and tidy_names(names) != current_game(app).names:
        _begin_match(app, tidy_names(names))
    app.close_dialog()


@action
def reset_score(app: App) -> None:
    if current_game(app).match and current_game(app).opponent is not Seat.FRIEND:
        _begin_match(app, current_game(app).names)
    app.close_dialog()


def _begin_match(app: App, names: Pair) -> None:
    """A finished game stays in the match that it was played in."""
    record, match = current_game(app), Match(app.now, names)
    Player.of(app).join(record.opponent, match)
    if record.ending or record.reopened:
        start(app, _as_part_of(next_game(app, record.line.at("")), match))
    else:
        revise(app, _as_part_of(record, match))

"""Playing through relays: what to say, and what to believe. js/panels/live/ carries it.

A letter counts only if one of the two seats has signed it, and the friend's only for the
friend's own move. Relays may lose, repeat and reorder letters as they like.
"""

from ...wording import say
from ..context import App, Feature, action
from ..game.activity import announce_move
from ..game.current import current_game, revise
from ..game.match import Score, next_game, put_winners, winners_of
from ..game.play import Playing, change, replace_game
from ..game.record import Record, Seat, letters
from ..protocol import Carrier, Post, View
from ..storage import keeping
from ..storage.merging import covers
from . import games
from .link import Message
from .panel import Lobby, friend_view
from .room import ROOMS, Letter, Room, after_hearing, read_letter, stored_rooms, write_letter

ABSENCE_MS = 60_000
"""A friend who is there calls at each `tick`, twice in this time."""
SCORED_GAMES = 50
"""As many results as a letter has room for."""


class Live(Feature):
    """The last live match to have been on this tab's board. It goes on behind other games."""

    def __init__(self, app: App, room: Room, record: Record) -> None:
        self.room, self.record = room, record
        self._winners: dict[str, int] = {}
        self.is_connected: bool | None = None
        self._present: dict[str, int] = {}
        """When each of the friend's tabs last called."""
        self._call, self._heard, self._their_wish = 1, 0, 0
        self._agreed: Message | None = None
        """The friend's last to have had the game just as it was here."""
        self.waiting: Message | None = None
        """The friend's, if it has a rematch or moves that the player is not known to want."""
        self._turn_to(app, record)

    @classmethod
    def on_board(cls, app: App) -> "Live | None":
        live = cls.find(app)
        return live if live and live.room.holds(current_game(app)) else None

    @property
    def is_friend_there(self) -> bool:
        return bool(self._present)

    @property
    def is_delivered(self) -> bool:
        return self._agreed is not None and games.is_same_state(self.record, self._agreed)

    @property
    def is_rematch_offered(self) -> bool:
        wishes = self._their_wish, self.waiting and self.waiting.id
        return bool(self.record.ending) and self.record.id + 1 in wishes

    def advance(self, app: App) -> None:
        """Take in what was done on the board. A move stands at once."""
        if not self.room.holds(record := current_game(app)):
            return
        if record.sent < len(record.moves):
            record = record._replace(sent=len(record.moves), is_owed=True)
        revise(app, record._replace(is_side_guessed=False))
        if record.id != self.record.id:
            self._turn_to(app, record)
        self.record = current_game(app)
        self._note(app, game=record.id, match=record.match or self.room.match)

    def wake(self, app: App) -> None:
        """Another tab may have seated a friend, played on, or deleted the game."""
        is_shown = self.room.holds(current_game(app))
        room = next(iter(stored_rooms(app.store, self.room.secret)), None)
        entries = games.stored_games(app, room.game, room.match) if room else []
        if not room or not (entries or is_shown):
            self.close(app)
            return
        if is_shown and entries and room.game > self.record.id:
            keeping.resume(app, entries[0])
        elif is_shown:
            keeping.catch_up(app)
        record = current_game(app) if is_shown else entries[0].record
        if record.ending != self.record.ending:
            Score.of(app).wake(app)
        if record.id != self.record.id:
            self._turn_to(app, record)
        self.room, self.record = room, record
        for entry in entries if len(entries) > 1 else ():
            self._take(app, games.message_of(entry.record), is_own=True)

    def for_reload(self, app: App) -> dict[str, object]:
        return {"live": self.room.secret}

    def draw(self, app: App, view: View) -> None:
        part, record = friend_view(view), self.record
        part["carrier"] = self._carrier()
        if self.is_rematch_offered:
            part["title"] = say("live.rematch-title")
        elif self.room.friend and not record.ending and record.to_move is Seat.PERSON:
            part["title"] = say("game.your-turn")

    def hear(self, app: App, posts: list[Post], is_fresh: bool) -> None:
        read = [(post, letter) for post in posts if (letter := read_letter(post["text"]))]
        room = after_hearing(self.room, [(post["author"], letter) for post, letter in read])
        if not room:
            self._give_way(app)
            return
        before, has_joined = self._headline(), room.friend != self.room.friend
        self._note(app, friend=room.friend, stage=room.stage, match=room.match)
        for post, letter in read:
            if post["author"] == room.own:
                self._hear_own(app, letter)
        for post, letter in read:
            if post["author"] == room.friend:
                self._hear_friend(app, post, letter, is_fresh)
        self._settle(app)
        key = "live.joined" if has_joined else self._headline()
        is_in_sight = Live.on_board(app) and Playing.find(app) and not has_joined
        if key not in ("", before) and not is_in_sight:
            app.tell(say(key, name=games.names_of(self.record)[1]))

    def report(self, app: App, accepted: str) -> None:
        self.is_connected = bool(accepted)
        if not accepted:
            self._present = {}
        elif (letter := read_letter(accepted)) and games.is_same_state(self.record, letter.game):
            self._save(app, self.record._replace(is_owed=False))

    def tick(self, app: App) -> None:
        self._call += 1
        self._present = {tab: t for tab, t in self._present.items() if app.now - t < ABSENCE_MS}

    def wish_for_rematch(self, app: App) -> None:
        self._note(app, wish=self.record.id + 1)
        self._settle(app)

    def believe(self, app: App) -> None:
        if message := self.waiting:
            self.waiting = None
            self._take(app, message, is_own=False, is_believed=True)

    def _carrier(self) -> Carrier:
        room, game = self.room, games.message_of(self.record)
        leaving = Letter(game, room.friend, room.wish, before=self._before, winners=self._winners)
        staying = leaving._replace(call=self._call, sees=self.is_friend_there)
        is_silent = room.stage == "new"
        return {
            "seat": room.own,
            "secret": room.secret,
            "key": room.key,
            "authors": [room.own, room.friend] if room.stage == "seated" else [],
            "text": "" if is_silent else write_letter(staying),
            "farewell": "" if is_silent else write_letter(leaving),
        }

    def _hear_own(self, app: App, letter: Letter) -> None:
        """From another tab or browser, or from before a reload."""
        for message in filter(None, (letter.before, letter.game)):
            self._take(app, message, is_own=True)
        self._note(app, wish=max(self.room.wish, letter.wish))
        if letter.winners.keys() - self._winners.keys():
            self._winners = letter.winners | winners_of(app, self.room.match)
            put_winners(app, self.room.match, self._winners)
            Score.of(app).wake(app)

    def _hear_friend(self, app: App, post: Post, letter: Letter, is_fresh: bool) -> None:
        if is_fresh and letter.call:
            self._present[post["tab"]] = app.now
            self._call += not letter.sees
        elif is_fresh:
            self._present.pop(post["tab"], None)
        self._their_wish = max(self._their_wish, letter.wish)
        if is_newest := post["time"] >= self._heard:
            self._heard, self.waiting = post["time"], None
        if letter.before:
            self._take(app, letter.before._replace(name=""), is_own=False)
        self._take(app, letter.game if is_newest else letter.game._replace(name=""), is_own=False)

    def _settle(self, app: App) -> None:
        """Do what was waiting for the player's word, or for the friend's."""
        if message := self.waiting:
            self.waiting = None
            self._take(app, message, is_own=False)
        if self.is_rematch_offered and self.is_delivered and self.room.wish == self.record.id + 1:
            self._begin(app, self.room.wish)

    def _take(self, app: App, message: Message, is_own: bool, is_believed: bool = False) -> None:
        if not _is_about(self.record, message, is_own):
            return
        is_believed = is_believed or is_own
        if message.id > self.record.id:
            if not is_believed and not (self.record.ending and message.id == self.room.wish):
                self.waiting = message
                return
            self._begin(app, message.id)
        record, moves = self.record, message.line.moves
        self._own_lines |= {record.moves, moves} if is_own else {record.moves}
        moves = moves if _prevails(message, record.moves, is_own) else record.moves
        if not is_believed and not self._is_friends_doing(message, moves):
            self.waiting = message
            return
        taken = games.with_message(record, message._replace(name="") if is_own else message, moves)
        if not moves.startswith(record.moves):
            taken = taken._replace(log=letters(moves))  # As in the tab that it gives way to.
        self._save(app, taken)
        if not is_own and games.is_same_state(taken, message):
            self._agreed = message
            self._drop_strays(app)

    def _is_friends_doing(self, message: Message, moves: str) -> bool:
        """A friend may add one move to a game that the player has had, and may resign."""
        start = moves if len(moves) % 2 == message.sender else moves[:-1]
        is_known = any(line.startswith(start) for line in self._own_lines)
        return is_known and message.resigned in (None, message.sender, self.record.resigned)

    def _save(self, app: App, record: Record) -> None:
        before = self.record
        if not Live.on_board(app):
            if record != before:
                entries = games.stored_games(app, before.id, before.match)
                self.record = keeping.put_aside(app, record, entries)
            if record.ending != before.ending:
                Score.of(app).count(app, record)
            return
        is_changed = (record.moves, record.ending) != (before.moves, before.ending)
        (change if is_changed else revise)(app, record)
        self.record = current_game(app)
        if record.moves and record.moves[:-1] == before.moves and Playing.find(app):
            announce_move(app, record.line, record.person)

    def _begin(self, app: App, id: int) -> None:
        record = games.later_game(app, self.record, id)
        if Live.on_board(app):
            keeping.add(app, record)
        else:
            record = keeping.put_aside(app, record, [])
        self._note(app, game=id)
        self._turn_to(app, record)

    def _turn_to(self, app: App, record: Record) -> None:
        self.record = record
        self._own_lines: set[str] = set()
        """The moves of this game, as any of the player's tabs has had them."""
        earlier = games.stored_games(app, record.id - 1, record.match) if record.match else []
        self._before = games.message_of(earlier[0].record) if earlier else None
        self._winners = dict(sorted(winners_of(app, record.match).items())[-SCORED_GAMES:])

    def _drop_strays(self, app: App) -> None:
        """Two tabs may have moved at once. The friend has gone on from one of those moves."""
        record = self.record
        entries = games.stored_games(app, record.id, record.match)
        strays = [
            entry
            for entry in entries
            if not covers(entry.record, record) and len(entry.record.moves) <= len(record.moves)
        ]
        if strays and any(covers(entry.record, record) for entry in entries):
            keeping.forget(app, strays)

    def _give_way(self, app: App) -> None:
        """A game that the player has moved in stays, and can still be sent as a link."""
        if Seat.PERSON not in self.record.by:
            keeping.forget(app, games.stored_games(app, self.record.id, self.record.match))
            if Live.on_board(app):
                replace_game(app, next_game(app, self.record.line.at("")))
        app.store.put_text(ROOMS + self.room.secret, None)
        self.close(app)
        Lobby(say("live.taken-title"), say("live.taken")).open(app)

    def _headline(self) -> str:
        """The sentence for a player who is looking at something else."""
        if self.record.ending:
            return "live.offers" if self.is_rematch_offered else "live.ended"
        return "title.friend-yours" if self.record.to_move is Seat.PERSON else ""

    def _note(self, app: App, **changes: str | int) -> None:
        """On top of what is stored, which another tab may have changed."""
        if any(getattr(self.room, name) != value for name, value in changes.items()):
            stored = next(iter(stored_rooms(app.store, self.room.secret)), self.room)
            self.room = stored._replace(**changes)  # type: ignore[arg-type]
            self.room.put(app.store)


def _is_about(record: Record, message: Message, is_own: bool) -> bool:
    """Whether it is of this game or a later one of its match, and from the right side."""
    side = (games.own_side(record) + message.id - record.id) % 2
    return (
        message.id >= record.id
        and games.may_be_one_match(message.match, record.match)
        and message.line.board == record.line.board
        and (message.sender == side) == is_own
    )


def _prevails(message: Message, ours: str, is_own: bool) -> bool:
    """The longer game does. Of two moves made at once in two tabs, the side to answer chooses."""
    theirs = message.line.moves
    if len(theirs) != len(ours):
        return len(theirs) > len(ours)
    return message.sender == len(ours) % 2 and (theirs < ours or not is_own)


def reopen(app: App, secret: str) -> None:
    for room in stored_rooms(app.store, secret)[:1]:
        for entry in games.stored_games(app, room.game, room.match)[:1]:
            Live(app, room, entry.record).open(app)


def _awake(app: App, seat: str | None = None) -> Live | None:
    """What the carrier of an earlier match still brings finds no place to land."""
    if (live := Live.find(app)) and seat in (None, live.room.own):
        live.wake(app)
        return Live.find(app)
    return None


@action
def hear(app: App, seat: str, posts: list[Post], is_fresh: bool) -> None:
    """Oldest first. Unless they are fresh, they are all that one relay had in store."""
    if live := _awake(app, seat):
        live.hear(app, posts, is_fresh)


@action
def report(app: App, seat: str, accepted: str) -> None:
    """A relay has accepted this text. If it is empty, none answers."""
    if live := _awake(app, seat):
        live.report(app, accepted)


@action
def tick(app: App) -> None:
    if live := _awake(app):
        live.tick(app)


@action
def believe(app: App) -> None:
    if live := _awake(app):
        live.believe(app)

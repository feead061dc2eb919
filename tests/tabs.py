"""Hosts for the application without a browser. Slow work waits until a test lets it answer."""

import itertools
import json

from connect4.app.game.play import Reply
from connect4.app.jobs import pack
from connect4.app.step import step, work
from connect4.app.store import FINGERPRINT, UNSAVED, fingerprint
from connect4.errors import Connect4Error
from connect4.tasks import finish


def new_clock():
    return itertools.count(1_800_000_000_000, 1000)


class Tab:
    """What the controller does, with dicts for storage. Tabs that share `local` are one device."""

    clock = new_clock()
    words = ""
    has_relays = False

    def __init__(self, local=None):
        self.local = {} if local is None else local
        self.session = {}
        self.day = 20_000
        self.keys_read = 0
        self.unsaved = []
        self._clear()

    def _clear(self):
        self.state = self.view = None
        self.jobs, self.cancelled, self.effects, self.outcomes = {}, {}, [], {}
        self.attributes, self.address = {}, {}
        self._calls = itertools.count(1)

    def visit(self, fragment="", **parameters):
        """Open the page in this tab."""
        self._clear()
        self.address = {**parameters, "#": fragment}
        link = {"parameters": parameters, "fragment": fragment}
        return self.send("page.site.visit", **link, has_relays=self.has_relays)

    def reload(self):
        """With the address as the page has left it."""
        parameters = {name: text for name, text in self.address.items() if text is not None}
        return self.visit(parameters.pop("#", ""), **parameters)

    def set(self, **changes):
        """Change attributes. None removes one."""
        shown = {"shown": self.moves} if "moves" in changes and self.view else {}
        merged = self.attributes | changes
        self.attributes = {name: text for name, text in merged.items() if text is not None}
        return self.send("element.attributes.configure", attributes=self.attributes, **shown)

    def send(self, action, **arguments):
        action = {"type": action, **arguments}
        outcome = self._ask(lambda *context: self.step(action, *context))
        self.state, self.view = outcome["state"], outcome["view"]
        self.address |= self.page["address"] if self.page else {}
        for effect in outcome["effects"]:
            if effect["type"] == "think":
                self.jobs[effect["ticket"]] = effect["job"]
            elif effect["type"] == "cancel":
                self.cancelled[effect["ticket"]] = self.jobs.pop(effect["ticket"], None)
            elif effect["type"] == "settle":
                self.outcomes[effect["call"]] = effect["error"] or effect["result"]
            else:
                self.effects.append(effect)
        return self

    def step(self, action, moment, stored):
        return step(self.state, action, moment, stored)

    def press(self, button):
        assert button.get("enabled", True)
        arguments = dict(button["action"])
        return self.send(arguments.pop("type"), **arguments)

    def call(self, method, argument=None):
        """Returns the key under which `outcomes` will have the result."""
        call = next(self._calls)
        self.send("element.methods.call", id=call, method=method, argument=argument)
        return call

    def answer(self, ticket, job):
        try:
            answer = self._ask(lambda *context: finish(work(job, *context)))
        except Connect4Error as error:
            return self.send("jobs.failed", ticket=ticket, message=str(error))
        return self.send("jobs.answered", ticket=ticket, answer=answer)

    def settle(self):
        while self.jobs:
            ticket = min(self.jobs)
            self.answer(ticket, self.jobs.pop(ticket))
        return self

    def take_job(self, name):
        """The ticket of a job, for a test to answer as it likes."""
        (ticket,) = [t for t, job in self.jobs.items() if job["name"] == name]
        del self.jobs[ticket]
        return ticket

    def reply(self, column, is_guess=False):
        answer = pack(Reply(column, is_guess))
        return self.send("jobs.answered", ticket=self.take_job("game.play.reply"), answer=answer)

    def play(self, moves):
        """Pick columns for people, and make the computer's moves whatever the text says."""
        for move in moves:
            column, before = int(move) - 1, self.moves
            if any(job["name"] == "game.play.reply" for job in self.jobs.values()):
                self.reply(column)
            else:
                self.send("game.play.pick", column=column)
            assert self.moves == before + move
        return self

    @property
    def moves(self):
        return self.view["game"]["moves"]

    @property
    def page(self):
        return self.view["page"]

    @property
    def opponent(self):
        return self.page["players"]["opponent"]

    @property
    def players(self):
        return self.settle_only("storage.totals.check").page["players"]

    @property
    def cards(self):
        return [card["name"] for card in self.players["cards"]]

    @property
    def side(self):
        return self.page["players"]["cards"][0]["colour"]

    @property
    def listing(self):
        return self.page["history"]["listing"]

    def history(self):
        self.send("page.history.show").settle_only("page.history.list_games")
        return self.listing

    def settle_only(self, *names):
        while due := [t for t, job in self.jobs.items() if job["name"] in names]:
            self.answer(due[0], self.jobs.pop(due[0]))
        return self

    def titles(self):
        return [entry["title"] for entry in self.history()["entries"]]

    def totals(self):
        return {row["label"]: row["counts"] for row in self.history()["totals"]}

    def export(self):
        self.send("page.history.export").settle_only("storage.archive.write_file")
        return self.said("download")[-1]

    def import_file(self, text):
        self.send("page.history.show").send("page.history.import_file", size=len(text), text=text)
        return self.settle_only("storage.archive.merge_file", "page.history.list_games")

    def said(self, kind):
        return [effect["text"] for effect in self.effects if effect["type"] == kind]

    def events(self, name):
        return [effect["detail"] for effect in self.effects if effect.get("event") == name]

    def _area(self, key):
        return self.session if key.startswith("session/") else self.local

    def _read(self, prefix):
        if prefix == UNSAVED:
            return {UNSAVED + key: "" for key in self.unsaved}
        if prefix.startswith(FINGERPRINT):
            keys = (key for key in self.local if key.startswith(prefix.removeprefix(FINGERPRINT)))
            return {prefix: str(fingerprint(keys))}
        texts = {key: text for key, text in self._area(prefix).items() if key.startswith(prefix)}
        self.keys_read += len(texts)
        return texts

    def _ask(self, question):
        now, stored = next(self.clock), {}
        moment = {"now": now, "day": self.day, "words": self.words}
        while (answer := json.loads(json.dumps(question(moment, stored))))["read"]:
            stored |= {prefix: self._read(prefix) for prefix in answer["read"]}
        for write in answer["writes"]:
            key, text = write["key"], write["text"]
            if text is not None:
                self._area(key)[key] = text
            for old in [key] if text is None else write["replaces"]:
                self._area(old).pop(old, None)
        return answer["value"]


def page(**parameters):
    return Tab().visit(**parameters)


def element(local=None, **attributes):
    return Tab(local).set(**attributes)


def labelled(buttons, label):
    (button,) = [button for button in buttons if button["label"] == label]
    return button

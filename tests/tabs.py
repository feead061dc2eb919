"""Hosts for the application without a browser. Slow work waits until a test lets it answer."""

import itertools
import json

from connect4.app import model
from connect4.errors import Connect4Error
from connect4.tasks import finish


def new_clock():
    return itertools.count(1_800_000_000_000, 1000)


class Tab:
    """What the controller does, with dicts for storage. Tabs that share `local` are one device."""

    clock = new_clock()
    language = "en"

    def __init__(self, local=None):
        self.local = {} if local is None else local
        self.session = {}
        self.day = 20_000
        self._clear()

    def _clear(self):
        self.state = self.view = None
        self.jobs, self.cancelled, self.effects, self.outcomes = {}, {}, [], {}
        self.attributes = {}
        self._calls = itertools.count(1)

    def visit(self, fragment="", **parameters):
        """Open the page, or reload it."""
        self._clear()
        return self.send("visiting.visit", parameters=parameters, fragment=fragment)

    def set(self, **changes):
        """Change attributes. None removes one."""
        shown = {"shown": self.moves} if "moves" in changes and self.view else {}
        merged = self.attributes | changes
        self.attributes = {name: text for name, text in merged.items() if text is not None}
        return self.send("embedding.configure", attributes=self.attributes, **shown)

    def send(self, action, **arguments):
        action = {"type": action, **arguments}
        outcome = self._ask(lambda *context: model.step(self.state, action, *context))
        self.state, self.view = outcome["state"], outcome["view"]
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

    def press(self, button):
        assert button.get("enabled", True)
        arguments = dict(button["action"])
        return self.send(arguments.pop("type"), **arguments)

    def call(self, method, argument=None):
        """Returns the key under which `outcomes` will have the result."""
        call = next(self._calls)
        self.send("methods.call", id=call, method=method, argument=argument)
        return call

    def answer(self, ticket, job):
        try:
            answer = job and self._ask(lambda *context: finish(model.work(job, *context)))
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
        (ticket,) = [t for t, job in self.jobs.items() if job and job["name"] == name]
        del self.jobs[ticket]
        return ticket

    def play(self, moves):
        """Pick columns for people, and make the computer's moves whatever the text says."""
        for move in moves:
            column, before = int(move) - 1, self.moves
            if any(job and job["name"] == "playing.reply" for job in self.jobs.values()):
                answer = {"column": column, "is_guess": False}
                self.send("jobs.answered", ticket=self.take_job("playing.reply"), answer=answer)
            else:
                self.send("playing.pick", column=column)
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
    def side(self):
        return self.page["players"]["cards"][0]["colour"]

    @property
    def listing(self):
        return self.page["history"]["listing"]

    def history(self):
        self.send("history.show").settle_only("listing.list_games")
        return self.listing

    def settle_only(self, *names):
        while due := [t for t, job in self.jobs.items() if job and job["name"] in names]:
            self.answer(due[0], self.jobs.pop(due[0]))
        return self

    def titles(self):
        return [entry["title"] for entry in self.history()["entries"]]

    def totals(self):
        return {row["label"]: row["counts"] for row in self.history()["totals"]}

    def export(self):
        self.send("history.export").settle_only("archive.write_file")
        return self.said("download")[-1]

    def import_file(self, text):
        self.send("history.show").send("history.import_file", size=len(text), text=text)
        return self.settle_only("archive.merge_file", "listing.list_games")

    def said(self, kind):
        return [effect["text"] for effect in self.effects if effect["type"] == kind]

    def events(self, name):
        return [effect["detail"] for effect in self.effects if effect.get("event") == name]

    def _area(self, key):
        return self.session if key.startswith("session/") else self.local

    def _ask(self, question):
        now, stored = next(self.clock), {}
        moment = {"now": now, "day": self.day, "chance": now % 9973, "language": self.language}
        while (answer := json.loads(json.dumps(question(moment, stored))))["read"]:
            for prefix in answer["read"]:
                texts = self._area(prefix).items()
                stored[prefix] = {key: text for key, text in texts if key.startswith(prefix)}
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

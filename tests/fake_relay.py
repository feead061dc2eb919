"""What js/panels/live/ and a relay do together, with nothing moving until a test says so."""

import itertools
from weakref import WeakKeyDictionary

from tabs import Tab, labelled


class Wire:
    """One tab's carrier."""

    def __init__(self, name, owner):
        self.name, self.owner = name, owner
        self.inbox = self.kept = self.reported = None


class FakeRelay:
    def __init__(self):
        self.is_up = True
        self.stored, self.log = {}, []
        self._wires = WeakKeyDictionary()
        self._numbers = itertools.count(1)

    def keys(self):
        return {name: f"{next(self._numbers):064x}" for name in ("secret", "key", "public")}

    def restart(self):
        self.stored.clear()
        for wire in self._wires.values():
            wire.inbox = None

    def publish(self, secret, author, tab, text):
        post = {"author": author, "tab": tab, "time": next(self._numbers), "text": text}
        self.stored[secret, author, tab] = post
        self.log.append((secret, post))
        for wire in self._wires.values():
            if wire.inbox is not None and wire.name != tab and wire.owner[0] == secret:
                wire.inbox.append(post)

    def serve(self, tab):
        """Bring a tab its posts, and take its text. Returns whether there was anything to do."""
        if not (orders := carrier(tab)):
            return bool(self._wires.pop(tab, None))
        owner, wire = (orders["secret"], orders["seat"], tab.visits), self._wires.get(tab)
        if not wire or wire.owner != owner:
            wire = self._wires[tab] = Wire(f"tab {next(self._numbers)}", owner)
        if not self.is_up:
            wire.inbox = None
            return self._report(tab, wire, "")
        if wire.inbox is None:
            posts = [post for key, post in self.stored.items() if key[0] == orders["secret"]]
            wire.inbox, wire.kept = [], ""
            hear(tab, sorted(posts, key=lambda post: post["time"]), is_fresh=False)
        elif wire.inbox:
            hear(tab, [wire.inbox.pop(0)])
        elif orders["text"] != wire.kept:
            wire.kept = orders["text"]
            self.publish(orders["secret"], orders["seat"], wire.name, wire.kept)
            self._report(tab, wire, wire.kept)
        else:
            return False
        return True

    def sync(self, *tabs):
        for _ in range(300):
            if not any([self.serve(tab) for tab in tabs]):  # noqa: C419 - each has its turn
                return
        raise AssertionError("the tabs never stop talking")

    def leave(self, tab):
        orders = carrier(tab)
        self.publish(
            orders["secret"], orders["seat"], self._wires.pop(tab).name, orders["farewell"]
        )

    def _report(self, tab, wire, accepted):
        if is_news := accepted != wire.reported:
            wire.reported = accepted
            tab.send("friends.live.report", seat=wire.owner[1], accepted=accepted)
        return is_news

    def submit(self, tab, name):
        """Press Invite or Join."""
        action = lobby(tab)["form"]["submit"]["action"]
        return tab.press({"action": action | {"name": name, "keys": self.keys()}})


class OnlineTab(Tab):
    has_relays = True
    visits = 0

    def visit(self, fragment="", **parameters):
        self.visits += 1
        return super().visit(fragment, **parameters)


def hear(tab, posts, is_fresh=True):
    return tab.send("friends.live.hear", seat=carrier(tab)["seat"], posts=posts, is_fresh=is_fresh)


def carrier(tab):
    return (tab.page["friend"] or {}).get("carrier")


def lobby(tab):
    return (tab.page["friend"] or {}).get("lobby")


def handed_over(tab):
    """The link that the dialog has, which is then closed."""
    link = "#" + lobby(tab)["handover"]["fragment"]
    tab.send("friends.lobby.close")
    return link


def offered(tab):
    notice = tab.page["notice"] or tab.view["banner"]  # The coach's panel takes its place.
    return [*notice["buttons"], *tab.page["friend"]["tools"]]


def labels(tab):
    return [button["label"] for button in offered(tab)]


def choose(tab, label):
    return tab.press(labelled(offered(tab), label))


def send(tab, label="Send your move"):
    """Press the button, let the share sheet succeed, and give the link's fragment."""
    share = [effect for effect in choose(tab, label).effects if effect["type"] == "share"][-1]
    tab.press({"action": share["after"]})
    return "#" + share["fragment"]


def notice(tab):
    return tab.page["notice"]["text"]

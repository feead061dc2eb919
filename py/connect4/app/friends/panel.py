"""The friend's panel, which several features fill in, and its dialog."""

from ..context import App, Feature
from ..protocol import FriendView, LobbyView, View


def friend_view(view: View) -> FriendView:
    page = view["page"]
    assert page
    part = page["friend"] or FriendView(tools=[], title="", lobby=None, carrier=None)
    page["friend"] = part
    return part


class Lobby(Feature):
    """A dialog that says something. Those of lobby.py add a form, or a link to pass on."""

    def __init__(self, title: str, text: str) -> None:
        self.title, self.text = title, text

    def fill_in(self, app: App, dialog: LobbyView) -> None:
        pass

    def draw(self, app: App, view: View) -> None:
        dialog: LobbyView = {
            "title": self.title,
            "text": self.text,
            "form": None,
            "handover": None,
            "buttons": [],
        }
        self.fill_in(app, dialog)
        friend_view(view)["lobby"] = dialog

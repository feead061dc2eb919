"""Live games between real browsers, through two real relays on this machine."""

import json
import shutil
import time
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from board_driver import open_board, press
from browsing import AXE
from tools.relay import LoopbackRelay
from tools.serve import SiteServer

HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


@pytest.fixture
def relays():
    with LoopbackRelay() as first, LoopbackRelay() as second:
        yield first, second


@pytest.fixture
def url(site, relays, tmp_path):
    """Of the site, as if it had been built with these relays."""
    folder = shutil.copytree(site.folder, tmp_path / "site")
    page, setting = folder / "index.html", 'name="relays" content="'
    urls = " ".join(relay.url for relay in relays)
    page.write_text(page.read_text("utf-8").replace(setting, setting + urls), "utf-8")
    with SiteServer(folder) as server:
        yield server.url


def enter(page, name, button):
    page.get_by_label("Your name").fill(name)
    press(page, button)


def link_in_dialog(page):
    return page.get_by_label("Link", exact=True).input_value()


def join(page, link, name):
    board = open_board(page, link)
    enter(page, name, "Join")
    return board


def expect_cards(board, *details):
    expect(board.page.locator("#cards button small")).to_have_text(details)


def play(mover, reader, column):
    mover.play(column)
    reader.expect_moves(mover.moves)


def check_accessibility(page):
    page.evaluate(AXE.read_text())
    assert page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"] == []


def test_two_friends_play_from_one_link_and_the_relays_learn_nothing(new_context, url, relays):
    pages, sockets, frames, scripts = [new_context().new_page() for _ in "abc"], [], [], []
    for page in pages:
        page.on("websocket", sockets.append)
        page.on("websocket", lambda socket: socket.on("framesent", lambda f: frames.append(f)))
        page.on("request", lambda request: scripts.append(request.url))
    ann = open_board(pages[0], f"{url}?size=4x4&connect=3&relays=ws://127.0.0.1:1")
    ann.page.locator("#opponent").click()
    press(ann.page, "A friend online")
    expect(ann.page.get_by_role("dialog")).to_contain_text("can see your internet address")
    assert sockets == [script for script in scripts if "/live-" in script] == []
    enter(ann.page, "<b>Ann</b>", "Invite")
    expect(ann.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    check_accessibility(ann.page)
    ann.page.set_viewport_size({"width": 568, "height": 320})
    expect(ann.page.get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)
    link = link_in_dialog(ann.page)
    expect_cards(ann, "", "Invited")

    bob = open_board(pages[1], link)
    expect(bob.page.get_by_role("heading", name="<b>Ann</b> invites you")).to_be_visible()
    assert len(sockets) <= 2
    enter(bob.page, "Bobby", "Join")
    expect(ann.page.get_by_role("dialog")).to_be_hidden()
    expect_cards(ann, "", "Here")
    expect_cards(bob, "", "Here")
    cy = join(pages[2], link, "Cy")
    expect(cy.page.get_by_role("heading", name="The seat is taken")).to_be_visible()

    bob.page.evaluate(HIDE, True)
    play(ann, bob, "1")
    expect(bob.page).to_have_title("● Your turn · Connect Four")
    expect_cards(ann, "Delivered", "Away")
    bob.page.evaluate(HIDE, False)
    expect(bob.page).to_have_title("Connect Four")
    play(bob, ann, "2")
    check_accessibility(ann.page)

    # Bob goes on in the third browser, after Ann has moved and left.
    press(bob.page, "Use another browser")
    seat = link_in_dialog(bob.page)
    bob.page.close()
    ann.play("1")
    expect(ann.page.locator("#cards")).to_contain_text("Sent")
    ann.page.goto("about:blank")
    bob = join(cy.page, seat, "Bobby")
    bob.expect_moves("121")
    press(bob.page, "Resign")
    bob.page.locator("#notice").get_by_role("button", name="Resign").click()
    expect_cards(bob, "Sent", "Away")
    ann = open_board(ann.page, url)
    expect(ann.page.locator("#notice-text")).to_have_text("Bobby resigned.")
    press(ann.page, "Rematch")
    press(bob.page, "Accept the rematch")
    bob.expect_moves("")
    play(bob, ann, "3")
    expect(ann.page.locator(".score")).to_have_text("1 : 0")

    assert {socket.url.rstrip("/") for socket in sockets} == {relay.url for relay in relays}
    secrets = [link.split("-")[-3], "Bobby", b"Bobby".hex(), "game2-"]
    assert not any(secret in frame for frame in frames for secret in secrets)
    events = {m[1]["id"]: m[1] for m in map(json.loads, frames) if m[0] == "EVENT"}
    times = defaultdict(list)
    for event in events.values():
        tags = dict(event["tags"])
        assert int(tags["expiration"]) - event["created_at"] == 30 * 86_400
        times[tags["d"]].append(event["created_at"])
    assert all(len(set(each)) == len(each) for each in times.values())


def test_the_game_outlasts_relays_that_fail_and_two_tabs(new_context, url, relays):
    ann = open_board(
        new_context(permissions=["clipboard-read", "clipboard-write"]).new_page(),
        f"{url}?mode=live",
    )
    relays[0].stop()
    enter(ann.page, "Ann", "Invite")
    bob = join(new_context().new_page(), link_in_dialog(ann.page), "Bob")
    expect_cards(ann, "", "Here")
    play(ann, bob, "1")
    play(bob, ann, "2")

    relays[1].stop()
    expect(ann.page.locator("#notice-text")).to_contain_text("No relay answers")
    ann.play("1")
    press(ann.page, "Send your move")
    expect(ann.status).to_have_text("Waiting for Bob")
    bob.page.goto(ann.page.evaluate("navigator.clipboard.readText()").split()[-1])
    bob.expect_moves("121")
    bob.play("2")
    expect_cards(bob, "Not sent yet", "No relay")

    # Both come back empty, and one takes next to nothing.
    relays[0].start(notes_per_minute=1)
    relays[1].start()
    ann.expect_moves("1212")
    other = open_board(ann.page.context.new_page(), url)
    play(other, bob, "1")
    play(bob, ann, "2")
    play(ann, bob, "1")
    other.expect_moves("1212121")
    for board in (other, bob):
        board.page.locator("#notice button").first.click()
    for board in (ann, bob, other):
        board.expect_moves("")
    for board in (ann, bob):
        press(board.page, "History")
        expect(board.page.get_by_role("list", name="Games").get_by_role("listitem")).to_have_count(
            2
        )


class Meddler:
    """Stands between a page and a relay, and refuses a time that is far off, as many do."""

    def __init__(self, page, relay):
        self.held, self.refusals = None, 0
        page.route_web_socket(f"{relay.url}/", self._connect)

    def _connect(self, route):
        self.route, server = route, route.connect_to_server()

        def from_page(text):
            kind, event, *_ = json.loads(text)
            if kind == "EVENT" and event["created_at"] > time.time() + 900:
                self.refusals += 1
                route.send(json.dumps(["OK", event["id"], False, "invalid: created_at too late"]))
            else:
                server.send(text)

        def from_relay(text):
            if self.held is not None and json.loads(text)[0] == "EVENT":
                self.held.append(json.loads(text))
            else:
                route.send(text)

        route.on_message(from_page)
        server.on_message(from_relay)


def test_a_relay_that_meddles_and_a_wrong_clock_do_no_harm(new_context, url, relays):
    ann = open_board(new_context().new_page(), f"{url}?mode=live")
    enter(ann.page, "Ann", "Invite")
    page = new_context().new_page()
    page.add_init_script("{ const now = Date.now; Date.now = () => now() + 3 * 3600_000 }")
    page.route_web_socket(f"{relays[0].url}/", lambda route: None)  # It never says a word.
    meddler = Meddler(page, relays[1])
    bob = join(page, link_in_dialog(ann.page), "Bob")
    expect_cards(ann, "", "Here")
    expect_cards(bob, "", "Here")
    assert meddler.refusals > 0
    play(ann, bob, "4")
    play(bob, ann, "4")
    expect_cards(bob, "Delivered", "Here")

    meddler.held = []
    ann.play("5")
    press(ann.page, "Resign")
    ann.page.locator("#notice").get_by_role("button", name="Resign").click()
    expect(ann.banner).to_have_text("Bob wins!")
    expect_cards(ann, "Sent", "Here")
    while len(meddler.held) < 2:
        page.wait_for_timeout(50)
    held, meddler.held = meddler.held, None
    (*start, move), (*_, resignation) = held[0], held[-1]
    # Under the move's signature, and with a time that would hide all that follows.
    forged = move | {"content": resignation["content"], "created_at": 2**32}
    for event in (forged, move | {"content": "A" * 200_000}, None, move, move):
        meddler.route.send(json.dumps([*start, event]))
    meddler.route.send("not even JSON")
    bob.expect_moves("445")
    expect(bob.status).to_have_text("Your turn")
    for message in reversed(held):
        meddler.route.send(json.dumps(message))
    expect(bob.banner).to_have_text("You win!")

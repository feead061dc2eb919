"""A game by link, between two real browsers."""

from playwright.sync_api import expect

from board_driver import BoardDriver, open_board, press
from browsing import wait_until_offline_ready

CLIPBOARD = ["clipboard-read", "clipboard-write"]
SHARE_SHEET = """window.shared = [];
navigator.share = async ({ text }) => {
  if (window.failure === "hangs") await new Promise(() => {});
  if (window.failure) throw new DOMException("", failure);
  shared.push(text);
};"""


def send(page):
    press(page, "Send your move")
    expect(page.get_by_role("button", name="Send it again")).to_be_visible()
    return page.evaluate("window.shared?.at(-1) ?? navigator.clipboard.readText()").split()[-1]


def test_two_friends_play_by_clipboard_and_share_sheet_and_names_stay_text(new_context, site):
    ann, bob = new_context(permissions=CLIPBOARD).new_page(), new_context().new_page()
    bob.add_init_script(SHARE_SHEET)
    boards = [open_board(ann, f"{site.url}?mode=friend&size=4x4&connect=3"), BoardDriver(bob)]
    press(ann, "You")
    ann.get_by_label("Your name").fill("<img src=x>")
    press(ann, "Save")
    for ply, move in enumerate("12121"):
        mover, reader = boards[ply % 2], boards[1 - ply % 2]
        mover.play(move)
        reader.page.goto(send(mover.page))  # After the first, it reaches a tab that is open.
        reader.expect_moves(mover.moves)

    expect(boards[1].banner).to_have_text("<img src=x> wins!")
    assert bob.locator("img").count() == 0
    press(bob, "Rematch")
    boards[1].expect_moves("")
    boards[1].play("3")
    ann.goto(send(bob))
    ann.reload()
    boards[0].expect_moves("3")
    press(ann, "History")
    expect(ann.get_by_role("list", name="Games").get_by_role("listitem")).to_have_count(2)


def test_a_share_sheet_that_fails_sends_nothing_and_leaves_another_way(new_context, site):
    page = new_context(permissions=CLIPBOARD).new_page()
    page.add_init_script(SHARE_SHEET)
    board = open_board(page, f"{site.url}?mode=friend")
    for failure in ("AbortError", "InvalidStateError", "hangs"):
        page.evaluate("name => { window.failure = name }", failure)
        board.play("4")
        press(page, "Send your move")
        expect(page.get_by_label("Message")).to_contain_text("#game2-")
        press(page, "Close")
        press(page, "Undo")
        board.expect_moves("")

    board.play("5")
    press(page, "Send your move")
    press(page, "Copy")
    expect(board.status).to_have_text("Waiting for Friend")
    link = page.evaluate("navigator.clipboard.readText()").split()[-1]
    assert "-7x6-4-5-" in link
    press(page, "Close")
    press(page, "Menu")
    press(page, "Copy link")
    expect(page.locator("#toast")).to_have_text("Link copied.")
    assert page.evaluate("navigator.clipboard.readText()") == link


def test_with_no_clipboard_and_no_network_a_link_is_made_and_opened(new_context, own_site):
    ann, bob = new_context().new_page(), new_context(service_workers="allow").new_page()
    ann.add_init_script("navigator.clipboard.writeText = () => Promise.reject(new Error())")
    open_board(bob, own_site.url)
    wait_until_offline_ready(bob)
    # The book and the friend's panel come after the board.
    with ann.expect_request_finished(lambda request: "book-" in request.url):
        board = open_board(ann, f"{own_site.url}?mode=friend")
    expect(ann.locator("#friend-tools")).to_be_attached()
    own_site.stop()
    board.play("4")
    press(ann, "Send your move")
    link = ann.get_by_label("Message").input_value().split()[-1]
    bob.goto("about:blank")
    assert open_board(bob, f"{link}).").moves == "4"
    expect(bob.locator("#notice-text")).to_contain_text("Friend played column 4.")

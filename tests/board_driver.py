"""Plays on a `<connect-four>` the way a person does: with clicks on its canvas."""

from playwright.sync_api import expect


class BoardDriver:
    def __init__(self, page, element=None):
        self.page = page
        self.element = page.locator("connect-four") if element is None else element
        self.canvas = self.element.locator("canvas")
        self.status = self.element.locator(".status")
        self.banner = self.element.locator(".banner strong")
        self.problem = self.element.locator(".problem")

    @property
    def moves(self):
        return self.element.evaluate("board => board.moves")

    def wait_until_ready(self):
        self.element.evaluate(
            "async board => { await customElements.whenDefined('connect-four'); await board.ready }"
        )
        return self

    def expect_moves(self, moves):
        expect(self.element).to_have_js_property("moves", moves)

    def spot(self, column):
        """A point in a column, which counts from 1."""
        box = self.canvas.bounding_box()
        width = self.element.locator(".columns button").count()
        return {"x": box["width"] * (column - 0.5) / width, "y": box["height"] / 2}

    def click(self, column):
        self.canvas.click(position=self.spot(column))

    def play(self, moves):
        """Click for both sides."""
        for move in moves:
            before = self.moves
            self.click(int(move))
            self.expect_moves(before + move)

    def play_and_wait(self, column):
        """Click, and wait for the computer's answer or the end of the game."""
        count = len(self.moves)
        self.click(column)
        self.page.wait_for_function(
            """([board, count]) => board.moves.length >= count + 2
                || !board.shadowRoot.querySelector(".banner").hidden""",
            arg=[self.element.element_handle(), count],
        )

    def cells(self):
        """What a screen reader finds in each cell, top row first."""
        return self.element.locator("table").evaluate(
            "table => [...table.rows].slice(1).map("
            "row => [...row.cells].slice(1).map(cell => cell.textContent))"
        )


def open_board(page, url):
    page.goto(url)
    return BoardDriver(page).wait_until_ready()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, label, option):
    page.get_by_label(label, exact=True).select_option(label=option)


def choose_opponent(page, name):
    page.locator("#opponent").click()
    page.get_by_role("dialog").get_by_role("button", name=name).click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def expect_opponent(page, name):
    expect(page.locator("#opponent")).to_contain_text(name)


def paste(page, text):
    press(page, "Menu")
    press(page, "Paste a game")
    page.get_by_label("Moves, a link, or a grid").fill(text)
    press(page, "Open")


def hold_requests(page, name):
    """Keep an action or a job from Python, as if it were slow, until `release_requests`."""
    page.evaluate(
        """name => {
          const post = Worker.prototype.postMessage;
          window.held = [];
          Worker.prototype.postMessage = function (message) {
            if (message.args?.includes(`"${name}"`)) held.push(() => post.call(this, message));
            else post.call(this, message);
          };
          window.release = () => {
            Worker.prototype.postMessage = post;
            for (const send of held) send();
          };
        }""",
        name,
    )


def release_requests(page):
    page.evaluate("release()")

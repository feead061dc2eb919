"""Whole games in Firefox and WebKit. Playwright drives only its own builds of these, so the
installed ones are driven through their WebDriver interfaces."""

import os
import shutil
import subprocess
import time

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from browsing import PATIENCE_MS
from connect4 import parse_game
from layouts import FAULTS, every_place
from tools.serve import SiteServer
from tools.site.build import write_service_worker

BOARD = "const board = document.querySelector('connect-four'), root = board.shadowRoot;"


def installed(*names):
    for name in names:
        if path := shutil.which(name):
            return path
    return pytest.skip(f"{names[0]} is not installed")


class Firefox:
    def __init__(self, driver):
        self.open, self.actions = driver.navigate, driver.actions
        self.run = lambda script: driver.execute_script(script, sandbox=None)

    def click(self, x, y):
        mouse = self.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y).click().perform()


class WebKit:
    def __init__(self, driver):
        self.open, self.run, self.driver = driver.get, driver.execute_script, driver

    def click(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()


@pytest.fixture
def firefox(tmp_path):
    program = installed("firefox-esr", "firefox")
    log = str(tmp_path / "firefox.log")
    driver = Marionette(bin=program, port=0, headless=True, gecko_log=log)
    try:
        driver.start_session()
        yield Firefox(driver)
    finally:
        driver.cleanup()


@pytest.fixture
def display():
    command = [installed("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display):
    # With no graphics card, compositing would take a third of the time.
    variables = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=variables)
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        yield WebKit(driver)


def wait_for(browser, expression):
    deadline = time.monotonic() + 2 * PATIENCE_MS / 1000
    while not (value := browser.run(f"{BOARD} return {expression}")):
        assert time.monotonic() < deadline, browser.run(f"{BOARD} return root?.textContent")
        time.sleep(0.1)
    return value


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_an_update_is_stored_and_plays_a_whole_game_offline(name, request, own_site):
    browser = request.getfixturevalue(name)
    browser.open(own_site.url)
    wait_for(browser, "document.body.innerText.includes('Ready to play offline')")
    with (own_site.folder / "index.html").open("a") as page:
        page.write('<meta name="second">')
    write_service_worker(own_site.folder)

    is_second = "return document.querySelector('meta[name=second]') !== null"
    browser.open(f"{own_site.url}?mode=two")
    wait_for(browser, "document.body.innerText.includes('Reload for the new version')")
    assert not browser.run(is_second)
    own_site.stop()
    browser.open(f"{own_site.url}?level=5&side=first")
    wait_for(browser, "root?.querySelector('.status').textContent.includes('Your turn')")
    assert browser.run(is_second)
    assert "interpreted" not in browser.run(f"{BOARD} return root.textContent")

    game = parse_game("")
    while not game.position.is_over:
        box = wait_for(browser, "root.querySelector('canvas').getBoundingClientRect().toJSON()")
        x = box["x"] + box["width"] * (min(game.position.legal_moves()) + 0.5) / 7
        time.sleep(0.35)  # Any sooner and it would be the second half of a double click.
        browser.click(int(x), int(box["y"] + box["height"] / 2))
        moves = wait_for(browser, f"board.moves.length == {game.position.ply + 2} && board.moves")
        game = parse_game(moves)

    assert game.position.winner == 1
    assert "wins" in wait_for(browser, "root.querySelector('.banner').textContent")


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_the_element_and_a_sandboxed_iframe_load_on_another_origin_and_fit(
    name, request, cold_site, tmp_path
):
    (tmp_path / "index.html").write_text(f"""<!doctype html>
      <script>onmessage = ({{ data }}) =>
        (document.title += data.detail.message ?? data.event + data.detail.moves)</script>
      <script type="module" src="{cold_site.url}connect-four.js"></script>
      <iframe sandbox="allow-scripts" src="{cold_site.url}?embed&mode=two&moves=12"></iframe>
      <connect-four moves="4" side="first"></connect-four>""")
    shutil.copy(cold_site.folder / "connect-four.js", tmp_path)  # Layout does not wait for Python.
    script = '<script type="module" src="connect-four.js"></script>'
    (tmp_path / "places.html").write_text(f"<!doctype html>{script}{every_place()}")
    browser = request.getfixturevalue(name)
    with SiteServer(tmp_path) as host:
        browser.open(host.url)
        assert wait_for(browser, "document.title") == "ready12"
        assert wait_for(browser, "board.moves.length == 2")
        browser.open(f"{host.url}places.html")
        wait_for(browser, "root?.querySelector('canvas').width")
        assert browser.run(f"return {FAULTS}") == []

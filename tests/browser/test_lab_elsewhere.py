"""The lab's sandbox and its alarm lean on the browser, so Firefox and WebKit run them too."""

import json
import time

import pytest
from test_lab import PROBE, Recorder
from test_other_browsers import display, firefox, webkit  # noqa: F401 - fixtures

from browsing import PATIENCE_MS


def wait_for(browser, expression):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not browser.run(f"return {expression}"):
        assert time.monotonic() < deadline, browser.run("return document.body.innerText")
        time.sleep(0.2)


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_the_code_is_shut_in_and_an_endless_loop_is_stopped(request, name, cold_site, tmp_path):
    browser = request.getfixturevalue(name)
    (tmp_path / "script.js").write_text("")
    with Recorder(tmp_path) as other:
        code = f"URLS = {[other.url + 'script.js']}{PROBE}def bot(position):\n    while True: pass"
        draft = json.dumps(json.dumps({"version": 1, "text": code}))
        browser.open(f"{cold_site.url}licences.html")
        wait_for(browser, "document.title.startsWith('Licences')")
        browser.run(f"localStorage['connect4:lab:random_bot.py'] = {draft}")
        browser.run("return caches.open('private').then(() => true)")
        browser.open(f"{cold_site.url}lab.html")
        wait_for(browser, "document.documentElement.hasAttribute('data-started')")
        browser.run("document.getElementById('race').click()")
        for news in ("stopped here", "fetch refused", "caches refused"):
            wait_for(browser, f"document.getElementById('output').textContent.includes('{news}')")
        text = browser.run("return document.getElementById('output').textContent")
        assert "origin null" in text
        assert "allowed" not in text
        assert other.connections == 0
        browser.run("document.getElementById('play').click()")  # This one resumes from a snapshot.
        wait_for(browser, "document.getElementById('status').textContent.includes('Your move')")

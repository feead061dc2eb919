"""Fixtures for the tests that run the built site in a browser."""

import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from resuming import write_resuming_copy

from browsing import PATIENCE_MS
from other_builds import build_changed_copy
from tools.chromium import chromium, launch
from tools.serve import SiteServer
from tools.site.build import build_site

expect.set_options(timeout=PATIENCE_MS)

# A test is over before it pays to optimise WebAssembly. test_compiled_search.py runs without this.
UNOPTIMISED = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
PROFILE = {"service_workers": "block", "reduced_motion": "reduce"}

# A script clicks faster than any hand, and the site would take two clicks for a double tap.
UNHURRIED = """{
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let pauses = 0;
  addEventListener("mousedown", ({ detail }) => (pauses += detail === 1 ? 1000 : 0), true);
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    get() { return get.call(this) + pauses },
  });
}"""


@pytest.fixture(scope="session")
def built_site(made_once):
    return made_once("site", build_site)


@pytest.fixture(scope="session")
def second_build(made_once):
    return made_once("second", build_changed_copy)


@pytest.fixture(scope="session")
def cold_site(built_site):
    """The site as it is deployed."""
    with SiteServer(built_site) as server:
        yield server


@pytest.fixture(scope="session")
def site(built_site, made_once, browser):
    """The same with a quicker start, for tests that are not about starting."""

    def write(folder):
        with browser.new_context(**PROFILE) as context:
            context.set_default_timeout(PATIENCE_MS)
            write_resuming_copy(folder, built_site, context.new_page())

    with SiteServer(made_once("resuming", write)) as server:
        yield server


@pytest.fixture
def own_site(built_site, tmp_path):
    """A copy of the site on a server of its own, for a test to change or stop."""
    with SiteServer(shutil.copytree(built_site, tmp_path / "own-site")) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    # The same engine, with no window to build for each profile.
    shell = shutil.which("chromium-headless-shell")
    with chromium(UNOPTIMISED, "--disable-gpu", "--disable-audio-output", program=shell) as browser:
        yield browser


@pytest.fixture
def whole_browser(browser):
    """For a test with a WebAssembly trap, of which the headless shell dies."""
    with launch(browser.browser_type) as whole:
        yield whole


@pytest.fixture
def uncaught_errors():
    return []


@pytest.fixture
def new_context(browser, uncaught_errors):
    """Makes browser profiles, in which an uncaught error or a foreign request fails the test."""
    contexts, faults = [], []

    def check_request(request):
        url = urlsplit(request.url)
        if url.scheme.startswith(("http", "ws")) and url.hostname not in ("127.0.0.1", "localhost"):
            faults.append(f"request to {request.url}")

    def make(is_hasty=False, browser=browser, **options):
        context = browser.new_context(**PROFILE | options)
        context.set_default_timeout(PATIENCE_MS)
        if not is_hasty:
            context.add_init_script(UNHURRIED)
        context.on(
            "weberror", lambda event: uncaught_errors.append(event.error.stack or str(event.error))
        )
        context.on("request", check_request)
        context.on("page", lambda page: page.on("websocket", check_request))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert faults + uncaught_errors == []


@pytest.fixture
def page(new_context):
    return new_context().new_page()


@pytest.fixture
def visit_host(page, tmp_path):
    """Shows markup as a page of somebody else's, on another origin."""
    with SiteServer(tmp_path, prefix="/blog/") as server:

        def visit(body, headers=None):
            server.headers_for = lambda path: dict(headers or {})
            (tmp_path / "index.html").write_text(f"<!doctype html><title>Blog</title>{body}")
            page.goto(server.url.replace("127.0.0.1", "localhost"))

        yield visit


@pytest.fixture
def script(site):
    return f'<script type="module" src="{site.url}connect-four.js"></script>'

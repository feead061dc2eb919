"""Offline play and updates, with the server really stopped and real second builds."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from browsing import on_board, open_game, wait_until, wait_until_offline_ready
from connect4.levels import LEVELS
from tools.browser import ShippedPython
from tools.serve import SiteServer
from tools.site.build import is_for_offline

SAVED_VERSIONS = "caches.keys().then((all) => all.filter((name) => name.startsWith('connect4 ')))"

REGISTRATION = "navigator.serviceWorker.ready"


@pytest.fixture
def visitor(new_context, own_site):
    """A tab that has been to the site once."""
    page = new_context(service_workers="allow").new_page()
    open_game(page, f"{own_site.url}?mode=two")
    wait_until_offline_ready(page)
    return page


def deploy(build, server):
    """All at once, since the browser also looks for a new version when it likes."""
    server.folder = build.resolve()


def update(page):
    """Looks for a new version, and says whether one has been stored."""
    for _ in range(2):  # The first look may join one from before the deploy.
        page.evaluate(f"{REGISTRATION}.then((it) => it.update()).then(() => {{}})")
        wait_until(page, f"{REGISTRATION}.then((it) => !it.installing)")
    return page.evaluate(f"{REGISTRATION}.then((it) => Boolean(it.waiting))")


def go_offline(page, server):
    """Also empties the browser's ordinary cache, which could hide a file that was not saved."""
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def version_of(page):
    """Which build the page, its scripts and its Python come from. They must agree."""
    on_board(page, "board.ready")
    (is_second,) = {
        page.locator("meta[name=second]").count() == 1,
        page.evaluate("'second' in window"),
        ShippedPython(page).run("from connect4 import tasks; hasattr(tasks, 'SECOND')"),
    }
    return "second" if is_second else "first"


def test_after_one_visit_everything_works_with_no_server(visitor, own_site):
    expect(visitor.get_by_text("Ready to play offline")).to_be_visible()
    go_offline(visitor, own_site)

    visitor.reload()
    assert on_board(visitor, "board.play(4)")["moves"] == "4"

    tab = visitor.context.new_page()
    assert open_game(tab, f"{own_site.url}index.html?moves=4453&mode=two")["moves"] == "4453"
    analysis = on_board(tab, "board.reset().then(() => board.analyse())")
    assert [column["score"] for column in analysis["columns"]] == [-2, -1, 0, 1, 0, -1, -2]

    games = [{"level": level} for level in range(1, len(LEVELS) + 1)]
    games += [{"size": size} for size in ("4x4", "8x7", "9x6")]
    for attributes in games:
        reply = tab.evaluate(
            """(attributes) => new Promise((resolve) => {
              const board = document.createElement("connect-four");
              for (const pair of Object.entries(attributes)) board.setAttribute(...pair);
              board.addEventListener("move", ({ detail }) => detail.player == 2 && resolve(detail));
              document.body.append(board);
              board.play(2);
            })""",
            attributes,
        )
        assert reply["by"] == "computer"

    for name, heading in {"embedding": "Put a board", "licences": "Licences"}.items():
        tab.goto(f"{own_site.url}{name}.html")
        expect(tab.get_by_role("heading", level=1)).to_contain_text(heading)


def test_the_lab_says_why_it_cannot_open_until_it_has_once(visitor, own_site, second_build):
    lab_files = f"""{SAVED_VERSIONS}.then(async ([name]) => (await caches.open(name)).keys())
      .then((keys) => keys.filter(({{ url }}) => /\\/lab[-.]/.test(url)).length)"""
    assert visitor.evaluate(lab_files) == 0
    own_site.verify_request = lambda request, address: False
    own_site.transmit = lambda line, path, body: None
    visitor.goto(f"{own_site.url}lab.html")
    expect(visitor.get_by_text("needs the network the first time")).to_be_visible()

    del own_site.verify_request, own_site.transmit
    visitor.reload()
    count = len(list(own_site.folder.rglob("lab[-.]*")))
    wait_until(visitor, f"{lab_files}.then((count) => count === {count})")
    deploy(second_build, own_site)
    assert update(visitor)
    go_offline(visitor, own_site)
    visitor.reload()
    visitor.get_by_role("button", name="Play against it").click()
    expect(visitor.locator("#status")).to_contain_text("Your move")


def test_the_site_can_be_installed_as_an_app(page, cold_site):
    page.goto(cold_site.url)
    browser = page.context.new_cdp_session(page)
    manifest = browser.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["scope"] == manifest["manifest"]["startUrl"] == cold_site.url
    for icon in json.loads(manifest["data"])["icons"]:
        size = page.evaluate(
            """async (src) => {
              const image = await createImageBitmap(await (await fetch(src)).blob());
              return `${image.width}x${image.height}`;
            }""",
            icon["src"],
        )
        assert size == icon["sizes"]


def test_an_update_waits_for_the_next_visit_and_never_mixes(visitor, own_site, second_build):
    on_board(visitor, "board.play(4)")
    visitor.evaluate("void (window.inCharge = navigator.serviceWorker.controller)")
    deploy(second_build, own_site)
    assert update(visitor)
    expect(visitor.get_by_text("Reload for the new version")).to_be_visible()
    go_offline(visitor, own_site)

    tab = visitor.context.new_page()
    tab.goto(own_site.url)
    assert version_of(tab) == "second"
    expect(tab.get_by_text("Ready to play offline")).to_be_visible()
    assert visitor.evaluate("navigator.serviceWorker.controller === inCharge")

    # The old tab plays on, and can even start its own version's Python again.
    with visitor.expect_worker():
        visitor.workers[0].evaluate("void setTimeout(() => { throw new Error('crash'); })")
    assert on_board(visitor, "board.play(3)")["moves"] == "43"
    assert version_of(visitor) == "first"
    assert len(tab.evaluate(SAVED_VERSIONS)) == 2

    visitor.close()
    for _ in range(20):  # The browser takes a moment to forget a closed tab.
        tab.goto("about:blank")
        tab.wait_for_timeout(500)
        open_game(tab, own_site.url)
        if len(tab.evaluate(SAVED_VERSIONS)) == 1:
            break
    assert len(tab.evaluate(SAVED_VERSIONS)) == 1
    assert version_of(tab) == "second"


@pytest.mark.parametrize("fault", ["cut off", "half deployed"])
def test_an_interrupted_update_leaves_the_old_version(visitor, own_site, second_build, fault):
    if fault == "cut off":
        own_site.transmit = lambda line, path, body: line.sendall(
            body[:1000] if "library-" in path else body
        )
        deploy(second_build, own_site)
    else:
        all_but_the_page = shutil.ignore_patterns("index.html")
        shutil.copytree(second_build, own_site.folder, ignore=all_but_the_page, dirs_exist_ok=True)
    assert not update(visitor)
    visitor.reload()
    assert version_of(visitor) == "first"

    vars(own_site).pop("transmit", None)
    deploy(second_build, own_site)
    with visitor.context.new_page() as tab:
        open_game(tab, own_site.url)
        assert update(tab)
    go_offline(visitor, own_site)
    visitor.reload()
    assert version_of(visitor) == "second"


def test_a_deploy_that_is_rolled_back_brings_the_old_version_back(
    visitor, own_site, built_site, second_build
):
    deploy(second_build, own_site)
    visitor.reload()
    with visitor.expect_navigation():
        visitor.get_by_role("button", name="Reload for the new version").click()
    assert version_of(visitor) == "second"

    deploy(built_site, own_site)
    update(visitor)
    go_offline(visitor, own_site)
    visitor.reload()
    assert version_of(visitor) == "first"


@pytest.mark.parametrize("pattern", ["licences.html", "sw.js", "assets/book-*"])
def test_a_first_visit_that_cannot_be_stored_says_so_and_can_try_again(
    new_context, own_site, pattern
):
    (file,) = own_site.folder.glob(pattern)
    content = file.read_bytes()
    file.unlink()
    page = new_context(service_workers="allow").new_page()
    open_game(page, own_site.url)
    expect(page.get_by_text(re.compile("Not saved for offline|book is missing"))).to_be_visible()

    file.write_bytes(content)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#offline")).to_have_text("Ready to play offline")


def test_neighbours_on_the_same_origin_are_left_alone(
    new_context, built_site, second_build, tmp_path
):
    for name in ("connect4", "connect4-fork"):
        shutil.copytree(built_site, tmp_path / name)
    (tmp_path / "blog.html").write_text("<h1>Blog</h1>")
    context = new_context(service_workers="allow")
    page = context.new_page()
    with SiteServer(tmp_path, prefix="/") as server:
        for name in ("connect4-fork", "connect4"):
            open_game(page, f"{server.url}{name}/index.html")
            wait_until_offline_ready(page)
        page.evaluate("caches.open('blog').then((cache) => cache.add('/blog.html'))")
        shutil.copytree(second_build, tmp_path / "connect4", dirs_exist_ok=True)
        assert update(page)
        page.reload()
        assert version_of(page) == "second"
        assert not page.goto(f"{server.url}blog.html").from_service_worker
        go_offline(page, server)

    assert page.evaluate("caches.match('/blog.html').then((r) => r.text())") == "<h1>Blog</h1>"
    page.goto(f"{server.url}connect4-fork/")
    assert version_of(page) == "first"


def test_a_cache_that_a_neighbour_emptied_fills_again(visitor, own_site):
    visitor.evaluate("caches.keys().then((all) => Promise.all(all.map((c) => caches.delete(c))))")
    visitor.reload()
    on_board(visitor, "board.ready")
    files = sum(f.is_file() and is_for_offline(f) for f in own_site.folder.rglob("*"))
    saved = f"{SAVED_VERSIONS}.then(async ([name]) => (await caches.open(name)).keys())"
    wait_until(visitor, f"{saved}.then((keys) => keys.length >= {files})")
    go_offline(visitor, own_site)
    assert visitor.goto(f"{own_site.url}licences.html").ok
    assert open_game(visitor, f"{own_site.url}?moves=44&mode=two")["moves"] == "44"

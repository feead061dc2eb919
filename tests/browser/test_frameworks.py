"""The examples of docs/embedding.md, run in real React and Vue."""

import re

import pytest
from playwright.sync_api import expect

from board_driver import BoardDriver, press
from tools.environment import ROOT, run_node_tool
from tools.serve import SiteServer

MOUNTS = {
    "jsx": """
      import { StrictMode } from "react";
      import { createRoot } from "react-dom/client";
      createRoot(document.querySelector("main")).render(<StrictMode><Game /></StrictMode>);""",
    "js": 'app.mount("main");',
}
OPTIONS = ["--bundle", "--loader=jsx", "--jsx=automatic", "--alias:vue=vue/dist/vue.esm-bundler.js"]


@pytest.mark.parametrize("is_defined_first", [True, False], ids=["defined first", "defined late"])
@pytest.mark.parametrize("language", MOUNTS, ids=["React", "Vue"])
def test_a_framework_keeps_the_game_in_its_own_state(
    page, site, tmp_path, language, is_defined_first
):
    manual = (ROOT / "docs/embedding.md").read_text("utf-8").partition("## React and Vue")[2]
    example = re.search(rf"```{language}\n(.*?)```", manual, re.DOTALL)[1]
    bundle = run_node_tool("esbuild", *OPTIONS, stdin=example + MOUNTS[language])
    (tmp_path / "app.js").write_text(bundle, "utf-8")
    (tmp_path / "index.html").write_text('<!doctype html><main style="width: 300px"></main>')
    define = f"import('{site.url}connect-four.js')"
    with SiteServer(tmp_path, prefix="/app/") as host:
        page.goto(host.url)
        page.evaluate("errors = []; addEventListener('error', (e) => errors.push(e.detail), true)")
        if is_defined_first:
            page.evaluate(define)
        page.add_script_tag(url="app.js")
        expect(page.locator("connect-four")).to_be_attached()
        page.evaluate(define)
        board = BoardDriver(page).wait_until_ready()

    verdicts = board.element.locator(".verdicts")
    board.play_and_wait(4)
    board.play_and_wait(1)
    moves = board.moves
    expect(page.locator("output")).to_have_text(moves)
    expect(verdicts).to_be_hidden()

    press(page, "Analysis")
    expect(verdicts).to_be_visible()
    press(page, "Analysis")
    expect(verdicts).to_be_hidden()
    assert (board.moves, len(moves)) == (moves, 4)

    press(page, "Start again")
    board.expect_moves("")
    board.play_and_wait(7)
    assert (len(board.moves), page.evaluate("errors")) == (2, [])

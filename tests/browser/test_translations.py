"""How a language is chosen, and what is downloaded for it."""

import pytest
from playwright.sync_api import expect

from board_driver import BoardDriver, choose, open_board, press
from browsing import on_board, wait_until_offline_ready

YOUR_TURN = {"en": "Your turn", "de": "Du bist dran", "es": "Tu turno", "fr": "À vous de jouer"}


@pytest.mark.parametrize(
    ("locale", "query", "code"),
    [
        ("es-MX", "", "es"),
        ("it", "", "en"),
        ("es", "?lang=DE-at", "de"),
        ("fr", "?lang=en", "en"),
        ("fr", "?lang=constructor", "fr"),
        ("en", "?embed&lang=fr", "fr"),
    ],
)
def test_only_the_chosen_language_is_downloaded(new_context, site, locale, query, code):
    page, asked = new_context(locale=locale).new_page(), set()
    page.on("request", lambda it: asked.add(it.url.partition("words-")[2][:2] or "en"))
    expect(open_board(page, site.url + query).status).to_have_text(YOUR_TURN[code])
    expect(page.locator("html")).to_have_attribute("lang", code)
    assert asked == {"en", code}


def test_the_menus_choice_keeps_the_game_lasts_and_works_offline(new_context, own_site):
    page = new_context(service_workers="allow").new_page()
    board = open_board(page, own_site.url)
    board.play_and_wait(4)
    moves = board.moves
    wait_until_offline_ready(page)
    own_site.stop()
    press(page, "Menu")
    choose(page, "Language", "Deutsch")
    expect(board.status).to_have_text(YOUR_TURN["de"])
    assert open_board(page, own_site.url).moves == moves
    press(page, "Partien")
    expect(page.get_by_role("dialog")).to_contain_text("2 Züge")


def test_english_stands_in_for_a_language_that_does_not_arrive(page, own_site):
    next(own_site.folder.glob("assets/words-de-*")).write_text("<h1>Sign in</h1>")
    page.goto(f"{own_site.url}?lang=de")
    expect(page.locator("#toast")).to_contain_text("could not be loaded")
    expect(BoardDriver(page).status).to_have_text(YOUR_TURN["en"])


def test_each_element_has_its_own_language_which_can_change(page, visit_host, script):
    visit_host(
        f'{script}<connect-four lang="de"></connect-four><p lang="es"><connect-four></connect-four>'
    )
    statuses = page.locator(".status")
    expect(statuses).to_have_text([YOUR_TURN["de"], YOUR_TURN["es"]])
    on_board(page, "board.play(4)")
    on_board(page, "board.lang = 'fr'")
    expect(statuses).to_have_text([YOUR_TURN["fr"], YOUR_TURN["es"]])
    assert on_board(page, "board.moves")[0] == "4"

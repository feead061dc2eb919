import copy
import io

import pytest

from boards import DRAWN_GAME, random_game
from connect4 import Connect4


def after(moves):
    game = Connect4()
    for digit in moves:
        assert game.make_move(int(digit) - 1)
    return game


def test_red_starts_and_discs_fall_to_the_last_row():
    game = after("44")
    assert game.board == [*[[" "] * 7] * 4, list("   B   "), list("   R   ")]
    assert (game.current_player, game.status) == ("R", "ongoing")
    assert not game.check_win_condition()
    assert not game.check_draw_condition()


@pytest.mark.parametrize("seed", range(20))
def test_the_turn_stays_on_the_winner(seed):
    played = random_game(seed)
    game = after(str(column + 1) for column in played.moves)
    assert (game.status, game.current_player) == ("win", "RB"[played.winner])
    assert game.check_win_condition()


def test_a_full_board_is_a_draw():
    game = after(DRAWN_GAME)
    assert game.status == "draw"
    assert game.check_draw_condition()


@pytest.mark.parametrize(
    ("moves", "column", "why"),
    [
        ("111111", 0, "Column 0 is full"),
        ("", 7, "no column 7"),
        ("", -1, "no column -1"),
        ("", "3", "no column '3'"),
        ("", None, "no column None"),
        ("1212121", 4, "game is over"),
    ],
)
def test_a_bad_move_prints_why_and_changes_nothing(moves, column, why, capsys):
    game = after(moves)
    before = copy.deepcopy(vars(game))
    assert not game.make_move(column)
    assert why in capsys.readouterr().out
    assert vars(game) == before


def test_switching_player_passes_the_turn():
    game = Connect4()
    for _ in range(4):
        game.switch_player()
        game.make_move(0)
    assert (game.status, game.current_player) == ("win", "B")


def test_a_position_can_be_written_into_the_board():
    game = Connect4()
    game.board[5][:3] = "RRR"
    game.make_move(3)
    assert game.status == "win"


def test_start_game_starts_again():
    game = after("12121232")
    game.start_game()
    assert vars(game) == vars(Connect4())


def test_play_asks_again_after_bad_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("x\n\n9\n0\n1\n0\n1\n0\n1\n0\n"))
    Connect4().play()
    assert capsys.readouterr().out.endswith("|R|B| | | | | |\n 0 1 2 3 4 5 6\nPlayer R wins!\n")


def test_play_stops_at_the_end_of_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("3\n"))
    Connect4().play()
    assert "Game stopped." in capsys.readouterr().out

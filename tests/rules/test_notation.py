import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boards import ALL_SIZES, random_game
from connect4 import STANDARD, Connect4Error, Position, Size, format_moves, parse_game
from connect4.errors import NotationError, SizeError
from connect4.notation import MAX_LENGTH, parse_size, plain_position

WIDE = Size(12, 4)


@pytest.mark.parametrize(
    "text",
    [
        "4453",
        "4 4 5 3",
        "4,4,5,3",
        "4, 4, 5, 3.",
        "4-4-5-3",
        "44 53",
        "4;4;5;3",
        "[4, 4, 5, 3]",
        '"4453"',
        "ddec",
        "DdEc",
        "d d e c",
        "d1 d2 e1 c1",
        "D1D2E1C1",
        "1. d1 d2 2. e1 c1",
        "1.d1 d2\r\n2.e1 c1\r\n",
        "1. d1 1... d2 2. e1 2... c1",
        "1. d1 d2 2. e1 c1 3.",
        "1. 4 4 2. 5 3",
        "1) 4 2) 4 3) 5 4) 3",
        "\ufeff4453\r\n",
        "\n\n  4453 \n\n",
        "4\t4\u00a05\u200b 3",
        "https://example.org/connect4/?moves=4453",
        "https://example.org/en/?pos=4453",
        "<https://example.org/?level=3&moves=4%2C4+5%203&theme=dark#top>",
        "example.org/?pos=4453",
        "Your move: https://example.org/?moves=4453 (good luck)",
        "moves=ddec",
        "«4453».",
        "1. d1!? d2 {a mistake, 2 was better} 2. e1?? c1+ *",
        '[Event "Club"]\n\n1. 4! 4 2. 5? 3 0-1',
        "1 d1 d2 2 e1 c1",
        "{d1 d2 e1 c1}",
        "4 -> 4 -> 5 → 3",
        "1: 4\n2: 4\n3: 5\n4: 3",
        "1 d1 d2\n2 e1 c1",
        "1 d d 2 e c",
        "01 4\n02 4\n03 5\n04 3",
        "1-d\n2-d\n3-e\n4-c",
        "1: 4\n2: 4\n1: 5\n2: 3",
        "See [this](https://example.org/?size=7x6&amp;moves=4453)!",
        "?moves=4453&moves=1&size=7x6.",
    ],
)
def test_a_game_is_read_as_people_write_it(text):
    assert parse_game(text).moves == (3, 3, 4, 2)


@pytest.mark.parametrize("text", ["", " \r\n", "\ufeff", "https://example.org/?moves="])
def test_no_moves_is_the_empty_board(text):
    assert parse_game(text).moves == ()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3302", "move 3: there is no column 0; columns count from 1"),
        ("448", "move 3: there is no column 8"),
        ("ddh", "move 3: there is no column 'h'"),
        ("44?3", r"move 3: '\?' is not a column"),
        ("4453 -2", "move 5: '-' is not a column"),
        ("4²", "move 2: '²' is not a column"),
        ("124444444", "move 9: column 4 is full"),
        ("12121213", "move 8: the game is already won"),
        ("d1 d3", "move 2: that disc would land on d2, not on d3"),
        ("1. d1 d2 4. e1 c1", "move 3: the move number '4.' is out of order"),
        ("1 4\n2 4\n3 5", "as the moves 142435.*choose .* with --format"),
        ("1 4 4 2 5 3", "as 4453 with its moves numbered in pairs"),
        ("1 4\n2 4\n1 5\n2 3", "as 4453 with the players' numbers"),
        ("d d 5 c", "move 3: '5' stands among columns of another kind"),
        ("?moves=44 and ?moves=45", "more than one link"),
        ("?moves=44\n53", "broken in two"),
        ("?moves=44\n53&size=8x7", "broken in two"),
        ("?moves=4453&si\nze=8x7", "broken in two"),
        ("example.org/?moves=44…", "shortened"),
        ("4,1 4,2 5,1 3,1", "as 4453 with the row of each move"),
        ("6 4\n5 4\n6 5\n6 3", "as 4453 with the row of each move"),
        ("01 4\n02 4\n04 5", "no column 0"),
        ("4455667 0-1", "the result 0-1 is not how these moves end"),
        ("3302", "pass --from-zero, or from_zero=True"),
        ("......./" * 5 + "...X...", "this is a board"),
        ("4.4.5.3", "move 1: the move number '4.' is out of order"),
        ("https://example.org/?level=3", "neither moves= nor pos="),
        ("?moves=44&size=20x20", "too big"),
    ],
)
def test_a_bad_game_is_refused_with_the_move_and_the_cause(text, message):
    with pytest.raises(Connect4Error, match=message):
        parse_game(text)


@pytest.mark.parametrize(
    ("text", "format", "moves"),
    [
        ("1-4\n2-4\n3-5\n4-3", "numbered", "4453"),
        ("1-4\n2-4\n3-5\n4-3", "moves", "14243543"),
        ("1 4 4 2 5 3", "numbered-pairs", "4453"),
        ("4,1\n4,2\n5,1\n3,2", "players", "4453"),
        ("1,4,2,4,3,5", None, "142435"),
    ],
)
def test_a_format_settles_a_doubt(text, format, moves):
    assert format_moves(parse_game(text, format=format).moves) == moves


@pytest.mark.parametrize(("format", "why"), [("grid", "not in the format"), ("csv", "must be")])
def test_a_format_that_does_not_fit_is_refused(format, why):
    with pytest.raises(NotationError, match=why):
        parse_game("4453", format=format)


def test_input_over_the_limit_is_refused():
    assert parse_game("4".ljust(MAX_LENGTH)).moves == (3,)
    with pytest.raises(NotationError, match="the limit is 10,000"):
        parse_game("4".ljust(MAX_LENGTH + 1))


def test_a_link_brings_its_own_board():
    assert parse_game("?moves=88&size=8x7&connect=5").size == Size(8, 7, 5)
    assert parse_game("?moves=44", Size(8, 7)).size == STANDARD


@pytest.mark.parametrize("text", ["10 12 1 11", "jlak", "j1 l1 a1 k1", "1. 10 12 2. 1 11"])
def test_a_wide_board_has_columns_beyond_nine(text):
    assert parse_game(text, WIDE).moves == (9, 11, 0, 10)


def test_a_number_that_could_be_one_move_or_two_is_not_guessed():
    with pytest.raises(NotationError, match="write l for one, or 1,2 for two"):
        parse_game("12", WIDE)


def test_a_number_past_the_last_column_is_not_split_into_two_moves():
    with pytest.raises(Connect4Error, match="move 2: there is no column 13"):
        parse_game("10 13", WIDE)


def test_a_log_with_more_lines_than_columns_must_be_numbered():
    log = "\n".join(f"{n} {column}" for n, column in enumerate("44533211", 1))
    assert parse_game(log).moves == parse_game("44533211").moves


def test_columns_may_count_from_zero():
    assert parse_game("[3, 3, 4, 2, 0]", from_zero=True).moves == (3, 3, 4, 2, 0)
    assert parse_game("11 0 10", WIDE, from_zero=True).moves == (11, 0, 10)
    assert parse_game("?moves=44", from_zero=True).moves == (3, 3)
    assert format_moves([3, 0], from_zero=True) == "30"
    with pytest.raises(Connect4Error, match="no column 7; the columns are 0 to 6"):
        parse_game("37", from_zero=True)
    with pytest.raises(NotationError, match="write k for one, or 1,0 for two"):
        parse_game("10", WIDE, from_zero=True)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.text("1234567", max_size=45) | st.text("12", max_size=30) | st.text("04 8", max_size=4))
def test_the_short_cut_takes_exactly_the_unfinished_games_in_plain_digits(text):
    try:
        expected = Position.from_moves(int(digit) - 1 for digit in text)
    except ValueError:
        expected = None
    assert plain_position(text) == (None if expected is None or expected.is_over else expected)


def test_a_written_game_reads_back_on_every_board():
    for seed, size in enumerate(ALL_SIZES):
        moves = random_game(seed, size).moves
        assert parse_game(format_moves(moves, size), size).moves == moves


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.text() | st.text("01459adx.,-) \n%?=&").map(lambda text: f"?moves={text}"))
def test_any_text_is_read_or_refused_but_never_crashes(text):
    try:
        game = parse_game(text)
    except Connect4Error as error:
        assert str(error)
    else:
        assert len(game.moves) <= len(text)


def test_a_size_is_columns_by_rows():
    assert parse_size(" 8 X 7 ", "5") == Size(8, 7, 5)
    with pytest.raises(SizeError, match="like 7x6"):
        parse_size("big")

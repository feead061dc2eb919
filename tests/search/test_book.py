import json
import signal
import subprocess
import sys
import time
import zlib
from random import Random

import pytest

from connect4 import STANDARD, Position, Size, analyse, book, parse_game, solve
from connect4.book import Book, BookError, book_key, encode
from connect4.resources import read_file
from connect4.solver import solver_for
from connect4.tasks import finish
from tools.data import book as generator
from tools.data.book.journal import Finding, Journal
from tools.data.book.opening import layers
from tools.environment import ROOT

SHIPPED = read_file("data", "book.bin")[1]
# Format 1, frozen: the empty board scores 1, and after a first move in column 1 the mover has 2.
VERSION_1 = bytes.fromhex("4334424b0107060402000000e36edcad78da63606440028c4c0000230005")


def position_of(key):
    """A column of n discs adds 2**n - 1 to the mover's discs in it."""
    mover = occupied = 0
    for shift in range(0, 49, 7):
        column = (key >> shift & 127) + 1
        discs = (1 << column.bit_length() - 1) - 1
        occupied |= discs << shift
        mover |= (column & discs) << shift
    return Position(STANDARD, mover, occupied)


@pytest.fixture
def no_book_yet(monkeypatch):
    monkeypatch.setattr(book, "_book", None)
    monkeypatch.setattr(book, "_problem", None)


def test_the_empty_board_is_a_first_player_win_only_in_the_centre():
    assert solve("") == 1
    assert analyse("") == [-2, -1, 0, 1, 0, -1, -2]


def test_the_book_is_small_and_has_everything_through_eight_moves():
    keys = {key for key, _ in Book(SHIPPED)}
    assert len(SHIPPED) <= 1_500_000
    assert all(book_key(position) in keys for layer in layers(Position(), 8) for position in layer)


def test_a_seeded_sample_of_the_book_solves_to_the_same_scores():
    entries = [(position_of(key), score) for key, score in Random(1).sample([*Book(SHIPPED)], 90)]
    for position, score in entries:
        assert book.lookup(position) == book.lookup(position.mirrored()) == score
        assert finish(solver_for(book=False).score(position)) == score, position


def test_the_book_knows_nothing_of_other_boards():
    assert book.lookup(Position(Size(7, 6, 5))) is None


def test_a_book_of_format_1_still_opens():
    opened = Book(VERSION_1)
    assert [opened.score(parse_game(moves).position) for moves in ("", "7", "4")] == [1, 2, None]


def test_scores_survive_being_written_and_read():
    scores = {Random(n).getrandbits(49): n - 20 for n in range(41)}
    assert dict(Book(encode(scores))) == scores


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "does not begin as a book"),
        (b"<!doctype html><title>Not found</title>", "does not begin as a book"),
        (VERSION_1[:-3], "checksum is wrong"),
        (VERSION_1[:20] + b"?" + VERSION_1[21:], "checksum is wrong"),
        (VERSION_1[:4] + b"\x02" + VERSION_1[5:], "has format 2"),
        (VERSION_1[:8] + b"\x07" + VERSION_1[9:], "header does not match"),
        (VERSION_1[:12] + zlib.crc32(b"junk").to_bytes(4, "little") + b"junk", "is damaged"),
    ],
)
def test_a_damaged_book_is_refused_and_the_good_one_kept(data, cause):
    assert book.problem() is None
    with pytest.raises(BookError, match=cause):
        book.install(data)
    assert book.lookup(Position()) == 1


@pytest.mark.usefixtures("no_book_yet")
@pytest.mark.parametrize("content", [None, SHIPPED[:-1]], ids=["missing", "damaged"])
def test_without_its_book_the_solver_says_so_and_stays_right(monkeypatch, tmp_path, content):
    path, position = tmp_path / "book.bin", parse_game("44444156").position
    if content:
        path.write_bytes(content)
    monkeypatch.setattr(book, "read_file", lambda *_: (str(path), path.read_bytes()))
    with pytest.warns(RuntimeWarning, match="opening book .* answers stay exact"):
        assert solve(position) == Book(SHIPPED).score(position)


def small_run(folder):
    files = ["--output", str(folder / "book.bin"), "--journal", str(folder / "journal")]
    stages = ["--plies", "3", "--floor", "20000", "--games", "4"]
    return ["--start", "444444333335", "--memory", "8", *stages, *files]


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a signal")
def test_the_generator_goes_on_after_an_interruption_without_repeating_itself(tmp_path):
    code = "import sys; from tools.data.book import main; main(sys.argv[1:])"
    journal = tmp_path / "journal"
    with subprocess.Popen(
        [sys.executable, "-c", code, *small_run(tmp_path)],
        cwd=ROOT / "py",
    ) as run:
        while run.poll() is None and not (journal.exists() and journal.stat().st_size):
            time.sleep(0.005)
        run.send_signal(signal.SIGINT)
    before = journal.read_text()

    assert generator.main(small_run(tmp_path)) == 0
    assert journal.read_text().startswith(before[: before.rindex("\n")])
    assert len(journal.read_text()) > len(before), "the first run had already finished"
    asked = [tuple(json.loads(line)[:2]) for line in journal.read_text().splitlines()]
    assert len(asked) == len(set(asked))
    made = Book((tmp_path / "book.bin").read_bytes())
    assert made.score(parse_game("444444333335").position) is not None
    for key, score in made:
        assert finish(solver_for(book=False).score(position_of(key))) == score


def test_half_a_line_at_the_end_of_the_journal_is_dropped(tmp_path):
    paths = tmp_path / "book.bin", tmp_path / "journal"
    Journal(*paths).add([Finding("score", 5, 100, [], [(5, 1)])])
    paths[1].write_bytes(paths[1].read_bytes() + b'["score", 6, 1')
    Journal(*paths).add([Finding("score", 7, 100, [], [(7, -2)])])
    assert Journal(*paths).scores == {5: 1, 7: -2}

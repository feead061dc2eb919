"""The options of the test command, and what its processes share."""

import os
import shutil
import signal

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

# How long an example takes depends on what else is running.
settings.register_profile("patient", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("patient")

# No build that a test starts may name a public relay.
os.environ["RELAYS"] = ""

# A run in the background ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# What --quick leaves out: any test whose path or name has one of these.
SLOW = [
    *("browser/", "test_install.py", "test_notebook.py", "test_threads.py", "test_any_sequence"),
    *("test_plans.py", "test_bot_commands.py", "test_solve_command.py", "test_review_command.py"),
    *("test_tournament.py", "test_dataset.py"),
    *("bitbully", "sample_of_the_book", "through_eight_moves", "after_an_interruption"),
]


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="one case of each test that is not slow")
    parser.addoption("--peer", action="store_true", help="also compare with BitBully")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--quick"):
        return
    first_cases = {}
    for item in items:
        if item.get_closest_marker("quick") or not any(part in item.nodeid for part in SLOW):
            first_cases.setdefault(item.nodeid.partition("[")[0], item)
    kept = set(first_cases.values())
    config.hook.pytest_deselected(items=[item for item in items if item not in kept])
    items[:] = first_cases.values()


@pytest.fixture(scope="session")
def made_once(request, tmp_path_factory):
    """`made_once(name, write)` is a folder that `write(folder)` has made, in whichever process
    asked first. Tests only read it."""
    shared = tmp_path_factory.getbasetemp()
    if hasattr(request.config, "workerinput"):
        shared = shared.parent

    def make(name, write):
        folder, unfinished = shared / name, shared / f"{name}-unfinished"
        with FileLock(shared / f"{name}.lock"):
            if not folder.exists():
                shutil.rmtree(unfinished, ignore_errors=True)
                write(unfinished)
                unfinished.rename(folder)
        return folder

    return make


@pytest.fixture
def bot_file(tmp_path):
    """Writes a file for the test."""

    def write(source, name="my bot.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(source.encode())
        return tmp_path / name

    return write

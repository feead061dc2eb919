"""The options of the test command."""


def pytest_addoption(parser):
    parser.addoption("--peer", action="store_true", help="also compare with BitBully")

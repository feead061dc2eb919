"""The commands of build.py. Each sets up what it needs, then runs inside `.venv`."""

import importlib
import sys
from typing import NamedTuple

from . import environment


class Command(NamedTuple):
    module: str
    group: str  # The dependency group of pyproject.toml that it needs.
    summary: str


COMMANDS = {
    "site": Command("site.build", "site", "write the static site to dist/ (the default)"),
    "serve": Command("serve", "relay", "build the site and serve it, with a relay of its own"),
    "test": Command("run_tests", "dev", "run every test, or --quick; arguments go to pytest"),
    "lint": Command("lint", "dev", "check style and types, in Python and JavaScript"),
    "bench": Command("bench", "dev", "measure the search, or calls, boards, load and more"),
    "verify": Command("verify", "dev", "check the solver on scored positions and empty boards"),
    "tournament": Command("tournament", "dev", "play the levels against each other"),
    "translations": Command("translations", "site", "bring locales/ into step with the English"),
    "book": Command("data.book", "dev", "generate the opening book"),
    "fit": Command("data.fit", "dev", "fit the weights that order moves"),
    "puzzles": Command("data.puzzles", "dev", "generate the puzzles"),
    "practice": Command("data.practice", "dev", "generate themes, and other kinds of puzzle"),
    "repertoire": Command("data.repertoire", "dev", "generate the moves that beat Perfect"),
}


def usage() -> str:
    width = max(map(len, COMMANDS))
    rows = (f"  {name:<{width}}  {command.summary}" for name, command in COMMANDS.items())
    return "\n".join(["usage: python build.py [command] [--help] [arguments]", "", *rows])


def main(argv: list[str]) -> int:
    if argv[:1] in (["-h"], ["--help"]):
        print(usage())
        return 0
    name, *arguments = argv if argv and not argv[0].startswith("-") else ["site", *argv]
    if name not in COMMANDS:
        print(f"build.py: there is no command {name!r}\n\n{usage()}", file=sys.stderr)
        return 2
    command = COMMANDS[name]
    try:
        environment.install_python_packages(command.group)
        if not environment.is_active():
            return environment.run_build_script(argv)
        status: int = importlib.import_module(f"tools.{command.module}").main(arguments)
        return status
    except environment.ToolError as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130

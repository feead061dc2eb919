"""Another Python, which can be stopped whatever it is doing, along with all that it has started.

`multiprocessing` would run the user's main script again, and leave grandchildren running.
"""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

_START = f"import sys; sys.path[:] = sys.argv[2:]; import {__name__} as child; child.main()"
_GLANCE_SECONDS = 0.1


def cores() -> int:
    """How many this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Child:
    """Runs `function(pipe, *arguments)`. What it prints goes to `output`, as for `subprocess`."""

    def __init__(
        self, function: Callable[..., object], *arguments: object, output: int | None = None
    ) -> None:
        from multiprocessing import Pipe  # A browser's Python has none.

        self._pipe, far_end = Pipe()
        with far_end:
            handle = far_end.fileno()
            if sys.platform == "win32":
                os.set_handle_inheritable(handle, True)
                options: dict[str, Any] = {
                    "startupinfo": subprocess.STARTUPINFO(
                        lpAttributeList={"handle_list": [handle]}
                    ),
                    "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP,
                }
            else:
                options: dict[str, Any] = {"pass_fds": [handle], "start_new_session": True}
            self._process = subprocess.Popen(
                [sys.executable, "-c", _START, str(handle), *map(str, sys.path)],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                **options,
            )
        self.send((function, arguments))

    def send(self, message: object) -> None:
        """If it has died, `receive` will tell."""
        with suppress(OSError):
            self._pipe.send(message)

    def receive(self, seconds: float, halt: threading.Event | None = None) -> Any:
        """Raises TimeoutError; EOFError if it has died; and KeyboardInterrupt on `halt`."""
        deadline = monotonic() + seconds
        try:
            while not self._pipe.poll(max(0, min(_GLANCE_SECONDS, deadline - monotonic()))):
                if halt and halt.is_set():
                    raise KeyboardInterrupt
                # Its own children may be keeping the pipe open.
                if self._process.poll() is not None and not self._pipe.poll():
                    raise EOFError
                if monotonic() >= deadline:
                    raise TimeoutError
            return self._pipe.recv()
        except ConnectionError:
            raise EOFError from None

    def end(self, patience: float = 0) -> None:
        """Send None, give it so many seconds to exit, and then kill all that is left."""
        if patience:
            self.send(None)
        self._pipe.close()
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(patience)
        finally:
            _kill_family(self._process.pid)
            self._process.communicate()


def _kill_family(leader: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(leader)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def main() -> None:
    """In the child. Its standard input is silent, and ends when the parent does."""
    from multiprocessing import connection

    pipe = getattr(connection, "PipeConnection", connection.Connection)(int(sys.argv[1]))
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def end_with_parent() -> None:
        os.read(lifeline, 1)
        _kill_family(os.getpid())

    threading.Thread(target=end_with_parent, daemon=True).start()
    try:
        function, arguments = pipe.recv()
        function(pipe, *arguments)
    except (EOFError, ConnectionError):
        _kill_family(os.getpid())

"""Shares one thread among the requests of every board on a page.

The worker calls `start` and `cancel` as messages arrive, and `step` in between.
Each step gives one request one slice of work, so a long search holds up nobody.
"""

import json
from collections import OrderedDict
from collections.abc import Callable, Mapping
from types import GeneratorType

from ..errors import Connect4Error
from ..tasks import Task


class Dispatcher:
    def __init__(self, handlers: Mapping[str, Callable[..., object]]) -> None:
        self._handlers = handlers
        self._queue: OrderedDict[int, Task[object]] = OrderedDict()

    def busy(self) -> bool:
        return bool(self._queue)

    def start(self, request: int, name: str, arguments: str) -> None:
        """Put a request at the front of the queue: most need only one slice."""
        self._queue[request] = self._answer(name, arguments)
        self._queue.move_to_end(request, last=False)

    def cancel(self, request: int) -> None:
        if task := self._queue.pop(request, None):
            task.close()

    def step(self) -> str | None:
        """Run one slice. Returns the JSON message for the page, if there is one."""
        request, task = self._queue.popitem(last=False)
        try:
            return self._advance(request, task)
        except Exception as error:
            return json.dumps({"id": request, "error": _describe(error)})

    def _advance(self, request: int, task: Task[object]) -> str | None:
        try:
            progress = next(task)
        except StopIteration as done:
            return json.dumps({"id": request, "result": done.value}, allow_nan=False)
        message = None
        if isinstance(progress, dict | list | str):
            message = json.dumps({"id": request, "progress": progress}, allow_nan=False)
        self._queue[request] = task
        return message

    def _answer(self, name: str, arguments: str) -> Task[object]:
        if name not in self._handlers:
            raise LookupError(f"there is no request called {name!r}")
        answer = self._handlers[name](**json.loads(arguments))
        if isinstance(answer, GeneratorType):
            return (yield from answer)
        return answer


def _describe(error: Exception) -> dict[str, object]:
    refused = isinstance(error, Connect4Error)
    if not refused:
        import traceback  # Slow to import, and needed only for a bug.

        traceback.print_exception(error)
    return {"name": type(error).__name__, "message": str(error), "refused": refused}

"""Everyone against everyone, on every core.

Each file has one process for the whole tournament, and meets its opponents in a fixed order. So a
seed gives the same games on any number of cores, even to a bot that remembers things.
"""

import subprocess
from collections.abc import Callable, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from functools import partial
from graphlib import TopologicalSorter
from itertools import combinations
from threading import Event

from ..position import Position
from ..size import STANDARD, Size
from ..status import StatusLine
from ..tasks import Task
from .child import cores
from .entrants import Entrant, as_bot, facts_of, is_file
from .exam import Exam
from .grading import Grade, examine
from .match import MatchResult, race, walkover
from .process import BotProcess, existing
from .referee import BotError, Fault, require_count
from .standings import Standing, Tournament, fit_ratings, points_between

GAMES_A_PAIR = 10

Job = tuple[str, ...]
"""One name, to be loaded and graded; or two, for a match."""


class RoundRobin:
    """Made, and then played once."""

    def __init__(
        self, entrants: Mapping[str, Entrant], games: int, seed: int, size: Size, exam: Exam
    ) -> None:
        if len(entrants) < 2:
            raise BotError(f"a tournament needs two entrants or more, not {len(entrants)}")
        self._entrants, self._games = dict(entrants), require_count("games", games)
        self._seed, self._size, self._exam = seed, size, exam
        self._grades: dict[str, Grade] = {}
        self._unloadable: dict[str, str] = {}
        self._matches: dict[tuple[str, str], MatchResult] = {}
        self._halt = Event()
        self._report: Callable[[], object] = lambda: None

    def play(self, time_limit: float | None, *, progress: bool) -> Tournament:
        """Ctrl-C ends it early, with the games so far."""
        # A function would be blamed for another thread's use of the solver, and deaf to Ctrl-C.
        threads = 1 if any(map(callable, self._entrants.values())) else cores()
        status, finished = StatusLine(logs=True), True
        if progress:
            self._report = partial(self._show, status)
        with ExitStack() as stack:
            stack.callback(status.clear)
            for name, entrant in self._entrants.items():
                self._entrants[name] = self._admit(entrant, time_limit, stack)
            try:
                for number in range(self._exam.count if self._size == STANDARD else 0):
                    self._exam.question(number + 1)  # Or each thread would set it again.
                    self._report()
                self._run(self._schedule(), threads)
            except KeyboardInterrupt:
                finished = False
        return Tournament(self._standings(), self._played(), finished)

    def _admit(self, entrant: Entrant, time_limit: float | None, stack: ExitStack) -> Entrant:
        if not is_file(entrant):
            bot = as_bot(entrant, self._seed)
            return bot if callable(entrant) else entrant
        process = BotProcess(existing(entrant), time_limit, self._seed, subprocess.DEVNULL)
        process.halt, process.may_be_withdrawn = self._halt, True
        stack.push(process)
        return process

    def _schedule(self) -> dict[Job, list[Job]]:
        """The jobs in order, each with those that it must wait for."""
        names = list(self._entrants)
        # Pairs whose numbers have the same sum share no entrant, and so make a round.
        pairs = sorted(combinations(range(len(names)), 2), key=lambda pair: sum(pair) % len(names))
        latest: dict[str, Job] = {name: (name,) for name in names}
        schedule: dict[Job, list[Job]] = {job: [] for job in latest.values()}
        for job in ((names[one], names[other]) for one, other in pairs):
            schedule[job] = [latest[name] for name in job]
            latest |= dict.fromkeys(job, job)
        return schedule

    def _run(self, schedule: dict[Job, list[Job]], threads: int) -> None:
        if threads == 1:
            for job in schedule:
                self._do(job, self._report)
            return
        order = TopologicalSorter(schedule)
        order.prepare()
        running: dict[Future[None], Job] = {}
        pool = ThreadPoolExecutor(threads)
        try:
            while order.is_active():
                running |= {pool.submit(self._do, job): job for job in order.get_ready()}
                for done in wait(running, 0.2, FIRST_COMPLETED).done:
                    done.result()
                    order.done(running.pop(done))
                self._report()
        finally:
            self._halt.set()
            pool.shutdown(cancel_futures=True)

    def _do(self, job: Job, report: Callable[[], object] = lambda: None) -> None:
        for _ in self._prepare(*job) if len(job) == 1 else self._match(*job):
            if self._halt.is_set():
                return
            report()

    def _prepare(self, name: str) -> Task[None]:
        entrant = self._entrants[name]
        if isinstance(entrant, BotProcess):
            try:
                entrant.__enter__()
            except BotError as error:
                first, *rest = str(error).splitlines()
                self._unloadable[name] = f"could not be loaded: {rest[-1]}" if rest else first
                entrant.withdrawal = self._unloadable[name]
                return
        if self._size == STANDARD:
            self._grades[name] = yield from examine(as_bot(entrant, self._seed), self._exam)

    def _match(self, one: str, other: str) -> Task[None]:
        causes = {"bot": self._withdrawal(one), "opponent": self._withdrawal(other)}
        if absent := [who for who in causes if causes[who]]:
            if len(absent) == 1:
                fault = Fault("", Position(self._size), causes[absent[0]], who=absent[0])
                self._matches[one, other] = walkover(fault, self._games)
            return
        sides = self._entrants[one], self._entrants[other]
        for so_far in race(*sides, self._games, self._seed, self._size):
            assert isinstance(so_far, MatchResult)
            if so_far.games[-1].outcome:
                self._matches[one, other] = so_far
            yield None

    def _withdrawal(self, name: str) -> str:
        entrant = self._entrants[name]
        return entrant.withdrawal if isinstance(entrant, BotProcess) else ""

    def _show(self, status: StatusLine) -> None:
        count = len(self._entrants)
        graded = f"Graded {len(self._grades) + len(self._unloadable)} of {count}. "
        played = f"Match {len(self._matches)} of {count * (count - 1) // 2}."
        status.show(graded * (self._size == STANDARD) + played)

    def _played(self) -> dict[tuple[str, str], MatchResult]:
        """In an order that does not depend on which thread was first."""
        pairs = combinations(self._entrants, 2)
        return {pair: self._matches[pair] for pair in pairs if pair in self._matches}

    def _standings(self) -> list[Standing]:
        ratings = fit_ratings(list(self._entrants), points_between(self._played()))
        rows = [self._standing(name, rating) for name, rating in ratings.items()]
        rows.sort(key=lambda row: (-row.points, -row.rating, row.name))
        return [row._replace(rank=1 + sum(r.points > row.points for r in rows)) for row in rows]

    def _standing(self, name: str, rating: int) -> Standing:
        wins = draws = losses = 0
        forfeits: list[Fault] = []
        for pair, result in self._played().items():
            if name in pair:
                who = "bot" if name == pair[0] else "opponent"
                wins += result.wins if who == "bot" else result.losses
                losses += result.losses if who == "bot" else result.wins
                draws += result.draws
                forfeits += [fault for fault in result.faults if fault.who == who]
        grade, facts = self._grades.get(name), facts_of(self._entrants[name])
        faults = forfeits or (grade.faults if grade else [])
        problem = faults[0]._replace(who="bot").summary if faults else ""
        return Standing(
            rank=0,
            name=name,
            points=wins + draws / 2,
            wins=wins,
            draws=draws,
            losses=losses,
            forfeits=len(forfeits),
            rating=rating,
            grade=grade.share if grade else None,
            uses_solver=facts.uses_solver,
            problem=self._withdrawal(name) or problem,
            warnings=facts.warnings,
        )

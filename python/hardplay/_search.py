"""Runs a long call of the library, with a budget, progress reports and Ctrl-C.

Python sees Ctrl-C only while its main thread is not in C. So the call runs on a thread of its own,
while the caller's thread waits, and runs each function of the user's that the call asks for.
"""

import contextlib
import queue
import threading
from collections.abc import Callable
from concurrent import futures
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict, TypeVar

import numpy as np

from ._errors import BadInput, Error, Interrupted, OutOfMemory
from ._library import Pointer, check_range, moves_at
from ._native import ffi, lib

Outcome = TypeVar("Outcome")
Isa = Literal["best", "portable", "avx2", "avx512"]

SECONDS_BETWEEN_REPORTS = 0.05


@dataclass(frozen=True)
class Progress:
    """How far a call has come."""

    seconds: float
    nodes: int = 0
    score: int | None = None
    """That of the best answer so far, if there is one and the game has a score."""
    moves: list[str] = field(default_factory=list)
    """The best answer so far."""
    done: int | None = None
    """The games that `rate` has finished, or the instances that `check` has tried."""
    total: int | None = None
    """The games that `rate` is to play."""


class Budget(TypedDict, total=False):
    """The keyword arguments that every search takes, beside `seconds`."""

    nodes: int | None
    memory_mb: int | None
    threads: int | None
    seed: int
    isa: Isa
    progress: Callable[[Progress], object] | None


def take_budget(keys: dict[str, Any]) -> Any:
    """Removes the parts of a Budget from the keyword arguments, and returns them."""
    return {name: keys.pop(name) for name in Budget.__annotations__ if name in keys}


class Stopped(Exception):
    """The search was stopped before the caller's thread could run a function."""


class Search:
    """One call. Its `budget` is the hp_budget to pass, and is valid while the search exists."""

    def __init__(self, seconds: float | None = None, *, nodes: int | None = None,
                 memory_mb: int | None = None, threads: int | None = None, seed: int = 0,
                 isa: Isa = "best", progress: Callable[[Progress], object] | None = None,
                 **unknown: object) -> None:
        def limit(name: str, value: int | None, bits: int) -> int:
            return 0 if value is None else check_range(name, value, 1, bits)

        if unknown:
            raise TypeError(f"there is no argument {min(unknown)!r}; a budget has seconds, "
                            + ", ".join(Budget.__annotations__))
        if seconds is not None and not seconds > 0:
            raise BadInput(f"seconds cannot be {seconds}; expected a number above 0")
        instructions = getattr(lib, f"HP_ISA_{isa.upper()}", None)
        if instructions is None:
            raise BadInput(f"isa cannot be {isa!r}; expected best, portable, avx2 or avx512")
        self.context = ffi.new_handle(self)
        self.budget = ffi.new("hp_budget *", {
            "seconds": seconds or 0, "nodes": limit("nodes", nodes, 63),
            "memory_bytes": limit("memory_mb", memory_mb, 30) * 10**6,
            "threads": limit("threads", threads, 20), "seed": check_range("seed", seed, 0, 64),
            "isa": instructions, "should_stop": lib.on_poll, "context": self.context})
        self.count_done: Callable[[], int | None] = lambda: None
        """It gives the field `done` of a progress report."""
        self.is_stopped = False
        self._start: Pointer = None
        self._progress = progress
        self._next_report = 0.0
        self._is_reporting = False
        self._tasks: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()

    def start_from(self, moves: Pointer) -> "Search":
        """Sets the budget's `start`, and keeps the moves alive."""
        self.budget.start = self._start = moves
        return self

    # ---- On the library's threads

    def poll(self, seconds: float, describe: Callable[[], Progress]) -> bool:
        """Reports the progress if that is due. Returns True if the search is to stop."""
        if self._progress and not self._is_reporting and seconds >= self._next_report:
            self._next_report = seconds + SECONDS_BETWEEN_REPORTS
            self._is_reporting = True
            report = describe()
            self._tasks.put(lambda: self._report(report))
        return self.is_stopped

    def ask_caller(self, function: Callable[[], Outcome]) -> Outcome:
        """Has the caller's thread run a function. An exception in it ends the whole call."""
        answer: futures.Future[Outcome] = futures.Future()
        self._tasks.put(lambda: answer.set_result(function()))
        while not self.is_stopped:
            with contextlib.suppress(futures.TimeoutError):
                return answer.result(SECONDS_BETWEEN_REPORTS)
        raise Stopped

    # ---- On the caller's thread

    def _report(self, report: Progress) -> None:
        assert self._progress
        # Only True stops it, since a function that shows progress may return anything.
        answer = self._progress(report)
        self.is_stopped |= isinstance(answer, bool | np.bool_) and bool(answer)
        self._is_reporting = False

    def _begin(self, work: Callable[[], Outcome]) -> "futures.Future[Outcome]":
        outcome: futures.Future[Outcome] = futures.Future()

        def perform() -> None:
            try:
                outcome.set_result(work())
            except BaseException as error:
                outcome.set_exception(error)
            self._tasks.put(None)

        try:
            threading.Thread(target=perform, name="hardplay", daemon=True).start()
        except RuntimeError as error:
            raise OutOfMemory(f"the system refused a thread for the search: {error}") from None
        return outcome

    def run(self, work: Callable[[], Outcome], *, can_stop: bool = True) -> Outcome:
        """Returns what `work` does. Unless it `can_stop`, Ctrl-C leaves it to finish unseen."""
        outcome = None
        try:
            outcome = self._begin(work)
            while task := self._tasks.get():
                task()
            return outcome.result()
        except KeyboardInterrupt:
            self.is_stopped = True
            result = None
            with contextlib.suppress(Error):
                result = outcome.result() if outcome and can_stop else None
            raise Interrupted(result) from None
        except BaseException:
            # A function of the user's has failed, or else the work itself, which has then ended.
            self.is_stopped = True
            futures.wait([outcome] if outcome else [])
            raise


def run_without_budget(work: Callable[[], Outcome]) -> Outcome:
    """Runs a call that may take long, and has no way to be stopped."""
    return Search().run(work, can_stop=False)


def on_poll(context: Pointer, so_far: Pointer) -> bool:
    search: Search = ffi.from_handle(context)
    return search.poll(so_far.seconds, lambda: Progress(
        so_far.seconds, so_far.nodes, so_far.score if so_far.has_score else None,
        moves_at(so_far.moves), search.count_done()))


def on_games(context: Pointer, finished: int, games: int, seconds: float) -> bool:
    search: Search = ffi.from_handle(context)
    return search.poll(seconds, lambda: Progress(seconds, done=finished, total=games))


# If one of these fails, as for lack of memory, the search stops.
ffi.def_extern(error=True)(on_poll)
ffi.def_extern(error=True)(on_games)

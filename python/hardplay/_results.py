"""What verifying and solving give, and a search that Ctrl-C can end."""

import ctypes as c
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Literal

from ._errors import BadInput
from ._library import SHOULD_STOP, CBudget, CResult, CVerdict, call, in_range, take_moves


@dataclass(frozen=True)
class Verdict:
    valid: bool
    goal_met: bool
    finished: bool
    """No move is left."""
    score: int | None
    move: int | None
    """The first illegal move, from 1."""
    reason: str
    """Why that move is illegal, or why the goal is missed."""


@dataclass(frozen=True)
class Result:
    status: Literal["solved", "optimal", "best-found", "unsolvable", "unknown"]
    score: int | None
    moves: list[str]
    seconds: float
    nodes: int


class Interrupted(KeyboardInterrupt):
    """Ctrl-C ended a search. `result` holds the best that it had found."""

    def __init__(self, result: Result) -> None:
        super().__init__()
        self.result = result


def verdict_from(found: CVerdict) -> Verdict:
    return Verdict(found.valid, found.goal_met, found.finished,
                   found.score if found.has_score else None, found.move or None,
                   "" if found.goal_met else found.reason.decode(errors="replace"))


def budget_from(seconds: float | None, nodes: int | None, memory_mb: int = 1000,
                threads: int | None = None, seed: int = 0) -> CBudget:
    if seconds is not None and not seconds > 0:
        raise BadInput(f"seconds cannot be {seconds}; expected a number above 0")
    return CBudget(seconds or 0, 0 if nodes is None else in_range("nodes", nodes, 1, 63),
                   in_range("memory_mb", memory_mb, 1, 30) * 10**6,
                   0 if threads is None else in_range("threads", threads, 1, 20),
                   in_range("seed", seed, 0, 64))


def search(name: str, budget: CBudget, *arguments: object) -> Result:
    """Runs on another thread, since Python sees Ctrl-C only while its main thread is not in C."""
    stop = threading.Event()
    budget.should_stop = SHOULD_STOP(lambda _context, _so_far: stop.is_set())

    def run() -> Result:
        found = CResult()
        try:
            call(name, *arguments, c.byref(budget), c.byref(found))
        finally:
            moves = take_moves(found.moves)
        return Result(call("status_name", found.status).decode(),
                      found.score if found.has_score else None, moves, found.seconds, found.nodes)

    with ThreadPoolExecutor(1) as pool:
        try:
            future = pool.submit(run)
            try:
                return future.result()
            except KeyboardInterrupt:
                stop.set()
                raise Interrupted(future.result()) from None
        finally:
            stop.set()

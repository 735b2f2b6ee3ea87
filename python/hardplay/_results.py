"""The results of verifying and of solving, and the way to run a search that Ctrl-C can end."""

import ctypes as c
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Literal

from ._errors import BadInput, OutOfMemory
from ._library import (
    MESSAGE_BUFFER,
    SHOULD_STOP,
    CBudget,
    CResult,
    CVerdict,
    call,
    check_range,
    take_moves,
)


@dataclass(frozen=True)
class Verdict:
    """What the referee says of a list of moves."""

    valid: bool
    """True if every move is legal."""
    goal_met: bool
    """True if the moves are legal and meet the goal."""
    finished: bool
    """True if no move is left."""
    score: int | None
    """The score, or None if the game has none."""
    move: int | None
    """The number of the first illegal move, from 1, or None if there is none."""
    reason: str
    """It says why that move is illegal, or why the goal is missed."""


@dataclass(frozen=True)
class Result:
    """The answer of a search, and the seconds and nodes that it spent."""

    status: Literal["solved", "optimal", "best-found", "unsolvable", "unknown"]
    score: int | None
    moves: list[str]
    seconds: float
    nodes: int
    reason: str = ""
    """It says why `solve` has no answer, if there is a short reason."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C ended a search. `result` holds the best answer that it had found."""

    def __init__(self, result: Result) -> None:
        super().__init__()
        self.result = result


def verdict_from(found: CVerdict) -> Verdict:
    return Verdict(valid=found.valid, goal_met=found.goal_met, finished=found.finished,
                   score=found.score if found.has_score else None, move=found.move or None,
                   reason="" if found.goal_met else found.reason.decode(errors="replace"))


def budget_from(seconds: float | None, *, nodes: int | None = None, memory_mb: int | None = None,
                threads: int | None = None, seed: int = 0) -> CBudget:
    """A limit of None becomes 0, which makes the library use its default."""

    def limit(name: str, value: int | None, bits: int) -> int:
        return 0 if value is None else check_range(name, value, 1, bits)

    if seconds is not None and not seconds > 0:
        raise BadInput(f"seconds cannot be {seconds}; expected a number above 0")
    return CBudget(seconds=seconds or 0, nodes=limit("nodes", nodes, 63),
                   memory_bytes=limit("memory_mb", memory_mb, 30) * 10**6,
                   threads=limit("threads", threads, 20), seed=check_range("seed", seed, 0, 64))


def search(name: str, budget: CBudget, *arguments: object, has_reason: bool = False) -> Result:
    """Calls the search hp_<name>, and returns its result. `has_reason` says that it takes one.

    It runs on another thread, since Python sees Ctrl-C only while its main thread is not in C.
    """
    stop = threading.Event()
    budget.should_stop = SHOULD_STOP(lambda _context, _so_far: stop.is_set())

    def run() -> Result:
        found, reason = CResult(), MESSAGE_BUFFER()
        outputs = [c.byref(found), reason] if has_reason else [c.byref(found)]
        try:
            call(name, *arguments, c.byref(budget), *outputs)
        finally:
            # A search that fails may still leave moves to free.
            moves = take_moves(found.moves)
        return Result(status=call("status_name", found.status).decode(),
                      score=found.score if found.has_score else None, moves=moves,
                      seconds=found.seconds, nodes=found.nodes,
                      reason=reason.value.decode(errors="replace"))

    with ThreadPoolExecutor(1) as pool:
        try:
            try:
                future = pool.submit(run)
            except RuntimeError as error:
                raise OutOfMemory(f"the system refused a thread for the search: {error}") from None
            try:
                return future.result()
            except KeyboardInterrupt:
                stop.set()
                raise Interrupted(future.result()) from None
        finally:
            stop.set()

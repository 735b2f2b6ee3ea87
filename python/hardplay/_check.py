"""Tests a reduction on small instances: one of hardplay's, or a Python function."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

import numpy as np

from ._errors import BadInput
from ._library import (
    Moves,
    Pointer,
    call,
    encode,
    join_moves,
    moves_at,
    optional_text,
    own,
    settings_from,
    text_at,
)
from ._native import ffi, lib
from ._pictures import Picture
from ._puzzle import Puzzle
from ._search import Search, Stopped, take_budget


@dataclass(frozen=True)
class CheckReport:
    """The outcome of a check. Printing it gives the outcome in words."""

    headline: str
    status: Literal["holds", "counterexample", "unknown"]
    yes: int
    """The yes-instances that passed."""
    no: int
    undecided: int
    skipped: int
    wins_lifted: int
    up_to: int | None
    """Every instance up to this size has passed, if the instances were hardplay's own."""
    kind: str | None
    """That of a counterexample: "yes-lost", "no-won", "bad-embed" or "bad-lift"."""
    source: Any
    """Its instance. Under the problem "own", it is the object that you gave."""
    puzzle: Puzzle | str | None
    """What the reduction made of that. It is a text if the target is a problem."""
    moves: list[str]
    reason: str
    note: str
    seconds: float = field(compare=False)
    _draw_built_in: Callable[[Pointer], object] | None = field(repr=False, compare=False)

    def __str__(self) -> str:
        lines = [self.headline, f"{self.yes} yes, {self.no} no, {self.undecided} undecided, "
                                f"{self.skipped} skipped"]
        if self.kind:
            lines += ["The source:", str(self.source).rstrip()]
        return "\n".join([*lines, self.reason]).rstrip()

    def picture(self) -> Picture:
        """Draws the counterexample. A board of hardplay's that has a repair stands beside that."""
        if not isinstance(self.puzzle, Puzzle):
            raise BadInput("there is no counterexample with a board, so nothing is drawn")
        if self._draw_built_in:
            return Picture(self._draw_built_in)
        return self.puzzle.picture(self.moves or None)


class Instances:
    """The user's instances. Under the problem "own" they may be any objects.

    The library gets such an object as a number and its description, whose length sorts it.
    """

    def __init__(self, are_objects: bool) -> None:
        self._objects: list[Any] | None = [] if are_objects else None

    def write(self, instance: Any) -> bytes:
        if self._objects is not None:
            self._objects.append(instance)
            return encode(f"{len(self._objects) - 1:09} {instance!r}")
        if not isinstance(instance, str):
            raise BadInput(f"expected the text of an instance, and got {instance!r}; only the "
                           "problem own takes other objects")
        return encode(instance)

    def read(self, text: bytes) -> Any:
        if self._objects is None:
            return text.decode(errors="replace")
        return self._objects[int(text.split()[0])]


def write_answer(name: str, answer: object) -> bytes:
    if not isinstance(answer, bool | np.bool_):
        raise BadInput(f"{name} returned {answer!r}; expected True or False")
    return b"yes" if answer else b"no"


def write_puzzle(puzzle: object) -> bytes | None:
    if not isinstance(puzzle, Puzzle | str | None):
        raise BadInput(f"the reduction returned a {type(puzzle).__name__}; expected a Puzzle, a "
                       "text, or None to skip the instance")
    return None if puzzle is None else encode(str(puzzle))


def write_moves(moves: object) -> bytes:
    if not isinstance(moves, Iterable):
        raise BadInput(f"embed returned {moves!r}; expected moves")
    return join_moves(moves)


@dataclass(frozen=True)
class Request:
    """A copy of an hp_program_request."""

    instance: bytes
    moves: list[str]
    number: int


Answerer = Callable[[Request], bytes | None]
"""It gives what a program writes, or None to skip the instance."""


def on_request(context: Pointer, request: Pointer, _error: Pointer) -> int:
    search, answer = ffi.from_handle(context)
    instance = ffi.unpack(request.instance, request.instance_length) if request.instance else b""
    copy = Request(instance, text_at(request.moves).split(), request.number)
    try:
        output = search.ask_caller(partial(answer, copy))
    except Stopped:
        return int(lib.HP_PROGRAM_STOPPED)
    if output is None:
        return int(lib.HP_PROGRAM_SKIPPED)
    request.write(request.output, output, len(output))
    return int(lib.HP_PROGRAM_DONE)


ffi.def_extern(error=lib.HP_PROGRAM_STOPPED)(on_request)


def open_check(problem: str, target: str, options: dict[str, Any], instances: Iterable[bytes],
               programs: dict[int, tuple[Search, Answerer]]) -> Pointer:
    """Returns an hp_check that has its instances and its programs."""
    borrowed: list[Pointer] = []
    handle = own(call(lib.hp_check_new, encode(problem), encode(target), *settings_from(**options)),
                 lib.hp_check_free, needs=borrowed)
    for number, instance in enumerate(instances, 1):
        name, text = ffi.new("char[]", f"instance {number}".encode()), ffi.new("char[]", instance)
        borrowed += [name, text]
        call(lib.hp_check_add_instance, handle, name, text, len(instance))
    for role, program in programs.items():
        borrowed.append(context := ffi.new_handle(program))
        lib.hp_check_set_program(handle, role, lib.on_request, context)
    return handle


def draw_built_in(problem: str, target: str, options: dict[str, Any], source: str,
                  document: Pointer) -> None:
    """Checks the one instance again, since the first check may have been in another process."""
    handle, search = open_check(problem, target, options, [encode(source)], {}), Search()
    search.run(lambda: call(lib.hp_check_run, handle, search.budget) and call(
        lib.hp_document_add_counterexample, document, handle, search.budget))


def report_from(found: Pointer, instances: Instances,
                draw: Callable[[str, Pointer], object] | None) -> CheckReport:
    status: Any = text_at(lib.hp_check_status_name(found.status))
    source = puzzle = None
    if status == "counterexample":
        source = instances.read(ffi.unpack(found.source, found.source_length))
        puzzle = Puzzle(text_at(found.target)) if found.moves else text_at(found.target)
    return CheckReport(
        headline=text_at(found.headline), status=status, yes=found.yes, no=found.no,
        undecided=found.undecided, skipped=found.skipped, wins_lifted=found.wins_lifted,
        up_to=found.up_to if found.measure and found.up_to >= 0 else None,
        kind=optional_text(found.kind), source=source, puzzle=puzzle, moves=moves_at(found.moves),
        reason=text_at(found.reason), note=text_at(found.note), seconds=found.seconds,
        _draw_built_in=partial(draw, source) if draw and source else None)


def check(problem: str, target: str, reduction: Callable[[Any], Puzzle | str | None] | None = None,
          *, instances: Iterable[Any] = (), generate: Callable[[int], Any] | None = None,
          decide: Callable[[Any], bool] | None = None, embed: Callable[[Any], Moves] | None = None,
          lift: Callable[[Any, list[str]], bool] | None = None, seconds: float | None = None,
          **options: Any) -> CheckReport:
    """Tries a reduction on small instances, and looks for one that it gets wrong.

    Without `reduction`, it checks hardplay's own. Each function gets an instance, and is called on
    this thread. The options are those of the command, such as up_to, count and variant, and the
    keyword arguments of `Budget`.
    """
    search = Search(seconds, **take_budget(options))
    given = Instances(are_objects=problem == "own")
    answerers: dict[int, Answerer] = {}
    if reduction:
        answerers[lib.HP_ROLE_REDUCE] = lambda ask: write_puzzle(
            reduction(given.read(ask.instance)))
    if decide:
        answerers[lib.HP_ROLE_DECIDE] = lambda ask: write_answer(
            "decide", decide(given.read(ask.instance)))
    if embed:
        answerers[lib.HP_ROLE_EMBED] = lambda ask: write_moves(embed(given.read(ask.instance)))
    if lift:
        answerers[lib.HP_ROLE_LIFT] = lambda ask: write_answer(
            "lift", lift(given.read(ask.instance), ask.moves))
    if generate:
        answerers[lib.HP_ROLE_GENERATE] = lambda ask: (
            None if (instance := generate(ask.number)) is None else given.write(instance))
    listed = [instances] if isinstance(instances, str) else instances
    handle = open_check(problem, target, options, map(given.write, listed),
                        {role: (search, answer) for role, answer in answerers.items()})
    found = lib.hp_check_get_report(handle)
    search.count_done = lambda: int(found.yes + found.no + found.undecided + found.skipped)
    route = {key: value for key, value in options.items() if key not in ("up_to", "count", "k")}
    draw = None if reduction else partial(draw_built_in, problem, target, route)

    def run() -> CheckReport:
        call(lib.hp_check_run, handle, search.budget)
        return report_from(found, given, draw)

    return search.run(run)

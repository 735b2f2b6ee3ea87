"""Lists of solutions and of setups, and the odds of a pattern of Tetris queues."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from ._errors import BadInput
from ._library import (
    Pointer,
    call,
    collect_bytes,
    items_at,
    moves_at,
    optional_text,
    own,
    settings_from,
    text_at,
)
from ._native import ffi, lib
from ._pictures import Picture
from ._records import Original
from ._search import Search


@dataclass(frozen=True)
class Odds:
    """How many queues of a pattern can clear a board."""

    success: int
    total: int
    complete: bool
    """True if every queue was decided. Otherwise `success` is a lower bound."""
    failures: list[str] | None
    """The queues that cannot be cleared, if they were asked for."""
    saves: dict[str, int]
    """For each piece, the queues that can leave it over, if that was asked for."""
    rules: dict[str, str]
    """The drop, the hold and the lines that were in force."""
    note: str
    seconds: float = field(compare=False)
    nodes: int = field(compare=False)


def rules_of(puzzle: Pointer) -> dict[str, str]:
    rule = ffi.new("hp_setting *")
    rules: dict[str, str] = {}
    while lib.hp_puzzle_rule_at(puzzle, len(rules), rule):
        rules[text_at(rule.key)] = text_at(rule.value)
    return rules


def work_out_odds(puzzle: Pointer, search: Search, **options: object) -> Odds:
    found = own(call(lib.hp_odds, puzzle, search.budget, *settings_from(**options)),
                lib.hp_odds_result_free)
    return Odds(success=found.success, total=found.total, complete=found.complete,
                failures=text_at(found.failures).splitlines() if found.failures else None,
                saves={text_at(save.piece): save.count
                       for save in items_at(found.saves, found.save_count)},
                rules=rules_of(puzzle), note=text_at(found.note), seconds=found.seconds,
                nodes=found.nodes)


@dataclass(frozen=True)
class Solution:
    """One solution or setup. All but `moves` are None unless the puzzle has a pattern of queues."""

    moves: list[str]
    fumen: str | None = None
    queues: int | None = None
    """How many queues it serves."""
    example: str | None = None
    """A queue from which the moves can be played."""
    rows: str | None = None
    """The board with the pieces on it, as lines of text."""
    together: int | None = None
    """In a minimal set, how many queues it and those before it serve."""
    clears: int | None = None
    """How many of a setup's queues go on to a perfect clear, if that was asked for."""


@dataclass(frozen=True)
class Solutions:
    """The different solutions or setups of a puzzle. Iterate over it to get them."""

    headline: str
    """The outcome in words."""
    count: int
    """How many there are, which may be more than are listed."""
    complete: bool
    """True if there are no others, or if no smaller set exists."""
    reached_limit: bool
    success: int | None
    """How many queues of the pattern some solution serves."""
    total: int | None
    rules: dict[str, str]
    note: str
    solutions: list[Solution] = field(repr=False)
    seconds: float = field(compare=False)
    nodes: int = field(compare=False)
    _original: Original = field(repr=False, compare=False)

    @property
    def setups(self) -> list[Solution]:
        """The same as `solutions`, by the name that suits a list of setups."""
        return self.solutions

    def __iter__(self) -> Iterator[Solution]:
        return iter(self.solutions)

    def _pointer(self) -> Pointer:
        return self._original.pointer(self, has_ended=self.complete or self.reached_limit)

    def _draw(self, document: Pointer) -> None:
        call(lib.hp_document_add_solutions, document, self._pointer())

    def picture(self) -> Picture:
        """Draws each one that is listed. For a pattern, its `html` is a page to learn them from."""
        return Picture(self._draw)

    def _write(self, file_format: str) -> str:
        original = self._pointer()
        return collect_bytes(lambda *writer: call(lib.hp_solutions_write, original,
                                                  file_format.encode(), *writer))

    def fumen(self) -> str:
        """Returns one fumen, with a page for each."""
        return self._write("fumen").strip()

    def csv(self, key: Literal["solution", "pattern", "use", "none"] = "solution") -> str:
        """Returns a table in the columns of solution-finder. `key` says what its rows are."""
        if key not in ("solution", "pattern", "use", "none"):
            raise BadInput(f"key cannot be {key!r}; expected solution, pattern, use or none")
        return self._write("csv" if key == "solution" else f"csv-{key}")


def solution_at(found: Pointer, index: int) -> Solution:
    solution = call(lib.hp_solution_at, found, index)
    if not found.has_queues:
        return Solution(moves_at(solution.moves))
    return Solution(moves_at(solution.moves), fumen=optional_text(solution.code),
                    queues=solution.queues, example=text_at(solution.example),
                    rows=text_at(solution.rows), together=solution.together or None,
                    clears=solution.clears if found.clear_lines else None)


def list_solutions(function: Callable[..., Pointer], puzzle: Pointer, search: Search,
                   repeat: Callable[[], Any], **options: object) -> Solutions:
    """`function` is hp_solutions or hp_setups."""
    found = own(call(function, puzzle, search.budget, *settings_from(**options)),
                lib.hp_solutions_result_free, needs=puzzle)
    return Solutions(headline=text_at(found.headline), count=found.count, complete=found.complete,
                     reached_limit=found.reached_limit,
                     success=found.success if found.has_queues and not found.are_setups else None,
                     total=found.total if found.has_queues else None, rules=rules_of(puzzle),
                     note=text_at(found.note),
                     solutions=[solution_at(found, index) for index in range(found.listed)],
                     seconds=found.seconds, nodes=found.nodes, _original=Original(found, repeat))


@dataclass(frozen=True)
class Cover:
    """How many queues of a pattern can build some setups."""

    success: int
    """The queues that can build at least one of them."""
    total: int
    successes: list[int]
    """Those of each setup. If mirror images were asked for, that of its image follows each."""
    complete: bool
    rules: dict[str, str]
    note: str
    csv: str | None = field(repr=False)
    """solution-finder's table of what each queue can build, if it was asked for."""
    seconds: float = field(compare=False)
    nodes: int = field(compare=False)


def work_out_cover(puzzles: list[Pointer], search: Search, *, mirror: bool, csv: bool) -> Cover:
    results = []

    def perform(writer: Pointer, context: Pointer) -> None:
        results.append(own(call(lib.hp_cover, puzzles, len(puzzles), search.budget,
                                writer if csv else ffi.NULL, context,
                                *settings_from(mirror=mirror)), lib.hp_cover_result_free))

    table = collect_bytes(perform)
    (found,) = results
    return Cover(success=found.any, total=found.total,
                 successes=items_at(found.successes, found.count), complete=found.complete,
                 rules=rules_of(puzzles[0]), note=text_at(found.note), csv=table or None,
                 seconds=found.seconds, nodes=found.nodes)

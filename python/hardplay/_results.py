"""Verifying, solving, hints, counts, endings and certificates."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ._library import Pointer, call, items_at, moves_at, optional_text, own, settings_from, text_at
from ._native import ffi, lib
from ._search import Search

Status = Literal["solved", "optimal", "best-found", "unsolvable", "unknown"]


def status_from(status: int) -> Any:
    return text_at(lib.hp_status_name(status))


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


def verdict_from(found: Pointer) -> Verdict:
    return Verdict(valid=found.valid, goal_met=found.goal_met, finished=found.finished,
                   score=found.score if found.has_score else None, move=found.move or None,
                   reason="" if found.goal_met else text_at(found.reason))


@dataclass(frozen=True)
class GoalCount:
    """One thing that the goal asks for: a colour, a feature or the score."""

    name: str
    needed: int
    collected: int


def count_goals(puzzle: Pointer, moves: Pointer) -> list[GoalCount]:
    found = ffi.gc(call(lib.hp_goal_counts, puzzle, moves), lib.hp_free)
    counts: list[GoalCount] = []
    while (goal := found[len(counts)]).name:
        counts.append(GoalCount(text_at(goal.name), goal.needed, goal.collected))
    return counts


@dataclass(frozen=True)
class Result:
    """The answer of a search, and the seconds and nodes that it spent."""

    status: Status
    score: int | None
    moves: list[str]
    seconds: float
    nodes: int
    reason: str = ""
    """It says why there is no answer, if there is a short reason."""
    depends_on_refill: bool = False
    """True if the moves count on what a random refill brings, which no player can know."""


def result_from(found: Pointer, reason: Pointer) -> Result:
    return Result(status=status_from(found.status), score=found.score if found.has_score else None,
                  moves=moves_at(found.moves), seconds=found.seconds, nodes=found.nodes,
                  reason=text_at(reason))


def solve(puzzle: Pointer, search: Search) -> Result:
    found, reason = ffi.new("hp_result *"), ffi.new("char[]", lib.HP_MESSAGE_SIZE)
    try:
        call(lib.hp_solve_with_reason, puzzle, search.budget, found, reason)
        return replace(result_from(found, reason),
                       depends_on_refill=lib.hp_line_depends_on_refill(puzzle, found.moves))
    finally:
        # A search that fails may still leave moves to free.
        lib.hp_moves_free(found.moves)


@dataclass(frozen=True)
class Step:
    """A move, and why it is played."""

    move: str
    reason: str
    rule: str | None = None
    """A short name for the kind of step, in a hint."""


@dataclass(frozen=True)
class Explanation:
    """The steps from a position to a win. A hint has only the first."""

    status: Status
    score: int | None
    """The score of the win that the steps lead to."""
    steps: list[Step]
    reason: str
    """That of the first step. If there is none, it says why not."""
    wrong_move: int | None
    """The first move of `start` that is illegal or leaves no win, from 1, or None."""
    seconds: float = field(compare=False)
    nodes: int = field(compare=False)

    @property
    def move(self) -> str | None:
        """The move of the first step, or None if there is none."""
        return self.steps[0].move if self.steps else None

    @property
    def moves(self) -> list[str]:
        """The moves of all the steps."""
        return [step.move for step in self.steps]


def explain(puzzle: Pointer, search: Search, *, is_hint: bool) -> Explanation:
    function = lib.hp_hint if is_hint else lib.hp_explain
    found = own(call(function, puzzle, search.budget, ffi.NULL, 0), lib.hp_explanation_free)
    steps = [Step(text_at(step.move), text_at(step.reason), text_at(step.rule))
             for step in items_at(found.steps, found.step_count)]
    win = result_from(found.result, found.reason)
    return Explanation(status=win.status, score=win.score, steps=steps,
                       reason=steps[0].reason if steps else text_at(found.message) or win.reason,
                       wrong_move=found.wrong_move or None, seconds=win.seconds, nodes=win.nodes)


@dataclass(frozen=True)
class Count:
    """How many solutions a puzzle has."""

    solutions: int
    complete: bool
    """True if there are no others."""
    reached_limit: bool
    examples: list[list[str]]
    """The first two solutions of a Hidato."""
    reason: str
    """It says why the count is 0 or is cut short, if there is a short reason."""
    seconds: float = field(compare=False)
    nodes: int = field(compare=False)


def count(puzzle: Pointer, search: Search, limit: int | None) -> Count:
    found = own(call(lib.hp_count, puzzle, search.budget, *settings_from(limit=limit)),
                lib.hp_count_result_free)
    return Count(solutions=found.solutions, complete=found.complete,
                 reached_limit=found.reached_limit,
                 examples=[moves_at(example) for example in found.examples if example],
                 reason=text_at(found.reason), seconds=found.seconds, nodes=found.nodes)


@dataclass(frozen=True)
class Endings:
    """The states in which play can end."""

    lines: list[list[str]]
    """For each state, moves that lead there."""
    complete: bool
    reached_limit: bool
    seconds: float = field(compare=False)
    nodes: int = field(compare=False)


def list_endings(puzzle: Pointer, search: Search, **options: object) -> Endings:
    found = own(call(lib.hp_endings, puzzle, search.budget, *settings_from(**options)),
                lib.hp_endings_result_free)
    return Endings(lines=[moves_at(line) for line in items_at(found.lines, found.count)],
                   complete=found.complete, reached_limit=found.reached_limit,
                   seconds=found.seconds, nodes=found.nodes)


@dataclass(frozen=True)
class Certificate:
    """Evidence for a verdict, which hardplay-check-certificate can check."""

    text: str | None = field(repr=False)
    """The file, or None if none fits the budget."""
    reason: str
    """It says why there is none."""
    kind: str | None
    """It is "table" or "drat"."""
    steps: int
    seconds: float = field(compare=False)
    nodes: int = field(compare=False)


def certify(puzzle: Pointer, best: Pointer, search: Search) -> Certificate:
    found = own(call(lib.hp_certify, puzzle, best, search.budget, ffi.NULL, 0),
                lib.hp_certificate_free)
    return Certificate(text=optional_text(found.text), reason=text_at(found.reason),
                       kind=optional_text(found.kind), steps=found.steps, seconds=found.seconds,
                       nodes=found.nodes)

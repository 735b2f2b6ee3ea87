"""Advice on a position, the rating of a level, and the grade of a Hidato."""

from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ._errors import BadInput
from ._library import (
    Pointer,
    call,
    encode,
    items_at,
    moves_at,
    optional_text,
    own,
    settings_from,
    text_at,
)
from ._native import ffi, lib
from ._pictures import Picture
from ._records import Record
from ._search import Search


@dataclass(frozen=True)
class AdvisedMove:
    """A move, with the score or the chance to win that is to be expected after it."""

    move: str
    value: float
    error: float
    """One standard error of the value."""
    behind: float
    """How far the value lies below that of the best move."""
    behind_error: float


@dataclass(frozen=True)
class Advice:
    """The legal moves, ranked without knowing what will fall."""

    message: str
    """What to tell a player of the best move, or why there is none."""
    measure: Literal["score", "win-chance"]
    moves: list[AdvisedMove] = field(repr=False)
    """The best comes first."""
    exact: bool
    note: str
    seconds: float = field(compare=False)
    nodes: int = field(compare=False)


def join_notes(puzzle: Pointer, note: Pointer) -> str:
    """Adds what was chosen in reading the puzzle, such as a refill, to a result's own note."""
    return "; ".join(filter(None, (text_at(lib.hp_puzzle_note(puzzle)), text_at(note))))


def advise(puzzle: Pointer, search: Search) -> Advice:
    found = own(call(lib.hp_advise, puzzle, search.budget, ffi.NULL, 0), lib.hp_advice_free)
    return Advice(message=text_at(found.message),
                  measure="win-chance" if found.is_chance else "score",
                  moves=[AdvisedMove(text_at(move.move), move.value, move.error, move.behind,
                                     move.behind_error)
                         for move in items_at(found.moves, found.count)],
                  exact=found.is_exact, note=join_notes(puzzle, found.note), seconds=found.seconds,
                  nodes=found.nodes)


@dataclass(frozen=True)
class GoalRating:
    """How one count of the goal fared."""

    name: str
    needed: int
    missed: int
    """The games that lacked some of it at the end."""
    mean_lack: float


@dataclass(frozen=True)
class Play:
    """One game of a bot. The puzzle with this refill seed replays it."""

    refill_seed: int
    moves: list[str]
    score: int
    won: bool


@dataclass(frozen=True, eq=False)
class Rating(Record):
    """How a bot has fared in many games of a level. A notebook displays its curve."""

    name: str
    bot: str
    games: int
    complete: bool
    is_for_score: bool
    """True under the goal `best-score`, where every game is won when it ends."""
    move_limit: int | None
    wins: int
    interval: tuple[float, float]
    """Wilson's interval of 95% for the win rate."""
    out_of_moves: int
    stuck: int
    """The games that were lost before the move limit."""
    mean: float
    error: float
    """The standard error of the mean score."""
    deviation: float
    suggestions: dict[int, int | None]
    """For some win rates in percent, the move limit that gives each, or else the score to ask."""
    goals: list[GoalRating]
    hardest_goal: str | None
    note: str
    wins_by_move: NDArray[np.int64] = field(repr=False)
    """Entry i is the number of games that were won within i + 1 moves."""
    wins_past_limit: NDArray[np.int64] = field(repr=False)
    """It goes on from there, for the games that were played on past the move limit."""
    scores: NDArray[np.int64] = field(repr=False)
    """The score of each game, from the lowest up."""
    plays: list[Play] | None = field(repr=False)
    seconds: float = field(compare=False)
    nodes: int = field(compare=False)

    def _draw(self, document: Pointer) -> None:
        if not self.games:
            raise BadInput("no game was finished, so there is nothing to draw")
        bot = ffi.new("char[]", encode(self.bot))
        wins = ffi.new("size_t[]", [*self.wins_by_move.tolist(), *self.wins_past_limit.tolist()])
        scores = ffi.new("int64_t[]", self.scores.tolist())
        rating = ffi.new("hp_rating *", {
            "bot": bot, "games": self.games, "is_for_score": self.is_for_score,
            "move_limit": self.move_limit or 0, "wins": self.wins, "win_rate_low": self.interval[0],
            "win_rate_high": self.interval[1], "wins_by_move": wins,
            "moves_counted": len(self.wins_by_move), "moves_played": len(wins),
            "suggestions": [(percent, value is not None, value or 0)
                            for percent, value in self.suggestions.items()],
            "mean": self.mean, "error": self.error, "scores": scores})
        call(lib.hp_document_add_rating, document, rating, encode(self.name))

    def picture(self) -> Picture:
        """Draws the win rate against the move limit, or against the score that is asked for."""
        return Picture(self._draw)

    def _repr_svg_(self) -> str:
        return self.picture().svg


def rate(puzzle: Pointer, search: Search, **options: object) -> Rating:
    found = own(call(lib.hp_rate, puzzle, search.budget, lib.on_games, search.context,
                     *settings_from(**options)), lib.hp_rating_free)
    wins = np.array(items_at(found.wins_by_move, found.moves_played), np.int64)
    return Rating(
        name=text_at(lib.hp_puzzle_name(puzzle)), bot=text_at(found.bot), games=found.games,
        complete=found.complete, is_for_score=found.is_for_score,
        move_limit=found.move_limit or None, wins=found.wins,
        interval=(found.win_rate_low, found.win_rate_high), out_of_moves=found.out_of_moves,
        stuck=found.stuck, mean=found.mean, error=found.error, deviation=found.deviation,
        suggestions={each.percent: each.value if each.exists else None
                     for each in found.suggestions},
        goals=[GoalRating(text_at(goal.name), goal.needed, goal.missed, goal.mean_lack)
               for goal in items_at(found.goals, found.goal_count)],
        hardest_goal=text_at(found.hardest_goal.name) if found.hardest_goal else None,
        note=join_notes(puzzle, found.note), wins_by_move=wins[:found.moves_counted],
        wins_past_limit=wins[found.moves_counted:],
        scores=np.array(items_at(found.scores, found.games), np.int64),
        plays=[Play(play.refill_seed, moves_at(play.moves), play.score, play.is_won)
               for play in items_at(found.plays, found.games)] if found.plays else None,
        seconds=found.seconds, nodes=found.nodes)


@dataclass(frozen=True)
class Grade:
    """How hard a Hidato is. Printing it gives all of this in sentences."""

    solutions: Literal["one", "several", "none", "unknown"]
    difficulty: str | None
    """Only a puzzle with one solution has a difficulty and a grade."""
    grade: float | None
    steps: dict[str, int]
    """How often each rule is needed."""
    hardest_rule: str | None
    narrow_steps: int
    clues: list[str] | None
    """With one solution, those that could be left out. With none, some that clash. With several,
    some whose addition leaves one."""
    complete: bool
    report: str = field(repr=False)
    seconds: float = field(compare=False)
    nodes: int = field(compare=False)

    def __str__(self) -> str:
        return self.report


def grade(puzzle: Pointer, search: Search) -> Grade:
    found = own(call(lib.hp_grade, puzzle, search.budget, ffi.NULL, 0), lib.hp_grading_free)
    names: dict[int, Any] = {lib.HP_SOLUTIONS_UNKNOWN: "unknown", lib.HP_NO_SOLUTION: "none",
                             lib.HP_ONE_SOLUTION: "one", lib.HP_SEVERAL_SOLUTIONS: "several"}
    return Grade(solutions=names[found.uniqueness], difficulty=optional_text(found.difficulty),
                 grade=found.grade if found.difficulty else None,
                 steps={text_at(step.rule): step.count
                        for step in items_at(found.steps, found.rule_count) if step.count},
                 hardest_rule=optional_text(found.hardest_rule), narrow_steps=found.narrow_steps,
                 clues=text_at(found.clues).split() if found.clues else None,
                 complete=found.complete, report=text_at(found.report), seconds=found.seconds,
                 nodes=found.nodes)

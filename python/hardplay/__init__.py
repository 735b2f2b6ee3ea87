"""Play and solve NP-hard puzzle games, and run the proofs that they are hard."""

from ._books import Book, book
from ._catalogue import (
    GameInfo,
    KeyInfo,
    ProblemInfo,
    ReductionInfo,
    chain,
    games,
    problems,
    reductions,
)
from ._check import CheckReport, check
from ._difficulty import Advice, AdvisedMove, GoalRating, Grade, Play, Rating
from ._errors import BadInput, Error, InternalError, Interrupted, OutOfMemory, OverBudget
from ._library import EMPTY, VERSION, WALL
from ._making import cover, generate, generate_all, load, load_all, reduce, reduce_all
from ._papers import Claim, Finding, experiment, papers
from ._pictures import Picture
from ._position import Position
from ._proofs import Gadget, Narration, Proof, Stage
from ._puzzle import Puzzle
from ._results import Certificate, Count, Endings, Explanation, GoalCount, Result, Step, Verdict
from ._search import Budget, Progress
from ._solutions import Cover, Odds, Solution, Solutions
from ._vector import State, VectorEnv

__version__ = VERSION
__all__ = [
    "Advice", "AdvisedMove", "BadInput", "Book", "Budget", "Certificate", "CheckReport", "Claim",
    "Count", "Cover", "EMPTY", "Endings", "Error", "Explanation", "Finding", "Gadget", "GameInfo",
    "GoalCount", "GoalRating", "Grade", "InternalError", "Interrupted", "KeyInfo", "Narration",
    "Odds", "OutOfMemory", "OverBudget", "Picture", "Play", "Position", "ProblemInfo", "Progress",
    "Proof", "Puzzle", "Rating", "ReductionInfo", "Result", "Solution", "Solutions", "Stage",
    "State", "Step", "VectorEnv", "Verdict", "WALL", "book", "chain", "check", "cover",
    "experiment", "games", "generate", "generate_all", "load", "load_all", "papers", "problems",
    "reduce", "reduce_all", "reductions",
]

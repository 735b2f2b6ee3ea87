"""Play and solve NP-hard puzzle games, and run the proofs that they are hard."""

from ._errors import BadInput, Error, InternalError, OutOfMemory, OverBudget
from ._library import EMPTY, WALL
from ._pictures import Picture
from ._position import Position
from ._puzzle import Puzzle, generate, load, reduce
from ._results import Interrupted, Result, Verdict
from ._vector import VectorEnv

__all__ = [
    "EMPTY", "WALL", "BadInput", "Error", "InternalError", "Interrupted", "OutOfMemory",
    "OverBudget", "Picture", "Position", "Puzzle", "Result", "VectorEnv", "Verdict", "generate",
    "load", "reduce",
]

"""A game in progress."""

import ctypes as c
import re
from collections.abc import Iterable
from itertools import count, takewhile

import numpy as np
from numpy.typing import NDArray

from ._library import EMPTY, WALL, CVerdict, Handle, call, in_range, read_moves, take_moves
from ._results import Verdict, verdict_from


def colours_of(puzzle: Handle) -> dict[int, str]:
    """In the library's order. Colours that are all named by numbers keep those numbers."""
    found = takewhile(bool, (call("puzzle_colour", puzzle, i) for i in count(1)))
    names = [name.decode() for name in found]
    if all(re.fullmatch("[1-9][0-9]{0,8}|#", name) for name in names):
        return {WALL if name == "#" else int(name): name for name in names}
    return dict(enumerate(names, 1))


class Position:
    """`Puzzle.start` makes one."""

    def __init__(self, puzzle: Handle, address: int) -> None:
        self._puzzle = puzzle
        self._handle = Handle("position", address, needs=puzzle)

    def copy(self) -> "Position":
        return Position(self._puzzle, call("position_copy", self._handle))

    __copy__ = copy

    def __deepcopy__(self, _memo: object) -> "Position":
        return self.copy()

    def legal_moves(self, most: int = 100_000) -> list[str]:
        """At least one for each different effect. A large group of dots has millions of paths."""
        return take_moves(call("position_legal_moves", self._handle, in_range("most", most, 0, 32)))

    def apply(self, moves: str | Iterable[str]) -> None:
        """Plays a move, or several. An illegal one raises BadInput; those before it stay played."""
        read = read_moves(self._puzzle, moves)
        for index in range(call("moves_count", read)):
            call("position_apply", self._handle, read, index)

    @property
    def moves(self) -> list[str]:
        """The moves so far."""
        return take_moves(call("position_history", self._handle))

    @property
    def verdict(self) -> Verdict:
        """How the game stands if it stops here."""
        found = CVerdict()
        call("position_verdict", self._handle, c.byref(found))
        return verdict_from(found)

    @property
    def board(self) -> NDArray[np.int32]:
        """A copy, top row first: EMPTY, WALL, or a colour from 1 or Hidato's number."""
        shape = [call(f"puzzle_{side}", self._puzzle) for side in ("height", "width")]
        cells = np.empty(shape, np.int32)
        call("position_cells", self._handle, cells.ctypes.data)
        numbers = list(colours_of(self._puzzle))
        # WALL, as an index, is the last.
        return np.array([EMPTY, *numbers, WALL], np.int32)[cells] if numbers else cells

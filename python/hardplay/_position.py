"""A game in progress."""

import ctypes as c
import re
from collections.abc import Iterable
from itertools import count, takewhile

import numpy as np
from numpy.typing import NDArray

from ._library import EMPTY, WALL, CVerdict, Handle, call, check_range, read_moves, take_moves
from ._results import Verdict, verdict_from


def colours_of(puzzle: Handle) -> dict[int, str]:
    """Returns the name of each colour by its number in a board, in the library's order.

    If every colour is named by a number, they keep those numbers. Otherwise they count from 1.
    """
    found = takewhile(bool, (call("puzzle_colour", puzzle, i) for i in count(1)))
    names = [name.decode() for name in found]
    if all(re.fullmatch("[1-9][0-9]{0,8}|#", name) for name in names):
        return {WALL if name == "#" else int(name): name for name in names}
    return dict(enumerate(names, 1))


class Position:
    """A game in progress, which changes as moves are played. `Puzzle.start` makes one."""

    def __init__(self, puzzle: Handle, address: int) -> None:
        self._puzzle = puzzle
        self._handle = Handle("position", address, needs=puzzle)

    def copy(self) -> "Position":
        """Returns a position that stands as this one does, and is played apart from it."""
        return Position(self._puzzle, call("position_copy", self._handle))

    __copy__ = copy

    def __deepcopy__(self, _memo: object) -> "Position":
        return self.copy()

    def legal_moves(self, most: int = 100_000) -> list[str]:
        """Returns at least one legal move for each different effect.

        The list stops at `most` moves, since a position can have millions.
        """
        check_range("most", most, 0, 32)
        return take_moves(call("position_legal_moves", self._handle, most))

    def apply(self, moves: str | Iterable[str]) -> None:
        """Plays a move, or several. An illegal one raises BadInput; those before it stay played."""
        line = read_moves(self._puzzle, moves)
        for index in range(call("moves_count", line)):
            call("position_apply", self._handle, line, index)

    @property
    def moves(self) -> list[str]:
        """The moves that have been played."""
        return take_moves(call("position_history", self._handle))

    @property
    def verdict(self) -> Verdict:
        """The verdict that the game would get if it stopped here."""
        found = CVerdict()
        call("position_verdict", self._handle, c.byref(found))
        return verdict_from(found)

    @property
    def board(self) -> NDArray[np.int32]:
        """A copy of the board, with the top row first.

        Each cell holds EMPTY, WALL or a colour from 1. In a game of numbers it holds its number.
        """
        shape = [call(f"puzzle_{side}", self._puzzle) for side in ("height", "width")]
        cells = np.empty(shape, np.int32)
        call("position_cells", self._handle, cells.ctypes.data)
        numbers = list(colours_of(self._puzzle))
        # The library's colours index this table. WALL is -1, and so picks the last entry.
        return np.array([EMPTY, *numbers, WALL], np.int32)[cells] if numbers else cells

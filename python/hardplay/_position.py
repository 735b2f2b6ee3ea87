"""A game in progress."""

from __future__ import annotations

from itertools import count, takewhile
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ._library import (
    EMPTY,
    WALL,
    Moves,
    Pointer,
    call,
    check_range,
    own,
    read_moves,
    take_moves,
    text_at,
)
from ._native import ffi, lib
from ._results import Verdict, verdict_from

if TYPE_CHECKING:
    from ._puzzle import Puzzle


def colours_of(puzzle: Pointer) -> dict[int, str]:
    """Returns the name of each colour by its number in a board, in the library's order."""
    names = takewhile(bool, (lib.hp_puzzle_colour(puzzle, colour) for colour in count(1)))
    numbers = ffi.gc(call(lib.hp_puzzle_colour_numbers, puzzle), lib.hp_free)
    return {numbers[colour]: text_at(name) for colour, name in enumerate(names, 1)}


class Position:
    """A game in progress, which changes as moves are played. `Puzzle.start` makes one."""

    def __init__(self, puzzle: Puzzle, address: Pointer) -> None:
        self.puzzle = puzzle
        self._handle = own(address, lib.hp_position_free, needs=puzzle._handle)

    def copy(self) -> Position:
        """Returns a position that stands as this one does, and is played apart from it."""
        return Position(self.puzzle, call(lib.hp_position_copy, self._handle))

    __copy__ = copy

    def __deepcopy__(self, _memo: object) -> Position:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return self.puzzle.start, (self.moves,)

    def __str__(self) -> str:
        return self.puzzle._show(self.moves, only_end=True)

    def legal_moves(self, most: int = 100_000) -> list[str]:
        """Returns at least one legal move for each different effect.

        The list stops at `most` moves, since a position can have millions.
        """
        check_range("most", most, 0, 32)
        return take_moves(call(lib.hp_position_legal_moves, self._handle, most))

    def apply(self, moves: Moves) -> None:
        """Plays a move, or several. An illegal one raises BadInput; those before it stay played."""
        line = read_moves(self.puzzle._handle, moves)
        for index in range(lib.hp_moves_count(line)):
            call(lib.hp_position_apply, self._handle, line, index)

    @property
    def moves(self) -> list[str]:
        """The moves that have been played."""
        return take_moves(call(lib.hp_position_history, self._handle))

    @property
    def verdict(self) -> Verdict:
        """The verdict that the game would get if it stopped here."""
        found = ffi.new("hp_verdict *")
        lib.hp_position_verdict(self._handle, found)
        return verdict_from(found)

    @property
    def board(self) -> NDArray[np.int32]:
        """A copy of the board, with the top row first.

        Each cell holds EMPTY, WALL or a colour from 1. In a game of numbers it holds its number.
        """
        puzzle = self.puzzle._handle
        cells = np.empty((lib.hp_puzzle_height(puzzle), lib.hp_puzzle_width(puzzle)), np.int32)
        call(lib.hp_position_cells, self._handle, ffi.from_buffer("int32_t[]", cells))
        numbers = list(colours_of(puzzle))
        # The library's colours index this table. WALL is -1, and so picks the last entry.
        return np.array([EMPTY, *numbers, WALL], np.int32)[cells] if numbers else cells

"""Puzzles: reading, solving, and carrying solutions through a reduction."""

import ctypes as c
import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import BadInput
from ._library import (
    EMPTY,
    WALL,
    CVerdict,
    Handle,
    call,
    check_range,
    encode,
    generate_request_from,
    read_moves,
    settings_from,
    take_text,
    to_utf8,
)
from ._pictures import Picture
from ._position import Position, colours_of
from ._results import Result, Verdict, budget_from, search, verdict_from

Moves = str | Iterable[str]


def read_puzzle(utf8: bytes, keys: Mapping[str, object]) -> int:
    """Returns the address of a new puzzle."""
    settings = settings_from(keys)
    return int(call("puzzle_read_with", utf8, len(utf8), settings, len(settings)))


class Puzzle:
    """The rules and the starting board of a game. A puzzle never changes.

    `text` is the text of a puzzle file. Keys such as game="samegame" or min_group=1 take the place
    of those in the file.
    """

    def __init__(self, text: str, **keys: object) -> None:
        self._handle = Handle("puzzle", read_puzzle(encode(text), keys))

    @classmethod
    def _from_address(cls, address: int) -> "Puzzle":
        """Takes over a puzzle that the library returned."""
        puzzle = cls.__new__(cls)
        puzzle._handle = Handle("puzzle", address)
        return puzzle

    @classmethod
    def from_array(cls, board: ArrayLike, game: str, **keys: object) -> "Puzzle":
        """Makes a puzzle from an array with the top row first.

        Each cell is EMPTY, WALL or a number from 1, which names a colour or is a clue.
        """
        cells = np.asarray(board)
        if cells.ndim != 2 or cells.dtype.kind not in "iub" or (cells < WALL).any():
            raise BadInput("expected a board as a 2-dimensional array of whole numbers from -1")
        marks = {EMPTY: ".", WALL: "#"}
        rows = (" ".join(marks.get(cell) or str(int(cell)) for cell in row)
                for row in cells.tolist())
        height, width = cells.shape
        return cls(f"size: {width}x{height}\nboard:\n" + "\n".join(rows), game=game, **keys)

    def __str__(self) -> str:
        """Returns the text of a puzzle file."""
        return take_text(call("puzzle_write", self._handle))

    def __repr__(self) -> str:
        return f"<hardplay.Puzzle {self.name!r} of {self.game}>"

    def __reduce__(self) -> tuple[type["Puzzle"], tuple[str]]:
        return type(self), (str(self),)

    def _repr_svg_(self) -> str:
        return self.picture().svg

    def _get_text(self, name: str) -> str:
        return str(call(f"puzzle_{name}", self._handle).decode())

    @property
    def name(self) -> str:
        """The name of the puzzle."""
        return self._get_text("name")

    @property
    def game(self) -> str:
        """The name of its game."""
        return self._get_text("game")

    @property
    def note(self) -> str:
        """The choices that were made in reading it, such as which mark means "empty"."""
        return self._get_text("note")

    @property
    def colours(self) -> dict[int, str]:
        """The name of each colour number in `board`."""
        return colours_of(self._handle)

    @property
    def board(self) -> NDArray[np.int32]:
        """The starting board, in the form of `Position.board`."""
        return self.start().board

    def start(self) -> Position:
        """Returns a new game of this puzzle, in which no move has been played."""
        return Position(self._handle, call("position_new", self._handle))

    def verify(self, moves: Moves) -> Verdict:
        """Replays the moves on the referee. An illegal move gives a verdict, not an exception."""
        found = CVerdict()
        call("verify", self._handle, read_moves(self._handle, moves), c.byref(found))
        return verdict_from(found)

    def solve(self, seconds: float | None = None, *, nodes: int | None = None,
              memory_mb: int | None = None, threads: int | None = None, seed: int = 0,
              start: Moves | None = None) -> Result:
        """Returns the best answer that is found within the budget. Ctrl-C raises Interrupted.

        A limit that is not given has the same default as in the command. If the moves `start` meet
        the goal, the answer is at least as good as they are.
        """
        budget = budget_from(seconds, nodes=nodes, memory_mb=memory_mb, threads=threads, seed=seed)
        line = None if start is None else read_moves(self._handle, start)
        budget.start = line and line._as_parameter_
        return search("solve_with_reason", budget, self._handle, has_reason=True)

    def embed(self, witness: ArrayLike | None = None, seconds: float | None = None) -> Result:
        """Turns a witness of the puzzle's source into winning moves.

        If no witness is given, it searches for one.
        """
        if witness is not None and not isinstance(witness, str):
            witness = json.dumps(np.asarray(witness).tolist())
        text = None if witness is None else encode(witness)
        return search("embed", budget_from(seconds), self._handle, text)

    def lift(self, moves: Moves) -> list[Any]:
        """Turns winning moves into a checked witness of the puzzle's source."""
        text = take_text(call("lift", self._handle, read_moves(self._handle, moves)))
        return list(json.loads(text))

    def picture(self, moves: Moves | None = None, *, replay: bool = False) -> Picture:
        """Draws the board, or these moves. With `replay`, a notebook shows one move at a time."""
        return Picture(self._handle, None if moves is None else read_moves(self._handle, moves),
                       replay)


def load(path: str | os.PathLike[str], **keys: object) -> Puzzle:
    """Reads a file that holds one puzzle, in UTF-8 or in UTF-16 with a byte order mark."""
    return Puzzle._from_address(read_puzzle(to_utf8(Path(path).read_bytes()), keys))


def generate(game: str, *, size: tuple[int, int] | None = None, colours: int | None = None,
             seed: int = 0, index: int = 0, **keys: object) -> Puzzle:
    """Returns board `index` of the seed, as the command makes it. `size` is (width, height)."""
    request = generate_request_from(game, size, colours, keys)
    request.seed = check_range("seed", seed, 0, 64)
    request.index = check_range("index", index, 0, 63)
    return Puzzle._from_address(call("generate", c.byref(request)))


def reduce(problem: str, game: str, instance: str, **options: object) -> Puzzle:
    """Builds a puzzle from the text of an instance. The options are k, via, variant and so on."""
    data, settings = encode(instance), settings_from(options)
    return Puzzle._from_address(
        call("reduce", encode(problem), encode(game), data, len(data), settings, len(settings)))

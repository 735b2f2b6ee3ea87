"""The class Puzzle. Each of its methods hands its work to the module of that subject."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _difficulty, _proofs, _results, _solutions
from ._difficulty import Advice, Grade, Rating
from ._errors import BadInput
from ._library import (
    EMPTY,
    WALL,
    Moves,
    Pointer,
    call,
    encode,
    format_keys,
    moves_at,
    own,
    read_moves,
    settings_from,
    take_text,
    text_at,
)
from ._native import ffi, lib
from ._pictures import Picture
from ._position import Position, colours_of
from ._proofs import Narration, Proof, Witness
from ._results import Certificate, Count, Endings, Explanation, GoalCount, Result, Verdict
from ._search import Budget, Search, take_budget
from ._solutions import Odds, Solutions

if TYPE_CHECKING:
    from typing_extensions import Unpack


def write_rows(board: ArrayLike) -> str:
    """Returns an array as the size and the rows of a puzzle file."""
    cells = np.asarray(board)
    if cells.ndim != 2 or cells.dtype.kind not in "iub" or (cells < WALL).any():
        raise BadInput("expected a board as a 2-dimensional array of whole numbers from -1")
    marks = {EMPTY: ".", WALL: "#"}
    rows = (" ".join(marks.get(cell) or str(int(cell)) for cell in row) for row in cells.tolist())
    height, width = cells.shape
    return f"size: {width}x{height}\nboard:\n" + "\n".join(rows)


@dataclass(frozen=True)
class PuzzleText:
    """A puzzle as it was given. It is kept since some commands read it with other defaults."""

    text: bytes
    keys: dict[str, str] = field(default_factory=dict)
    name: str | None = None
    """For a puzzle that was taken off a file, the name to use if it has none."""
    line: int = 0
    """How many lines of that file come before it."""

    def with_keys(self, keys: dict[str, object]) -> PuzzleText:
        return replace(self, keys=self.keys | format_keys(keys))

    def read(self, command: str | None = None) -> Pointer:
        purpose = ffi.new("char[]", command.encode()) if command else ffi.NULL
        text, (settings, count) = ffi.from_buffer(self.text), settings_from(**self.keys)
        if self.name is None:
            address = call(lib.hp_puzzle_read_for, purpose, text, len(text), settings, count)
        else:
            options = {"settings": settings, "setting_count": count, "command": purpose}
            name = ffi.new("char[]", lib.HP_NAME_SIZE)
            ffi.memmove(name, short := encode(self.name)[:lib.HP_NAME_SIZE - 1], len(short))
            address = call(lib.hp_cursor_read_puzzle, (text, len(text), self.line),
                           ffi.new("hp_read_options *", options), name)
        return own(address, lib.hp_puzzle_free)


class Puzzle:
    """The rules and the starting board of a game. A puzzle never changes.

    `text` is the text of a puzzle file. Keys such as game="samegame" or min_group=1 take the place
    of those in the file.

    Each method that searches takes `seconds`, and the keyword arguments of `Budget`. Ctrl-C ends it
    with `Interrupted`.
    """

    def __init__(self, text: str, **keys: object) -> None:
        self._given: PuzzleText | None = PuzzleText(encode(text), format_keys(keys))
        self._handle = self._given.read()

    @classmethod
    def _from_handle(cls, handle: Pointer, given: PuzzleText | None = None) -> Puzzle:
        puzzle = cls.__new__(cls)
        puzzle._handle, puzzle._given = handle, given
        return puzzle

    @classmethod
    def _from_address(cls, address: Pointer) -> Puzzle:
        """Takes over a puzzle that the library has made."""
        return cls._from_handle(own(address, lib.hp_puzzle_free))

    @classmethod
    def _from_text(cls, given: PuzzleText) -> Puzzle:
        return cls._from_handle(given.read(), given)

    @classmethod
    def from_array(cls, board: ArrayLike, game: str, **keys: object) -> Puzzle:
        """Makes a puzzle from an array with the top row first.

        Each cell is EMPTY, WALL or a number from 1, which names a colour or is a clue.
        """
        return cls(write_rows(board), game=game, **keys)

    def _text(self, **keys: object) -> PuzzleText:
        return (self._given or PuzzleText(encode(str(self)))).with_keys(keys)

    def with_keys(self, **keys: object) -> Puzzle:
        """Returns the same board with some other keys, such as moves=10."""
        return self._from_text(self._text(**keys))

    # ---- What it is

    def __str__(self) -> str:
        """Returns the text of a puzzle file."""
        return take_text(call(lib.hp_puzzle_write, self._handle))

    def __repr__(self) -> str:
        return f"<hardplay.Puzzle {self.name!r} of {self.game}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._from_text, (self._text(),)

    def __copy__(self) -> Puzzle:
        return self

    def __deepcopy__(self, _memo: object) -> Puzzle:
        return self

    @property
    def name(self) -> str:
        """The name of the puzzle."""
        return text_at(lib.hp_puzzle_name(self._handle))

    @property
    def game(self) -> str:
        """The name of its game."""
        return text_at(lib.hp_puzzle_game(self._handle))

    @property
    def note(self) -> str:
        """The choices that were made in reading it, such as which mark means "empty"."""
        return text_at(lib.hp_puzzle_note(self._handle))

    @property
    def colours(self) -> dict[int, str]:
        """The name of each colour number in `board`."""
        return colours_of(self._handle)

    @property
    def board(self) -> NDArray[np.int32]:
        """The starting board, in the form of `Position.board`."""
        return self.start().board

    # ---- Playing

    def _read_moves(self, moves: Moves | None) -> Pointer:
        return read_moves(self._handle, moves)

    def start(self, moves: Moves = ()) -> Position:
        """Returns a new game of this puzzle, in which these moves have been played."""
        position = Position(self, call(lib.hp_position_new, self._handle))
        position.apply(moves)
        return position

    def verify(self, moves: Moves) -> Verdict:
        """Replays the moves on the referee. An illegal move gives a verdict, not an exception."""
        found = ffi.new("hp_verdict *")
        call(lib.hp_verify, self._handle, self._read_moves(moves), found)
        return _results.verdict_from(found)

    def goals(self, moves: Moves = ()) -> list[GoalCount]:
        """Returns how much the moves collect of each thing that the goal asks for."""
        return _results.count_goals(self._handle, self._read_moves(moves))

    # ---- Solving

    def solve(self, seconds: float | None = None, *, start: Moves | None = None,
              **budget: Unpack[Budget]) -> Result:
        """Returns the best answer that is found within the budget.

        If the moves `start` meet the goal, the answer is at least as good as they are.
        """
        search = Search(seconds, **budget).start_from(self._read_moves(start))
        return search.run(lambda: _results.solve(self._handle, search))

    def hint(self, start: Moves | None = None, seconds: float | None = None,
             **budget: Unpack[Budget]) -> Explanation:
        """Returns the next move after `start`, and the reason for it."""
        search = Search(seconds, **budget).start_from(self._read_moves(start))
        return search.run(lambda: _results.explain(self._handle, search, is_hint=True))

    def explain(self, start: Moves | None = None, seconds: float | None = None,
                **budget: Unpack[Budget]) -> Explanation:
        """Returns every step from `start` to a win, each with its reason."""
        search = Search(seconds, **budget).start_from(self._read_moves(start))
        return search.run(lambda: _results.explain(self._handle, search, is_hint=False))

    def count(self, seconds: float | None = None, *, limit: int | None = None,
              **budget: Unpack[Budget]) -> Count:
        """Counts the solutions, and stops at `limit`."""
        search = Search(seconds, **budget)
        return search.run(lambda: _results.count(self._handle, search, limit))

    def endings(self, seconds: float | None = None, *, limit: int | None = None, all: bool = False,
                gadget: str | None = None, **budget: Unpack[Budget]) -> Endings:
        """Lists the states in which no move is left, or `all` states.

        With `gadget`, only the moves that act on the gadget of that label are played.
        """
        search = Search(seconds, **budget)
        return search.run(lambda: _results.list_endings(self._handle, search, limit=limit, all=all,
                                                        gadget=gadget))

    def certify(self, result: Result, seconds: float | None = None,
                **budget: Unpack[Budget]) -> Certificate:
        """Returns evidence for a result of `solve` that is "optimal" or "unsolvable"."""
        if result.status not in ("optimal", "unsolvable"):
            raise BadInput(f"a result that is {result.status} has no certificate; expected one "
                           "that is optimal or unsolvable")
        best = self._read_moves(result.moves if result.status == "optimal" else None)
        search = Search(seconds, **budget)
        return search.run(lambda: _results.certify(self._handle, best, search))

    def export(self, format: Literal["plain", "cnf"] = "plain", *, exclude: Moves | None = None,
               seconds: float | None = None, **budget: Unpack[Budget]) -> str:
        """Returns the plain form, or a Hidato as a formula without the solution `exclude`."""
        excluded, search = self._read_moves(exclude), Search(seconds, **budget)
        return search.run(lambda: take_text(call(lib.hp_export, self._handle, excluded,
                                                 search.budget, *settings_from(format=format))))

    def fumen(self, moves: Moves = ()) -> str:
        """Returns a Tetris puzzle and its moves as a fumen."""
        return take_text(call(lib.hp_answer_write, self._handle, self._read_moves(moves), b"fumen"))

    # ---- These read the puzzle again as their commands do, and also take keys, such as `queue`.

    def _prepare(self, command: str, seconds: float | None,
                 keys: dict[str, Any]) -> tuple[Pointer, Search]:
        keys = dict(keys)
        search = Search(seconds, **take_budget(keys))
        return self._text(**keys).read(command), search

    def _repeat(self, method: Any, *arguments: object, **keys: Any) -> partial[Any]:
        """Returns the same call again, in a form that can be pickled."""
        return partial(method, *arguments, **keys | {"progress": None})

    def odds(self, seconds: float | None = None, *, failures: bool = False, saves: bool = False,
             save: str | None = None, **keys: Any) -> Odds:
        """Finds how many queues of a Tetris pattern can clear the board.

        With `save`, a clear must leave one of those pieces over.
        """
        puzzle, search = self._prepare("odds", seconds, keys)
        return search.run(lambda: _solutions.work_out_odds(puzzle, search, failures=failures,
                                                           saves=saves, save=save))

    def solutions(self, seconds: float | None = None, *, limit: int | None = None,
                  minimal: bool = False, save: str | None = None, **keys: Any) -> Solutions:
        """Lists the different solutions, or a `minimal` set that serves every clearable queue."""
        puzzle, search = self._prepare("solutions", seconds, keys)
        options = {"limit": limit, "minimal": minimal or None, "save": save}
        repeat = self._repeat(self.solutions, seconds, **options, **keys)
        return search.run(lambda: _solutions.list_solutions(lib.hp_solutions, puzzle, search,
                                                            repeat, **options))

    def setups(self, seconds: float | None = None, *, limit: int | None = None, odds: bool = False,
               fill: str | None = None, margin: str | None = None, **keys: Any) -> Solutions:
        """Lists the ways to fill the shape on a Tetris board, perhaps ranked by their `odds`."""
        puzzle, search = self._prepare("setups", seconds, keys)
        options = {"limit": limit, "odds": odds, "fill": fill, "margin": margin}
        repeat = self._repeat(self.setups, seconds, **options, **keys)
        return search.run(lambda: _solutions.list_solutions(lib.hp_setups, puzzle, search, repeat,
                                                            **options))

    def advise(self, start: Moves | None = None, seconds: float | None = None,
               **keys: Any) -> Advice:
        """Ranks the legal moves after `start`, without knowing what will fall."""
        puzzle, search = self._prepare("advise", seconds, keys)
        search.start_from(read_moves(puzzle, start))
        return search.run(lambda: _difficulty.advise(puzzle, search))

    def rate(self, seconds: float | None = None, *,
             bot: Literal["random", "greedy", "search"] | None = None, games: int | None = None,
             plays: bool = False, **keys: Any) -> Rating | Grade:
        """Has a bot play a level many times, or grades a Hidato.

        For a bot, `seconds` and `nodes` are for one move.
        """
        puzzle, search = self._prepare("rate", seconds, keys)
        if not lib.hp_game_has_grades(self.game.encode()):
            return search.run(lambda: _difficulty.rate(puzzle, search, bot=bot, games=games,
                                                       plays=plays))
        if bot or games or plays:
            raise BadInput(f"{self.game} is graded, and no bot plays it; expected no bot, games "
                           "or plays")
        return search.run(lambda: _difficulty.grade(puzzle, search))

    # ---- For a puzzle that `reduce` has made

    def proof(self) -> Proof:
        """Returns the idea of the board, its gadgets, and each instance on the way to it."""
        return _proofs.proof_of(self._handle)

    def embed(self, witness: Witness | None = None, seconds: float | None = None,
              **budget: Unpack[Budget]) -> Result:
        """Turns a witness of the puzzle's source into winning moves.

        If no witness is given, it searches for one. A wrong one raises BadInput.
        """
        search = Search(seconds, **budget)
        return search.run(lambda: _proofs.embed(self._handle, witness, search))

    def attempt(self, witness: Witness, seconds: float | None = None,
                **budget: Unpack[Budget]) -> Narration:
        """Plays a witness, right or wrong, as far as it goes, and says what each move means."""
        search = Search(seconds, **budget)
        return search.run(lambda: _proofs.attempt(self._handle, witness, search))

    def narrate(self, moves: Moves) -> Narration:
        """Says what each move means in the source problem."""
        return _proofs.narrate(self._handle, self._read_moves(moves))

    def lift(self, moves: Moves) -> list[Any]:
        """Turns winning moves into a checked witness of the puzzle's source."""
        return _proofs.lift(self._handle, self._read_moves(moves))[0]

    def meaning(self, moves: Moves) -> str:
        """Returns the witness of `lift` in words, such as "rain = true, sun = false"."""
        return _proofs.lift(self._handle, self._read_moves(moves))[1]

    # ---- Pictures

    def _show(self, moves: Moves | None, **options: object) -> str:
        return take_text(call(lib.hp_show, self._handle, self._read_moves(moves),
                              *settings_from(**options), ffi.NULL))

    def show(self, moves: Moves | None = None, *, steps: bool = False, explain: bool = False,
             gadget: str | None = None, waves: int | None = None, colour: bool = False,
             columns: int | None = None) -> str:
        """Returns the board and its moves as text. The options are those of the command."""
        return self._show(moves, steps=steps, explain=explain, gadget=gadget, waves=waves,
                          colour=colour, columns=columns)

    def _draw(self, moves: list[str] | None, document: Pointer) -> None:
        call(lib.hp_document_add, document, self._handle, self._read_moves(moves), ffi.NULL)

    def picture(self, moves: Moves | None = None, *, replay: bool = False, steps: bool = False,
                gadget: str | None = None, waves: int | None = None, schematic: bool = False,
                slides: bool = False, unfolded: bool = False) -> Picture:
        """Draws the board, or these moves. With `replay`, a notebook shows one move at a time.

        The other options are those of the command `show`.
        """
        line = None if moves is None else moves_at(self._read_moves(moves))
        return Picture(partial(self._draw, line), replay, steps=steps, gadget=gadget, waves=waves,
                       schematic=schematic, slides=slides, unfolded=unfolded)

    def _repr_svg_(self) -> str:
        return self.picture().svg

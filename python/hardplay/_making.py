"""The functions that make puzzles: from files, from a seed, and from a hard problem."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._errors import BadInput
from ._library import (
    EMPTY,
    WALL,
    Pointer,
    call,
    check_range,
    cursor_of,
    encode,
    format_keys,
    own,
    settings_from,
    text_at,
    to_utf8,
)
from ._native import ffi, lib
from ._puzzle import Puzzle, PuzzleText, write_rows
from ._search import Search, run_without_budget, take_budget
from ._solutions import Cover, work_out_cover

# ---- Files


def load(path: str | os.PathLike[str], **keys: object) -> Puzzle:
    """Reads a file that holds one puzzle, in UTF-8 or in UTF-16 with a byte order mark."""
    return Puzzle._from_text(PuzzleText(to_utf8(Path(path).read_bytes()), format_keys(keys)))


def split_file(text: bytes, options: Pointer) -> Iterator[tuple[int, bytes]]:
    """Yields the text of each puzzle, after the number of lines that come before it."""
    file, puzzle = cursor_of(text), ffi.new("hp_cursor *")
    while lib.hp_cursor_next_puzzle(file, options, puzzle):
        yield puzzle.line, ffi.unpack(puzzle.text, puzzle.length)


def load_all(path: str | os.PathLike[str], **keys: object) -> list[Puzzle]:
    """Reads every puzzle of a file. Those without a name are named as the command does."""
    settings, count = settings_from(**keys)
    options = ffi.new("hp_read_options *", {"settings": settings, "setting_count": count})
    parts = list(split_file(to_utf8(Path(path).read_bytes()), options))
    if not parts:
        raise BadInput("the file is empty; expected a puzzle", 1)
    puzzles = []
    for number, (line, text) in enumerate(parts, 1):
        name = Path(path).stem + (f"-{number}" if len(parts) > 1 else "")
        puzzles.append(Puzzle._from_text(PuzzleText(text, format_keys(keys), name, line)))
    return puzzles


def cover(setups: Puzzle | str | Iterable[Puzzle | str], seconds: float | None = None, *,
          mirror: bool = False, csv: bool = False, **keys: Any) -> Cover:
    """Finds how many queues of a Tetris pattern can build each setup, which is given as a fumen.

    It takes keys such as `queue`, and the keyword arguments of `Budget`.
    """
    search = Search(seconds, **take_budget(keys))
    texts = [setup._text() if isinstance(setup, Puzzle) else PuzzleText(encode(setup))
             for setup in ([setups] if isinstance(setups, Puzzle | str) else setups)]
    puzzles = [text.with_keys(keys).read("cover") for text in texts]
    return search.run(lambda: work_out_cover(puzzles, search, mirror=mirror, csv=csv))


# ---- Generating


def write_shape(shape: str | ArrayLike | None) -> str | None:
    if shape is None or isinstance(shape, str):
        return shape
    cells = np.asarray(shape)
    if cells.dtype == np.bool_:
        return write_rows(np.where(cells, EMPTY, WALL))
    if cells.any() and not cells.all() and WALL not in cells:
        raise BadInput("the shape has no hole, since 0 is an empty cell; expected WALL (-1) for "
                       "each hole, or an array of True for the cells and False for the holes")
    return write_rows(cells)


def generate(game: str, *, size: tuple[int, int] | None = None, colours: int | None = None,
             seed: int = 0, index: int = 0, shape: str | ArrayLike | None = None,
             **keys: object) -> Puzzle:
    """Returns board `index` of the seed, as the command makes it. `size` is (width, height).

    `shape` is a name, a board with holes, or an array that is True for each cell. `win_rate`, `bot`
    and `games` are as in the command.
    """
    options = settings_from(size=size, colours=colours, seed=check_range("seed", seed, 0, 64),
                            index=check_range("index", index, 0, 63), shape=write_shape(shape),
                            **keys)
    return run_without_budget(
        lambda: Puzzle._from_address(call(lib.hp_generate, encode(game), *options)))


def generate_all(game: str, count: int, *, size: tuple[int, int] | None = None,
                 colours: int | None = None, seed: int = 0, shape: str | ArrayLike | None = None,
                 **keys: object) -> list[Puzzle]:
    """Returns the puzzles of `generate --count`. No two Hidatos among them share a solution."""
    options = settings_from(size=size, colours=colours, seed=check_range("seed", seed, 0, 64),
                            count=count, shape=write_shape(shape), **keys)
    series = own(call(lib.hp_series_new, encode(game), *options), lib.hp_series_free)
    search = Search()

    def generate_series() -> list[Puzzle]:
        puzzles: list[Puzzle] = []
        while not search.is_stopped and (address := call(lib.hp_series_next, series)):
            puzzles.append(Puzzle._from_address(address))
        return puzzles

    return search.run(generate_series)


# ---- Reducing


def reduce(problem: str, game: str, instance: str, **options: object) -> Puzzle:
    """Builds a puzzle from the text of an instance. The options are k, via, variant and so on."""
    text = encode(instance)
    return run_without_budget(lambda: Puzzle._from_address(call(
        lib.hp_reduce, encode(problem), encode(game), text, len(text), *settings_from(**options))))


def reduce_all(problem: str, target: str, instances: str, **options: object) -> list[Puzzle | str]:
    """Reduces each instance in a text. If the target is a problem, the results are its texts."""
    text = ffi.from_buffer(encode(instances))
    reducer = own(call(lib.hp_reducer_new, encode(problem), encode(target), text, len(text),
                       *settings_from(**options)), lib.hp_reducer_free, needs=text)
    search = Search()

    def reduce_each() -> list[Puzzle | str]:
        results: list[Puzzle | str] = []
        while not search.is_stopped and (found := call(lib.hp_reducer_next, reducer)):
            results.append(Puzzle(text_at(found.text)) if found.game else text_at(found.text))
        return results

    return search.run(reduce_each)

"""Puzzles that are set for print."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ._errors import BadInput
from ._library import Moves, Pointer, call, own, settings_from, take_file, take_text, text_at
from ._native import lib
from ._puzzle import Puzzle
from ._search import Search


@dataclass(frozen=True)
class Book:
    """A book of puzzles."""

    notes: list[str]
    """What a publisher should know, such as that a puzzle has two solutions."""
    pages: list[str] = field(repr=False)
    """Each page as an SVG file."""
    puzzles: list[str] = field(repr=False)
    """Each puzzle as a bare SVG file, for a layout program."""
    answers: list[str] = field(repr=False)
    _pdf: bytes | str = field(repr=False, compare=False)
    """The file, or why there is none."""

    @property
    def pdf(self) -> bytes:
        """The bytes of a PDF file."""
        if isinstance(self._pdf, str):
            raise BadInput(self._pdf)
        return self._pdf

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the book to a file, whose name must end in .pdf."""
        if Path(path).suffix.lower() != ".pdf":
            raise BadInput(f"cannot write {path}; expected a name that ends in .pdf")
        Path(path).write_bytes(self.pdf)


def add_puzzle(handle: Pointer, puzzle: Puzzle, answer: Moves | None, search: Search) -> None:
    def add() -> None:
        call(lib.hp_book_add, handle, puzzle._handle, puzzle._read_moves(answer), search.budget)

    search.run(add)


def set_pages(handle: Pointer, count: int, has_answers: bool, notes: list[str]) -> Book:
    def draw_each(is_answer: bool) -> list[str]:
        return [take_text(call(lib.hp_book_bare_svg, handle, index, is_answer))
                for index in range(count)]

    pages = [take_text(call(lib.hp_book_page_svg, handle, page))
             for page in range(call(lib.hp_book_set_pages, handle))]
    note = text_at(lib.hp_book_note(handle))
    pdf: bytes | str
    try:
        pdf = take_file(lib.hp_book_pdf, handle)
    except BadInput as error:
        pdf = str(error)
    return Book([*notes, note] if note else notes, pages, draw_each(False),
                draw_each(True) if has_answers else [], pdf)


def book(puzzles: Iterable[Puzzle], seconds: float | None = None, *,
         answers: bool | Iterable[Moves] = False, title: str | None = None,
         paper: str | None = None, per_page: int | None = None) -> Book:
    """Sets the puzzles as a book. `answers` is True to find them, or gives the moves of each.

    `seconds` is the time to grade or solve one puzzle.
    """
    listed = list(puzzles)
    lines = [None] * len(listed) if isinstance(answers, bool) else list(answers)
    if len(lines) != len(listed):
        raise BadInput(f"expected {len(listed)} answers, and got {len(lines)}")
    has_answers = answers is not False
    handle = own(call(lib.hp_book_new, *settings_from(answers=has_answers, title=title, paper=paper,
                                                      per_page=per_page)), lib.hp_book_free)
    notes = []
    for number, (puzzle, line) in enumerate(zip(listed, lines, strict=True), 1):
        label = f"puzzle {number}, {puzzle.name}"
        try:
            add_puzzle(handle, puzzle, line, Search(seconds))
        except BadInput as error:
            raise BadInput(f"{label}: {error}") from None
        if note := text_at(lib.hp_book_note(handle)):
            notes.append(f"{label}: {note}")
    return set_pages(handle, len(listed), has_answers, notes)

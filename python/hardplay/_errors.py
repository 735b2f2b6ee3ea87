"""The library's errors, as exceptions."""

from typing import Any


class Error(Exception):
    """The base class of every error that hardplay raises."""


class BadInput(Error, ValueError):
    """A puzzle, a move or an argument is wrong.

    If the fault is in a text, `line` is the number of its line. Otherwise it is None.
    """

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(f"line {line}: {message}" if line else message)
        self.line = line


class OverBudget(Error):
    """The work does not fit the time or the memory that was allowed."""


class OutOfMemory(Error, MemoryError):
    """The system refused an allocation."""


class InternalError(Error):
    """There is a fault in hardplay itself."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C ended a call. `result` holds what it had found until then, or None."""

    def __init__(self, result: Any = None) -> None:
        super().__init__()
        self.result = result

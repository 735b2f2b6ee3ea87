"""The library's errors, as exceptions."""


class Error(Exception):
    """The base of all that hardplay raises."""


class BadInput(Error, ValueError):
    """A puzzle, a move or an argument is wrong. `line` is where, if it came from a text."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(f"line {line}: {message}" if line else message)
        self.line = line


class OverBudget(Error):
    """The work does not fit the memory that was allowed."""


class OutOfMemory(Error, MemoryError):
    """The system refused an allocation."""


class InternalError(Error):
    """A fault in hardplay."""

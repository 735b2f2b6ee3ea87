"""What the results that hold arrays or the library's own objects have in common."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

import numpy as np

from ._errors import Error
from ._library import Pointer


class Record:
    """A base for dataclasses, which compares their arrays too."""

    def __eq__(self, other: object) -> bool:
        def are_equal(first: object, second: Any) -> bool:
            if isinstance(first, np.ndarray):
                return np.array_equal(first, second)
            return bool(first == second)

        this: Any = self
        return type(other) is type(self) and all(
            are_equal(getattr(self, part.name), getattr(other, part.name))
            for part in fields(this) if part.compare)


class Original:
    """The library's own form of a result, from which it is drawn and written.

    That cannot be pickled. So a copy from a pickle gets it by calling `repeat`, which must return
    the same result again, with a field `_original`.
    """

    def __init__(self, pointer: Pointer, repeat: Callable[[], Any]) -> None:
        self._pointer = pointer
        self._repeat = repeat

    def __reduce__(self) -> tuple[type["Original"], tuple[None, Callable[[], Any]]]:
        return Original, (None, self._repeat)

    def __deepcopy__(self, _memo: object) -> "Original":
        return self

    def pointer(self, result: object) -> Pointer:
        """Returns the library's form of the result that holds this object."""
        if self._pointer is None:
            again = self._repeat()
            if again != result:
                raise Error("this result comes from a pickle, and its search cannot be repeated "
                            "since time limited it; draw or write it before it is pickled")
            self._pointer = again._original.pointer(again)
        return self._pointer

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

    def pointer(self, result: object, *, has_ended: bool) -> Pointer:
        """Returns the library's form of the result that holds this object.

        `has_ended` is False if its search was cut short, and so would not give the same again.
        """
        if self._pointer is None:
            again = self._repeat() if has_ended else None
            if again is None or again != result:
                raise Error("this result comes from a pickle, and its search cannot be repeated "
                            "since it was cut short; draw or write it before it is pickled")
            self._pointer = again._original._pointer
        return self._pointer

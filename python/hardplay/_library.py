"""Calls the C library, and converts its arguments and its results."""

import re
import weakref
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

# NumPy must be loaded before the library. In a conda environment it brings that environment's C++
# runtime, which PyTorch needs, where the library would bring the system's older one.
import numpy as np

from ._errors import BadInput, Error, InternalError, OutOfMemory, OverBudget
from ._native import ffi, lib

EMPTY: int = lib.HP_EMPTY
WALL: int = lib.HP_WALL
VERSION: str = ffi.string(lib.HP_VERSION).decode()

Pointer = Any
"""An address in the library's memory, as cffi holds it."""
Moves = str | Iterable[str]

# ---- Calls


def name_argument(option: re.Match[str]) -> str:
    """Returns what Python calls an option that a message of the library names."""
    name = {"with": "reduction", "except": "exclude"}.get(option[1], option[1].replace("-", "_"))
    return f"the argument '{name}'"


def error_from(error: Pointer) -> Error:
    message = re.sub(r"the option '([a-z-]+)'", name_argument, text_at(error.message))
    if error.code == lib.HP_BAD_INPUT:
        return BadInput(message, error.line or None)
    kinds = {lib.HP_OVER_BUDGET: OverBudget, lib.HP_NO_MEMORY: OutOfMemory}
    return kinds.get(error.code, InternalError)(message)


def call(function: Callable[..., Any], *arguments: object) -> Any:
    """Calls a function whose last argument is an hp_error, and raises that if it fails."""
    error = ffi.new("hp_error *")
    result = function(*arguments, error)
    if not result and error.code != lib.HP_OK:
        raise error_from(error)
    return result


def own(address: Pointer, free: Callable[[Pointer], None], needs: object = None) -> Pointer:
    """Returns a pointer that frees the object when it goes. Until then it keeps `needs` alive."""
    pointer = ffi.cast(ffi.typeof(address), address)
    finalizer: Any = weakref.finalize(pointer, lambda _needs: free(address), needs)
    # It is not freed when the program ends, since another thread may still be using it.
    finalizer.atexit = False
    return pointer


def keep(pointer: Pointer, needs: object) -> Pointer:
    """Returns the same pointer, which now also keeps alive what its fields point to."""
    return ffi.gc(pointer, lambda _pointer, _needs=needs: None)


# ---- Text


def encode(text: str) -> bytes:
    """Returns the text in UTF-8. A zero character is refused, since C would stop there."""
    if not isinstance(text, str):
        raise TypeError(f"expected a text, and got a {type(text).__name__}")
    if "\0" in text:
        raise BadInput("the text holds a zero character")
    return text.encode(errors="replace")


def text_at(address: Pointer) -> str:
    """Converts a string of the library. NULL gives the empty string."""
    return str(ffi.string(address).decode(errors="replace")) if address else ""


def optional_text(address: Pointer) -> str | None:
    return text_at(address) if address else None


def take_text(address: Pointer) -> str:
    """Converts a string that the library returned, and frees it."""
    return text_at(ffi.gc(address, lib.hp_free))


def take_file(write: Callable[..., Pointer], source: Pointer) -> bytes:
    """Returns the bytes of a function such as hp_document_write, and frees them."""
    length = ffi.new("size_t *")
    return bytes(ffi.unpack(ffi.gc(call(write, source, length), lib.hp_free), length[0]))


def items_at(array: Pointer, count: int) -> list[Any]:
    """Returns the first items of an array, which may be NULL if there are none."""
    return [array[index] for index in range(count)]


def cursor_of(text: bytes) -> Pointer:
    """Returns a cursor at the start of a text in UTF-8."""
    cursor, characters = ffi.new("hp_cursor *"), ffi.from_buffer(text)
    call(lib.hp_cursor_open, cursor, characters, len(text))
    return keep(cursor, characters)


def to_utf8(data: bytes) -> bytes:
    """Returns the text of a file in UTF-8. The library decides how the file is encoded."""
    converted, length = ffi.new("char **"), ffi.new("size_t *")
    call(lib.hp_decode, data, len(data), converted, length)
    return bytes(ffi.unpack(ffi.gc(converted[0], lib.hp_free), length[0])) if converted[0] else data


def collect_bytes(write: Callable[[Pointer, Pointer], object]) -> str:
    """Gives `write` an hp_writer and its context, and returns all that was written to them."""
    pieces: list[bytes] = []
    context = ffi.new_handle(pieces)
    write(lib.on_bytes, context)
    return b"".join(pieces).decode(errors="replace")


def on_bytes(context: Pointer, data: Pointer, length: int) -> bool:
    ffi.from_handle(context).append(ffi.unpack(data, length))
    return True


ffi.def_extern()(on_bytes)

# ---- Options


def format_value(key: str, value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return "yes" if value else "no"
    if isinstance(value, list | tuple | np.ndarray):
        return ("x" if key == "size" else ",").join(map(str, value))
    return str(value)


def read_key_file(key: str, path: Any) -> str:
    file = cursor_of(to_utf8(Path(path).read_bytes()))
    return take_text(call(lib.hp_cursor_read_key, encode(key), file[0]))


def format_keys(keys: Mapping[str, object]) -> dict[str, str]:
    """Writes keyword arguments as the library's keys, and leaves out those that are None.

    One such as `queue_file` names a file that holds the key's value.
    """
    formatted: dict[str, str] = {}
    for name, value in keys.items():
        key = name.replace("_", "-").removesuffix("-file")
        if value is None:
            continue
        if key in formatted:
            raise BadInput(f"the key {key!r} is given twice")
        is_file = len(key) < len(name)
        formatted[key] = read_key_file(key, value) if is_file else format_value(key, value)
    return formatted


def settings_from(**keys: object) -> tuple[Pointer, int]:
    """Returns the two arguments in which the library takes keys or options."""
    strings = [[ffi.new("char[]", encode(part)) for part in setting]
               for setting in format_keys(keys).items()]
    return keep(ffi.new("hp_setting[]", strings), strings), len(strings)


def check_range(name: str, value: int, least: int, bits: int) -> int:
    """Returns the value if it is in range, and otherwise says which argument is not."""
    if not isinstance(value, int | np.integer):
        raise TypeError(f"{name} cannot be {value!r}; expected a whole number")
    if not least <= int(value) < 2**bits:
        raise BadInput(f"{name} cannot be {value}; expected {least} to 2**{bits} - 1")
    return int(value)


# ---- Moves


def join_moves(moves: Moves) -> bytes:
    """Returns the text of moves that are given as one string, or as a string for each."""
    parts = list(moves) if isinstance(moves, Iterable) and not isinstance(moves, str) else [moves]
    for part in parts:
        if not isinstance(part, str):
            raise TypeError(f"a move cannot be a {type(part).__name__}; expected a text such as "
                            "'3,1', or a list of those such as result.moves")
    return encode(" ".join(map(str, parts)))


def read_moves(puzzle: Pointer, moves: Moves | None) -> Pointer:
    """Reads moves for a puzzle. None gives NULL."""
    if moves is None:
        return ffi.NULL
    text = join_moves(moves)
    return ffi.gc(call(lib.hp_moves_read, puzzle, text, len(text)), lib.hp_moves_free)


def moves_at(address: Pointer) -> list[str]:
    """Converts a move list. NULL gives an empty one."""
    return take_text(call(lib.hp_moves_write, address)).split()


def take_moves(address: Pointer) -> list[str]:
    """Converts a move list that the library returned, and frees it."""
    return moves_at(ffi.gc(address, lib.hp_moves_free))

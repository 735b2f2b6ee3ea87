"""Calls the C library through ctypes.

The library is built with the package, so the functions of its unstable headers may be used too.
The constants and structs here repeat those of the headers, and a test compares the two.
"""

import ctypes as c
import weakref
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ._errors import BadInput, InternalError, OutOfMemory, OverBudget

# Each of these has the value of the C constant HP_<NAME>.
EMPTY, WALL = 0, -1
BAD_INPUT, OVER_BUDGET, NO_MEMORY = 1, 2, 3
MESSAGE_SIZE = 400

MESSAGE_BUFFER = c.c_char * MESSAGE_SIZE
POINTER, TEXT, SIZE, BOOL, INT = c.c_void_p, c.c_char_p, c.c_size_t, c.c_bool, c.c_int32


# Each class CSomeName has the layout of the C struct hp_some_name.
class CError(c.Structure):
    _fields_ = [("code", c.c_int), ("line", SIZE), ("message", MESSAGE_BUFFER)]


class CSetting(c.Structure):
    _fields_ = [("key", TEXT), ("value", TEXT)]


class CVerdict(c.Structure):
    _fields_ = [("valid", BOOL), ("goal_met", BOOL), ("finished", BOOL), ("has_score", BOOL),
                ("score", c.c_int64), ("move", SIZE), ("reason", MESSAGE_BUFFER)]


class CResult(c.Structure):
    _fields_ = [("status", c.c_int), ("has_score", BOOL), ("score", c.c_int64),
                ("moves", POINTER), ("seconds", c.c_double), ("nodes", c.c_uint64)]


SHOULD_STOP = c.CFUNCTYPE(BOOL, POINTER, POINTER)


class CBudget(c.Structure):
    _fields_ = [("seconds", c.c_double), ("nodes", c.c_uint64), ("memory_bytes", SIZE),
                ("threads", c.c_uint), ("seed", c.c_uint64), ("isa", c.c_int), ("start", POINTER),
                ("should_stop", SHOULD_STOP), ("context", POINTER)]


class CGenerateRequest(c.Structure):
    _fields_ = [("game", TEXT), ("settings", c.POINTER(CSetting)), ("setting_count", SIZE),
                ("colours", INT), ("seed", c.c_uint64), ("index", c.c_uint64), ("shape", POINTER),
                ("shape_name", TEXT), ("series", POINTER)]


class CDetail(c.Structure):
    _fields_ = [("gadget", TEXT), ("waves", SIZE)]


class CDocumentOptions(c.Structure):
    _fields_ = [("steps", BOOL), ("unfolded", BOOL), ("schematic", BOOL), ("slides", BOOL),
                ("detail", CDetail)]


class CEnvArrays(c.Structure):
    _fields_ = [("boards", POINTER), ("masks", POINTER), ("rewards", POINTER),
                ("terminated", POINTER), ("truncated", POINTER), ("illegal", POINTER)]


# For each function hp_<name>, these tables give the type of its result and then the types of its
# arguments. A function of the first table also takes an hp_error, as its last argument.
FUNCTIONS_WITH_ERROR: dict[str, tuple[Any, ...]] = {
    "decode": (BOOL, TEXT, SIZE, POINTER, POINTER),
    "puzzle_read_with": (POINTER, TEXT, SIZE, POINTER, SIZE),
    "puzzle_write": (POINTER, POINTER),
    "generate": (POINTER, POINTER),
    "moves_read": (POINTER, POINTER, TEXT, SIZE),
    "moves_write": (POINTER, POINTER),
    "verify": (BOOL, POINTER, POINTER, POINTER),
    "solve_with_reason": (BOOL, POINTER, POINTER, POINTER, POINTER),
    "position_new": (POINTER, POINTER),
    "position_copy": (POINTER, POINTER),
    "position_legal_moves": (POINTER, POINTER, SIZE),
    "position_apply": (BOOL, POINTER, POINTER, SIZE),
    "position_history": (POINTER, POINTER),
    "position_cells": (BOOL, POINTER, POINTER),
    "reduce": (POINTER, TEXT, TEXT, TEXT, SIZE, POINTER, SIZE),
    "embed": (BOOL, POINTER, TEXT, POINTER, POINTER),
    "lift": (POINTER, POINTER, POINTER),
    "document_new": (POINTER, TEXT, POINTER),
    "document_add": (BOOL, POINTER, POINTER, POINTER, POINTER),
    "document_write": (POINTER, POINTER, POINTER),
    "env_new": (POINTER, POINTER, SIZE),
    "env_copy": (POINTER, POINTER, POINTER),
    "env_reset": (BOOL, POINTER, c.c_uint64, POINTER),
    "env_reset_each": (BOOL, POINTER, POINTER, POINTER),
    "env_step": (BOOL, POINTER, POINTER),
    "env_puzzle": (POINTER, POINTER, SIZE),
}
FUNCTIONS_WITHOUT_ERROR: dict[str, tuple[Any, ...]] = {
    **{f"{kind}free": (None, POINTER)
       for kind in ("", "puzzle_", "moves_", "position_", "document_", "env_")},
    **{f"puzzle_{field}": (TEXT, POINTER) for field in ("name", "game", "note")},
    **{f"puzzle_{side}": (INT, POINTER) for side in ("width", "height")},
    "puzzle_colour": (TEXT, POINTER, INT),
    "moves_count": (SIZE, POINTER),
    "position_verdict": (None, POINTER, POINTER),
    "status_name": (TEXT, c.c_int),
    "env_choose": (None, POINTER, POINTER, POINTER),
    "env_shape": (None, POINTER, POINTER, POINTER, POINTER),
}


def load_functions() -> dict[str, Any]:
    """Loads the library, and returns its functions by their names without the prefix."""
    library = c.CDLL(str(Path(__file__).with_name("libhardplay.so")))
    functions = {}
    for name, (result, *arguments) in (FUNCTIONS_WITH_ERROR | FUNCTIONS_WITHOUT_ERROR).items():
        functions[name] = function = getattr(library, f"hp_{name}")
        function.restype = result
        function.argtypes = [*arguments, POINTER] if name in FUNCTIONS_WITH_ERROR else arguments
    return functions


FUNCTIONS = load_functions()


def call(name: str, *arguments: object) -> Any:
    """Calls hp_<name> and returns its result. If it fails, its error is raised."""
    if name not in FUNCTIONS_WITH_ERROR:
        return FUNCTIONS[name](*arguments)
    error = CError()
    result = FUNCTIONS[name](*arguments, c.byref(error))
    if result:
        return result
    message = error.message.decode(errors="replace")
    if error.code == BAD_INPUT:
        raise BadInput(message, error.line or None)
    if error.code == OVER_BUDGET:
        raise OverBudget(message)
    if error.code == NO_MEMORY:
        raise OutOfMemory(message)
    raise InternalError(message)


class Handle:
    """Owns an object of the library, and frees it with hp_<kind>_free. It can be passed to `call`.

    The handle keeps `needs` alive, as a position must do with its puzzle.
    """

    def __init__(self, kind: str, address: int, needs: object = None) -> None:
        self._as_parameter_ = POINTER(address)
        self._needs = needs
        finalizer: Any = weakref.finalize(self, FUNCTIONS[f"{kind}_free"], address)
        # It is not freed when the program ends, since another thread may still be using it.
        finalizer.atexit = False


def take_text(address: int) -> str:
    """Converts a string that the library returned, and frees it."""
    try:
        return c.string_at(address).decode(errors="replace")
    finally:
        call("free", address)


def encode(text: str) -> bytes:
    """Returns the text in UTF-8. A zero character is refused, since C would stop there."""
    if "\0" in text:
        raise BadInput("the text holds a zero character")
    return text.encode(errors="replace")


def to_utf8(data: bytes) -> bytes:
    """Returns the text of a file in UTF-8. The library decides how the file is encoded."""
    converted, length = POINTER(), SIZE()
    call("decode", data, len(data), c.byref(converted), c.byref(length))
    try:
        return c.string_at(converted, length.value) if converted else data
    finally:
        call("free", converted)


def check_range(name: str, value: int, least: int, bits: int) -> int:
    """Returns the value if it is in range. ctypes would silently wrap one that is not."""
    if not least <= value < 2**bits:
        raise BadInput(f"{name} cannot be {value}; expected {least} to 2**{bits} - 1")
    return value


def settings_from(keys: Mapping[str, object]) -> "c.Array[CSetting]":
    """Turns keyword arguments into settings, and leaves out those that are None."""

    def format_value(value: object) -> str:
        return ("yes" if value else "no") if isinstance(value, bool) else str(value)

    given = [CSetting(encode(key.replace("_", "-")), encode(format_value(value)))
             for key, value in keys.items() if value is not None]
    return (CSetting * len(given))(*given)


def generate_request_from(game: str, size: tuple[int, int] | None, colours: int | None,
                          keys: Mapping[str, object]) -> CGenerateRequest:
    """Returns a request for the first board of seed 0."""
    settings = settings_from({"size": size and f"{size[0]}x{size[1]}", **keys})
    colour_count = 0 if colours is None else check_range("colours", colours, 1, 20)
    return CGenerateRequest(game=encode(game), settings=settings, setting_count=len(settings),
                            colours=colour_count)


def read_moves(puzzle: Handle, moves: str | Iterable[str]) -> Handle:
    """Reads moves that are given as one string, or as a string for each."""
    text = encode(moves if isinstance(moves, str) else " ".join(moves))
    return Handle("moves", call("moves_read", puzzle, text, len(text)))


def take_moves(address: int | None) -> list[str]:
    """Converts a move list that the library returned, and frees it. None is an empty list."""
    return take_text(call("moves_write", Handle("moves", address or 0))).split()

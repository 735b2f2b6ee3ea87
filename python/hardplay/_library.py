"""The C library. It is built with the package, so its unstable headers may be used too."""

import ctypes as c
import weakref
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ._errors import BadInput, InternalError, OutOfMemory, OverBudget

EMPTY, WALL = 0, -1
MESSAGE = c.c_char * 400
POINTER, TEXT, SIZE, BOOL, INT = c.c_void_p, c.c_char_p, c.c_size_t, c.c_bool, c.c_int32


class CError(c.Structure):
    _fields_ = [("code", c.c_int), ("line", SIZE), ("message", MESSAGE)]


class CSetting(c.Structure):
    _fields_ = [("key", TEXT), ("value", TEXT)]


class CVerdict(c.Structure):
    _fields_ = [("valid", BOOL), ("goal_met", BOOL), ("finished", BOOL), ("has_score", BOOL),
                ("score", c.c_int64), ("move", SIZE), ("reason", MESSAGE)]


class CResult(c.Structure):
    _fields_ = [("status", c.c_int), ("has_score", BOOL), ("score", c.c_int64),
                ("moves", POINTER), ("seconds", c.c_double), ("nodes", c.c_uint64)]


SHOULD_STOP = c.CFUNCTYPE(BOOL, POINTER, POINTER)


class CBudget(c.Structure):
    _fields_ = [("seconds", c.c_double), ("nodes", c.c_uint64), ("memory_bytes", SIZE),
                ("threads", c.c_uint), ("seed", c.c_uint64), ("isa", c.c_int), ("start", POINTER),
                ("should_stop", SHOULD_STOP), ("context", POINTER)]


class CRecipe(c.Structure):
    _fields_ = [("game", TEXT), ("settings", c.POINTER(CSetting)), ("setting_count", SIZE),
                ("colours", INT), ("seed", c.c_uint64), ("index", c.c_uint64), ("shape", POINTER)]


class CDocumentOptions(c.Structure):
    _fields_ = [("steps", BOOL), ("unfolded", BOOL)]


# The result, and then the arguments. The last of those is an error in the first table.
FALLIBLE: dict[str, tuple[Any, ...]] = {
    "decode": (BOOL, TEXT, SIZE, POINTER, POINTER),
    "puzzle_read_with": (POINTER, TEXT, SIZE, POINTER, SIZE),
    "puzzle_write": (POINTER, POINTER),
    "generate": (POINTER, POINTER),
    "moves_read": (POINTER, POINTER, TEXT, SIZE),
    "moves_write": (POINTER, POINTER),
    "verify": (BOOL, POINTER, POINTER, POINTER),
    "solve": (BOOL, POINTER, POINTER, POINTER),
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
    "env_reset": (BOOL, POINTER, c.c_uint64, POINTER),
    "env_step": (BOOL, POINTER, POINTER),
    "env_puzzle": (POINTER, POINTER, SIZE),
}
INFALLIBLE: dict[str, tuple[Any, ...]] = {
    **{f"{kind}free": (None, POINTER)
       for kind in ("", "puzzle_", "moves_", "position_", "document_", "env_")},
    **{f"puzzle_{fact}": (TEXT, POINTER) for fact in ("name", "game", "note")},
    **{f"puzzle_{side}": (INT, POINTER) for side in ("width", "height")},
    "puzzle_colour": (TEXT, POINTER, INT),
    "moves_count": (SIZE, POINTER),
    "position_verdict": (None, POINTER, POINTER),
    "status_name": (TEXT, c.c_int),
    "env_choose": (None, POINTER, POINTER, POINTER),
    "env_shape": (None, POINTER, POINTER, POINTER, POINTER),
}


def bind() -> dict[str, Any]:
    library = c.CDLL(str(Path(__file__).with_name("libhardplay.so")))
    functions = {}
    for name, (result, *arguments) in {**FALLIBLE, **INFALLIBLE}.items():
        functions[name] = function = getattr(library, f"hp_{name}")
        function.restype = result
        function.argtypes = [*arguments, POINTER] if name in FALLIBLE else arguments
    return functions


FUNCTIONS = bind()


def call(name: str, *arguments: object) -> Any:
    """Calls hp_NAME, and raises its error."""
    if name not in FALLIBLE:
        return FUNCTIONS[name](*arguments)
    error = CError()
    result = FUNCTIONS[name](*arguments, c.byref(error))
    if result:
        return result
    message = error.message.decode(errors="replace")
    if error.code == 1:
        raise BadInput(message, error.line or None)
    raise {2: OverBudget, 3: OutOfMemory}.get(error.code, InternalError)(message)


class Handle:
    """Owns something of the library's. It can be passed to `call`."""

    def __init__(self, kind: str, address: int, needs: object = None) -> None:
        self._as_parameter_ = POINTER(address)
        self._needs = needs  # which must outlive it
        # Another thread may still be using it when the program ends.
        finalizer: Any = weakref.finalize(self, FUNCTIONS[f"{kind}_free"], address)
        finalizer.atexit = False


def take_text(address: int) -> str:
    try:
        return c.string_at(address).decode(errors="replace")
    finally:
        call("free", address)


def encode(text: str) -> bytes:
    if "\0" in text:
        raise BadInput("the text holds a zero character")
    return text.encode(errors="replace")


def utf8_of(data: bytes) -> bytes:
    """Returns the text of a file in UTF-8. The library decides how the file is encoded."""
    converted, length = POINTER(), SIZE()
    call("decode", data, len(data), c.byref(converted), c.byref(length))
    try:
        return c.string_at(converted, length.value) if converted else data
    finally:
        call("free", converted)


def in_range(name: str, value: int, least: int, bits: int) -> int:
    """ctypes would wrap a number that is out of range."""
    if not least <= value < 2**bits:
        raise BadInput(f"{name} cannot be {value}; expected {least} to 2**{bits} - 1")
    return value


def settings_from(keys: Mapping[str, object]) -> "c.Array[CSetting]":
    def spell(value: object) -> str:
        return ("yes" if value else "no") if isinstance(value, bool) else str(value)

    given = [CSetting(encode(key.replace("_", "-")), encode(spell(value)))
             for key, value in keys.items() if value is not None]
    return (CSetting * len(given))(*given)


def recipe_from(game: str, size: tuple[int, int] | None, colours: int | None,
                keys: Mapping[str, object]) -> CRecipe:
    settings = settings_from({"size": size and f"{size[0]}x{size[1]}", **keys})
    return CRecipe(encode(game), settings, len(settings),
                   0 if colours is None else in_range("colours", colours, 1, 20))


def read_moves(puzzle: Handle, moves: str | Iterable[str]) -> Handle:
    text = encode(moves if isinstance(moves, str) else " ".join(moves))
    return Handle("moves", call("moves_read", puzzle, text, len(text)))


def take_moves(address: int | None) -> list[str]:
    return take_text(call("moves_write", Handle("moves", address or 0))).split()

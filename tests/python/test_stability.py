"""Tests that programs which were written for a release, or compiled against it, keep working.

interface.txt lists all that a compiled program may depend on. After an addition to the headers,
run this file to add its lines. No line may be changed or removed.
"""
import doctest
import re
import unittest
from pathlib import Path

from cffi import FFI

from hardplay import _native

ROOT = Path(__file__).resolve().parents[2]
LISTED = Path(__file__).with_name("interface.txt")
HEADERS = ["hardplay.h", "hardplay/session.h", "hardplay/forms.h", "hardplay/files.h",
           "hardplay/examples.h", "hardplay/env.h"]
# A caller allocates these, or they stand in an array or inside another struct.
FIXED_SIZE = """error setting verdict result budget cursor read_options goal_count key_info save
    suggestion rule_count chain cell scene_options stroke feature_style tile event tile_style
    counter piece pieces game_review game_guess""".split()


def list_interface():
    """Returns a line for each function, constant, field and fixed size of the headers."""
    ffi = FFI()
    for header in HEADERS:
        text = (ROOT / "include" / header).read_text()
        ffi.cdef(re.sub(r"(?ms)^#ifdef __cplusplus.*?^#endif|^#[^\n]*", "", text))
    library = ffi.dlopen(_native.__file__)
    lines = [f"hp_{name} has {ffi.sizeof('hp_' + name)} bytes" for name in FIXED_SIZE]
    for name in dir(library):
        value = getattr(library, name)
        lines.append(f"{name} is {value if name.isupper() else ffi.typeof(value).cname}")
    for name in ffi.list_types()[0]:
        pointer = ffi.typeof(f"{name} *")
        if pointer.kind == "function":
            lines.append(f"{name} is {pointer.cname}")
        is_struct = pointer.kind == "pointer" and pointer.item.kind == "struct"
        for field, place in (is_struct and pointer.item.fields) or ():
            lines.append(f"{name}.{field} is {place.type.cname} at {place.offset}")
    return sorted(lines)


class Stability(unittest.TestCase):
    def test_the_headers_keep_all_that_is_listed_and_add_nothing_unlisted(self):
        self.assertEqual({path.relative_to(ROOT / "include").as_posix()
                          for path in (ROOT / "include").rglob("*.h")}, set(HEADERS))
        listed, found = set(LISTED.read_text().splitlines()), set(list_interface())
        self.assertEqual(listed - found, set(), "Compiled programs depend on these.")
        self.assertEqual(found - listed, set(), f"Run {__file__} to list these.")

    def test_the_released_session_runs(self):
        failed, tried = doctest.testfile(str(ROOT / "tests/released/session.txt"),
                                         module_relative=False)
        self.assertEqual((failed, tried), (0, 20))


if __name__ == "__main__":
    known = set(LISTED.read_text().splitlines())
    LISTED.write_text("".join(f"{line}\n" for line in sorted(known | set(list_interface()))))

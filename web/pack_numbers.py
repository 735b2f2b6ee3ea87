"""`pack_numbers.py NAME FILE SOURCE` does for the page what cmake/embed.cmake does, in less space.

FILE holds little-endian numbers of 16 bits, most of which are small. SOURCE gets them in the code
that bridge/packed_numbers.h describes, and unpacks them when the module starts.
"""
import struct
import sys
import textwrap
from pathlib import Path

LOW_BITS = 6  # This is PACKED_LOW_BITS.

TEMPLATE = """#include "packed_numbers.h"

static const uint8_t PACKED[] = {{
{packed}}};
static _Alignas(64) int16_t numbers[{count}];
const unsigned char *const {name} = (const unsigned char *)numbers;

__attribute__((constructor)) static void unpack(void) {{
    unpack_numbers(PACKED, numbers, {count});
}}
"""


def code_of(number: int) -> str:
    place = 2 * number if number >= 0 else -2 * number - 1
    digits = f"{place + 2**LOW_BITS:b}"
    return "0" * (len(digits) - LOW_BITS - 1) + digits


def main(name: str, file: str, source: str) -> None:
    numbers = [number for (number,) in struct.iter_unpack("<h", Path(file).read_bytes())]
    bits = "".join(map(code_of, numbers))
    packed = ", ".join(str(int(bits[at:at + 8].ljust(8, "0"), 2)) for at in range(0, len(bits), 8))
    Path(source).write_text(
        TEMPLATE.format(name=name, count=len(numbers), packed=textwrap.fill(packed, 100)))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Writes small fumens for tests."""
from urllib.parse import quote

DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
BLOCKS = "_ILOZTJSX"
RISE, MIRROR, NO_LOCK = 1, 2, 16


def number(value, digits):
    return "".join(DIGITS[value >> 6 * i & 63] for i in range(digits))


def page(draw="", *, garbage="_" * 10, o_at=None, comment=None, flags=0, height=23):
    """Returns a page that adds the rows of `draw`, with blanks between them, to the field.

    `o_at` is the bottom left cell of an O piece.
    """
    places = 10 * (height + 1)
    cells = (draw.replace(" ", "") + garbage).rjust(places, "_")
    if cells.strip("_"):
        text = "".join(number((BLOCKS.index(cell) + 8) * places, 2) for cell in cells)
    else:
        text = number(9 * places - 1, 2) + "A"
    piece = 0
    if o_at:
        piece = BLOCKS.index("O") + 8 * 2 + 32 * ((height - 2 - o_at[1]) * 10 + o_at[0])
    text += number(piece + 32 * places * (flags + 8 * (comment is not None)), 3)
    if comment is not None:
        escaped = quote(comment, safe="%*")
        text += number(len(escaped), 2)
        for start in range(0, len(escaped), 4):
            group = escaped[start:start + 4]
            text += number(sum((ord(c) - 32) * 96**i for i, c in enumerate(group)), 5)
    return text


def fumen(*pages):
    return "v115@" + "".join(pages)

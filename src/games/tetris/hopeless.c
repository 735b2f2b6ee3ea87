#include "games/tetris/hopeless.h"

enum { MOST_LINES_TO_DIVIDE = 16 };

static RowBits empty_in(const Dropper *dropper, Stack stack, int32_t y) {
    return y >= 0 && y < stack.lines ? ~stack.rows[y] & dropper->full : 0;
}

// Where no row has two neighbouring columns empty, no piece can ever lie across. The cells on the left
// must then come in fours.
static bool splits_badly(const Dropper *dropper, Stack stack) {
    RowBits walls = dropper->full >> 1;
    for (int32_t y = 0; y < stack.lines; y++)
        walls &= stack.rows[y] | stack.rows[y] >> 1;
    if (!walls)
        return false;
    // The empty cells of each column, and then of all up to it, modulo 4, as two planes of bits.
    RowBits ones = 0;
    RowBits twos = 0;
    for (int32_t y = 0; y < stack.lines; y++) {
        twos ^= ones & ~stack.rows[y];
        ones ^= ~stack.rows[y];
    }
    for (int shift = 1; shift < dropper->width; shift *= 2) {
        twos ^= twos << shift ^ (ones & ones << shift);
        ones ^= ones << shift;
    }
    return ((ones | twos) & walls) != 0;
}

static RowBits wide_in(RowBits empty) {
    return empty & (empty << 1 | empty >> 1);
}

static int count_bits(RowBits bits) {
    int count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

// Any piece but an I has two cells side by side, within two rows of each of its cells. If each row has a
// cell that only an I can fill, no row clears before an I comes. Until then the pieces must go into the
// other cells, and with a hard drop, into those that nothing covers.
static bool waits_too_long_for_an_i(const Dropper *dropper, Stack stack, int64_t before_first_i) {
    int64_t usable = 0;
    RowBits open = dropper->full;
    for (int32_t y = stack.lines - 1; y >= 0; y--) {
        const RowBits empty = empty_in(dropper, stack, y);
        const RowBits above = empty_in(dropper, stack, y + 1);
        const RowBits below = empty_in(dropper, stack, y - 1);
        const RowBits roomy = wide_in(empty) | wide_in(above) | wide_in(below) |
                              (above & wide_in(empty_in(dropper, stack, y + 2))) |
                              (below & wide_in(empty_in(dropper, stack, y - 2)));
        if (!(empty & ~roomy))
            return false;
        open &= dropper->soft ? open : empty;
        usable += count_bits(empty & roomy & open);
    }
    return usable < PIECE_CELLS * before_first_i;
}

bool stack_is_hopeless(const Dropper *dropper, Stack stack, int64_t before_first_i) {
    return (before_first_i > 0 && waits_too_long_for_an_i(dropper, stack, before_first_i)) ||
           (stack.lines <= MOST_LINES_TO_DIVIDE && splits_badly(dropper, stack));
}

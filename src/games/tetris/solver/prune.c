#include "games/tetris/solver/prune.h"

enum { MOST_LINES_TO_DIVIDE = 16 };

static RowBits empty_in(const Dropper *dropper, Stack stack, int32_t y) {
    return y >= 0 && y < stack.lines ? ~stack.rows[y] & dropper->full : 0;
}

// Where no row has two neighbouring columns empty, no piece can ever lie across. The cells on the
// left must then come in fours.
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

// The cells of a row that a piece other than an I could fill. Any such piece has two cells side by
// side, within two rows of each of its cells.
static RowBits roomy_in(const Dropper *dropper, Stack stack, int32_t y) {
    const RowBits empty = empty_in(dropper, stack, y);
    const RowBits above = empty_in(dropper, stack, y + 1);
    const RowBits below = empty_in(dropper, stack, y - 1);
    return empty & (wide_in(empty) | wide_in(above) | wide_in(below) |
                    (above & wide_in(empty_in(dropper, stack, y + 2))) |
                    (below & wide_in(empty_in(dropper, stack, y - 2))));
}

// If each row has a cell that only an I can fill, no row clears before an I comes. Until then the
// pieces must go into the other cells, and with a hard drop, into those that nothing covers.
// Returns how many those are, or INT64_MAX.
static int64_t room_before_an_i(const Dropper *dropper, Stack stack) {
    int64_t room = 0;
    int in_row = 0;
    int alike = 0; // rows from the one two below upward
    RowBits open = dropper->full;
    for (int32_t y = stack.lines - 1; y >= 0; y--) {
        alike = y >= 2 && stack.rows[y - 2] == stack.rows[y - 1] ? alike + 1 : 0;
        // Tall stacks are mostly rows that have the same surroundings as the one above.
        if (alike < 2 * REACH + 1) {
            const RowBits roomy = roomy_in(dropper, stack, y);
            if (roomy == empty_in(dropper, stack, y))
                return INT64_MAX;
            open &= dropper->soft ? open : ~stack.rows[y];
            in_row = __builtin_popcountll(roomy & open);
        }
        room += in_row;
    }
    return room;
}

Outlook stack_outlook(const Dropper *dropper, Stack stack, int64_t before_first_i) {
    const int64_t room = before_first_i > 0 ? room_before_an_i(dropper, stack) : INT64_MAX;
    if (room < PIECE_CELLS * before_first_i ||
        (stack.lines <= MOST_LINES_TO_DIVIDE && splits_badly(dropper, stack)))
        return OUTLOOK_HOPELESS;
    return room == PIECE_CELLS * before_first_i && !dropper->soft ? OUTLOOK_TIGHT : OUTLOOK_OPEN;
}

bool pose_wastes_a_cell(const Dropper *dropper, Stack stack, Pose pose) {
    const Cell *cells = dropper->forms[pose.piece][pose.rotation].cells;
    unsigned columns = 0;
    for (int i = 0; i < PIECE_CELLS; i++) {
        const bool is_lowest = !(columns >> (cells[i].x + REACH) & 1);
        const Cell under = {pose.centre.x + cells[i].x, pose.centre.y + cells[i].y - 1};
        columns |= 1U << (cells[i].x + REACH);
        if (is_lowest && empty_in(dropper, stack, under.y) >> under.x & 1 &&
            roomy_in(dropper, stack, under.y) >> under.x & 1)
            return true;
    }
    return false;
}

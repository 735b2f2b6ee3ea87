#include "games/tetris/solver/prune.h"

// The search for walls reads every row, so it is left out on stacks that are taller than this.
enum { MAX_LINES_FOR_WALLS = 16 };

static RowBits empty_cells(const StackRules *rules, TetrisStack stack, int32_t y) {
    return y >= 0 && y < stack.lines ? ~stack.rows[y] & rules->full_row : 0;
}

// If no row has two neighbouring columns both empty, there is a *wall* between them, and no piece
// can ever lie across it. Returns true if the empty cells to the left of a wall do not come in
// fours.
static bool has_bad_wall(const StackRules *rules, TetrisStack stack) {
    RowBits walls = rules->full_row >> 1; // Bit x stands for a wall to the right of column x.
    for (int32_t y = 0; y < stack.lines; y++)
        walls &= stack.rows[y] | stack.rows[y] >> 1;
    if (!walls)
        return false;
    // Each column has a counter of two bits, one in `ones` and one in `twos`. It first counts the
    // column's own empty cells modulo 4, and then those of all columns up to it.
    RowBits ones = 0;
    RowBits twos = 0;
    for (int32_t y = 0; y < stack.lines; y++) {
        twos ^= ones & ~stack.rows[y];
        ones ^= ~stack.rows[y];
    }
    for (int shift = 1; shift < rules->width; shift *= 2) {
        twos ^= twos << shift ^ (ones & ones << shift);
        ones ^= ones << shift;
    }
    return ((ones | twos) & walls) != 0;
}

// Returns those of a row's empty cells that have another beside them.
static RowBits in_pairs(RowBits empty) {
    return empty & (empty << 1 | empty >> 1);
}

// Returns the cells of a row that a piece other than an I might fill. Every such piece has two
// cells side by side, and each of its cells is in the column of one of those, at most two rows
// away.
static RowBits fillable_without_i(const StackRules *rules, TetrisStack stack, int32_t y) {
    const RowBits empty = empty_cells(rules, stack, y);
    const RowBits above = empty_cells(rules, stack, y + 1);
    const RowBits below = empty_cells(rules, stack, y - 1);
    return empty & (in_pairs(empty) | in_pairs(above) | in_pairs(below) |
                    (above & in_pairs(empty_cells(rules, stack, y + 2))) |
                    (below & in_pairs(empty_cells(rules, stack, y - 2))));
}

// If each row has a cell that only an I can fill, no row clears before an I comes. Until then, the
// pieces must go into the other cells, and with a hard drop only into those that nothing covers.
// Returns how many such cells there are, or INT64_MAX if some row does not wait for an I.
static int64_t space_before_i(const StackRules *rules, TetrisStack stack) {
    int64_t space = 0;
    int space_in_row = 0;
    int repeats = 0; // How many rows in succession, from y - 2 up, are equal to the row above them.
    RowBits uncovered = rules->full_row;
    for (int32_t y = stack.lines - 1; y >= 0; y--) {
        repeats = y >= 2 && stack.rows[y - 2] == stack.rows[y - 1] ? repeats + 1 : 0;
        // Most rows of a tall stack have the same surroundings as the row above, and so as much
        // space.
        if (repeats < 2 * PIECE_RADIUS + 1) {
            const RowBits fillable = fillable_without_i(rules, stack, y);
            if (fillable == empty_cells(rules, stack, y))
                return INT64_MAX;
            if (!rules->soft_drop)
                uncovered &= ~stack.rows[y];
            space_in_row = __builtin_popcountll(fillable & uncovered);
        }
        space += space_in_row;
    }
    return space;
}

Pruning prune_stack(const StackRules *rules, TetrisStack stack, int64_t pieces_before_i) {
    assert(stack.lines > 0);
    const int64_t needed = PIECE_CELLS * pieces_before_i;
    const int64_t space = pieces_before_i > 0 ? space_before_i(rules, stack) : INT64_MAX;
    if (space < needed || (stack.lines <= MAX_LINES_FOR_WALLS && has_bad_wall(rules, stack)))
        return PRUNE_EVERYTHING;
    return space == needed && !rules->soft_drop ? PRUNE_WASTEFUL_DROPS : PRUNE_NOTHING;
}

bool prune_is_wasteful(const StackRules *rules, TetrisStack stack, Pose pose) {
    assert(!rules->soft_drop);
    const Cell *cells = rules->rotated[pose.piece][pose.rotation].cells;
    unsigned columns_seen = 0;
    for (int i = 0; i < PIECE_CELLS; i++) {
        // The cells are sorted by row, so the first that is met in a column is the lowest.
        const unsigned column = 1U << (cells[i].x + PIECE_RADIUS);
        if (columns_seen & column)
            continue;
        columns_seen |= column;
        const Cell under = {pose.centre.x + cells[i].x, pose.centre.y + cells[i].y - 1};
        // The first test is implied by the second, but it is much quicker.
        if (empty_cells(rules, stack, under.y) >> under.x & 1 &&
            fillable_without_i(rules, stack, under.y) >> under.x & 1)
            return true;
    }
    return false;
}

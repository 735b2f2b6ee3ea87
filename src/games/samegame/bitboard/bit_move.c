// Two moves commute if neither changes a column that the other depends on.
#include "games/samegame/bitboard/bit_move.h"

#include <string.h>

// The columns from `first` to `last`, which may lie one step outside the board.
typedef struct {
    int8_t first, last;
} ColumnRange;

typedef struct {
    // The columns of the group. If one of them closes, also the column to their left, which may get
    // a new neighbour, and all those to their right.
    ColumnRange changes;
    // Those columns, and any neighbouring one in which a tile could fall next to the group.
    ColumnRange depends_on;
    uint32_t cell;
} BitMove;
static_assert(sizeof(BitMove) == sizeof(uint64_t), "a move fills its code, without padding");

static BitMove decode(uint64_t code) {
    BitMove move;
    memcpy(&move, &code, sizeof move);
    return move;
}

// Returns true if column x has a tile of the group's colour that is no lower than the group's
// lowest tile in column `edge`.
static bool could_fall_beside(const Bitboard *board, int x, const BitGroup *group, int edge) {
    if (x < 0 || x >= BIT_COLUMNS)
        return false;
    const unsigned rows = group->cells.column[edge];
    return (bitboard_rows_of_colour(board, x, group->colour) & (rows | -rows)) != 0;
}

uint64_t bit_move_code(const Bitboard *board, const BitGroup *group, bool collapse) {
    assert(group->columns != 0);
    const int first = __builtin_ctz(group->columns);
    const int last = BIT_COLUMNS - 1 - __builtin_clz(group->columns);
    bool empties_column = false;
    for (int x = first; x <= last; x++)
        empties_column |= group->cells.column[x] == bitboard_filled_rows(board, x);
    BitMove move = {.cell = group->cell};
    if (collapse && empties_column) {
        move.changes = move.depends_on = (ColumnRange){(int8_t)(first - 1), BIT_COLUMNS};
    } else {
        move.changes = (ColumnRange){(int8_t)first, (int8_t)last};
        move.depends_on =
            (ColumnRange){(int8_t)(first - could_fall_beside(board, first - 1, group, first)),
                          (int8_t)(last + could_fall_beside(board, last + 1, group, last))};
    }
    uint64_t code = 0;
    memcpy(&code, &move, sizeof code);
    return code;
}

BitCell bit_move_cell(uint64_t code) {
    assert(decode(code).cell < BIT_CELLS);
    return (BitCell)decode(code).cell;
}

static bool are_apart(ColumnRange a, ColumnRange b) {
    return a.last < b.first || b.last < a.first;
}

bool bit_moves_commute(uint64_t a, uint64_t b) {
    return are_apart(decode(a).changes, decode(b).depends_on) &&
           are_apart(decode(b).changes, decode(a).depends_on);
}

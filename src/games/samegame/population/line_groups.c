#include "games/samegame/population/line_groups.h"

// `main` is the main group as it was found on the board when it was removed, and `main_columns` are
// the original columns that it lay in.
static void count_missed_tiles(const BitPuzzle *puzzle, const BitGroup *main,
                               BitColumnSet main_columns, LineGroups *groups) {
    int x = __builtin_ctz(main->columns);
    for (int original = 0; original < BIT_COLUMNS; original++) {
        int missed = 0;
        for (int y = 0; y < BIT_ROWS; y++)
            missed += bitboard_colour(&puzzle->board, original, y) == main->colour;
        if (main_columns >> original & 1)
            missed -= __builtin_popcount(main->cells.column[x++]);
        assert(missed >= 0);
        groups->missed_in[original] = (uint8_t)missed;
        groups->missed += missed;
    }
}

LineGroups line_groups_of(const BitPuzzle *puzzle, const BitLine *line) {
    Bitboard board = puzzle->board;
    BitColumnSet surviving = bitboard_columns(&board);
    LineGroups groups = {0};
    BitGroup main = {0};
    BitColumnSet main_columns = 0;
    for (int i = 0; i < line->count; i++) {
        BitGroup group;
        puzzle->kernel->group_at(&board, line->cells[i], &group);
        const LineGroup played = {.colour = group.colour, .size = group.size};
        if (played.size > groups.main.size) {
            groups.second = groups.main;
            groups.main = played;
            main = group;
            main_columns = bit_line_original_columns(group.columns, surviving);
        } else if (played.size > groups.second.size) {
            groups.second = played;
        }
        surviving = bit_line_surviving_after(&board, &group, surviving);
        puzzle->kernel->remove(&board, &group.cells, true, &board);
    }
    if (main.size > 0)
        count_missed_tiles(puzzle, &main, main_columns, &groups);
    return groups;
}

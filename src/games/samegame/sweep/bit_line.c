#include "games/samegame/sweep/bit_line.h"

int64_t bit_line_end_score(const BitPuzzle *puzzle, const Scoring *scoring, const Bitboard *board) {
    int32_t tiles[BIT_COLOURS];
    bit_puzzle_count_tiles(puzzle, board, tiles);
    return scoring_end(scoring, tiles, puzzle->colours);
}

// Plays the move in `cell` on the board, and returns the size of its group.
static int play_move(const BitKernel *kernel, Bitboard *board, BitCell cell) {
    BitGroup group;
    kernel->group_at(board, cell, &group);
    assert(group.size >= 2);
    kernel->remove(board, &group.cells, true, board);
    return group.size;
}

BitLine bit_line_from_moves(const BitPuzzle *puzzle, const ProxyScoring *proxy,
                            const MoveList *moves) {
    assert(moves->count <= BIT_LINE_MAX_MOVES);
    Bitboard board = puzzle->board;
    BitLine line = {.count = (int)moves->count, .tiles_left = puzzle->tiles};
    for (size_t i = 0; i < moves->count; i++) {
        const Cell cell = moves_get(moves, i).cells[0];
        line.cells[i] = bit_cell_at(cell.x, cell.y);
        const int size = play_move(puzzle->kernel, &board, line.cells[i]);
        line.proxy_score += proxy->points[size];
        line.tiles_left -= size;
    }
    line.proxy_score += (int32_t)bit_line_end_score(puzzle, &proxy->ending, &board);
    return line;
}

bool bit_line_to_moves(const BitLine *line, MoveList *moves) {
    for (int i = 0; i < line->count; i++)
        if (!moves_add_click(moves, bit_cell_to_cell(line->cells[i])))
            return false;
    return true;
}

Value bit_line_value(const BitPuzzle *puzzle, const BitLine *line) {
    const Scoring *scoring = &puzzle->options->scoring;
    if (!goal_counts_score(puzzle->options->goal))
        return bit_line_clears(line) ? -line->count : NO_VALUE;
    Bitboard board = puzzle->board;
    int64_t points = 0;
    for (int i = 0; i < line->count; i++)
        points += scoring_points(scoring, play_move(puzzle->kernel, &board, line->cells[i]));
    assert(bit_line_clears(line) == (bitboard_width(&board) == 0));
    return points + bit_line_end_score(puzzle, scoring, &board);
}

BitColumnSet bit_line_surviving_after(const Bitboard *board, const BitGroup *group,
                                      BitColumnSet surviving) {
    assert(__builtin_popcount(surviving) == bitboard_width(board));
    BitColumnSet after = 0;
    // In each pass, the lowest bit of `surviving` is the original column that is now column x.
    for (int x = 0; surviving != 0; x++, surviving &= surviving - 1)
        if (group->cells.column[x] != bitboard_filled_rows(board, x))
            after |= surviving & -surviving;
    return after;
}

BitColumnSet bit_line_original_columns(BitColumnSet columns, BitColumnSet surviving) {
    BitColumnSet originals = 0;
    for (; columns != 0; columns >>= 1, surviving &= surviving - 1)
        if (columns & 1)
            originals |= surviving & -surviving;
    return originals;
}

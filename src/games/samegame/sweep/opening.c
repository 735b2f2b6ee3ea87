#include "games/samegame/sweep/opening.h"

#include <stdlib.h>
#include <string.h>

// A move in terms of original columns, so that it can be found again after other moves.
typedef struct {
    BitColumnSet columns; // The columns of its group. It is emptied once the move has been played.
    int x, y;             // One cell of the group.
    int size;
} PlacedMove;

Opening opening_empty(const BitPuzzle *puzzle) {
    return (Opening){.board = puzzle->board, .line.tiles_left = puzzle->tiles};
}

static void play_group(Opening *opening, const BitPuzzle *puzzle, const ProxyScoring *proxy,
                       const BitGroup *group) {
    assert(group->size >= 2 && opening->line.count < BIT_LINE_MAX_MOVES);
    puzzle->kernel->remove(&opening->board, &group->cells, true, &opening->board);
    opening->line.tiles_left -= group->size;
    opening->line.cells[opening->line.count++] = group->cell;
    opening->line.proxy_score += proxy->points[group->size];
}

// `surviving` holds the original columns of the board on which the group was found.
static PlacedMove place_move(const BitGroup *group, BitColumnSet surviving) {
    const BitColumnSet of_cell =
        bit_line_original_columns(1U << bit_cell_x(group->cell), surviving);
    return (PlacedMove){.columns = bit_line_original_columns(group->columns, surviving),
                        .x = __builtin_ctz(of_cell),
                        .y = bit_cell_y(group->cell),
                        .size = group->size};
}

// Replays the line into `moves`. Returns how many of the first moves an opening may draw from.
static int place_moves(const BitPuzzle *puzzle, const ProxyScoring *proxy, const BitLine *line,
                       PlacedMove *moves) {
    Bitboard board = puzzle->board;
    BitColumnSet surviving = bitboard_columns(&board);
    int largest = 0;
    for (int i = 0; i < line->count; i++) {
        BitGroup group;
        puzzle->kernel->group_at(&board, line->cells[i], &group);
        moves[i] = place_move(&group, surviving);
        surviving = bit_line_surviving_after(&board, &group, surviving);
        puzzle->kernel->remove(&board, &group.cells, true, &board);
        largest = group.size > moves[largest].size ? i : largest;
    }
    return proxy->saves_main_colour ? largest : line->count;
}

// Finds the group in the move's cell, and returns true if it is the one that the line removed. The
// move's own columns are as they were in the line, but those beside them may differ and add tiles.
static bool find_same_group(const BitPuzzle *puzzle, const Opening *opening, BitColumnSet surviving,
                            const PlacedMove *move, BitGroup *group) {
    assert((move->columns & ~surviving) == 0);
    const int x = __builtin_popcount(surviving & ((1U << move->x) - 1));
    puzzle->kernel->group_at(&opening->board, bit_cell_at(x, move->y), group);
    return group->size == move->size && place_move(group, surviving).columns == move->columns;
}

// Returns the index of the ready move that is farthest from the focus column, or -1 if there is
// none. A move is ready if it is not postponed, and every earlier move in its columns is played.
static int farthest_ready_move(const PlacedMove *moves, int count, const bool *postponed,
                               int focus_column) {
    int farthest = -1;
    BitColumnSet blocked = 0;
    for (int i = 0; i < count; i++) {
        const PlacedMove *move = &moves[i];
        const bool is_ready = move->columns != 0 && (move->columns & blocked) == 0 && !postponed[i];
        if (is_ready &&
            (farthest < 0 || abs(move->x - focus_column) > abs(moves[farthest].x - focus_column)))
            farthest = i;
        blocked |= move->columns;
    }
    return farthest;
}

Opening opening_from_line(const BitPuzzle *puzzle, const ProxyScoring *proxy, const BitLine *line,
                          int focus_column, int kept_percent) {
    assert(kept_percent >= 0 && kept_percent <= 100);
    assert(focus_column >= 0 && focus_column < BIT_COLUMNS);
    PlacedMove moves[BIT_LINE_MAX_MOVES];
    const int count = place_moves(puzzle, proxy, line, moves);
    Opening opening = opening_empty(puzzle);
    BitColumnSet surviving = bitboard_columns(&puzzle->board);
    // A move whose group differs from the line's is postponed until another move has been played.
    bool postponed[BIT_LINE_MAX_MOVES] = {0};
    while (opening.line.count < count * kept_percent / 100) {
        const int next = farthest_ready_move(moves, count, postponed, focus_column);
        if (next < 0)
            break;
        BitGroup group;
        if (!find_same_group(puzzle, &opening, surviving, &moves[next], &group)) {
            postponed[next] = true;
            continue;
        }
        surviving = bit_line_surviving_after(&opening.board, &group, surviving);
        play_group(&opening, puzzle, proxy, &group);
        moves[next].columns = 0;
        memset(postponed, 0, (size_t)count * sizeof *postponed);
    }
    return opening;
}

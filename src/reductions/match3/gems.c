#include "reductions/match3/gems.h"

#include <assert.h>

#include "base/numeric.h"

void match3_draw_filler(Canvas *canvas, FillerAlternation alternation) {
    Symbol kinds[4];
    for (int i = 0; i < 4; i++)
        kinds[i] = canvas_colour(canvas, "%c", 'C' + i);
    const Grid *grid = &canvas->spec->grid;
    for (int32_t x = 0; x < grid->width; x++) {
        const Symbol *pair = x % 2 == 0 ? &kinds[0] : &kinds[2];
        int32_t filled = 0;
        for (int32_t y = 0; y < grid->height; y++) {
            Symbol *cell = grid_at(grid, x, y);
            if (*cell != SYMBOL_EMPTY)
                continue;
            *cell = pair[(alternation == FILLER_BY_ROW ? y : filled) % 2];
            filled++;
        }
    }
}

bool match3_add_swap_upward(MoveList *moves, int64_t x, int64_t y) {
    assert(x >= 0 && x < MAX_CELLS && y >= 0 && y < MAX_CELLS);
    const Cell swap[] = {{(int32_t)x, (int32_t)y}, {(int32_t)x, (int32_t)y + 1}};
    return moves_add(moves, (Move){.cells = swap, .count = COUNT_OF(swap)});
}

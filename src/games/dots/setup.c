// Reads TwoDots' own key and checks its board. Any arrangement of dots is a legal board, because a
// cell that looks empty holds a blank dot.
#include <assert.h>
#include <string.h>

#include "games/dots/dots.h"

// Goes through the board by columns, and advances next[c] once for each column that has the colour
// c, unless that is the blank dot or comes from the refill. If `columns` is not NULL, the column is
// written there first. `listed_up_to` is working space, with an entry for each colour.
static void list_columns(const DotsSetup *setup, int32_t *listed_up_to, int32_t *next,
                         int32_t *columns) {
    const Grid *grid = setup->base.grid;
    const Refill *refill = &setup->base.refill;
    memset(listed_up_to, 0, (size_t)setup->symbol_count * sizeof *listed_up_to);
    listed_up_to[SYMBOL_EMPTY] = grid->width;
    for (size_t i = 0; i < refill->count; i++)
        listed_up_to[refill->colours[i]] = grid->width;
    for (int32_t x = 0; x < grid->width; x++) {
        for (int32_t y = 0; y < grid->height; y++) {
            const Symbol colour = *grid_at(grid, x, y);
            if (x < listed_up_to[colour])
                continue;
            listed_up_to[colour] = x + 1;
            if (columns)
                columns[next[colour]] = x;
            next[colour]++;
        }
    }
}

// Fills in the setup's lists of columns: it counts them, and then writes them.
static bool index_columns(DotsSetup *setup, hp_error *error) {
    Memory *memory = setup->base.grid->memory;
    const size_t colours = (size_t)setup->symbol_count;
    int32_t *counts = memory_alloc(memory, 2 * colours, sizeof *counts);
    if (!counts)
        return fail_memory(error, memory);
    int32_t *listed_up_to = counts + colours;
    list_columns(setup, listed_up_to, counts, NULL);
    size_t entries = colours + 1;
    for (size_t colour = 0; colour < colours; colour++)
        entries += (size_t)counts[colour];
    int32_t *starts = setup->base.arrays = memory_alloc(memory, entries, sizeof *starts);
    if (starts) {
        setup->column_starts = starts;
        setup->columns = starts + colours + 1;
        // Each entry begins as the start of the list before its own, and is advanced to its end.
        for (size_t colour = 1; colour < colours; colour++)
            starts[colour + 1] = starts[colour] + counts[colour - 1];
        list_columns(setup, listed_up_to, starts + 1, setup->columns);
    }
    memory_free(counts);
    return starts || fail_memory(error, memory);
}

DotsColumns dots_columns_with(const DotsSetup *setup, Symbol colour) {
    assert(colour > SYMBOL_EMPTY && colour < setup->symbol_count);
    const int32_t start = setup->column_starts[colour];
    const int32_t count = setup->column_starts[colour + 1] - start;
    return count > 0 ? (DotsColumns){.list = setup->columns + start, .count = count}
                     : (DotsColumns){.count = setup->base.grid->width};
}

bool dots_read_setup(DotsSetup *setup, const Keys *keys, const Grid *grid, hp_error *error) {
    int squares = DOTS_SQUARES_YES;
    if (!grid_check_colours(grid, SYMBOL_NONE, error) ||
        !keys_read_choice(keys, "squares", DOTS_SQUARE_RULES, &squares, error))
        return false;
    setup->squares = (DotsSquareRule)squares;
    setup->symbol_count = grid->symbols.count;
    return index_columns(setup, error);
}

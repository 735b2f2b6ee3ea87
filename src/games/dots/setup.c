// Reads TwoDots' own keys and checks its board. Any arrangement of dots is a legal board, because a
// cell that looks empty holds a blank dot.
#include <assert.h>
#include <string.h>

#include "game/level/level_board.h"
#include "games/dots/level/level.h"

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

static bool check_anchors(const Grid *grid, hp_error *error) {
    for (Cell cell = {0, 0}; grid->features && cell.y < grid->height; cell.y++)
        for (cell.x = 0; cell.x < grid->width; cell.x++)
            if (grid_features_at(grid, cell).piece == HP_FEATURE_ANCHOR &&
                dots_is_at_bottom(grid, cell))
                return fail_input(error, grid_line(grid, cell.y),
                                  "the anchor at %d,%d is at the bottom already; expected a dot "
                                  "under it",
                                  cell.x, cell.y);
    return true;
}

static bool read_level_keys(DotsSetup *setup, const Keys *keys, hp_error *error) {
    Setup *base = &setup->base;
    int enclosed = DOTS_ENCLOSED_STAY;
    int shuffle = DOTS_SHUFFLE_NO;
    int withholds = 0;
    int64_t anchors = 0;
    if (!keys_read_choice(keys, "enclosed", DOTS_ENCLOSED_RULES, &enclosed, error) ||
        !keys_read_choice(keys, "shuffle", DOTS_SHUFFLE_RULES, &shuffle, error) ||
        !keys_read_choice(keys, "square-refill", "any, other", &withholds, error) ||
        !keys_read_number(keys, "anchors", 0, MAX_LEVEL_CELLS, &anchors, error) ||
        (shuffle && !level_check_random_key(base, keys_find(keys, "shuffle"), error)) ||
        (withholds && !level_check_random_key(base, keys_find(keys, "square-refill"), error)) ||
        (anchors && !level_check_random_key(base, keys_find(keys, "anchors"), error)))
        return false;
    setup->enclosed = (DotsEnclosedRule)enclosed;
    setup->shuffle = (DotsShuffleRule)shuffle;
    setup->withholds_colour = withholds;
    setup->anchors = (int32_t)anchors;
    base->made_features = (anchors ? FEATURE_BIT(HP_FEATURE_ANCHOR) : 0) |
                          (enclosed == DOTS_ENCLOSED_BOMBS ? FEATURE_BIT(HP_FEATURE_BOMB) : 0);
    const bool is_plain = !enclosed && !shuffle && !withholds && !anchors &&
                          !base->grid->features && !goal_counts_features(&base->goal);
    return is_plain || (level_accept(base, error) && check_anchors(base->grid, error));
}

bool dots_read_setup(DotsSetup *setup, const Keys *keys, const Grid *grid, hp_error *error) {
    if (!grid_check_colours(grid, SYMBOL_NONE, error) || !read_level_keys(setup, keys, error))
        return false;
    int squares = DOTS_SQUARES_YES;
    if (!keys_read_choice(keys, "squares", DOTS_SQUARE_RULES, &squares, error))
        return false;
    // Only a loop that is larger than a square encloses anything, so that rule allows them all.
    if (setup->enclosed != DOTS_ENCLOSED_STAY) {
        if (squares == DOTS_SQUARES_NO)
            return fail_key(error, keys_find(keys, "squares"),
                            "loops, since the key 'enclosed' is set");
        squares = DOTS_SQUARES_LOOPS;
    }
    setup->squares = (DotsSquareRule)squares;
    setup->symbol_count = grid->symbols.count;
    return index_columns(setup, error);
}

// Reads SameGame's own keys and checks its board.
#include "base/numeric.h"
#include "games/samegame/samegame.h"

static bool read_options(const Setup *base, const Keys *keys, SameGameOptions *options,
                         hp_error *error) {
    *options = (SameGameOptions){
        .goal = base->goal.kind, .move_limit = base->move_limit, .scoring = STANDARD_SCORING};
    const Key *scoring = keys_find(keys, "scoring");
    if (scoring && !scoring_parse(span_of(scoring->value), &options->scoring))
        return fail_choice(error, scoring, SCORING_NAMES " (C from 1 to 62)");
    int64_t min_group = 2;
    enum { YES, NO };
    int collapse = YES;
    if (!keys_read_number(keys, "min-group", 1, 2, &min_group, error) ||
        !keys_read_choice(keys, "collapse", "yes, no", &collapse, error))
        return false;
    options->min_group = (int32_t)min_group;
    options->collapse = collapse == YES;
    return true;
}

// Refuses a board on which a tile could still fall, or a column could still move left.
static bool check_board(const Grid *grid, bool collapse, hp_error *error) {
    for (int32_t y = grid->height - 1; y > 0; y--)
        for (int32_t x = 0; x < grid->width; x++)
            if (*grid_at(grid, x, y) != SYMBOL_EMPTY && *grid_at(grid, x, y - 1) == SYMBOL_EMPTY)
                return fail_input(error, grid_line(grid, y),
                                  "the tile at %d,%d floats; expected a tile under it", x, y);
    for (int32_t x = 1; collapse && x < grid->width; x++)
        if (*grid_at(grid, x, 0) != SYMBOL_EMPTY && *grid_at(grid, x - 1, 0) == SYMBOL_EMPTY)
            return fail_input(error, grid_line(grid, 0),
                              "column %d is empty, with tiles to its right; expected the columns "
                              "closed up to the left, or 'collapse: no'",
                              x - 1);
    return true;
}

// Fills in the setup's counts, and refuses a scoring under which the score could overflow.
static bool count_colours(SameGameSetup *setup, const Keys *keys, hp_error *error) {
    const Grid *grid = setup->base.grid;
    int32_t *counts = memory_alloc(grid->memory, (size_t)grid->symbols.count, sizeof *counts);
    if (!counts)
        return fail_memory(error, grid->memory);
    for (size_t i = 0; i < grid_area(grid); i++)
        counts[grid->cells[i]]++;
    setup->colours = grid->symbols.count - 1;
    for (Symbol colour = 1; colour <= setup->colours; colour++)
        setup->most_of_a_colour = max_i32(setup->most_of_a_colour, counts[colour]);
    const bool fits = scoring_fits(&setup->options.scoring, counts + 1, setup->colours);
    memory_free(counts);
    return fits || fail_key(error, keys_find(keys, "scoring"),
                            "a lower power, since scores on this board could overflow 64 bits");
}

bool samegame_read_setup(SameGameSetup *setup, const Keys *keys, const Grid *grid,
                         hp_error *error) {
    return read_options(&setup->base, keys, &setup->options, error) &&
           grid_check_colours(grid, SYMBOL_NONE, error) &&
           check_board(grid, setup->options.collapse, error) && count_colours(setup, keys, error);
}

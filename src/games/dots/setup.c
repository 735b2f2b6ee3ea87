// Reads TwoDots' keys and checks its board.
#include "games/dots/rules.h"

bool dots_read(Setup *base, const Keys *keys, Grid *grid, hp_error *error) {
    DotsSetup *setup = (DotsSetup *)base;
    int squares = SQUARES_YES;
    if (!grid_check_colours(grid, SYMBOL_NONE, error) ||
        !keys_read_choice(keys, "squares", SQUARE_RULES, &squares, error))
        return false;
    setup->squares = (SquareRule)squares;
    setup->symbols = grid->symbols.count;
    dots_set_sizes(setup);
    return true;
}

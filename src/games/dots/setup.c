// Reads TwoDots' own key and checks its board. Any arrangement of dots is a legal board, because a
// cell that looks empty holds a blank dot.
#include "games/dots/dots.h"

bool dots_read_setup(DotsSetup *setup, const Keys *keys, const Grid *grid, hp_error *error) {
    int squares = DOTS_SQUARES_YES;
    if (!grid_check_colours(grid, SYMBOL_NONE, error) ||
        !keys_read_choice(keys, "squares", DOTS_SQUARE_RULES, &squares, error))
        return false;
    setup->squares = (DotsSquareRule)squares;
    setup->symbol_count = grid->symbols.count;
    return true;
}

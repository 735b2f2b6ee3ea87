// Reads match-three's keys and checks its board.
#include "games/match3/rules.h"

static bool check_rest(const Grid *grid, Symbol wall, hp_error *error) {
    for (int32_t y = grid->height - 1; y >= 0; y--) {
        for (int32_t x = 0; x < grid->width; x++) {
            const Symbol gem = *grid_at(grid, x, y);
            if (gem == SYMBOL_EMPTY || gem == wall)
                continue;
            if (y > 0 && *grid_at(grid, x, y - 1) == SYMBOL_EMPTY)
                return fail_input(error, grid_line(grid, y),
                                  "the gem at %d,%d floats; expected a gem or a wall under it", x,
                                  y);
            if ((x + 2 < grid->width && gem == *grid_at(grid, x + 1, y) &&
                 gem == *grid_at(grid, x + 2, y)) ||
                (y >= 2 && gem == *grid_at(grid, x, y - 1) && gem == *grid_at(grid, x, y - 2)))
                return fail_input(error, grid_line(grid, y),
                                  "the gem at %d,%d starts a run of three; expected a board "
                                  "without a match",
                                  x, y);
        }
    }
    return true;
}

static bool check_gem_to_pop(const Match3Setup *setup, const Keys *keys, hp_error *error) {
    if (setup->base.goal.kind != GOAL_POP)
        return true;
    const Cell cell = setup->base.goal.cell;
    const Symbol gem = *grid_at(setup->base.grid, cell.x, cell.y);
    return (gem != SYMBOL_EMPTY && gem != setup->wall) ||
           fail_input(error, keys_find(keys, "goal")->line, "the goal's cell %d,%d holds no gem",
                      cell.x, cell.y);
}

bool match3_read(Setup *base, const Keys *keys, Grid *grid, hp_error *error) {
    Match3Setup *setup = (Match3Setup *)base;
    setup->wall = symbols_find(&grid->symbols, span_of("#"));
    match3_set_sizes(setup);
    return grid_check_colours(grid, setup->wall, error) && check_rest(grid, setup->wall, error) &&
           check_gem_to_pop(setup, keys, error);
}

// Checks a match-three board. The game has no keys of its own, so shared code has read them all.
#include "games/match3/match3.h"

// Returns true if the gem at x,y is the left end of a run across, or the top of a run down.
static bool starts_run(const Grid *grid, int32_t x, int32_t y) {
    const Symbol gem = *grid_at(grid, x, y);
    if (x + 2 < grid->width && gem == *grid_at(grid, x + 1, y) && gem == *grid_at(grid, x + 2, y))
        return true;
    return y >= 2 && gem == *grid_at(grid, x, y - 1) && gem == *grid_at(grid, x, y - 2);
}

// Refuses a board with a run, or with a gem above an empty cell. It names the first such gem in the
// order of the file.
static bool check_at_rest(const Grid *grid, Symbol wall, hp_error *error) {
    for (int32_t y = grid->height - 1; y >= 0; y--) {
        for (int32_t x = 0; x < grid->width; x++) {
            const Symbol gem = *grid_at(grid, x, y);
            if (gem == SYMBOL_EMPTY || gem == wall)
                continue;
            if (y > 0 && *grid_at(grid, x, y - 1) == SYMBOL_EMPTY)
                return fail_input(error, grid_line(grid, y),
                                  "the gem at %d,%d floats; expected a gem or a wall under it", x,
                                  y);
            if (starts_run(grid, x, y))
                return fail_input(error, grid_line(grid, y),
                                  "the gem at %d,%d starts a run of three; expected a board "
                                  "without a match",
                                  x, y);
        }
    }
    return true;
}

// Refuses the goal `pop` if its cell holds no gem.
static bool check_gem_to_pop(const Match3Setup *setup, const Keys *keys, hp_error *error) {
    if (setup->base.goal.kind != GOAL_POP)
        return true;
    const Cell cell = setup->base.goal.cell;
    const Symbol gem = *grid_at(setup->base.grid, cell.x, cell.y);
    return (gem != SYMBOL_EMPTY && gem != setup->wall) ||
           fail_input(error, keys_find(keys, "goal")->line, "the goal's cell %d,%d holds no gem",
                      cell.x, cell.y);
}

bool match3_read_setup(Match3Setup *setup, const Keys *keys, const Grid *grid, hp_error *error) {
    setup->wall = symbols_find(&grid->symbols, span_of("#"));
    for (size_t i = 0; i < grid_area(grid); i++)
        setup->open_cells += grid->cells[i] != setup->wall;
    return grid_check_colours(grid, setup->wall, error) &&
           check_at_rest(grid, setup->wall, error) && check_gem_to_pop(setup, keys, error);
}

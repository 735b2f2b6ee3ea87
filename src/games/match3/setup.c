// Reads match-three's own keys, and checks its board.
#include "game/level/level_board.h"
#include "games/match3/match3.h"

enum { MAX_CASCADE_BONUS = 1000 };

// Returns true if the gem at x,y is the left end of a run across, or the top of a run down.
static bool starts_run(const Grid *grid, int32_t x, int32_t y) {
    const Symbol gem = *grid_at(grid, x, y);
    if (x + 2 < grid->width && gem == *grid_at(grid, x + 1, y) && gem == *grid_at(grid, x + 2, y))
        return true;
    return y >= 2 && gem == *grid_at(grid, x, y - 1) && gem == *grid_at(grid, x, y - 2);
}

static bool holds_tile(const Grid *grid, Symbol wall, Cell cell) {
    const Symbol symbol = *grid_at(grid, cell.x, cell.y);
    const hp_feature piece = grid_features_at(grid, cell).piece;
    return piece != HP_FEATURE_NONE ? !FEATURES[piece].stays
                                    : symbol != SYMBOL_EMPTY && symbol != wall;
}

// Returns true if the first cell under this one that is no hole is empty.
static bool is_over_gap(const Grid *grid, Cell cell) {
    do
        cell.y--;
    while (cell.y >= 0 && grid_features_at(grid, cell).piece == HP_FEATURE_HOLE);
    return cell.y >= 0 && *grid_at(grid, cell.x, cell.y) == SYMBOL_EMPTY &&
           grid_features_at(grid, cell).piece == HP_FEATURE_NONE;
}

// Refuses a board with a run, or with a gem above an empty cell. It names the first such gem in the
// order of the file.
static bool check_at_rest(const Grid *grid, Symbol wall, hp_error *error) {
    for (int32_t y = grid->height - 1; y >= 0; y--) {
        for (int32_t x = 0; x < grid->width; x++) {
            if (!holds_tile(grid, wall, (Cell){x, y}))
                continue;
            if (is_over_gap(grid, (Cell){x, y}))
                return fail_input(error, grid_line(grid, y),
                                  "the gem at %d,%d floats; expected a gem or a wall under it", x,
                                  y);
            if (*grid_at(grid, x, y) != SYMBOL_EMPTY && starts_run(grid, x, y))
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
    return holds_tile(setup->base.grid, setup->wall, cell) ||
           fail_input(error, keys_find(keys, "goal")->line, "the goal's cell %d,%d holds no gem",
                      cell.x, cell.y);
}

static bool read_level_keys(Match3Setup *setup, const Keys *keys, hp_error *error) {
    Setup *base = &setup->base;
    int specials = 0;
    int shuffle = 0;
    int64_t bonus = 0;
    if (!keys_read_choice(keys, "specials", "no, yes", &specials, error) ||
        !keys_read_choice(keys, "shuffle", "no, yes", &shuffle, error) ||
        !keys_read_number(keys, "cascade-bonus", 0, MAX_CASCADE_BONUS, &bonus, error) ||
        (shuffle && !level_check_random_key(base, keys_find(keys, "shuffle"), error)))
        return false;
    setup->makes_specials = specials;
    base->made_features = specials ? MATCH3_SPECIAL_GEMS : 0;
    setup->shuffles = shuffle;
    setup->cascade_bonus = (int32_t)bonus;
    const bool is_plain = !specials && !shuffle && bonus == 0 && !base->grid->features &&
                          base->goal.kind != GOAL_COLLECT;
    return is_plain || level_accept(base, error);
}

bool match3_read_setup(Match3Setup *setup, const Keys *keys, const Grid *grid, hp_error *error) {
    setup->wall = symbols_find(&grid->symbols, span_of("#"));
    for (size_t i = 0; i < grid_area(grid); i++)
        setup->open_cells += grid->cells[i] != setup->wall;
    return grid_check_colours(grid, setup->wall, error) && read_level_keys(setup, keys, error) &&
           check_at_rest(grid, setup->wall, error) && check_gem_to_pop(setup, keys, error);
}

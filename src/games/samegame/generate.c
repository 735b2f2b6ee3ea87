// Generates SameGame boards: random ones for a score, and otherwise ones that can be cleared.
//
// A board that can be cleared is a game played backwards. Groups are pushed into the board one by
// one, each touching no tile of its colour. The columns fill from the left, so once a column is
// empty in the game, all those to its right are too. The moves are thus legal whether or not empty
// columns close up.
//
// With very few colours there is often no place for another group. Boards are then dealt at random
// and played, until one of them is cleared.
#include "base/numeric.h"
#include "game/referee.h"
#include "games/samegame/rules.h"

enum {
    // These are for building a board backwards.
    LONGEST_GROUP = 5,
    TRIES_PER_GROUP = 60, // After this many failures in a row, the board is at a dead end.
    MAX_GROUPS_TAKEN_BACK = 256,
    MAX_ROUNDS_WITHOUT_PROGRESS = 20000,
    // A group goes in at most this far below the top of its column, so a tall board takes linear
    // time.
    MAX_DEPTH = 24,

    // These are for dealing boards.
    MAX_DEALS = 2000,
    DEALS_UNTIL_EASIEST = 16, // Each deal is made easier than the one before, up to this one.
};

// ---- Building a board backwards

// A group that is pushed into the board. Its tiles lie in a straight line.
typedef struct {
    Cell first; // Its left or lowest cell.
    int32_t length;
    bool upright;
} InsertedGroup;

typedef struct {
    Grid *grid;
    int32_t colours;
    Random *random;
    int32_t *heights;      // The number of tiles in each column.
    int32_t first_open;    // The leftmost column that is not full.
    InsertedGroup *groups; // The groups on the board, in the order in which they went in.
    size_t group_count;
} SameGameGenerator;

// Returns SYMBOL_EMPTY for a cell that is off the board.
static Symbol tile_at(const SameGameGenerator *generator, int32_t x, int32_t y) {
    const Grid *grid = generator->grid;
    return cell_is_inside((Cell){x, y}, grid->width, grid->height) ? *grid_at(grid, x, y)
                                                                   : SYMBOL_EMPTY;
}

static int32_t columns_of(InsertedGroup group) {
    return group.upright ? 1 : group.length;
}

static int32_t rows_of(InsertedGroup group) {
    return group.upright ? group.length : 1;
}

// Returns true if the group would have no empty column to its left, would rest on tiles or on the
// floor, and would push no tile off the board.
static bool can_insert(const SameGameGenerator *generator, InsertedGroup group) {
    const Grid *grid = generator->grid;
    if (group.first.x + columns_of(group) > grid->width ||
        (group.first.x > 0 && generator->heights[group.first.x - 1] == 0))
        return false;
    for (int32_t x = group.first.x; x < group.first.x + columns_of(group); x++) {
        const int32_t gap = grid->height - generator->heights[x] - rows_of(group);
        // Only a flat group can fill a last gap of one cell. On a tall board the next column is too
        // low for that, so such a gap must not be left.
        if (generator->heights[x] < group.first.y || gap < 0 ||
            (gap == 1 && grid->height > MAX_DEPTH))
            return false;
    }
    return true;
}

// Returns true if the group would touch a tile of this colour once it is in. The tile that is now
// in its place would then be above it.
static bool touches_colour(const SameGameGenerator *generator, InsertedGroup group, Symbol colour) {
    const int32_t right = group.first.x + columns_of(group);
    for (int32_t x = group.first.x; x < right; x++)
        if (tile_at(generator, x, group.first.y - 1) == colour ||
            tile_at(generator, x, group.first.y) == colour)
            return true;
    for (int32_t y = group.first.y; y < group.first.y + rows_of(group); y++)
        if (tile_at(generator, group.first.x - 1, y) == colour ||
            tile_at(generator, right, y) == colour)
            return true;
    return false;
}

// Puts the group in, and pushes the tiles above it up.
static void insert(SameGameGenerator *generator, InsertedGroup group, Symbol colour) {
    assert(group.length >= 2 && generator->group_count < grid_area(generator->grid) / 2);
    const int32_t rows = rows_of(group);
    for (int32_t x = group.first.x; x < group.first.x + columns_of(group); x++) {
        generator->heights[x] += rows;
        for (int32_t y = generator->heights[x] - 1; y >= group.first.y; y--)
            *grid_at(generator->grid, x, y) =
                y >= group.first.y + rows ? tile_at(generator, x, y - rows) : colour;
    }
    generator->groups[generator->group_count++] = group;
    while (generator->first_open < generator->grid->width &&
           generator->heights[generator->first_open] == generator->grid->height)
        generator->first_open++;
}

// Takes out the group that went in last.
static void take_back(SameGameGenerator *generator) {
    assert(generator->group_count > 0);
    const InsertedGroup group = generator->groups[--generator->group_count];
    for (int32_t x = group.first.x; x < group.first.x + columns_of(group); x++) {
        for (int32_t y = group.first.y; y < generator->heights[x]; y++)
            *grid_at(generator->grid, x, y) = tile_at(generator, x, y + rows_of(group));
        generator->heights[x] -= rows_of(group);
    }
    generator->first_open = min_i32(generator->first_open, group.first.x);
}

// Draws a random group, and returns true if it could be put in. Most groups are pairs, and most
// start in the first column that is not full. The others start up to two columns to its right.
static bool try_insertion(SameGameGenerator *generator) {
    Random *random = generator->random;
    const int32_t x =
        generator->first_open + (random_below(random, 3) == 0 ? random_between(random, 0, 2) : 0);
    if (x >= generator->grid->width)
        return false;
    const int32_t height = generator->heights[x];
    InsertedGroup group = {
        .first = {x, random_between(random, max_i32(0, height - MAX_DEPTH), height)}};
    group.length = random_below(random, 3) > 0 ? 2 : random_between(random, 3, LONGEST_GROUP);
    group.upright = random_below(random, 2) == 0;
    const Symbol colour = random_between(random, 1, generator->colours);
    if (!can_insert(generator, group) || touches_colour(generator, group, colour))
        return false;
    insert(generator, group, colour);
    return true;
}

// Returns true if it filled the board. Each round adds a group, or at a dead end takes some back.
// That is mostly a few, and now and then many.
static bool build_backwards(SameGameGenerator *generator) {
    size_t most_groups = 0;
    int rounds_without_progress = 0;
    while (generator->first_open < generator->grid->width) {
        int tries = 0;
        while (tries < TRIES_PER_GROUP && !try_insertion(generator))
            tries++;
        if (generator->group_count > most_groups) {
            most_groups = generator->group_count;
            rounds_without_progress = 0;
        }
        if (++rounds_without_progress == MAX_ROUNDS_WITHOUT_PROGRESS)
            return false;
        if (tries < TRIES_PER_GROUP)
            continue;
        const uint32_t divisor = 1 + random_below(generator->random, MAX_GROUPS_TAKEN_BACK);
        for (uint32_t i = MAX_GROUPS_TAKEN_BACK / divisor; i > 0 && generator->group_count > 0; i--)
            take_back(generator);
    }
    return true;
}

// Builds a board backwards, and adds the line that clears it to `win`. If it finds no board, `win`
// stays empty. Returns false only if memory ran out.
static bool try_backwards(Grid *grid, int32_t colours, Random *random, MoveList *win,
                          hp_error *error) {
    SameGameGenerator generator = {.grid = grid, .colours = colours, .random = random};
    generator.heights = memory_alloc(grid->memory, (size_t)grid->width, sizeof *generator.heights);
    generator.groups = memory_alloc(grid->memory, grid_area(grid) / 2, sizeof *generator.groups);
    bool ok = generator.heights && generator.groups;
    if (ok && build_backwards(&generator))
        while (ok && generator.group_count > 0)
            ok = moves_add_click(win, generator.groups[--generator.group_count].first);
    memory_free(generator.heights);
    memory_free(generator.groups);
    return ok || fail_memory(error, grid->memory);
}

// ---- Dealing boards

// Gives colour 1 to some of the tiles that have no equal tile above or below them. The chance of
// that is `strength` in DEALS_UNTIL_EASIEST. Two equal tiles on top of each other never come apart.
// So at full strength every other colour can be removed, and that leaves one group of colour 1.
static void make_easier(Grid *grid, int strength, Random *random) {
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            Symbol *tile = grid_at(grid, x, y);
            const bool is_in_pair = (y > 0 && *grid_at(grid, x, y - 1) == *tile) ||
                                    (y + 1 < grid->height && *grid_at(grid, x, y + 1) == *tile);
            if (!is_in_pair && random_between(random, 1, DEALS_UNTIL_EASIEST) <= strength)
                *tile = 1;
        }
    }
}

// Removes groups, from the top right, until only those of the saved colour could go. It adds the
// moves to `line`, and returns false if memory ran out.
static bool play_until_stuck(Referee *referee, Symbol saved_colour, MoveList *line) {
    const SameGameSetup *setup = samegame_setup(referee->setup);
    const SameGamePosition *position = referee->position;
    for (int32_t tiles_before = 0; position->tiles != tiles_before;) {
        tiles_before = position->tiles;
        for (Cell cell = {position->width - 1, 0}; cell.x >= 0; cell.x--) {
            for (cell.y = setup->base.grid->height - 1; cell.y >= 0; cell.y--) {
                if (samegame_tile(setup, position, cell) == saved_colour)
                    continue;
                const bool played =
                    referee_apply(referee, (Move){.cells = &cell, .count = 1}, NULL, NULL);
                if (played && !moves_add_click(line, cell))
                    return false;
            }
        }
    }
    return true;
}

// Deals ever easier boards until it clears one by saving colour 1 for last, and puts that line into
// `win`. Returns false after an error.
static bool deal_until_cleared(PuzzleSpec *spec, int32_t colours, Random *random, MoveList *win,
                               hp_error *error) {
    Grid *grid = &spec->grid;
    bool cleared = false;
    for (int deals = 0; !cleared && deals < MAX_DEALS; deals++) {
        deal_random_colours(grid, colours, random);
        make_easier(grid, deals, random);
        moves_truncate(win, 0);
        Setup *setup = setup_read(&SAMEGAME, spec, error);
        if (!setup)
            return false;
        Referee referee;
        const bool played = referee_open(&referee, setup, grid->memory) &&
                            play_until_stuck(&referee, 1, win) &&
                            play_until_stuck(&referee, SYMBOL_EMPTY, win);
        cleared = played && ((const SameGamePosition *)referee.position)->tiles == 0;
        referee_close(&referee);
        setup_free(setup);
        if (!played)
            return fail_memory(error, grid->memory);
    }
    return cleared || fail_input(error, 0, "no %dx%d board was found that can be cleared",
                                 grid->width, grid->height);
}

// ---- Choosing the method

bool samegame_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                       MoveList *win, hp_error *error) {
    const int32_t colours = params->colours;
    Grid *grid = &spec->grid;
    // The board is still empty, but its setup says which rules it must suit.
    Setup *empty =
        grid_number_colours(grid, colours, error) ? setup_read(&SAMEGAME, spec, error) : NULL;
    if (!empty)
        return false;
    const SameGameOptions options = samegame_setup(empty)->options;
    setup_free(empty);
    const bool must_clear = !goal_counts_score(options.goal);
    if (must_clear && options.move_limit != NO_MOVE_LIMIT)
        return fail_input(error, 0,
                          "a board cannot be generated to clear within a move limit; leave out "
                          "the key 'moves', and solve the board with the goal fewest-moves");
    // With single tiles allowed, every board can be cleared.
    if (!must_clear || options.min_group == 1) {
        deal_random_colours(grid, colours, random);
        return true;
    }
    // Building backwards needs a third colour, unless the board is a single row or column.
    const bool can_build = colours > 2 || (colours == 2 && min_i32(grid->width, grid->height) == 1);
    if (can_build && !try_backwards(grid, colours, random, win, error))
        return false;
    return win->count > 0 || deal_until_cleared(spec, colours, random, win, error);
}

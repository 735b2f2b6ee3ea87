// Random boards, and boards that can be cleared.
//
// A clearable board is a game played backwards: groups are pushed into the board one by one, each
// touching no tile of its colour. Columns fill from the left, and a group never spans a gap, so the
// moves stay legal whether or not empty columns close. (Once a column is empty, all to its right
// are too.) Where few colours leave no room for that, boards are dealt and played until one clears.
#include "base/numeric.h"
#include "game/referee.h"
#include "games/samegame/rules.h"

enum {
    LARGEST_RUN = 5,
    LARGEST_SETBACK = 256,
    MOST_DEALS = 2000,
    DEALS_UNTIL_SMOOTH = 16,
    TRIES_PER_GROUP = 60,
    REACH = 24, // a group goes in at most this far under the top, so tall boards take linear time
};

// A straight run of tiles.
typedef struct {
    Cell first;
    int32_t length;
    bool upright;
} Insertion;

typedef struct {
    Grid *grid;
    int32_t colours;
    Random *random;
    int32_t *heights;
    int32_t open; // the leftmost column that is not full
    Insertion *history;
    size_t count;
} Builder;

static Symbol tile_at(const Builder *builder, int32_t x, int32_t y) {
    const Grid *grid = builder->grid;
    const bool inside = x >= 0 && x < grid->width && y >= 0 && y < grid->height;
    return inside ? *grid_at(grid, x, y) : SYMBOL_EMPTY;
}

static int32_t columns_of(Insertion run) {
    return run.upright ? 1 : run.length;
}

static int32_t rows_of(Insertion run) {
    return run.upright ? run.length : 1;
}

static bool has_room(const Builder *builder, Insertion run) {
    const Grid *grid = builder->grid;
    if (run.first.x + columns_of(run) > grid->width ||
        (run.first.x > 0 && builder->heights[run.first.x - 1] == 0))
        return false;
    for (int32_t x = run.first.x; x < run.first.x + columns_of(run); x++) {
        const int32_t gap = grid->height - builder->heights[x] - rows_of(run);
        // Only a flat run fills a gap of one, and on a tall board the next column is out of reach.
        if (builder->heights[x] < run.first.y || gap < 0 || (gap == 1 && grid->height > REACH))
            return false;
    }
    return true;
}

static bool touches_colour(const Builder *builder, Insertion run, Symbol colour) {
    const int32_t right = run.first.x + columns_of(run);
    for (int32_t x = run.first.x; x < right; x++)
        if (tile_at(builder, x, run.first.y - 1) == colour ||
            tile_at(builder, x, run.first.y) == colour)
            return true;
    for (int32_t y = run.first.y; y < run.first.y + rows_of(run); y++)
        if (tile_at(builder, run.first.x - 1, y) == colour || tile_at(builder, right, y) == colour)
            return true;
    return false;
}

static void insert(Builder *builder, Insertion run, Symbol colour) {
    const int32_t rows = rows_of(run);
    for (int32_t x = run.first.x; x < run.first.x + columns_of(run); x++) {
        builder->heights[x] += rows;
        for (int32_t y = builder->heights[x] - 1; y >= run.first.y; y--)
            *grid_at(builder->grid, x, y) =
                y >= run.first.y + rows ? tile_at(builder, x, y - rows) : colour;
    }
    builder->history[builder->count++] = run;
    while (builder->open < builder->grid->width &&
           builder->heights[builder->open] == builder->grid->height)
        builder->open++;
}

static void take_back(Builder *builder) {
    const Insertion run = builder->history[--builder->count];
    for (int32_t x = run.first.x; x < run.first.x + columns_of(run); x++) {
        for (int32_t y = run.first.y; y < builder->heights[x]; y++)
            *grid_at(builder->grid, x, y) = tile_at(builder, x, y + rows_of(run));
        builder->heights[x] -= rows_of(run);
    }
    builder->open = min_i32(builder->open, run.first.x);
}

static bool try_insertion(Builder *builder) {
    Random *random = builder->random;
    const int32_t x =
        builder->open + (random_below(random, 3) == 0 ? random_between(random, 0, 2) : 0);
    if (x >= builder->grid->width)
        return false;
    const int32_t height = builder->heights[x];
    Insertion run = {.first = {x, random_between(random, max_i32(0, height - REACH), height)}};
    run.length = random_below(random, 3) > 0 ? 2 : random_between(random, 3, LARGEST_RUN);
    run.upright = random_below(random, 2) == 0;
    const Symbol colour = random_between(random, 1, builder->colours);
    if (!has_room(builder, run) || touches_colour(builder, run, colour))
        return false;
    insert(builder, run, colour);
    return true;
}

// At a dead end it takes back some groups: mostly few, and now and then many.
static bool build_backwards(Builder *builder) {
    size_t most_groups = 0;
    for (size_t patience = 20000; builder->open < builder->grid->width; patience--) {
        int tries = 0;
        while (tries < TRIES_PER_GROUP && !try_insertion(builder))
            tries++;
        if (builder->count > most_groups) {
            most_groups = builder->count;
            patience = 20000;
        }
        if (patience == 1)
            return false;
        if (tries < TRIES_PER_GROUP)
            continue;
        for (uint32_t i = LARGEST_SETBACK / (1 + random_below(builder->random, LARGEST_SETBACK));
             i > 0 && builder->count > 0; i--)
            take_back(builder);
    }
    return true;
}

// Leaves the witness empty if it finds no board.
static bool try_backwards(Grid *grid, int32_t colours, Random *random, MoveList *witness,
                          hp_error *error) {
    Builder builder = {.grid = grid, .colours = colours, .random = random};
    builder.heights = memory_alloc(grid->memory, (size_t)grid->width, sizeof *builder.heights);
    builder.history = memory_alloc(grid->memory, grid_area(grid) / 2, sizeof *builder.history);
    bool fits = builder.heights && builder.history;
    if (fits && build_backwards(&builder))
        while (fits && builder.count > 0)
            fits = moves_add_click(witness, builder.history[--builder.count].first);
    memory_free(builder.heights);
    memory_free(builder.history);
    return fits || fail_memory(error, grid->memory);
}

static void deal(Grid *grid, int32_t colours, Random *random) {
    for (size_t i = 0; i < grid_area(grid); i++)
        grid->cells[i] = random_between(random, 1, colours);
}

// An upright pair never comes apart, so the more other tiles take colour 1, the surer it is that
// all the rest can be removed, leaving one heap of that colour.
static void smooth(Grid *grid, int strength, Random *random) {
    for (int32_t y = 0; y < grid->height; y++)
        for (int32_t x = 0; x < grid->width; x++)
            if ((y == 0 || *grid_at(grid, x, y - 1) != *grid_at(grid, x, y)) &&
                (y + 1 == grid->height || *grid_at(grid, x, y + 1) != *grid_at(grid, x, y)) &&
                random_between(random, 1, DEALS_UNTIL_SMOOTH) <= strength)
                *grid_at(grid, x, y) = 1;
}

// False if memory ran out.
static bool play_until_stuck(Referee *referee, Symbol spared, MoveList *line) {
    const SameGameSetup *setup = samegame_setup(referee->setup);
    const SameGamePosition *position = referee->position;
    for (int32_t before = 0; position->tiles != before;) {
        before = position->tiles;
        for (Cell cell = {position->width - 1, 0}; cell.x >= 0; cell.x--)
            for (cell.y = setup->base.grid->height - 1; cell.y >= 0; cell.y--)
                if (samegame_tile(setup, position, cell) != spared &&
                    referee_apply(referee, (Move){&cell, 1, 0}, NULL, NULL) &&
                    !moves_add_click(line, cell))
                    return false;
    }
    return true;
}

static bool deal_until_cleared(PuzzleSpec *spec, int32_t colours, Random *random, MoveList *witness,
                               hp_error *error) {
    Grid *grid = &spec->grid;
    bool cleared = false;
    for (int deals = 0; !cleared && deals < MOST_DEALS; deals++) {
        deal(grid, colours, random);
        smooth(grid, deals, random);
        moves_truncate(witness, 0);
        Setup *setup = setup_read(&SAMEGAME, spec, error);
        if (!setup)
            return false;
        Referee referee;
        const bool played = referee_open(&referee, setup, grid->memory) &&
                            play_until_stuck(&referee, 1, witness) &&
                            play_until_stuck(&referee, SYMBOL_EMPTY, witness);
        cleared = played && ((const SameGamePosition *)referee.position)->tiles == 0;
        referee_close(&referee);
        setup_free(setup);
        if (!played)
            return fail_memory(error, grid->memory);
    }
    return cleared || fail_input(error, 0, "found no %dx%d board that can be cleared", grid->width,
                                 grid->height);
}

bool samegame_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                       MoveList *witness, hp_error *error) {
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
        deal(grid, colours, random);
        return true;
    }
    const bool has_chance =
        colours > 2 || (colours == 2 && min_i32(grid->width, grid->height) == 1);
    if (has_chance && !try_backwards(grid, colours, random, witness, error))
        return false;
    return witness->count > 0 || deal_until_cleared(spec, colours, random, witness, error);
}

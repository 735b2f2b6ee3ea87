// Random boards at rest. One that must be cleared is built backwards from the empty board, a move
// at a time, so it need not be full.
#include "base/numeric.h"
#include "games/match3/match3.h"

enum { LEAST_KINDS = 3, USUAL_MOVES = 20, MOST_TRIES = 3000, DEEPEST = 8, REACH = 2 };

// Three gems from `at`, by `step`.
typedef struct {
    Cell at, step;
} Three;

typedef struct {
    Grid *grid;
    Random *random;
    int32_t kinds;
    int32_t *heights;
    MoveList backwards;
} Builder;

static Cell cell_of(Three three, int32_t i) {
    return (Cell){three.at.x + i * three.step.x, three.at.y + i * three.step.y};
}

static bool holds(const Grid *grid, Cell cell, Symbol gem) {
    return cell_is_inside(cell, grid->width, grid->height) && *grid_at(grid, cell.x, cell.y) == gem;
}

// The cell must hold a gem.
static bool is_in_run(const Grid *grid, Cell cell) {
    const Symbol gem = *grid_at(grid, cell.x, cell.y);
    int32_t equal[SIDES] = {0};
    for (int side = 0; side < SIDES; side++)
        for (Cell at = cell_beside(cell, side); equal[side] < 2 && holds(grid, at, gem);
             at = cell_beside(at, side))
            equal[side]++;
    return equal[0] + equal[1] >= 2 || equal[2] + equal[3] >= 2;
}

static void exchange(Grid *grid, Cell a, Cell b) {
    const Symbol first = *grid_at(grid, a.x, a.y);
    *grid_at(grid, a.x, a.y) = *grid_at(grid, b.x, b.y);
    *grid_at(grid, b.x, b.y) = first;
}

static bool has_swap(Grid *grid) {
    for (Cell a = {0, 0}; a.y < grid->height; a.y++) {
        for (a.x = 0; a.x < grid->width; a.x++) {
            for (int side = 0; side < SIDES; side++) {
                const Cell b = cell_beside(a, side);
                if (!cell_is_inside(b, grid->width, grid->height))
                    continue;
                exchange(grid, a, b);
                const bool legal = is_in_run(grid, b);
                exchange(grid, a, b);
                if (legal)
                    return true;
            }
        }
    }
    return false;
}

// Only the cells to its left and below it are filled.
static bool ends_run(const Grid *grid, Cell cell) {
    const Symbol *gem = grid_at(grid, cell.x, cell.y);
    const ptrdiff_t row = grid->width;
    return (cell.x >= 2 && ((gem[-1] ^ *gem) | (gem[-2] ^ *gem)) == 0) ||
           (cell.y >= 2 && ((gem[-row] ^ *gem) | (gem[-2 * row] ^ *gem)) == 0);
}

bool match3_fill_at_random(Grid *grid, int32_t kinds, Random *random) {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        for (Cell cell = {0, 0}; cell.y < grid->height; cell.y++) {
            for (cell.x = 0; cell.x < grid->width; cell.x++) {
                do
                    *grid_at(grid, cell.x, cell.y) = random_between(random, 1, kinds);
                while (ends_run(grid, cell));
            }
        }
        if (has_swap(grid))
            return true;
    }
    return false;
}

static bool has_room(const Builder *builder, Three three) {
    const Grid *grid = builder->grid;
    if (three.at.x < 0 || three.at.y < 0 || cell_of(three, 2).x >= grid->width)
        return false;
    for (int32_t x = three.at.x; x <= cell_of(three, 2).x; x++)
        if (three.at.y > builder->heights[x] ||
            builder->heights[x] + (three.step.y ? 3 : 1) > grid->height)
            return false;
    return true;
}

static void insert(Builder *builder, Three three) {
    const Symbol kind = random_between(builder->random, 1, builder->kinds);
    for (int32_t i = 0; i < 3; i++) {
        const Cell cell = cell_of(three, i);
        for (int32_t y = builder->heights[cell.x]++; y > cell.y; y--)
            *grid_at(builder->grid, cell.x, y) = *grid_at(builder->grid, cell.x, y - 1);
        *grid_at(builder->grid, cell.x, cell.y) = kind;
    }
}

static void take_out(Builder *builder, Three three) {
    for (int32_t i = 2; i >= 0; i--) {
        const Cell cell = cell_of(three, i);
        const int32_t top = --builder->heights[cell.x];
        for (int32_t y = cell.y; y < top; y++)
            *grid_at(builder->grid, cell.x, y) = *grid_at(builder->grid, cell.x, y + 1);
        *grid_at(builder->grid, cell.x, top) = SYMBOL_EMPTY;
    }
}

// The gems in runs, in the part of the board that a move begun at `near` can touch.
static int32_t count_in_runs(const Builder *builder, Cell near) {
    const Grid *grid = builder->grid;
    int32_t count = 0;
    for (int32_t x = max_i32(near.x - REACH - 2, 0); x < min_i32(near.x + REACH + 5, grid->width);
         x++)
        for (int32_t y = max_i32(near.y - REACH - 2, 0); y < builder->heights[x]; y++)
            count += is_in_run(grid, (Cell){x, y});
    return count;
}

// Swaps a gem out of the three, if that leaves the board at rest.
static bool break_up(Builder *builder, Three three, Cell near, Cell swap[2]) {
    Grid *grid = builder->grid;
    swap[0] = cell_of(three, random_between(builder->random, 0, 2));
    swap[1] = cell_beside(swap[0], random_between(builder->random, 0, SIDES - 1));
    if (swap[1].x < 0 || swap[1].x >= grid->width || swap[1].y < 0 ||
        swap[1].y >= builder->heights[swap[1].x])
        return false;
    exchange(grid, swap[0], swap[1]);
    if (count_in_runs(builder, near) == 0)
        return true;
    exchange(grid, swap[0], swap[1]);
    return false;
}

// Undoes a move that pops a three, or one three after another.
static bool try_undoing(Builder *builder, Cell swap[2]) {
    Random *random = builder->random;
    Cell near = {random_between(random, 0, builder->grid->width - 1), 0};
    const int32_t top = builder->heights[near.x];
    near.y = random_between(random, max_i32(top - DEEPEST, 0), top);
    Three threes[2];
    const int steps = random_between(random, 1, 2);
    int inserted = 0;
    bool sound = true;
    while (sound && inserted < steps) {
        const int32_t upright = random_between(random, 0, 1);
        Three three = {near, {!upright, upright}};
        three.at.x += inserted * random_between(random, -REACH, REACH);
        three.at.y += inserted * random_between(random, -REACH, REACH);
        sound = has_room(builder, three);
        if (sound) {
            insert(builder, threes[inserted++] = three);
            sound = count_in_runs(builder, near) == 3;
        }
    }
    if (sound && inserted > 0 && break_up(builder, threes[inserted - 1], near, swap))
        return true;
    while (inserted > 0)
        take_out(builder, threes[--inserted]);
    return false;
}

// False if memory ran out.
static bool fill_backwards(Builder *builder, int32_t move_limit, MoveList *witness) {
    MoveList *backwards = &builder->backwards;
    // The last move is the hardest to find, since it must pop two threes.
    for (int failures = -100 * MOST_TRIES;
         failures < MOST_TRIES && backwards->count < (size_t)move_limit;) {
        Cell swap[2];
        const bool found = try_undoing(builder, swap);
        failures = found ? 0 : failures + 1;
        if (found && !moves_add(backwards, (Move){swap, 2, 0}))
            return false;
    }
    for (size_t i = backwards->count; i-- > 0;)
        if (!moves_add(witness, moves_get(backwards, i)))
            return false;
    return true;
}

static bool fail_size(const Grid *grid, hp_error *error) {
    return fail_input(error, 0,
                      "no such board of %dx%d was found; expected a larger size, or fewer colours",
                      grid->width, grid->height);
}

static bool generate_clearable(PuzzleSpec *spec, int32_t kinds, Random *random, MoveList *witness,
                               hp_error *error) {
    Grid *grid = &spec->grid;
    const Key *refill = keys_find(&spec->keys, "refill");
    if (refill && !span_is(span_of(refill->value), "none"))
        return fail_key(error, refill, "none, for a generated board that must be cleared");
    int32_t move_limit = 0;
    if (!read_move_limit(&spec->keys, &move_limit, error))
        return false;
    Builder builder = {grid,
                       random,
                       kinds,
                       memory_alloc(grid->memory, (size_t)grid->width, sizeof(int32_t)),
                       {.memory = grid->memory}};
    const bool built = builder.heights && fill_backwards(&builder, move_limit, witness);
    memory_free(builder.heights);
    moves_free(&builder.backwards);
    if (!built)
        return fail_memory(error, grid->memory);
    return witness->count > 0 || move_limit == 0 || fail_size(grid, error);
}

bool match3_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                     MoveList *witness, hp_error *error) {
    const int32_t kinds = params->colours;
    Keys *keys = &spec->keys;
    if (kinds < LEAST_KINDS)
        return fail_input(error, 0, "a generated match3 board needs %d colours or more",
                          LEAST_KINDS);
    if (!grid_number_colours(&spec->grid, kinds, error))
        return false;
    if (!keys_find(keys, "goal") && !keys_printf(keys, error, "goal", "best-score"))
        return false;
    const Span goal = span_of(keys_find(keys, "goal")->value);
    if (span_is(goal, "clear") || span_is(goal, "fewest-moves"))
        return generate_clearable(spec, kinds, random, witness, error);
    if (!match3_fill_at_random(&spec->grid, kinds, random))
        return fail_size(&spec->grid, error);
    return (keys_find(keys, "moves") || !span_is(goal, "best-score") ||
            keys_printf(keys, error, "moves", "%d", USUAL_MOVES)) &&
           refill_generate(keys, kinds, random, error);
}

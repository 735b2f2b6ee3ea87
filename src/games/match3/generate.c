// Generates match-three boards that are at rest.
//
// Most goals get a full board of random gems. A board that must be cleared is instead built
// backwards from the empty board, one move at a time. To undo a move, the generator pushes one or
// two runs of three into the board, and then swaps a gem out of the last one. Such a board need not
// end up full.
#include <assert.h>

#include "base/numeric.h"
#include "games/match3/match3.h"

enum {
    MIN_KINDS = 3, // With fewer kinds, a cell may have no kind left that avoids a run.
    DEFAULT_MOVE_LIMIT = 20,
    MAX_TRIES = 3000, // The generator gives up after this many failures in a row.
    // A move is undone at most this far below the top of its column, so that few gems shift.
    MAX_DEPTH = 8,
    MAX_OFFSET = 2, // The second run of a move starts at most this many rows and columns away.
};

typedef struct {
    Cell first; // Its left or lowest cell.
    Cell step;  // The step from one of its cells to the next, which is {1, 0} or {0, 1}.
} RunOfThree;

// A board that is being built backwards.
typedef struct {
    Grid *grid;
    Random *random;
    int32_t kinds;
    int32_t *heights;   // The number of gems in each column.
    MoveList backwards; // The moves that clear the board, with the last move first.
} Match3Generator;

static Cell cell_of(RunOfThree three, int32_t i) {
    return (Cell){three.first.x + i * three.step.x, three.first.y + i * three.step.y};
}

// Returns true if the cell is on the board and holds a gem of this kind.
static bool holds(const Grid *grid, Cell cell, Symbol gem) {
    return cell_is_inside(cell, grid->width, grid->height) && *grid_at(grid, cell.x, cell.y) == gem;
}

// Returns true if the gem in this cell is part of a run.
static bool is_in_run(const Grid *grid, Cell cell) {
    const Symbol gem = *grid_at(grid, cell.x, cell.y);
    assert(gem != SYMBOL_EMPTY);
    // These count the equal gems in a row to the right, to the left, above and below.
    int32_t equal[SIDES] = {0};
    for (int side = 0; side < SIDES; side++)
        for (Cell at = cell_beside(cell, side); equal[side] < 2 && holds(grid, at, gem);
             at = cell_beside(at, side))
            equal[side]++;
    return equal[0] + equal[1] >= 2 || equal[2] + equal[3] >= 2;
}

static void swap_gems(Grid *grid, Cell a, Cell b) {
    const Symbol first = *grid_at(grid, a.x, a.y);
    *grid_at(grid, a.x, a.y) = *grid_at(grid, b.x, b.y);
    *grid_at(grid, b.x, b.y) = first;
}

// ---- Full boards

// Returns true if some swap makes a run. The board must be full, and is left as it was.
static bool has_legal_move(Grid *grid) {
    for (Cell a = {0, 0}; a.y < grid->height; a.y++) {
        for (a.x = 0; a.x < grid->width; a.x++) {
            for (int side = 0; side < SIDES; side++) {
                const Cell b = cell_beside(a, side);
                if (!cell_is_inside(b, grid->width, grid->height))
                    continue;
                swap_gems(grid, a, b);
                const bool legal = is_in_run(grid, b);
                swap_gems(grid, a, b);
                if (legal)
                    return true;
            }
        }
    }
    return false;
}

// Returns true if the gem makes a run with the two to its left, or the two below it. The XORs save
// branches, which matters because a learning environment deals many boards.
static bool ends_run(const Grid *grid, Cell cell) {
    const Symbol *gem = grid_at(grid, cell.x, cell.y);
    const ptrdiff_t row = grid->width;
    return (cell.x >= 2 && ((gem[-1] ^ *gem) | (gem[-2] ^ *gem)) == 0) ||
           (cell.y >= 2 && ((gem[-row] ^ *gem) | (gem[-2 * row] ^ *gem)) == 0);
}

bool match3_fill_at_random(Grid *grid, int32_t kinds, Random *random) {
    assert(kinds >= MIN_KINDS);
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        for (Cell cell = {0, 0}; cell.y < grid->height; cell.y++) {
            for (cell.x = 0; cell.x < grid->width; cell.x++) {
                do
                    *grid_at(grid, cell.x, cell.y) = random_between(random, 1, kinds);
                while (ends_run(grid, cell));
            }
        }
        if (has_legal_move(grid))
            return true;
    }
    return false;
}

// ---- Boards that can be cleared

// Returns true if the run would rest on gems or on the floor, and push no gem off the board.
static bool can_insert(const Match3Generator *generator, RunOfThree three) {
    const Grid *grid = generator->grid;
    if (three.first.x < 0 || three.first.y < 0 || cell_of(three, 2).x >= grid->width)
        return false;
    for (int32_t x = three.first.x; x <= cell_of(three, 2).x; x++)
        if (three.first.y > generator->heights[x] ||
            generator->heights[x] + (three.step.y ? MATCH3_SHORTEST_RUN : 1) > grid->height)
            return false;
    return true;
}

// Puts in a run of a random kind, and pushes the gems above it up.
static void insert(Match3Generator *generator, RunOfThree three) {
    assert(can_insert(generator, three));
    const Symbol kind = random_between(generator->random, 1, generator->kinds);
    for (int32_t i = 0; i < MATCH3_SHORTEST_RUN; i++) {
        const Cell cell = cell_of(three, i);
        for (int32_t y = generator->heights[cell.x]++; y > cell.y; y--)
            *grid_at(generator->grid, cell.x, y) = *grid_at(generator->grid, cell.x, y - 1);
        *grid_at(generator->grid, cell.x, cell.y) = kind;
    }
}

// Reverses `insert`.
static void take_out(Match3Generator *generator, RunOfThree three) {
    for (int32_t i = 2; i >= 0; i--) {
        const Cell cell = cell_of(three, i);
        const int32_t top = --generator->heights[cell.x];
        assert(cell.y <= top);
        for (int32_t y = cell.y; y < top; y++)
            *grid_at(generator->grid, cell.x, y) = *grid_at(generator->grid, cell.x, y + 1);
        *grid_at(generator->grid, cell.x, top) = SYMBOL_EMPTY;
    }
}

// Returns the number of gems that are in runs, in the part of the board that can change when a move
// is undone at `near`. A run may start MAX_OFFSET away and be three cells long, and the count
// takes in two more cells on each side.
static int32_t count_in_runs(const Match3Generator *generator, Cell near) {
    const Grid *grid = generator->grid;
    int32_t count = 0;
    const int32_t end = min_i32(near.x + MAX_OFFSET + MATCH3_SHORTEST_RUN + 2, grid->width);
    for (int32_t x = max_i32(near.x - MAX_OFFSET - 2, 0); x < end; x++)
        for (int32_t y = max_i32(near.y - MAX_OFFSET - 2, 0); y < generator->heights[x]; y++)
            count += is_in_run(grid, (Cell){x, y});
    return count;
}

// Tries a random swap of one of the run's gems. If that leaves the board at rest, it returns true
// and the cells are in `swap`. Otherwise it leaves the board as it was.
static bool swap_out_of_run(Match3Generator *generator, RunOfThree three, Cell near, Cell swap[2]) {
    Grid *grid = generator->grid;
    swap[0] = cell_of(three, random_between(generator->random, 0, 2));
    swap[1] = cell_beside(swap[0], random_between(generator->random, 0, SIDES - 1));
    if (swap[1].x < 0 || swap[1].x >= grid->width || swap[1].y < 0 ||
        swap[1].y >= generator->heights[swap[1].x])
        return false;
    swap_gems(grid, swap[0], swap[1]);
    if (count_in_runs(generator, near) == 0)
        return true;
    swap_gems(grid, swap[0], swap[1]);
    return false;
}

// Tries to undo a random move that pops one run, or two in a cascade. If it returns true, the move
// is in `swap`. Otherwise the board is as it was.
static bool try_to_undo_move(Match3Generator *generator, Cell swap[2]) {
    Random *random = generator->random;
    Cell near = {random_between(random, 0, generator->grid->width - 1), 0};
    const int32_t top = generator->heights[near.x];
    near.y = random_between(random, max_i32(top - MAX_DEPTH, 0), top);
    RunOfThree threes[2];
    const int steps = random_between(random, 1, 2);
    int inserted = 0;
    bool is_valid = true;
    while (is_valid && inserted < steps) {
        const int32_t upright = random_between(random, 0, 1);
        RunOfThree three = {.first = near, .step = {!upright, upright}};
        // Only the second run is shifted, but the first draws these numbers too.
        three.first.x += inserted * random_between(random, -MAX_OFFSET, MAX_OFFSET);
        three.first.y += inserted * random_between(random, -MAX_OFFSET, MAX_OFFSET);
        is_valid = can_insert(generator, three);
        if (is_valid) {
            threes[inserted++] = three;
            insert(generator, three);
            // The new run must be the only one, or the move would pop other gems with it.
            is_valid = count_in_runs(generator, near) == MATCH3_SHORTEST_RUN;
        }
    }
    if (is_valid && inserted > 0 && swap_out_of_run(generator, threes[inserted - 1], near, swap))
        return true;
    while (inserted > 0)
        take_out(generator, threes[--inserted]);
    return false;
}

// Undoes moves until it finds no more or reaches the limit, and adds the line that clears the board
// to `win`. Returns false if memory ran out.
static bool fill_backwards(Match3Generator *generator, int32_t move_limit, MoveList *win) {
    MoveList *backwards = &generator->backwards;
    // The game's last move is the hardest to find, since it must pop two runs. It gets extra tries.
    int failures = -100 * MAX_TRIES;
    while (failures < MAX_TRIES && backwards->count < (size_t)move_limit) {
        Cell swap[2];
        const bool found = try_to_undo_move(generator, swap);
        failures = found ? 0 : failures + 1;
        if (found && !moves_add(backwards, (Move){.cells = swap, .count = 2}))
            return false;
    }
    for (size_t i = backwards->count; i-- > 0;)
        if (!moves_add(win, moves_get(backwards, i)))
            return false;
    return true;
}

static bool fail_no_board(const Grid *grid, hp_error *error) {
    return fail_input(error, 0,
                      "no such board of %dx%d was found; expected a larger size, or fewer colours",
                      grid->width, grid->height);
}

static bool generate_clearable(PuzzleSpec *spec, int32_t kinds, Random *random, MoveList *win,
                               hp_error *error) {
    Grid *grid = &spec->grid;
    const Key *refill = keys_find(&spec->keys, "refill");
    if (refill && !span_is(span_of(refill->value), "none"))
        return fail_key(error, refill, "none, for a generated board that must be cleared");
    int32_t move_limit = 0;
    if (!read_move_limit(&spec->keys, &move_limit, error))
        return false;
    Match3Generator generator = {
        .grid = grid,
        .random = random,
        .kinds = kinds,
        .heights = memory_alloc(grid->memory, (size_t)grid->width, sizeof(int32_t)),
        .backwards.memory = grid->memory};
    const bool built = generator.heights && fill_backwards(&generator, move_limit, win);
    memory_free(generator.heights);
    moves_free(&generator.backwards);
    if (!built)
        return fail_memory(error, grid->memory);
    return win->count > 0 || move_limit == 0 || fail_no_board(grid, error);
}

bool match3_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random, MoveList *win,
                     hp_error *error) {
    const int32_t kinds = params->colours;
    Keys *keys = &spec->keys;
    if (kinds < MIN_KINDS)
        return fail_input(error, 0, "a generated match-three board needs %d colours or more",
                          MIN_KINDS);
    if (!grid_number_colours(&spec->grid, kinds, error))
        return false;
    if (!keys_find(keys, "goal") && !keys_printf(keys, error, "goal", "best-score"))
        return false;
    const Span goal = span_of(keys_find(keys, "goal")->value);
    if (span_is(goal, "clear") || span_is(goal, "fewest-moves"))
        return generate_clearable(spec, kinds, random, win, error);
    if (!match3_fill_at_random(&spec->grid, kinds, random))
        return fail_no_board(&spec->grid, error);
    // With an endless refill, there is a best score only if the moves are limited.
    const bool needs_move_limit = span_is(goal, "best-score") && !keys_find(keys, "moves");
    if (needs_move_limit && !keys_printf(keys, error, "moves", "%d", DEFAULT_MOVE_LIMIT))
        return false;
    return refill_generate(keys, kinds, random, error);
}

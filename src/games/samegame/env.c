// SameGame as an environment for reinforcement learning. An action is a cell.
#include "game/env_ops.h"

#include <string.h>

#include "games/samegame/bitboard/bit_kernel.h"
#include "games/samegame/rules.h"
#include "search/cpu.h"

static void write_mask(const EnvTurn *turn, bool *mask) {
    const Grid *grid = turn->setup->grid;
    for (Cell cell = {0, 0}; cell.x < grid->width; cell.x++)
        for (cell.y = 0; cell.y < grid->height; cell.y++)
            mask[index_from_top(turn->size, cell)] =
                samegame_is_playable(samegame_setup(turn->setup), turn->position, cell);
}

// ---- On a bitboard

typedef struct {
    Bitboard board;
    const BitKernel *kernel;
    int64_t points;
    int32_t moves, tiles;
    int32_t tiles_of_colour[BIT_COLOURS];
} BitPosition;

static bool fits(const Setup *setup) {
    return samegame_setup(setup)->colours <= BIT_COLOURS && setup->grid->width <= BIT_COLUMNS &&
           setup->grid->height <= BIT_ROWS;
}

static void start(const Setup *setup, void *bytes, void *scratch) {
    (void)scratch;
    const Grid *grid = setup->grid;
    BitPosition *position = bytes;
    *position = (BitPosition){
        .kernel = bit_kernel_for(cpu_best_isa(), grid->width, samegame_setup(setup)->colours)};
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            const Symbol colour = *grid_at(grid, x, y);
            if (colour == SYMBOL_EMPTY)
                continue;
            bitboard_put(&position->board, x, y, colour);
            position->tiles_of_colour[colour - 1]++;
            position->tiles++;
        }
    }
}

static bool apply(const Setup *setup, void *bytes, void *scratch, Move move, EventSink *sink,
                  char *reason) {
    (void)scratch, (void)sink, (void)reason;
    const SameGameOptions *options = &samegame_setup(setup)->options;
    BitPosition *position = bytes;
    BitGroup group;
    position->kernel->group_at(&position->board, bit_cell_at(move.cells[0].x, move.cells[0].y),
                               &group);
    assert(group.size >= options->min_group);
    position->kernel->remove(&position->board, &group.cells, options->collapse, &position->board);
    position->points += scoring_points(&options->scoring, group.size);
    position->moves++;
    position->tiles -= group.size;
    position->tiles_of_colour[group.colour - 1] -= group.size;
    return true;
}

static Facts facts(const Setup *setup, const void *bytes) {
    (void)setup;
    const BitPosition *position = bytes;
    return (Facts){
        .moves = position->moves, .points = position->points, .tiles_left = position->tiles};
}

static int64_t end_points(const Setup *base, const void *position) {
    const SameGameSetup *setup = samegame_setup(base);
    return scoring_end(&setup->options.scoring, ((const BitPosition *)position)->tiles_of_colour,
                       setup->colours);
}

static_assert((int)MASK_SLACK >= (int)BIT_COLUMNS, "The kernel writes whole rows of a bitboard.");

static void write_bit_mask(const EnvTurn *turn, bool *mask) {
    const BitPosition *position = turn->position;
    position->kernel->write_playable(&position->board,
                                     samegame_setup(turn->setup)->options.min_group == 1,
                                     turn->size.width, turn->size.height, (uint8_t *)mask);
}

static void write_board(const EnvTurn *turn, int8_t *board) {
    const BitPosition *position = turn->position;
    uint8_t colours[BIT_CELLS + BIT_COLUMNS];
    position->kernel->write_colours(&position->board, turn->size.width, turn->size.height, colours);
    memcpy(board, colours, (size_t)count_cells(turn->size));
}

static const EnvEngine ENGINE = {
    .fits = fits,
    .rules = {.start = start, .apply = apply, .facts = facts, .end_points = end_points},
    .position_size = sizeof(BitPosition),
    .write_mask = write_bit_mask,
    .write_board = write_board};

// ---- Dealing

// The referee's scratch depends on the board, so it takes the engine. No board may overflow the
// score, not even one of a single colour.
static bool can_deal(const Setup *sample, const Keys *keys) {
    (void)keys;
    const SameGameOptions *options = &samegame_setup(sample)->options;
    const int32_t tiles = (int32_t)grid_area(sample->grid);
    return fits(sample) && (goal_counts_score(options->goal) || options->min_group == 1) &&
           scoring_fits(&options->scoring, &tiles, 1);
}

static const QuickDealer DEALER = {.can_deal = can_deal, .deal = deal_random_colours};

const EnvOps SAMEGAME_ENV = {.count_actions = count_cells,
                             .write_mask = write_mask,
                             .enter_action = enter_cell,
                             .list_actions = list_cells,
                             .engine = &ENGINE,
                             .dealer = &DEALER};

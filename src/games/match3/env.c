// Match-three as an environment for reinforcement learning. An action is a swap. The sideways swaps
// come first, by their left cell, and then the upright ones, by their upper cell.
#include "game/env_ops.h"

#include <string.h>

#include "base/numeric.h"
#include "games/match3/bitboard/bitboard.h"
#include "search/cpu.h"

// ---- Actions

static int32_t count_sideways_pairs(Size size) {
    return (size.width - 1) * size.height;
}

static int32_t count_actions(Size size) {
    return count_sideways_pairs(size) + size.width * (size.height - 1);
}

static Match3Swap swap_of(Move move) {
    assert(move.count == 2);
    return (Match3Swap){.from = {min_i32(move.cells[0].x, move.cells[1].x),
                                 min_i32(move.cells[0].y, move.cells[1].y)},
                        .upward = move.cells[0].x == move.cells[1].x};
}

static int32_t action_of(Size size, Move move) {
    const Match3Swap swap = swap_of(move);
    return swap.upward ? count_sideways_pairs(size) + index_from_top(size, match3_swap_end(swap))
                       : index_from_top((Size){size.width - 1, size.height}, swap.from);
}

static bool enter_action(EnvTurn *turn, int32_t action) {
    const bool is_sideways = action < count_sideways_pairs(turn->size);
    const Cell first =
        cell_from_top((Size){turn->size.width - is_sideways, turn->size.height},
                      is_sideways ? action : action - count_sideways_pairs(turn->size));
    turn->cells[0] = first;
    turn->cells[1] = (Cell){first.x + is_sideways, first.y - !is_sideways};
    turn->cell_count = 2;
    return true;
}

static bool list_actions(const EnvTurn *turn, Move move, int64_t *actions, size_t *count,
                         char *reason) {
    (void)reason;
    actions[0] = action_of(turn->size, move);
    *count = 1;
    return true;
}

static void write_mask(const EnvTurn *turn, bool *mask) {
    mask_listed_moves(turn, action_of, mask);
}

// ---- On a bitboard

typedef struct {
    Match3Bitboard board;
    Match3BitPuzzle puzzle;
} Match3EnvPosition;

static bool fits(const Setup *setup) {
    return !setup->is_level && match3_bitboard_fits(match3_setup(setup));
}

static void start(const Setup *setup, void *bytes, void *scratch) {
    (void)scratch;
    Match3EnvPosition *position = bytes;
    match3_bitboard_start(match3_setup(setup), cpu_best_isa(), &position->puzzle, &position->board);
}

static bool apply(const Setup *setup, void *bytes, void *scratch, Move move, EventSink *sink,
                  char *reason) {
    (void)setup, (void)scratch, (void)sink, (void)reason;
    Match3EnvPosition *position = bytes;
    position->puzzle.kernel->play(&position->puzzle, &position->board, swap_of(move),
                                  &position->board);
    return true;
}

static Facts facts(const Setup *setup, const void *position) {
    (void)setup;
    const Match3Counters *counters = &((const Match3EnvPosition *)position)->board.counters;
    return (Facts){.moves = counters->moves,
                   .points = counters->score,
                   .tiles_left = counters->gems,
                   .to_pop = counters->to_pop};
}

static RefillStream *refill_stream(void *position) {
    return &((Match3EnvPosition *)position)->board.counters.stream;
}

enum { BLOCK = 8 };

// Returns a word whose byte i has eight rows of the column `left` + i, from the row `bottom` up.
static inline uint64_t pack_block(const Match3Mask mask, int left, int bottom) {
    uint64_t block = 0;
    for (int i = 0; i < BLOCK; i++)
        block |= (uint64_t)(mask[left + i] >> bottom & 0xFF) << 8 * i;
    return block;
}

// Writes a byte for each cell, with the top row first, whose bit p is that of plane p. It writes
// eight cells at a time, in such an order that any beyond the end of a row are overwritten later.
// So it may overwrite up to eight bytes after the last.
static inline void write_planes(const Match3Mask *planes, int plane_count, Size size,
                                uint8_t *cells) {
    static const uint64_t LOWEST_BITS = 0x0101010101010101U;
    for (int left = (size.width + BLOCK - 1) / BLOCK * BLOCK - BLOCK; left >= 0; left -= BLOCK) {
        for (int bottom = (size.height + BLOCK - 1) / BLOCK * BLOCK - BLOCK; bottom >= 0;
             bottom -= BLOCK) {
            uint64_t blocks[MATCH3_PLANES];
            for (int plane = 0; plane < plane_count; plane++)
                blocks[plane] = pack_block(planes[plane], left, bottom);
            for (int y = min_i32(bottom + BLOCK, size.height) - 1; y >= bottom; y--) {
                uint64_t row = 0;
                for (int plane = 0; plane < plane_count; plane++)
                    row |= (blocks[plane] >> (y - bottom) & LOWEST_BITS) << plane;
                memcpy(&cells[index_from_top(size, (Cell){left, y})], &row, sizeof row);
            }
        }
    }
}

static void write_bit_mask(const EnvTurn *turn, bool *mask) {
    const Match3EnvPosition *position = turn->position;
    const Size size = turn->size;
    Match3Mask swaps[2];
    position->puzzle.kernel->find_swaps(&position->board, swaps[0], swaps[1]);
    write_planes((const Match3Mask *)&swaps[0], 1, (Size){size.width - 1, size.height},
                 (uint8_t *)mask);
    write_planes((const Match3Mask *)&swaps[1], 1, (Size){size.width, size.height - 1},
                 (uint8_t *)mask + count_sideways_pairs(size));
}

static void write_board(const EnvTurn *turn, int8_t *board) {
    const Match3EnvPosition *position = turn->position;
    uint8_t kinds[MATCH3_COLUMNS * MATCH3_ROWS + BLOCK];
    write_planes(position->board.planes, MATCH3_PLANES, turn->size, kinds);
    memcpy(board, kinds, (size_t)count_cells(turn->size));
    for (int x = 0; match3_setup(turn->setup)->wall != SYMBOL_NONE && x < turn->size.width; x++)
        for (uint32_t walls = position->puzzle.walls[x]; walls; walls &= walls - 1)
            board[index_from_top(turn->size, (Cell){x, __builtin_ctz(walls)})] = HP_WALL;
}

static const EnvEngine ENGINE = {
    .fits = fits,
    .rules = {.start = start, .apply = apply, .facts = facts, .refill_stream = refill_stream},
    .position_size = sizeof(Match3EnvPosition),
    .write_mask = write_bit_mask,
    .write_board = write_board};

// ---- Dealing

// A board that is to be cleared is built backwards, and has no refill.
static bool can_deal(const Setup *sample, const Keys *keys) {
    (void)keys;
    return sample->refill.endless;
}

static const QuickDealer DEALER = {.can_deal = can_deal, .deal = match3_fill_at_random};

const EnvOps MATCH3_ENV = {.count_actions = count_actions,
                           .write_mask = write_mask,
                           .enter_action = enter_action,
                           .list_actions = list_actions,
                           .engine = &ENGINE,
                           .dealer = &DEALER};

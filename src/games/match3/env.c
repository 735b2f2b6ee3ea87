// Match-three as an environment for reinforcement learning. An everyday board with the generator's
// own random refill is played on a bitboard, and any other on the referee.
#include "game/env_ops.h"

#include "base/numeric.h"
#include "games/match3/bitboard/bitboard.h"
#include "search/cpu.h"

typedef struct {
    Match3Bitboard board;
    Match3BitPuzzle puzzle;
    Match3Setup setup; // A copy of the sample's setup, with the seed of this game's refill.
} Match3EnvState;

static bool supports(const Setup *sample, const Keys *keys) {
    const Match3Setup *setup = match3_setup(sample);
    return !sample->is_level && match3_bitboard_fits(setup) && setup->base.refill.endless &&
           !keys_find(keys, "refill") && !keys_find(keys, "refill-seed");
}

// It draws the same random numbers as match3_generate, and so deals the same boards.
static bool deal(const Setup *sample, int32_t colours, Random *random, void *bytes) {
    Match3EnvState *state = bytes;
    state->setup = *match3_setup(sample);
    if (!match3_fill_at_random((Grid *)sample->grid, colours, random))
        return false;
    state->setup.base.refill.seed = refill_draw_seed(random);
    match3_bitboard_start(&state->setup, cpu_best_isa(), &state->puzzle, &state->board);
    return true;
}

static void copy_position(void *to, const void *from) {
    ((Match3EnvState *)to)->board = ((const Match3EnvState *)from)->board;
}

// An upward swap comes with its upper cell first, and a sideways one with its left cell first.
static int64_t play(void *bytes, Move move) {
    Match3EnvState *state = bytes;
    const Match3Bitboard before = state->board;
    const bool upward = move.cells[0].x == move.cells[1].x;
    const Match3Swap swap = {.from = move.cells[upward ? 1 : 0], .upward = upward};
    assert(move.count == 2 && cell_equal(match3_swap_end(swap), move.cells[upward ? 0 : 1]));
    state->puzzle.kernel->play(&state->puzzle, &before, swap, &state->board);
    return state->board.counters.score - before.counters.score;
}

// Returns a word whose byte i is bit i of `bits`, for i from 0 to 7.
static uint64_t bits_to_bytes(uint32_t bits) {
    const uint64_t ones = 0x0101010101010101U;
    // Each byte gets a copy of the eight bits, and byte i keeps only bit i of it.
    const uint64_t kept = (bits & 0xFF) * ones & 0x8040201008040201U;
    // Adding 0x7F sets the top bit of each byte that is not 0.
    return (kept + 0x7F * ones) >> 7 & ones;
}

// Writes the kinds of column x into `cells`, whose top row comes first. It takes eight rows at
// once.
static void write_column(const Match3Bitboard *board, int x, Size size, int8_t *cells) {
    for (int32_t low = 0; low < size.height; low += 8) {
        uint64_t kinds = 0;
        for (int plane = 0; plane < MATCH3_PLANES; plane++)
            kinds |= bits_to_bytes(board->planes[plane][x] >> low) << plane;
        for (int32_t y = low; y < min_i32(low + 8, size.height); y++, kinds >>= 8)
            cells[(size.height - 1 - y) * size.width + x] = (int8_t)(kinds & 0xFF);
    }
}

// Sets the actions of the swaps in one direction. It packs several columns into one word, because
// one loop over that word has fewer branches to mispredict than a loop for each column.
static inline void set_actions(const Match3Mask swaps, bool upward, Size size, bool *mask) {
    const int shift = size.height <= 8 ? 3 : 5; // Each column takes 2^shift bits of the word.
    const int columns_per_word = 64 >> shift;
    for (int left = 0; left < size.width; left += columns_per_word) {
        assert(left + columns_per_word <= MATCH3_COLUMNS);
        uint64_t packed = 0;
        for (int x = 0; x < columns_per_word; x++)
            packed |= (uint64_t)swaps[left + x] << (x << shift);
        for (; packed; packed &= packed - 1) {
            const int bit = __builtin_ctzll(packed);
            const Cell from = {left + (bit >> shift), bit & ((1 << shift) - 1)};
            mask[action_of_pair(size, from, upward)] = true;
        }
    }
}

static void observe(const void *bytes, int8_t *board, bool *mask) {
    const Match3EnvState *state = bytes;
    const Size size = {state->setup.base.grid->width, state->setup.base.grid->height};
    Match3Mask rightward;
    Match3Mask upward;
    state->puzzle.kernel->find_swaps(&state->board, rightward, upward);
    for (int x = 0; x < size.width; x++)
        write_column(&state->board, x, size, board);
    set_actions(rightward, false, size, mask);
    set_actions(upward, true, size, mask);
}

static const FastEnvOps FAST_ENV = {.state_size = sizeof(Match3EnvState),
                                    .supports = supports,
                                    .deal = deal,
                                    .copy_position = copy_position,
                                    .play = play,
                                    .observe = observe};

const EnvOps MATCH3_ENV = {.moves_are_pairs = true, .fast = &FAST_ENV};

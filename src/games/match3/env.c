// Match-three for learning. Everyday boards with a random refill are played on bit planes.
#include "game/env_ops.h"

#include "base/numeric.h"
#include "games/match3/bitboard.h"
#include "games/match3/rules.h"
#include "search/cpu.h"

typedef struct {
    GemBoard board;
    GemFrame frame;
    Match3Setup setup;
} State;

static bool supports(const Setup *sample, const Keys *keys) {
    const Match3Setup *setup = match3_setup(sample);
    return gem_board_fits(setup) && setup->base.refill.endless && !keys_find(keys, "refill") &&
           !keys_find(keys, "refill-seed");
}

static bool deal(const Setup *sample, int32_t colours, Random *random, void *bytes) {
    State *state = bytes;
    state->setup = *match3_setup(sample);
    if (!match3_fill_at_random((Grid *)sample->grid, colours, random))
        return false;
    state->setup.base.refill.seed = refill_draw_seed(random);
    gem_board_start(&state->setup, cpu_best_isa(), &state->frame, &state->board);
    return true;
}

static int64_t play(void *bytes, Move move) {
    State *state = bytes;
    const GemBoard before = state->board;
    const bool upward = move.cells[0].x == move.cells[1].x;
    state->frame.kernel->play(&state->frame, &before, (Swap){move.cells[upward], upward},
                              &state->board);
    return state->board.counters.score - before.counters.score;
}

// Bit i of the low byte becomes byte i.
static uint64_t spread(uint32_t bits) {
    const uint64_t ones = 0x0101010101010101U;
    return (((bits & 0xFF) * ones & 0x8040201008040201U) + 0x7F * ones) >> 7 & ones;
}

static void write_column(const GemBoard *board, int x, Size size, int8_t *cells) {
    for (int32_t low = 0; low < size.height; low += 8) {
        uint64_t kinds = 0;
        for (int plane = 0; plane < PLANES; plane++)
            kinds |= spread(board->planes[plane][x] >> low) << plane;
        for (int32_t y = low; y < min_i32(low + 8, size.height); y++, kinds >>= 8)
            cells[(size.height - 1 - y) * size.width + x] = (int8_t)(kinds & 0xFF);
    }
}

static void observe(const void *bytes, int8_t *board, bool *mask) {
    const State *state = bytes;
    const Size size = {state->setup.base.grid->width, state->setup.base.grid->height};
    Mask rightward;
    Mask upward;
    state->frame.kernel->find_swaps(&state->board, rightward, upward);
    for (int x = 0; x < size.width; x++)
        write_column(&state->board, x, size, board);
    // One loop for the swaps of several columns leaves fewer branches to be guessed wrong.
    const int shift = size.height <= 8 ? 3 : 5;
    for (int up = 0; up < 2; up++) {
        for (int left = 0; left < size.width; left += 64 >> shift) {
            uint64_t swaps = 0;
            for (int x = 0; x < 64 >> shift; x++)
                swaps |= (uint64_t)(up ? upward : rightward)[left + x] << (x << shift);
            for (; swaps; swaps &= swaps - 1) {
                const int bit = __builtin_ctzll(swaps);
                mask[action_of_pair(size, (Cell){left + (bit >> shift), bit & ((1 << shift) - 1)},
                                    up)] = true;
            }
        }
    }
}

static const FastEnvOps FAST = {sizeof(State), supports, deal, play, observe};

const EnvOps MATCH3_ENV = {.moves_are_pairs = true, .fast = &FAST};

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

// `from` is the left cell of a sideways pair, or the lower cell of an upright one.
static int32_t action_of_pair(Size size, Cell from, bool upright) {
    const int32_t row = size.height - 1 - from.y - upright;
    return upright ? count_sideways_pairs(size) + row * size.width + from.x
                   : row * (size.width - 1) + from.x;
}

static Match3Swap swap_of(Move move) {
    assert(move.count == 2);
    return (Match3Swap){.from = {min_i32(move.cells[0].x, move.cells[1].x),
                                 min_i32(move.cells[0].y, move.cells[1].y)},
                        .upward = move.cells[0].x == move.cells[1].x};
}

static int32_t action_of(Size size, Move move) {
    const Match3Swap swap = swap_of(move);
    return action_of_pair(size, swap.from, swap.upward);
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

typedef struct {
    MoveVisitor visitor;
    Size size;
    bool *mask;
} SwapMasker;

static bool mark_swap(MoveVisitor *visitor, Move move) {
    const SwapMasker *masker = (SwapMasker *)visitor;
    masker->mask[action_of(masker->size, move)] = true;
    return true;
}

static void write_mask(const EnvTurn *turn, bool *mask) {
    turn->setup->rules->visit_moves(turn->setup, turn->position, turn->scratch,
                                    &(SwapMasker){{mark_swap}, turn->size, mask}.visitor);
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

static void write_bit_mask(const EnvTurn *turn, bool *mask) {
    const Match3EnvPosition *position = turn->position;
    Match3Mask rightward;
    Match3Mask upward;
    position->puzzle.kernel->find_swaps(&position->board, rightward, upward);
    memset(mask, 0, (size_t)count_actions(turn->size));
    set_actions(rightward, false, turn->size, mask);
    set_actions(upward, true, turn->size, mask);
}

static void write_board(const EnvTurn *turn, int8_t *board) {
    const Match3EnvPosition *position = turn->position;
    for (int x = 0; x < turn->size.width; x++)
        write_column(&position->board, x, turn->size, board);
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

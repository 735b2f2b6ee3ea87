// An everyday board as bit planes: a word for each column, and a plane for each bit of a gem's
// kind.
#ifndef HP_MATCH3_BITBOARD_H
#define HP_MATCH3_BITBOARD_H

#include "games/match3/match3.h"

enum { BIT_COLUMNS = 16, BIT_ROWS = 32, PLANES = 4, BIT_KINDS = 1 << PLANES };

// Bit y of word x.
typedef uint32_t Mask[BIT_COLUMNS];

// Walls and gaps are kind 0.
typedef struct {
    Mask planes[PLANES];
    Match3Counters counters;
    uint16_t of_kind[BIT_KINDS];
} GemBoard;

typedef struct GemKernel GemKernel;

// What no move changes.
typedef struct {
    const Match3Setup *setup;
    const GemKernel *kernel;
    Mask stops; // the walls
    Mask sky;   // the cells with no wall at or above them
} GemFrame;

typedef struct {
    Cell from;
    bool upward; // else to the right
} Swap;

struct GemKernel {
    // The legal swaps, each by its left or lower cell.
    void (*find_swaps)(const GemBoard *board, Mask rightward, Mask upward);
    int32_t (*count_swaps)(const GemBoard *board);
    void (*play)(const GemFrame *frame, const GemBoard *before, Swap swap, GemBoard *after);
};

bool gem_board_fits(const Match3Setup *setup);
void gem_board_start(const Match3Setup *setup, hp_isa isa, GemFrame *frame, GemBoard *board);

// A bit for each column that is not empty.
static inline uint32_t mask_columns(const Mask mask) {
    static const Mask BITS = {1,   2,   4,    8,    16,   32,   64,    128,
                              256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    uint32_t columns = 0;
#pragma GCC unroll 1 // unrolled, it would not be vectorised
    for (int x = 0; x < BIT_COLUMNS; x++)
        columns |= BITS[x] & -(uint32_t)(mask[x] != 0);
    return columns;
}

static inline Cell swap_end(Swap swap) {
    return (Cell){swap.from.x + !swap.upward, swap.from.y + swap.upward};
}

static inline uint32_t gem_board_column(const GemBoard *board, int x) {
    return board->planes[0][x] | board->planes[1][x] | board->planes[2][x] | board->planes[3][x];
}

static inline unsigned gem_board_kind(const GemBoard *board, Cell cell) {
    unsigned kind = 0;
    for (int plane = 0; plane < PLANES; plane++)
        kind |= (board->planes[plane][cell.x] >> cell.y & 1) << plane;
    return kind;
}

static inline void gem_board_flip(GemBoard *board, Cell cell, unsigned bits) {
    for (int plane = 0; plane < PLANES; plane++)
        board->planes[plane][cell.x] ^= (bits >> plane & 1) << cell.y;
}

static inline void gem_board_add(GemBoard *board, Cell cell, Symbol kind) {
    gem_board_flip(board, cell, (unsigned)kind);
    board->of_kind[kind]++;
    board->counters.gems++;
}

#endif

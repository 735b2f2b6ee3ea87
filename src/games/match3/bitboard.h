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
    Tally tally;
    uint16_t of_kind[BIT_KINDS];
} GemBoard;

// What no move changes.
typedef struct {
    const Match3Setup *setup;
    Mask stops; // the walls
    Mask sky;   // the cells with no wall at or above them
} GemFrame;

typedef struct {
    Cell from;
    bool upward; // else to the right
} Swap;

bool gem_board_fits(const Match3Setup *setup);
void gem_board_start(const Match3Setup *setup, GemFrame *frame, GemBoard *board);
// The legal swaps, each by its left or lower cell.
void gem_board_swaps(const GemBoard *board, Mask rightward, Mask upward);
void gem_board_play(const GemFrame *frame, GemBoard *board, Swap swap);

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

#endif

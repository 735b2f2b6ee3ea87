// A match-three board of everyday size, held as bits so that a whole board is handled at once.
//
// A *mask* is a set of cells. It has one word for each column, and bit y of word x stands for the
// cell x,y. The kind of a gem is a number of four bits, and *plane* p is the mask of the cells in
// which bit p of that number is set. Walls and empty cells have the kind 0.
//
//     y 2 | .  3  .      plane 0 (kinds 1 and 3)    plane 1 (kinds 2 and 3)
//       1 | 1  2  .      word 0: binary 010         word 0: binary 001
//       0 | 2  1  3      word 1: binary 101         word 1: binary 110
//         +--------      word 2: binary 001         word 2: binary 001
//         x 0  1  2
#ifndef HP_GAMES_MATCH3_BITBOARD_H
#define HP_GAMES_MATCH3_BITBOARD_H

#include <assert.h>

#include "games/match3/match3.h"

// These are the limits of a bitboard. The number of kinds includes the kind 0.
enum {
    MATCH3_COLUMNS = 16,
    MATCH3_ROWS = 32,
    MATCH3_PLANES = 4,
    MATCH3_KINDS = 1 << MATCH3_PLANES
};

typedef uint32_t Match3Mask[MATCH3_COLUMNS];

// All that a move can change. The planes must come first, as kernel.c reads a little past them.
typedef struct {
    Match3Mask planes[MATCH3_PLANES];
    Match3Counters counters;
    uint16_t gems_of_kind[MATCH3_KINDS];
} Match3Bitboard;

typedef struct Match3Kernel Match3Kernel;

// The part of a puzzle on a bitboard that no move changes.
typedef struct {
    const Match3Setup *setup;
    const Match3Kernel *kernel;
    Match3Mask walls;
    Match3Mask open_cells; // The cells that the refill reaches. No wall is in them or above them.
} Match3BitPuzzle;

typedef struct {
    Cell from;   // The left or the lower of the two cells.
    bool upward; // True if the other cell is above it, and false if it is to its right.
} Match3Swap;

// The functions of kernel.c, in their build for one instruction set.
struct Match3Kernel {
    // Sets the two masks to the `from` cells of all legal swaps.
    void (*find_swaps)(const Match3Bitboard *board, Match3Mask rightward, Match3Mask upward);
    // Returns the number of legal swaps.
    int32_t (*count_swaps)(const Match3Bitboard *board);
    // Plays a legal swap and its cascade. `after` may be the same board as `before`.
    void (*play)(const Match3BitPuzzle *puzzle, const Match3Bitboard *before, Match3Swap swap,
                 Match3Bitboard *after);
};

// Returns true if the board's size and its kinds of gem are within the limits, and every draw of
// its refill is a gem.
bool match3_bitboard_fits(const Match3Setup *setup);

// Fills in the puzzle and its starting board. The setup must fit, and must outlive the puzzle.
void match3_bitboard_start(const Match3Setup *setup, hp_isa isa, Match3BitPuzzle *puzzle,
                           Match3Bitboard *board);

// Returns a number in which bit x is set if word x of the mask is not 0.
static inline uint32_t match3_mask_columns(const Match3Mask mask) {
    static const Match3Mask BITS = {1,   2,   4,    8,    16,   32,   64,    128,
                                    256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    uint32_t columns = 0;
    // The compiler would not vectorise this loop once it had unrolled it.
#pragma GCC unroll 1
    for (int x = 0; x < MATCH3_COLUMNS; x++)
        columns |= BITS[x] & -(uint32_t)(mask[x] != 0);
    return columns;
}

// Returns the right or the upper cell of a swap.
static inline Cell match3_swap_end(Match3Swap swap) {
    return (Cell){swap.from.x + !swap.upward, swap.from.y + swap.upward};
}

// Returns a word in which bit y is set if the cell x,y holds a gem.
static inline uint32_t match3_bitboard_column(const Match3Bitboard *board, int x) {
    return board->planes[0][x] | board->planes[1][x] | board->planes[2][x] | board->planes[3][x];
}

// Returns the kind of the gem in a cell, or 0 if it holds none.
static inline unsigned match3_bitboard_kind(const Match3Bitboard *board, Cell cell) {
    assert(cell_is_inside(cell, MATCH3_COLUMNS, MATCH3_ROWS));
    unsigned kind = 0;
    for (int plane = 0; plane < MATCH3_PLANES; plane++)
        kind |= (board->planes[plane][cell.x] >> cell.y & 1) << plane;
    return kind;
}

// Puts a gem into an empty cell, and counts it.
static inline void match3_bitboard_add(Match3Bitboard *board, Cell cell, Symbol kind) {
    assert(kind >= 0 && kind < MATCH3_KINDS && match3_bitboard_kind(board, cell) == 0);
    for (int plane = 0; plane < MATCH3_PLANES; plane++)
        board->planes[plane][cell.x] ^= ((unsigned)kind >> plane & 1) << cell.y;
    board->gems_of_kind[kind]++;
    board->counters.gems++;
}

#endif

// A SameGame board of up to 32 columns, 16 rows and 8 colours as four planes of bits.
//
// A column is a 16-bit word with row 0 in its lowest bit. A tile's colour, from 1 to 8, has one
// of its bits in each plane, and 0 is an empty cell:
//
//     row 2   3 .              column 0   column 1
//     row 1   1 2     plane 0    0b111      0b001
//     row 0   1 5     plane 1    0b100      0b010
//                     plane 2    0b000      0b001
//
// Only colour 8 needs plane 3.
//
// Sixteen columns of a plane fill one 256-bit register, so a step up or down is a shift within
// each lane, and a step sideways moves whole lanes.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_BITBOARD_H
#define HP_GAMES_SAMEGAME_BITBOARD_BITBOARD_H

#include <assert.h>
#include <stdalign.h>
#include <stdint.h>

#include "board/cell.h"

enum {
    BIT_COLUMNS = 32,
    BIT_ROWS = 16,
    BIT_CELLS = BIT_COLUMNS * BIT_ROWS,
    BIT_PLANES = 4,
    BIT_COLOURS = 8,
    // A "small" board stays within these limits, and has a faster kernel.
    BIT_SMALL_COLUMNS = 16,
    BIT_SMALL_PLANES = 3,
    BIT_SMALL_COLOURS = 7,
};

// A set of cells. Bit y of column[x] stands for the cell in column x and row y.
typedef struct {
    alignas(64) uint16_t column[BIT_COLUMNS];
} BitCellSet;

typedef struct {
    BitCellSet plane[BIT_PLANES];
} Bitboard;

// A set of columns. Bit x stands for column x.
typedef uint32_t BitColumnSet;
#define BIT_ALL_COLUMNS UINT32_MAX

// The index of one cell. A move is named by any cell of its group.
typedef uint16_t BitCell;

static inline BitCell bit_cell_at(int x, int y) {
    assert(x >= 0 && x < BIT_COLUMNS && y >= 0 && y < BIT_ROWS);
    return (BitCell)(x * BIT_ROWS + y);
}

static inline int bit_cell_x(BitCell cell) {
    return cell / BIT_ROWS;
}

static inline int bit_cell_y(BitCell cell) {
    return cell % BIT_ROWS;
}

static inline Cell bit_cell_to_cell(BitCell cell) {
    return (Cell){bit_cell_x(cell), bit_cell_y(cell)};
}

// Returns a word whose bit y is set if column x has a tile in row y.
static inline unsigned bitboard_filled_rows(const Bitboard *board, int x) {
    unsigned rows = 0;
    for (int plane = 0; plane < BIT_PLANES; plane++)
        rows |= board->plane[plane].column[x];
    return rows;
}

// Returns a word whose bit y is set if column x has a tile of this colour in row y.
static inline unsigned bitboard_rows_of_colour(const Bitboard *board, int x, int colour) {
    assert(colour >= 1 && colour <= BIT_COLOURS);
    unsigned rows = UINT16_MAX;
    // The plane is inverted where the colour has a 0 bit.
    for (int plane = 0; plane < BIT_PLANES; plane++)
        rows &= board->plane[plane].column[x] ^ ((unsigned)(colour >> plane & 1) - 1);
    return rows;
}

// Returns the first `planes` planes of a column in one number. It is zero if the column is empty.
static inline uint64_t bitboard_column(const Bitboard *board, int x, int planes) {
    uint64_t bits = 0;
    for (int plane = 0; plane < planes; plane++)
        bits |= (uint64_t)board->plane[plane].column[x] << plane * BIT_ROWS;
    return bits;
}

// Returns the colour of a cell, or 0 if it is empty.
static inline int bitboard_colour(const Bitboard *board, int x, int y) {
    int colour = 0;
    for (int plane = 0; plane < BIT_PLANES; plane++)
        colour |= (board->plane[plane].column[x] >> y & 1) << plane;
    return colour;
}

// Puts a tile in a cell, which must be empty.
void bitboard_put(Bitboard *board, int x, int y, int colour);
// Returns the number of columns up to and including the last one that holds a tile.
int bitboard_width(const Bitboard *board);
// Returns the set of those columns.
BitColumnSet bitboard_columns(const Bitboard *board);
// Returns the board with those columns in reverse order.
Bitboard bitboard_mirrored(const Bitboard *board);

#endif

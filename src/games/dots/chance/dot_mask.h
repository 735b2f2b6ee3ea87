// A set of cells of a board of up to 8 x 8, as one word. Bit 8x + y stands for the cell x,y. So
// each column is a byte, and a dot falls by a shift to the right:
//
//     y 2 | R  .        the mask of R is 0x0106:
//       1 | R  B        byte 0 is binary 110
//       0 | B  R        byte 1 is binary 001
//         +-----
//         x 0  1
#ifndef HP_GAMES_DOTS_CHANCE_DOT_MASK_H
#define HP_GAMES_DOTS_CHANCE_DOT_MASK_H

#include "board/cell.h"

enum { MASK_SIDE = 8 };

typedef uint64_t DotMask;
#define MASK_BOTTOM_ROW ((DotMask)0x0101010101010101U)
#define MASK_TOP_ROW (MASK_BOTTOM_ROW << (MASK_SIDE - 1))

static inline DotMask mask_of_cell(int32_t x, int32_t y) {
    assert(cell_is_inside((Cell){x, y}, MASK_SIDE, MASK_SIDE));
    return (DotMask)1 << (MASK_SIDE * x + y);
}

static inline int32_t mask_count(DotMask mask) {
    return __builtin_popcountll(mask);
}

// These two return the cells whose neighbour on that side is in the mask.
static inline DotMask with_above(DotMask mask) {
    return mask >> 1 & ~MASK_TOP_ROW;
}

static inline DotMask with_right(DotMask mask) {
    return mask >> MASK_SIDE;
}

static inline DotMask mask_neighbours(DotMask mask) {
    return with_above(mask) | (mask << 1 & ~MASK_BOTTOM_ROW) | with_right(mask) | mask << MASK_SIDE;
}

// Returns the cells of the mask, and all those above them.
static inline DotMask mask_and_all_above(DotMask mask) {
    mask |= mask << 1 & ~MASK_BOTTOM_ROW;
    mask |= mask << 2 & ~(MASK_BOTTOM_ROW * 0x03);
    return mask | (mask << 4 & ~(MASK_BOTTOM_ROW * 0x0F));
}

// A *block* is any 2 x 2 cells. This returns the bottom left cell of each that lies in the mask.
static inline DotMask mask_blocks(DotMask mask) {
    const DotMask upright = mask & with_above(mask);
    return upright & with_right(upright);
}

#endif

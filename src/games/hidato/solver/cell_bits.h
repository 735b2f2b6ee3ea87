// A set of cells as an array of words, with one bit for each cell. candidates.h says which bit a
// cell has.
#ifndef HP_GAMES_HIDATO_SOLVER_CELL_BITS_H
#define HP_GAMES_HIDATO_SOLVER_CELL_BITS_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t CellBits;
enum { CELLS_PER_WORD = 64, NO_BIT = -1 };

static inline bool cell_bits_has(const CellBits *set, int32_t bit) {
    return set[(uint32_t)bit / CELLS_PER_WORD] >> (uint32_t)bit % CELLS_PER_WORD & 1;
}

// Does the same for a bit that may lie outside the set's words, as a step off the board does.
static inline bool cell_bits_has_checked(const CellBits *set, size_t words, int32_t bit) {
    return (uint32_t)bit < words * CELLS_PER_WORD && cell_bits_has(set, bit);
}

static inline void cell_bits_add(CellBits *set, int32_t bit) {
    assert(bit >= 0);
    set[(uint32_t)bit / CELLS_PER_WORD] |= (CellBits)1 << (uint32_t)bit % CELLS_PER_WORD;
}

// Takes out a cell that is in the set.
static inline void cell_bits_remove(CellBits *set, int32_t bit) {
    assert(cell_bits_has(set, bit));
    set[(uint32_t)bit / CELLS_PER_WORD] ^= (CellBits)1 << (uint32_t)bit % CELLS_PER_WORD;
}

// Makes the set hold this one cell.
static inline void cell_bits_set_only(CellBits *set, size_t words, int32_t bit) {
    memset(set, 0, words * sizeof *set);
    cell_bits_add(set, bit);
}

// Returns the lowest member from `bit` on, or NO_BIT if there is none.
static inline int32_t cell_bits_next(const CellBits *set, size_t words, int32_t bit) {
    const size_t first = (size_t)bit / CELLS_PER_WORD;
    const int32_t skipped = bit % CELLS_PER_WORD;
    for (size_t w = first; w < words; w++) {
        const CellBits rest = w == first ? set[w] >> skipped << skipped : set[w];
        if (rest)
            return (int32_t)w * CELLS_PER_WORD + __builtin_ctzll(rest);
    }
    return NO_BIT;
}

// Returns the number of members, or `most` if there are more.
static inline int32_t cell_bits_count(const CellBits *set, size_t words, int32_t most) {
    int32_t count = 0;
    for (size_t w = 0; w < words; w++)
        for (CellBits rest = set[w]; rest && count < most; rest &= rest - 1)
            count++;
    return count;
}

#endif

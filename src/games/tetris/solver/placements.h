// The board of the search for tilings, which is one word of up to 64 cells, and all the ways to lay
// a piece on it.
//
// The bits go up each column in turn, so the lowest empty bit is the leftmost empty cell:
//
//     2  5  8  11
//     1  4  7  10        bit = x * lines + y
//     0  3  6   9
//
// Here a cleared row stays where it is, as a full row. So the cells of a piece that comes later may
// lie on both sides of it. A *placement* is the set of cells that a piece covers in this picture.
// If it skips rows, those must be cleared before the piece can lock.
#ifndef HP_GAMES_TETRIS_SOLVER_PLACEMENTS_H
#define HP_GAMES_TETRIS_SOLVER_PLACEMENTS_H

#include "games/tetris/solver/stack.h"

typedef uint64_t AreaBits;
enum {
    AREA_MOST_CELLS = 64,
    AREA_MOST_LINES = 8, // A set of rows fits in a byte.
};

typedef struct {
    AreaBits cells;
    AreaBits cells_and_above; // The cells, and all that are above them in their columns.
    uint8_t skipped_rows;     // One bit for each row that lies between the piece's own rows.
    uint8_t piece, rotation;
    int8_t centre_x, lowest_row;
} Placement;

// What the filled cells mean for the next piece.
typedef struct {
    AreaBits filled;
    AreaBits uncleared; // The filled cells that are not in full rows.
    // The cells that lie on the floor or on an uncleared cell, once the full rows are gone.
    AreaBits supported;
    unsigned full_rows; // One bit for each row.
} Support;

// A *tuck* brings a piece under an overhang. Finding one is slow, so the answers are cached.
typedef struct {
    AreaBits filled;
    uint16_t placement; // Its index plus one, or 0 in an unused entry.
    bool is_reachable;
} TuckCacheEntry;

// All the placements that avoid the cells which are filled at the start.
typedef struct {
    const StackRules *rules;
    int32_t lines;
    AreaBits start; // The cells that are filled at the start.
    AreaBits all_cells, bottom_row;
    Placement *list; // It is sorted by the placement's lowest bit, and then by its piece.
    // Where each bit and piece start in the list. They end where the next piece starts.
    uint16_t first[AREA_MOST_CELLS][PIECES + 1];
    TuckCacheEntry *tuck_cache;
} Placements;

// The stack must fit in a word. Returns false if memory ran out. Close the placements even then.
bool placements_open(Placements *placements, const StackRules *rules, TetrisStack start,
                     Memory *memory);
void placements_close(Placements *placements);

static inline Support placements_support(const Placements *placements, AreaBits filled) {
    // This folds all columns onto the first, which then has a bit for each full row.
    AreaBits folded = filled | ~placements->all_cells;
    for (int32_t shift = placements->lines; shift < AREA_MOST_CELLS; shift *= 2)
        folded &= folded >> shift | ~(UINT64_MAX >> shift);
    const unsigned full_rows = (unsigned)folded & ((1U << placements->lines) - 1);
    const AreaBits cleared = full_rows * placements->bottom_row;
    Support support = {.filled = filled,
                       .uncleared = filled & ~cleared,
                       .supported = (filled & ~cleared) << 1 | placements->bottom_row,
                       .full_rows = full_rows};
    // Support passes up through the cleared rows.
    for (AreaBits rising = support.supported & cleared; rising; rising &= cleared) {
        rising <<= 1;
        support.supported |= rising;
    }
    return support;
}

// Returns the pose in which the piece locks in the real game, where the full rows are gone.
Pose placement_pose(const Placements *placements, const Support *support,
                    const Placement *placement);

// Returns true if a soft drop can bring the piece there. Call placement_can_lock instead.
bool placement_can_be_tucked(const Placements *placements, const Support *support,
                             const Placement *placement);

// Returns true if the piece can lock in the placement's cells now. They must be empty.
static inline bool placement_can_lock(const Placements *placements, const Support *support,
                                      const Placement *placement) {
    assert(!(placement->cells & support->filled));
    if ((placement->skipped_rows & ~support->full_rows) || !(placement->cells & support->supported))
        return false;
    const bool falls_straight = !(placement->cells_and_above & support->uncleared);
    return falls_straight || (placements->rules->soft_drop &&
                              placement_can_be_tucked(placements, support, placement));
}

#endif

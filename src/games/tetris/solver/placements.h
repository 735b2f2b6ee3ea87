// A stack of up to 64 cells as one word, in which cleared rows stay where they are. A piece then
// covers a *patch* of cells that may skip rows, which must have been cleared before it comes.
//
// Bit x * lines + y is the cell x,y, so the lowest empty bit is the leftmost empty cell.
#ifndef HP_GAMES_TETRIS_SOLVER_PLACEMENTS_H
#define HP_GAMES_TETRIS_SOLVER_PLACEMENTS_H

#include "games/tetris/solver/stack.h"

typedef uint64_t Area;
enum { AREA_BITS = 64, MOST_PATCH_LINES = 8 };

typedef struct {
    Area cells;
    Area shadow;     // the cells above them
    uint8_t skipped; // a bit for each row between its own
    uint8_t piece, rotation;
    int8_t x, lowest_row; // x is the centre's
} Patch;

// What a filled area means for the next piece.
typedef struct {
    Area area;
    Area standing; // not in full rows
    Area surface;  // the cells that something would hold up
    unsigned full_rows;
} Ground;

enum { TUCK_CACHE_BITS = 14 };

typedef struct {
    Area area;
    uint16_t patch; // from 1
    bool reachable;
} Tuck;

typedef struct {
    const Dropper *dropper;
    int32_t lines;
    Area start, whole, floor;
    Patch *patches; // by their lowest bit, and then by piece
    uint16_t firsts[AREA_BITS][PIECES + 1];
    Tuck *tucks;
} Patches;

// Close it even if this fails for lack of memory.
bool patches_open(Patches *patches, const Dropper *dropper, Stack start, Memory *memory);
void patches_close(Patches *patches);

static inline Ground ground_of(const Patches *patches, Area area) {
    Area rows = area | ~patches->whole;
    for (int32_t shift = patches->lines; shift < AREA_BITS; shift *= 2)
        rows &= rows >> shift | ~(UINT64_MAX >> shift);
    const unsigned full_rows = (unsigned)rows & ((1U << patches->lines) - 1);
    const Area full = full_rows * patches->floor;
    Ground ground = {area, area & ~full, (area & ~full) << 1 | patches->floor, full_rows};
    for (Area lifted = ground.surface & full; lifted; lifted &= full) {
        lifted <<= 1;
        ground.surface |= lifted;
    }
    return ground;
}

// Where the piece locks on the board as it stands.
Pose patch_pose(const Patches *patches, const Ground *ground, const Patch *patch);
bool patch_can_be_tucked(const Patches *patches, const Ground *ground, const Patch *patch);

// Its cells are empty.
static inline bool patch_can_lock(const Patches *patches, const Ground *ground,
                                  const Patch *patch) {
    return !(patch->skipped & ~ground->full_rows) && (patch->cells & ground->surface) &&
           (!(patch->shadow & ground->standing) ||
            (patches->dropper->soft && patch_can_be_tucked(patches, ground, patch)));
}

#endif

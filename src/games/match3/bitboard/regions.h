// A *region* of a match-three board is a set of gems that are connected through their sides.
//
// Without a refill, no empty cell is ever filled again except by a gem that falls within its own
// region. So regions split but never join, and each is a game of its own: a move in one changes
// nothing in another.
#ifndef HP_GAMES_MATCH3_REGIONS_H
#define HP_GAMES_MATCH3_REGIONS_H

#include "games/match3/bitboard/bitboard.h"

typedef struct {
    Match3Mask smallest; // The cells of a region that has the fewest gems.
    bool has_too_few; // True if a region has just one or two gems of a kind, which can never pop.
} Match3Regions;

// Finds the regions of a board that gets no refill. Once `has_too_few` is true it stops, and
// `smallest` means nothing.
void match3_regions_find(const Match3Bitboard *board, Match3Regions *regions);

// Returns true if some kind has one or two gems, by these counts.
static inline bool match3_has_too_few(const uint16_t gems_of_kind[MATCH3_KINDS]) {
    // A count of 0 wraps round, so one comparison finds the counts 1 and 2 without a branch.
    int has_too_few = 0;
    for (int kind = 0; kind < MATCH3_KINDS; kind++)
        has_too_few |= (uint16_t)(gems_of_kind[kind] - 1) < MATCH3_SHORTEST_RUN - 1;
    return has_too_few;
}

#endif

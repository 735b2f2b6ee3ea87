#include "games/match3/bitboard/regions.h"

#include <string.h>

// Gems that stand on one another in a column, with no gem just above or below them.
typedef struct {
    int x;
    uint32_t rows;
} Pile;

// Takes out of `column` the pile that has the lowest of the rows `wanted`, and returns its rows.
static uint32_t take_pile(uint32_t *column, uint32_t wanted) {
    assert(wanted != 0 && (wanted & ~*column) == 0);
    const uint32_t gaps_below = ~*column & ((wanted & -wanted) - 1);
    const uint32_t bottom = gaps_below ? 1U << (MATCH3_ROWS - __builtin_clz(gaps_below)) : 1;
    // The carry of this sum runs up through the pile and empties it.
    const uint32_t pile = *column & ~(*column + bottom);
    *column &= ~pile;
    return pile;
}

// Moves a region that has a gem in column x from `rest` to `region`. Returns its number of gems.
static int32_t take_region(Match3Mask rest, int x, Match3Mask region) {
    Pile waiting[MATCH3_COLUMNS * MATCH3_ROWS / 2];
    size_t count = 0;
    int32_t gems = 0;
    memset(region, 0, sizeof(Match3Mask));
    waiting[count++] = (Pile){x, take_pile(&rest[x], rest[x])};
    while (count > 0) {
        const Pile pile = waiting[--count];
        region[pile.x] |= pile.rows;
        gems += __builtin_popcount(pile.rows);
        for (int side = pile.x - 1; side <= pile.x + 1; side += 2)
            while (side >= 0 && side < MATCH3_COLUMNS && (rest[side] & pile.rows) != 0)
                waiting[count++] = (Pile){side, take_pile(&rest[side], rest[side] & pile.rows)};
    }
    return gems;
}

static bool region_has_too_few(const Match3Bitboard *board, const Match3Mask region) {
    uint16_t gems_of_kind[MATCH3_KINDS] = {0};
    for (int x = 0; x < MATCH3_COLUMNS; x++)
        for (uint32_t rows = region[x]; rows != 0; rows &= rows - 1)
            gems_of_kind[match3_bitboard_kind(board, (Cell){x, __builtin_ctz(rows)})]++;
    return match3_has_too_few(gems_of_kind);
}

void match3_regions_find(const Match3Bitboard *board, Match3Regions *regions) {
    *regions = (Match3Regions){0};
    Match3Mask rest;
    for (int x = 0; x < MATCH3_COLUMNS; x++)
        rest[x] = match3_bitboard_column(board, x);
    int32_t fewest_gems = INT32_MAX;
    for (int x = 0; x < MATCH3_COLUMNS; x++) {
        while (rest[x] != 0 && !regions->has_too_few) {
            Match3Mask region;
            const int32_t gems = take_region(rest, x, region);
            regions->has_too_few = gems == board->counters.gems
                                       ? match3_has_too_few(board->gems_of_kind)
                                       : region_has_too_few(board, region);
            if (gems < fewest_gems) {
                fewest_gems = gems;
                memcpy(regions->smallest, region, sizeof region);
            }
        }
    }
}

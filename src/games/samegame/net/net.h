// The learned evaluation: a small network that forecasts how a game will end.
//
//     each tile     sums 11 rows of a table, chosen by what stands around it, and clips at zero
//     each colour   sums its tiles
//     the board     the colours' sums, commonest first, and 48 counts -> 64 -> 32 -> 7 outputs
//
// The commonest colour is the "main" one, which good play saves for one huge group; its tiles have
// their own half of the table. A tile sees only its own column and the two beside it, so a column's
// sums are cached and a move recomputes about three columns. All arithmetic is in integers.
// tools/train makes the weights.
#ifndef HP_GAMES_SAMEGAME_NET_NET_H
#define HP_GAMES_SAMEGAME_NET_NET_H

#include <stdbool.h>
#include <stddef.h>

#include "games/samegame/bitboard/bitboard.h"

enum {
    NET_COLOURS = 5,
    NET_TILE_FEATURES = 11,
    NET_TABLE_HALF = 3152, // kernel_features.h lays these rows out
    NET_TABLE_ROWS = 2 * NET_TABLE_HALF,
    NET_TILE_UNITS = 32,
    NET_SUMS = NET_COLOURS * NET_TILE_UNITS,
    NET_COUNTS = 48,
    NET_INPUTS = NET_SUMS + NET_COUNTS,
    NET_FIRST_UNITS = 64,
    NET_SECOND_UNITS = 32,
    NET_OUTPUTS = 16, // one vector; the first NET_COLOURS are the shares, and these follow:
    NET_OUTPUT_CLEAR = NET_COLOURS,
    NET_OUTPUT_JOKERS,
    NET_OUTPUTS_USED,
    NET_MOST_JOKERS = 32,
};

// Fixed point: how many bits each kind of number has after the point.
enum {
    NET_TABLE_BITS = 9,
    NET_UNIT_BITS = 10,
    NET_WEIGHT_BITS = 11,
    NET_CHANCE_BITS = 16,
    NET_TILE_CEILING = 4095, // so that the 16 tiles of a column sum within 16 bits
    NET_COLUMN_SHIFT = 2,    // a column's sum is shifted by this to become an input
};

// weights.bin holds this struct, little-endian. A layer's weights are [input / 2][unit][input % 2],
// the order in which a multiply-add instruction takes them.
typedef struct {
    alignas(64) int16_t table[NET_TABLE_ROWS][NET_TILE_UNITS];
    int16_t first[NET_INPUTS * NET_FIRST_UNITS];
    int16_t second[NET_FIRST_UNITS * NET_SECOND_UNITS];
    int16_t last[NET_SECOND_UNITS * NET_OUTPUTS];
    int32_t first_bias[NET_FIRST_UNITS];
    int32_t second_bias[NET_SECOND_UNITS];
    int32_t last_bias[NET_OUTPUTS];
} NetWeights;

// What the net expects of a board under good play. A joker removes any one tile. It exists only in
// training, where it makes every board clearable; the number needed says how hard a board is.
typedef struct {
    // By rank, commonest first.
    uint8_t colour[NET_COLOURS];
    uint16_t tiles[NET_COLOURS];
    uint16_t
        score_share[NET_COLOURS]; // of the points that the colour would score as a single group

    uint16_t clear;           // the chance of needing no joker
    uint16_t forced_removals; // as a fraction of NET_MOST_JOKERS
    bool stuck;               // no two tiles touch; known, not forecast
    bool lone_tile;           // some colour has just one tile; likewise
} Forecast;

// The table rows of each tile of one column.
typedef struct {
    alignas(32) uint16_t row[NET_TILE_FEATURES][BIT_ROWS];
    uint16_t colour[BIT_ROWS];
} TileFeatures;

enum { NET_CACHE_BITS = 11, NET_SIGMOID_STEPS = 384, NET_SIGMOID_STEPS_PER_UNIT = 16 };

typedef struct {
    alignas(64) int16_t of_colour[NET_COLOURS][NET_TILE_UNITS];
} ColourSums;

// One thread's use of the net.
typedef struct {
    const NetWeights *weights;
    uint16_t sigmoid[NET_SIGMOID_STEPS + 1];
    uint64_t cached_key[1 << NET_CACHE_BITS];
    ColourSums cached[1 << NET_CACHE_BITS];
} Evaluator;

// Call it again whenever the weights change.
void evaluator_start(Evaluator *evaluator, const NetWeights *weights);

const NetWeights *net_shipped_weights(void);

#endif

// The net: a small neural network that forecasts how a game of SameGame will end.
//
//     1. Each tile sums 11 rows of a table, chosen by the tiles around it, and clips the 32 sums.
//     2. Each colour sums its tiles.
//     3. The colours' sums, commonest first, and 48 counts over the whole board are the inputs of
//        three fully connected layers, which have 64, 32 and 7 outputs.
//
// The net knows the colours by their *rank*, of which there are five. On a board with more colours,
// the fifth commonest and all rarer ones share the last rank, and their sums are added.
//
// The commonest colour is the "main" colour, which good play saves for one huge group. Its tiles
// have their own half of the table. A tile depends only on its own column and the two beside it, so
// a column's sums are cached, and a move recomputes about three columns. All arithmetic is in
// integers. The forward pass is in kernel_net.h, and tools/train makes the weights.
#ifndef HP_GAMES_SAMEGAME_NET_NET_H
#define HP_GAMES_SAMEGAME_NET_NET_H

#include <stdbool.h>
#include <stddef.h>

#include "games/samegame/bitboard/bitboard.h"

// The sizes of the layers.
enum {
    NET_RANKS = 5,
    NET_TILE_FEATURES = 11,
    NET_TABLE_HALF = 3152, // kernel_features.h lays these rows out.
    NET_TABLE_ROWS = 2 * NET_TABLE_HALF,
    NET_TILE_UNITS = 32,
    NET_SUM_INPUTS = NET_RANKS * NET_TILE_UNITS,
    NET_BOARD_INPUTS = 48, // kernel_board_inputs.h computes them.
    NET_INPUTS = NET_SUM_INPUTS + NET_BOARD_INPUTS,
    NET_FIRST_UNITS = 64,
    NET_SECOND_UNITS = 32,
    NET_OUTPUTS = 16, // The last layer is padded to a whole vector.
};

// The indices of the outputs, which Forecast explains. The first NET_RANKS are the score shares.
enum {
    NET_OUTPUT_CLEAR = NET_RANKS,
    NET_OUTPUT_FORCED_REMOVALS,
    NET_OUTPUTS_USED,
    NET_MAX_FORCED_REMOVALS = 32, // An output of 1 stands for this many forced removals.
};

// All numbers are in fixed point. The first four constants are the bits after the point.
enum {
    NET_TABLE_BITS = 9,
    NET_UNIT_BITS = 10,
    NET_WEIGHT_BITS = 11,
    NET_FRACTION_BITS = 16,  // This is for the fractions in a Forecast.
    NET_TILE_CEILING = 4095, // A tile is clipped here, so that a column's 16 tiles sum in 16 bits.
    NET_COLUMN_SHIFT = 2,    // A column's sum is shifted right by this to become an input.
};

// A file of weights holds this struct, little-endian. A layer's weights are [input / 2][unit][input
// % 2], which is the order in which a multiply-add instruction takes them.
typedef struct {
    alignas(64) int16_t table[NET_TABLE_ROWS][NET_TILE_UNITS];
    int16_t first[NET_INPUTS * NET_FIRST_UNITS];
    int16_t second[NET_FIRST_UNITS * NET_SECOND_UNITS];
    int16_t last[NET_SECOND_UNITS * NET_OUTPUTS];
    int32_t first_bias[NET_FIRST_UNITS];
    int32_t second_bias[NET_SECOND_UNITS];
    int32_t last_bias[NET_OUTPUTS];
} NetWeights;

// What a set of weights was trained for.
typedef enum {
    NET_FOR_FEW_COLOURS,  // It plays for points, with up to NET_RANKS colours.
    NET_FOR_MANY_COLOURS, // It plays for points, with more colours.
    NET_FOR_CLEARING,     // It plays only to clear the board, so its score shares mean nothing.
} NetPurpose;

// What the net expects of a board under good play. The arrays are by rank: index 0 is the commonest
// colour.
//
// A "forced removal" takes a single tile off the board, against the rules. It exists only in
// training, where it makes every board clearable. The number needed says how hard a board is.
typedef struct {
    // These two fields are counted, not forecast.
    uint8_t rank_of_colour[BIT_COLOURS]; // Colour c has the index c - 1.
    uint16_t tiles[NET_RANKS];

    // The points that each rank will score, as a fraction of what it would score as one group.
    uint16_t score_share[NET_RANKS];
    uint16_t clear_chance;    // The chance of clearing the board without a forced removal.
    uint16_t forced_removals; // The number needed, as a fraction of NET_MAX_FORCED_REMOVALS.

    // These two are counted as well.
    bool has_no_move;   // True if no two tiles of one colour touch.
    bool has_lone_tile; // True if some colour has just one tile, so the board cannot be cleared.
} Forecast;

// The tiles of one column, as the first layer sees them.
typedef struct {
    alignas(32) uint16_t row[NET_TILE_FEATURES][BIT_ROWS]; // Each feature's row of the table.
    uint16_t colour[BIT_ROWS];
} NetTileFeatures;

enum {
    NET_COLUMN_CACHE_BITS = 11,
    // The table of the sigmoid covers arguments from -12 to 12.
    NET_SIGMOID_STEPS = 384,
    NET_SIGMOID_STEPS_PER_UNIT = 16,
};

// The units of the tiles of one colour in one column, summed.
typedef struct {
    alignas(64) int16_t unit[NET_TILE_UNITS];
} NetColourSums;

// What one thread needs to use the net.
typedef struct {
    const NetWeights *weights;
    int colours; // No tile of the boards that it is given has a higher colour than this.
    uint16_t sigmoid[NET_SIGMOID_STEPS + 1];
    // The cache of column sums. A key is a hash of a column, its neighbours and the main colour.
    // Each key has the sums of every colour, so with more colours only half of the keys are used.
    uint64_t cached_key[1 << NET_COLUMN_CACHE_BITS];
    NetColourSums cached[NET_RANKS << NET_COLUMN_CACHE_BITS];
} NetEvaluator;

// Prepares an evaluator and empties its cache. Call it again whenever the weights change.
void net_evaluator_init(NetEvaluator *evaluator, const NetWeights *weights, int colours);

// Returns weights that are built into the library.
const NetWeights *net_shipped_weights(NetPurpose purpose);

#endif

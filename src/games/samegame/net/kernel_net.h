// The forward pass of the net that net.h describes. This file is part of kernel.c.
#ifndef HP_GAMES_SAMEGAME_NET_KERNEL_NET_H
#define HP_GAMES_SAMEGAME_NET_KERNEL_NET_H

#include "games/samegame/net/kernel_board_inputs.h"
#include "games/samegame/net/kernel_features.h"
#include "games/samegame/net/kernel_vectors.h"

enum {
    TILE_VECTORS = NET_TILE_UNITS / UNITS_PER_VECTOR,
    BATCH = 4, // This many boards share each load of a weight.
    // A layer works on this many vectors of totals for each board. They must all fit in registers.
    VECTORS_AT_ONCE = VECTOR_BYTES == 64 ? 4 : 2,
};

// Computes the units of each tile in column x, and sums them by colour. It is kept out of line
// because it is called only when the cache misses.
static __attribute__((noinline)) void sum_column(const NetWeights *weights, const Bitboard *board,
                                                 int x, int main_colour, int colours,
                                                 NetColourSums *sums) {
    NetTileFeatures features;
    const int height = tile_features(board, x, main_colour, &features);
    // The sums start at one half, so that the final shift rounds to the nearest.
    UnitVector by_colour[KERNEL_COLOURS][TILE_VECTORS];
    for (int c = 0; c < KERNEL_COLOURS; c++)
        for (int v = 0; v < TILE_VECTORS; v++)
            by_colour[c][v] = (UnitVector){0} + (1 << NET_COLUMN_SHIFT) / 2;
    for (int y = 0; y < height; y++) {
        assert(features.colour[y] >= 1 && features.colour[y] <= colours);
        UnitVector tile[TILE_VECTORS] = {0};
#pragma GCC unroll 11
        for (int feature = 0; feature < NET_TILE_FEATURES; feature++) {
            const UnitVector *row = (const UnitVector *)weights->table[features.row[feature][y]];
            for (int v = 0; v < TILE_VECTORS; v++)
                tile[v] += row[v];
        }
        for (int v = 0; v < TILE_VECTORS; v++)
            by_colour[features.colour[y] - 1][v] += units_clip(tile[v], NET_TILE_CEILING);
    }
    for (int c = 0; c < colours; c++)
        for (int v = 0; v < TILE_VECTORS; v++)
            ((UnitVector *)sums[c].unit)[v] = by_colour[c][v] >> NET_COLUMN_SHIFT;
}

// Returns zero only for an empty column, or one beyond the board.
static inline uint64_t column_hash(const Bitboard *board, int x) {
    if (x >= BIT_COLUMNS)
        return 0;
    const uint64_t spread = bitboard_column(board, x, KERNEL_PLANES) * 0x9E3779B97F4A7C15U;
    return spread ^ spread >> 29;
}

// Writes the first NET_SUM_INPUTS inputs: the sum of the tiles of each rank. It is always inlined,
// so that the number of colours is a constant.
static inline __attribute__((always_inline)) void sum_board(NetEvaluator *evaluator,
                                                            const Bitboard *board, int colours,
                                                            int main_colour, const Forecast *known,
                                                            int16_t *inputs) {
    _Static_assert(BIT_COLOURS <= 2 * NET_RANKS, "half of the keys have room for every colour");
    const int slot_bits = NET_COLUMN_CACHE_BITS - (colours > NET_RANKS);
    UnitVector sums[KERNEL_COLOURS * TILE_VECTORS];
// Unless this is unrolled, gcc clears the sums with a slow string instruction.
#pragma GCC unroll 32
    for (int v = 0; v < colours * TILE_VECTORS; v++)
        sums[v] = (UnitVector){0};
    uint64_t left = 0;
    uint64_t own = column_hash(board, 0);
    for (int x = 0; own != 0; x++) {
        const uint64_t right = column_hash(board, x + 1);
        // The key may add the two neighbours, since the features treat left and right alike.
        const uint64_t key = ((left + right) * 0xD1B54A32D192ED03U + own + (uint64_t)main_colour) *
                             0xAEF17502108EF2D9U;
        const size_t slot = (size_t)(key >> (64 - slot_bits));
        NetColourSums *column = &evaluator->cached[slot * (size_t)colours];
        if (evaluator->cached_key[slot] != key) {
            evaluator->cached_key[slot] = key;
            sum_column(evaluator->weights, board, x, main_colour, colours, column);
        }
        for (int v = 0; v < colours * TILE_VECTORS; v++)
            sums[v] = units_add_saturating(sums[v], ((const UnitVector *)column)[v]);
        left = own;
        own = right;
    }
    UnitVector *of_rank = (UnitVector *)inputs;
    for (int v = 0; v < TILE_VECTORS; v++)
        of_rank[(NET_RANKS - 1) * TILE_VECTORS + v] = (UnitVector){0};
    for (int c = 0; c < colours; c++) {
        const int rank = known->rank_of_colour[c];
        const bool is_shared = colours > NET_RANKS && rank == NET_RANKS - 1;
        for (int v = 0; v < TILE_VECTORS; v++) {
            UnitVector *to = &of_rank[rank * TILE_VECTORS + v];
            const UnitVector own_sum = sums[c * TILE_VECTORS + v];
            *to = is_shared ? units_add_saturating(*to, own_sum) : own_sum;
        }
    }
}

// Writes all the inputs of a board, and what is known of its forecast without the net.
static inline void write_inputs(NetEvaluator *evaluator, const Bitboard *board, Forecast *known,
                                int16_t *inputs) {
    const int main_colour = board_inputs(board, evaluator->colours, known, inputs + NET_SUM_INPUTS);
    if (evaluator->colours <= NET_RANKS)
        sum_board(evaluator, board, NET_RANKS, main_colour, known, inputs);
    else
        sum_board(evaluator, board, KERNEL_COLOURS, main_colour, known, inputs);
}

typedef struct {
    alignas(64) int16_t of_board[BATCH][NET_INPUTS + 16]; // Each row is padded to whole vectors.
} LayerInputs;

typedef struct {
    alignas(64) int32_t of_board[BATCH][NET_FIRST_UNITS];
} LayerTotals;

// Computes the totals of a fully connected layer for a batch. It is always inlined, so that the
// sizes are constants and the totals stay in registers.
static inline __attribute__((always_inline)) void
apply_layer(const LayerInputs *inputs, size_t input_count, const int16_t *weights,
            const int32_t *bias, size_t unit_count, LayerTotals *outputs) {
    assert(input_count % 2 == 0 && unit_count % TOTALS_PER_VECTOR == 0);
    const size_t vectors = unit_count / TOTALS_PER_VECTOR;
    const size_t at_once = min_size(VECTORS_AT_ONCE, vectors);
    for (size_t first = 0; first < vectors; first += at_once) {
        TotalVector totals[BATCH][VECTORS_AT_ONCE];
        for (size_t board = 0; board < BATCH; board++)
            for (size_t v = 0; v < at_once; v++)
                totals[board][v] = ((const TotalVector *)bias)[first + v];
        for (size_t pair = 0; pair < input_count / 2; pair++) {
            const TotalVector *row = (const TotalVector *)weights + pair * vectors + first;
#pragma GCC unroll 4
            for (size_t board = 0; board < BATCH; board++) {
                uint32_t both = 0;
                memcpy(&both, &inputs->of_board[board][2 * pair], sizeof both);
#pragma GCC unroll 4
                for (size_t v = 0; v < at_once; v++)
                    totals[board][v] =
                        totals_add_products(totals[board][v], row[v], (TotalVector){0} + both);
            }
        }
        for (size_t board = 0; board < BATCH; board++)
            for (size_t v = 0; v < at_once; v++)
                ((TotalVector *)outputs->of_board[board])[first + v] = totals[board][v];
    }
}

// Rescales a layer's totals and clips them at zero, which gives the inputs of the next layer.
static inline void activate(const LayerTotals *totals, int unit_count, LayerInputs *next) {
    for (int board = 0; board < BATCH; board++)
        for (int unit = 0; unit < unit_count; unit++)
            next->of_board[board][unit] =
                (int16_t)clamp_i32(totals->of_board[board][unit] >> NET_WEIGHT_BITS, 0, INT16_MAX);
}

// Turns an output's total into a fraction, by linear interpolation in the table of the sigmoid.
static inline uint16_t sigmoid_of(const NetEvaluator *evaluator, int32_t total) {
    enum { STEP = (1 << NET_UNIT_BITS) / NET_SIGMOID_STEPS_PER_UNIT };
    const unsigned place = (unsigned)clamp_i32(
        (total >> NET_WEIGHT_BITS) + NET_SIGMOID_STEPS / 2 * STEP, 0, NET_SIGMOID_STEPS * STEP - 1);
    const uint16_t *ends = evaluator->sigmoid + place / STEP;
    return (uint16_t)(ends[0] + (unsigned)(ends[1] - ends[0]) * (place % STEP) / STEP);
}

static void evaluate(NetEvaluator *evaluator, const Bitboard *boards, size_t count,
                     Forecast *forecasts) {
    const NetWeights *net = evaluator->weights;
    assert(net);
    for (size_t first = 0; first < count; first += BATCH) {
        const size_t batch = min_size(BATCH, count - first);
        Forecast *forecast = forecasts + first;
        LayerInputs inputs;
        LayerTotals totals;
        for (size_t i = 0; i < batch; i++)
            write_inputs(evaluator, &boards[first + i], &forecast[i], inputs.of_board[i]);
        // The layers always take a whole batch, so the unused places get zeros.
        for (size_t i = batch; i < BATCH; i++)
            memset(inputs.of_board[i], 0, sizeof inputs.of_board[i]);
        apply_layer(&inputs, NET_INPUTS, net->first, net->first_bias, NET_FIRST_UNITS, &totals);
        activate(&totals, NET_FIRST_UNITS, &inputs);
        apply_layer(&inputs, NET_FIRST_UNITS, net->second, net->second_bias, NET_SECOND_UNITS,
                    &totals);
        activate(&totals, NET_SECOND_UNITS, &inputs);
        apply_layer(&inputs, NET_SECOND_UNITS, net->last, net->last_bias, NET_OUTPUTS, &totals);
        for (size_t i = 0; i < batch; i++) {
            for (int rank = 0; rank < NET_RANKS; rank++)
                forecast[i].score_share[rank] = sigmoid_of(evaluator, totals.of_board[i][rank]);
            forecast[i].clear_chance = sigmoid_of(evaluator, totals.of_board[i][NET_OUTPUT_CLEAR]);
            forecast[i].forced_removals =
                sigmoid_of(evaluator, totals.of_board[i][NET_OUTPUT_FORCED_REMOVALS]);
        }
    }
}

#endif
